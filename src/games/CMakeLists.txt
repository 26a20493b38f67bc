set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS catalogue.def)
file(STRINGS catalogue.def games REGEX "^OCHI_GAME")
list(TRANSFORM games REPLACE "OCHI_GAME\\((.*)\\)" "\\1")

ochi_library(ochi_catalogue SOURCES catalogue.cpp USES ochi_match)
if(OCHI_VIEWS)
  ochi_library(ochi_looks SOURCES looks.cpp USES ochi_stage)
endif()

foreach(game IN LISTS games)
  ochi_library(ochi_${game} SOURCES ${game}/*.cpp ${game}/rules/*.cpp ${game}/play/*.cpp ${game}/bot/*.cpp
               ${game}/referees/*.cpp ${game}/formats/*.cpp ${game}/content/*.cpp USES ochi_match ochi_search hwy::hwy)
  # What only this game needs.
  include(${CMAKE_CURRENT_SOURCE_DIR}/${game}/needs.cmake OPTIONAL)
  target_link_libraries(ochi_catalogue PUBLIC ochi_${game})
  if(OCHI_VIEWS)
    ochi_library(ochi_${game}_view SOURCES ${game}/view/*.cpp USES ochi_${game} ochi_stage)
    target_link_libraries(ochi_looks PUBLIC ochi_${game}_view)
  endif()
endforeach()

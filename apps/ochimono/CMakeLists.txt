if(NOT EMSCRIPTEN)
  find_package(SDL2 REQUIRED)
endif()

ochi_library(ochimono_app SOURCES app/*.cpp input/*.cpp online/*.cpp platform/*.cpp screens/*.cpp
             USES ochi_coach ochi_stage ochi_store ochi_wire SDL2::SDL2)

if(EMSCRIPTEN)
  add_executable(ochimono browser_main.cpp)
  set(page_library ${CMAKE_CURRENT_SOURCE_DIR}/platform/page.js)
  set_target_properties(ochimono PROPERTIES LINK_DEPENDS ${page_library})
  target_link_options(ochimono PRIVATE --no-entry --js-library=${page_library} -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
                      -sSTACK_SIZE=1MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM
                      -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ccall,stringToNewUTF8)
else()
  add_executable(ochimono main.cpp)
  target_link_libraries(ochimono PRIVATE CLI11::CLI11)
endif()
target_link_libraries(ochimono PRIVATE ochimono_app ochi_catalogue ochi_looks)

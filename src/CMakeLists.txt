ochi_library(ochi_core SOURCES core/*.cpp USES fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
target_compile_definitions(ochi_core PUBLIC OCHI_VERSION="${PROJECT_VERSION}")
ochi_library(ochi_match SOURCES match/*.cpp USES ochi_core)
ochi_library(ochi_players SOURCES players/*.cpp USES ochi_match)
add_library(ochi_search INTERFACE)

if(OCHI_WINDOW)
  add_subdirectory(draw)
  ochi_library(ochi_sound SOURCES sound/*.cpp USES ochi_core)
  ochi_library(ochi_stage SOURCES stage/*.cpp USES ochi_draw ochi_sound ochi_players)
  ochi_library(ochi_store SOURCES store/*.cpp USES ochi_match)
endif()

add_subdirectory(games)

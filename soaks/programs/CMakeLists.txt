# Built only by ./soak.
add_executable(ochi_load EXCLUDE_FROM_ALL load.cpp)
target_link_libraries(ochi_load PRIVATE ochi_catalogue ochi_net ochi_beast)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # The store has a target only where the window is built.
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp ${PROJECT_SOURCE_DIR}/src/store/*.cpp)
  add_executable(ochi_fuzz EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(ochi_fuzz PRIVATE ochi_catalogue ochi_server)
  target_link_options(ochi_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(OCHI_WINDOW)
  add_executable(ochi_frames EXCLUDE_FROM_ALL frames.cpp)
  target_link_libraries(ochi_frames PRIVATE ochimono_app ochi_catalogue ochi_looks)
endif()

# Built only by ./soak.
add_executable(ochi_load EXCLUDE_FROM_ALL load.cpp)
target_link_libraries(ochi_load PRIVATE ochi_catalogue ochi_net ochi_beast)

find_package(SDL2 QUIET)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND SDL2_FOUND)
  # The store has a target only where the window is built.
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp ${PROJECT_SOURCE_DIR}/src/store/*.cpp)
  set(readers ochi/line_reader.cpp ochi/listen.cpp ochimono/input/bindings.cpp ochimono/platform/size_argument.cpp)
  list(TRANSFORM readers PREPEND ${PROJECT_SOURCE_DIR}/apps/)
  add_executable(ochi_fuzz EXCLUDE_FROM_ALL ${sources} ${readers})
  target_link_libraries(ochi_fuzz PRIVATE ochi_agents ochi_catalogue ochi_server SDL2::SDL2)
  target_link_options(ochi_fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(OCHI_WINDOW)
  add_executable(ochi_frames EXCLUDE_FROM_ALL frames.cpp)
  target_link_libraries(ochi_frames PRIVATE ochimono_app ochi_catalogue ochi_looks)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ochi ${sources})
target_link_libraries(ochi PRIVATE ochi_arena ochi_catalogue ochi_coach ochi_host CLI11::CLI11 Threads::Threads)

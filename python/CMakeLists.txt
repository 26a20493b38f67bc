find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
# Without its extras, which are a slow link for no gain in speed.
pybind11_add_module(_native NO_EXTRAS ${sources})
target_include_directories(_native PRIVATE .)
target_link_libraries(_native PRIVATE ochi_agents ochi_arena ochi_catalogue ochi_looks)
install(TARGETS _native LIBRARY DESTINATION ochimono)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
# Without its extras, which are a slow link for no gain in speed.
pybind11_add_module(_native NO_EXTRAS ${sources})
target_include_directories(_native PRIVATE .)
target_link_libraries(_native PRIVATE ochi_agents ochi_arena ochi_catalogue ochi_looks)
if(SKBUILD)
  install(TARGETS _native LIBRARY DESTINATION ochimono)
else()
  # For the tests, which then need no second build of the games.
  set_target_properties(_native PROPERTIES EXCLUDE_FROM_ALL ON)
  install(TARGETS _native LIBRARY DESTINATION ochimono COMPONENT python EXCLUDE_FROM_ALL)
  install(DIRECTORY ochimono DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
endif()

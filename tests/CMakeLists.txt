find_package(GTest REQUIRED)
find_package(Python3 REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(ochi_tests ${sources})
target_include_directories(ochi_tests PRIVATE .)
target_link_libraries(ochi_tests PRIVATE ochimono_app ochi_agents ochi_catalogue ochi_looks ochi_server GTest::gmock_main)
target_compile_definitions(ochi_tests PRIVATE OCHI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(ochi_tests PRIVATE -O0)
gtest_discover_tests(ochi_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

foreach(name cli files server window)
  add_test(NAME e2e.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/e2e/test_${name}.py -v)
  set_tests_properties(e2e.${name} PROPERTIES TIMEOUT 600 RUN_SERIAL TRUE
                                              ENVIRONMENT OCHI_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()

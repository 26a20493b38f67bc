cmake_minimum_required(VERSION 3.25)
project(Ochimono VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(OCHI_WINDOW "Build the window, which needs SDL2" ON)
option(OCHI_TESTS "Build the tests" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# A library of the given source patterns, which include headers from the roots src/ and apps/.
function(ochi_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/apps)
  target_link_libraries(${name} PUBLIC ${arg_USES})
endfunction()

add_subdirectory(src)
add_subdirectory(apps/ochi)
if(OCHI_WINDOW)
  add_subdirectory(apps/ochimono)
endif()
if(OCHI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

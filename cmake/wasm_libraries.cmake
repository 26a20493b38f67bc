# The libraries of the browser build, under the names that their Debian packages give them. `build_web` in
# scripts/setup.sh fetches the sources.
enable_language(C)
set(library_sources ${PROJECT_SOURCE_DIR}/build/wasm-sources)
set(library_headers ${PROJECT_BINARY_DIR}/include)

# The system's include folder also holds its C library, so each of these is linked to by itself.
file(MAKE_DIRECTORY ${library_headers})
foreach(name fmt hwy nlohmann stb utf8cpp)
  file(CREATE_LINK /usr/include/${name} ${library_headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${library_headers} ${library_headers}/stb ${library_headers}/utf8cpp)
foreach(name fmt::fmt hwy::hwy nlohmann_json::nlohmann_json utf8cpp)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

function(foreign_library name alias)
  add_library(${name} STATIC ${ARGN})
  add_library(${alias} ALIAS ${name})
  target_compile_options(${name} PRIVATE -w -Os)
endfunction()

file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
]])
foreign_library(stb PkgConfig::stb ${PROJECT_BINARY_DIR}/stb.c)

file(GLOB_RECURSE sources ${library_sources}/box2d/src/*.cpp)
foreign_library(box2d box2d::box2d ${sources})
target_include_directories(box2d SYSTEM PUBLIC ${library_sources}/box2d/include PRIVATE ${library_sources}/box2d/src)
target_compile_options(box2d PRIVATE -O2 -ffp-contract=off)

set(folders . atomic audio audio/emscripten audio/disk audio/dummy cpuinfo events file filesystem/emscripten haptic hidapi
    joystick joystick/emscripten libm loadso/dlopen locale locale/emscripten misc misc/emscripten power power/emscripten
    render render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
    video/emscripten video/yuv2rgb)
list(TRANSFORM folders REPLACE ".+" "${library_sources}/libsdl2/src/\\0/*.c")
file(GLOB sources ${folders})
foreign_library(sdl2 SDL2::SDL2 ${sources})
target_include_directories(sdl2 SYSTEM PUBLIC ${library_sources}/libsdl2/include)
# Its files reuse each other's names.
set_target_properties(sdl2 PROPERTIES UNITY_BUILD OFF)

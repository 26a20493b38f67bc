find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

set(font ${PROJECT_SOURCE_DIR}/assets/fonts/MPLUSRounded1c-Bold.ttf)
add_custom_command(
  OUTPUT font_bytes.cpp
  COMMAND ${CMAKE_COMMAND} -Dinput=${font} -Doutput=font_bytes.cpp -Dname=font_bytes -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${font} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set_source_files_properties(font_bytes.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

ochi_library(ochi_draw SOURCES *.cpp USES ochi_core PkgConfig::stb)
target_sources(ochi_draw PRIVATE font_bytes.cpp)

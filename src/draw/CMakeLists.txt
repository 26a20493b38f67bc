set(font ${PROJECT_SOURCE_DIR}/assets/fonts/MPLUSRounded1c-Bold.ttf)
if(EMSCRIPTEN)
  # A browser starts with the letters that the sources use, and fetches the rest when it meets one.
  file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.[ch]pp ${PROJECT_SOURCE_DIR}/apps/*.[ch]pp
       ${PROJECT_SOURCE_DIR}/web/page/*.js)
  add_custom_command(
    OUTPUT subset.ttf
    COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/subset_font.py ${font} subset.ttf ${texts}
    DEPENDS ${font} ${texts} ${PROJECT_SOURCE_DIR}/scripts/subset_font.py
    COMMENT "Subsetting the font"
    VERBATIM)
  set(font ${CMAKE_CURRENT_BINARY_DIR}/subset.ttf)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
endif()

add_custom_command(
  OUTPUT font_bytes.cpp
  COMMAND ${CMAKE_COMMAND} -Dinput=${font} -Doutput=font_bytes.cpp -Dname=font_bytes -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${font} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)
set_source_files_properties(font_bytes.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

ochi_library(ochi_draw SOURCES *.cpp USES ochi_core PkgConfig::stb)
target_sources(ochi_draw PRIVATE font_bytes.cpp)

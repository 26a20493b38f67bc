if(NOT EMSCRIPTEN)
  find_package(box2d 2.4.1 REQUIRED)
endif()
target_link_libraries(ochi_link PRIVATE box2d::box2d)
# A fused multiply-add rounds differently, and compilers differ in where they would use one.
target_compile_options(ochi_link PRIVATE -ffp-contract=off)

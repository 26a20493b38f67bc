set(site ${PROJECT_SOURCE_DIR}/build/web)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *)
add_custom_command(
  OUTPUT ${site}/index.html
  COMMAND python3 -B ${PROJECT_SOURCE_DIR}/scripts/pack_site.py $<TARGET_FILE_DIR:ochimono> ${EMSCRIPTEN_ROOT_PATH} ${site}
  DEPENDS ochimono ${pages} ${PROJECT_SOURCE_DIR}/scripts/pack_site.py
  COMMENT "Packing the site into build/web"
  VERBATIM)
add_custom_target(site ALL DEPENDS ${site}/index.html)

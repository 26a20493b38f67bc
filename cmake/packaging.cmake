# `cmake --install`, and the Debian package that the target `package` makes of the same files.
set(doc share/doc/ochimono)

function(install_gzipped name destination)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/${name})
  execute_process(COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/packaging/${name} OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz
                  COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

function(install_program name)
  # The compiler's own library is newer than that of the systems which the package is for.
  target_link_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-static-libstdc++ -static-libgcc>)
  install(TARGETS ${name} DESTINATION bin)
  install_gzipped(${name}.6 share/man/man6)
endfunction()

install_program(ochi)
install_gzipped(changelog ${doc})
if(OCHI_WINDOW)
  install_program(ochimono)
  install(FILES packaging/ochimono.desktop DESTINATION share/applications)
  install(FILES web/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ochimono.svg)
endif()
# Where `ochi serve` looks for it.
install(DIRECTORY build/web DESTINATION share/ochimono OPTIONAL)

# Laid out as in the source, so that their links hold.
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc})
install(FILES assets/fonts/OFL.txt DESTINATION ${doc}/assets/fonts)
install(DIRECTORY docs examples DESTINATION ${doc} USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE assets/fonts/OFL.txt packaging/libraries.txt)
file(READ LICENSE own_licence)
file(READ assets/fonts/OFL.txt font_licence)
file(READ packaging/libraries.txt library_licences)
file(WRITE ${PROJECT_BINARY_DIR}/copyright
     "Ochimono\n========\n\n${own_licence}\n"
     "The typeface, M PLUS Rounded 1c\n===============================\n\n${font_licence}\n"
     "Libraries\n=========\n\n${library_licences}")
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${doc})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ochimono)
set(CPACK_PACKAGE_CONTACT "The Ochimono contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "collection of falling puzzles")
set(CPACK_PACKAGE_DESCRIPTION "Six-ball, tetromino, chain, match-three, a dungeon, link and Sevens, against
CPUs or friends, at one machine or online. ochimono is the game; ochi runs
bots, checks replays and is the server.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens OpenGL only at run time, and wss:// needs the authorities.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, ca-certificates")
include(CPack)

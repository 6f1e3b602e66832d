# What `cmake --install` gives: the component "library", and the component "program", which alone
# goes into the Debian package.

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Marelle")

set_target_properties(marelle_library PROPERTIES EXPORT_NAME marelle)
list(TRANSFORM MARELLE_GAMES PREPEND marelle_ OUTPUT_VARIABLE engines)
install(TARGETS marelle_library marelle_core ${engines}
  EXPORT MarelleTargets ARCHIVE COMPONENT library)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/marelle" TYPE INCLUDE COMPONENT library)
install(EXPORT MarelleTargets NAMESPACE Marelle:: DESTINATION "${package_folder}" COMPONENT library)
write_basic_package_version_file(MarelleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES MarelleConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/MarelleConfigVersion.cmake"
  DESTINATION "${package_folder}" COMPONENT library)

if(NOT MARELLE_PROGRAM)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS marelle)
# `make page` builds the pages; without them, the program still does everything but `marelle web`.
install(FILES "${PROJECT_BINARY_DIR}/marelle.html" "${PROJECT_BINARY_DIR}/marelle-atelier.html"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/marelle" OPTIONAL)
install(FILES marelle.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES marelle.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/marelle" RENAME copyright)
install(FILES "${PROJECT_SOURCE_DIR}/NOTICES.md" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/marelle")

foreach(language en fr)
  set(manual "${CMAKE_CURRENT_BINARY_DIR}/${language}/marelle.6.gz")
  add_custom_command(OUTPUT "${manual}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${language}
    COMMAND marelle --manual --lang ${language} | gzip -9n > "${manual}"
    DEPENDS marelle COMMENT "Writing the manual page (${language})")
  add_custom_target(manual_${language} ALL DEPENDS "${manual}")
endforeach()
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/en/marelle.6.gz"
  DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" OPTIONAL)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/fr/marelle.6.gz"
  DESTINATION "${CMAKE_INSTALL_MANDIR}/fr/man6" OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME marelle)
set(CPACK_PACKAGE_CONTACT "The Marelle project")
set(CPACK_PACKAGE_DESCRIPTION
  "Binero, a maze with hidden walls and a cheese hunt that teaches dynamic
programming, in the terminal and in a browser, in French and English, with
worksheets and the marking of pupils' Python.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Marelle;program;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "librsvg2-bin, fonts-dejavu-core, bubblewrap, python3, xdg-utils")
include(CPack)

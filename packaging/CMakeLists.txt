# What `cmake --install` gives: the component "library", and the component "program", which alone
# goes into the Debian package and the archive.

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Marelle")

set_target_properties(marelle_library PROPERTIES EXPORT_NAME marelle)
list(TRANSFORM MARELLE_GAMES PREPEND marelle_ OUTPUT_VARIABLE engines)
install(TARGETS marelle_library marelle_core ${engines}
  EXPORT MarelleTargets ARCHIVE COMPONENT library)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/marelle" "${MARELLE_GENERATED}/marelle"
  TYPE INCLUDE COMPONENT library)
install(EXPORT MarelleTargets NAMESPACE Marelle:: DESTINATION "${package_folder}" COMPONENT library)
write_basic_package_version_file(MarelleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES MarelleConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/MarelleConfigVersion.cmake"
  DESTINATION "${package_folder}" COMPONENT library)

if(NOT MARELLE_PROGRAM)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS marelle)
# scripts/package puts some libraries there. An RPATH, unlike a RUNPATH, also serves their own needs.
set_target_properties(marelle PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/marelle")
set_property(TARGET marelle APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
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

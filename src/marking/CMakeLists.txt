marelle_library(marking FOLDERS . LINK marelle_sheets)
target_link_libraries(marelle_marking PRIVATE nlohmann_json::nlohmann_json)
marelle_favour_size(marelle_marking)

# Each folder of data/ is embedded whole, so that a new exercise needs no line here.
foreach(name exercises harness)
  set(folder "${PROJECT_SOURCE_DIR}/data/${name}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
  list(FILTER files EXCLUDE REGEX "(^|/)(\\.|__|survivors\\.txt)")
  list(TRANSFORM files PREPEND "${folder}/")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DOUTPUT=${output}" "-DFOLDER=${folder}"
            "-DINPUTS=${files}" -P "${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake"
    COMMENT "Embedding ${name}" VERBATIM)
  target_sources(marelle_marking PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()

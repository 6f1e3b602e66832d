marelle_library(marking FOLDERS . LINK marelle_sheets)
target_link_libraries(marelle_marking PRIVATE nlohmann_json::nlohmann_json)
# The games' page links nothing that uses this library, so that code may name any sentence.
target_compile_definitions(marelle_marking PUBLIC MARELLE_ALL_SENTENCES)
marelle_favour_size(marelle_marking)

# Defines marelle::embedded::NAME() as the files given after `folder`, by their paths from it.
function(marelle_embed_files name folder)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DOUTPUT=${output}" "-DFOLDER=${folder}"
            "-DINPUTS=${ARGN}" -P "${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake"
    DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/EmbedFolder.cmake"
    COMMENT "Embedding ${name}" VERBATIM)
  target_sources(marelle_marking PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Each folder of data/ is embedded whole, so that a new exercise needs no line here.
foreach(name exercises harness)
  set(folder "${PROJECT_SOURCE_DIR}/data/${name}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
  list(FILTER files EXCLUDE REGEX "(^|/)(\\.|__|survivors\\.txt)")
  list(TRANSFORM files PREPEND "${folder}/")
  # The workshop's page brings its own exercises.
  if(EMSCRIPTEN AND name STREQUAL "exercises")
    set(files "")
  endif()
  marelle_embed_files(${name} "${folder}" ${files})
endforeach()

# The program brings tkinter and turtle, which the teacher's Python may lack. The workshop's has them.
if(MARELLE_PROGRAM AND NOT EMSCRIPTEN)
  file(GLOB python_libraries /usr/lib/python3* /usr/lib64/python3* /usr/local/lib/python3*)
  find_path(MARELLE_PYTHON_LIBRARY tkinter/ttk.py PATHS ${python_libraries} NO_DEFAULT_PATH
    DOC "The folder of Python's library, with tkinter (Debian: python3-tk)" REQUIRED)
  file(GLOB tk CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/tk/*.py")
  file(GLOB tkinter "${MARELLE_PYTHON_LIBRARY}/tkinter/*.py" "${MARELLE_PYTHON_LIBRARY}/turtle.py")
  list(FILTER tkinter EXCLUDE REGEX "/(__main__|tix)\\.py$")
endif()
marelle_embed_files(tk "${PROJECT_SOURCE_DIR}/data/tk" ${tk})
marelle_embed_files(tkinter "${MARELLE_PYTHON_LIBRARY}" ${tkinter})

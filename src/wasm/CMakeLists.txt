# engine.js and workshop.js, each with its .wasm, which the build of the pages folds into them.
marelle_program(engine SOURCES binding.cpp LINK marelle_protocol)
target_compile_definitions(engine PRIVATE MARELLE_OPERATIONS=game_operations)
# The games' page has no use for the sentences of the terminal and of the workshop. A program's own
# objects come before a library's, so these take the place of the core's.
foreach(language en fr)
  file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/messages/${language}/*.txt")
  list(FILTER parts EXCLUDE REGEX "${MARELLE_OTHER_CATALOGUES}")
  marelle_embed(engine messages_${language} ${parts})
endforeach()

marelle_program(workshop SOURCES binding.cpp LINK marelle_workshop)
target_compile_definitions(workshop PRIVATE MARELLE_OPERATIONS=workshop_operations)

set(runtime UTF8ToString)
# Earlier versions export the memory unasked, and refuse to be asked.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4.0.7)
  string(APPEND runtime ,HEAPU8)
endif()

foreach(target engine workshop)
  target_link_options(${target} PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_FUNCTIONS=_request_buffer,_answer_request -sEXPORTED_RUNTIME_METHODS=${runtime}
    # Counting solutions recurses deeper than the 64 KB that recent versions give by default.
    -sTOTAL_STACK=5MB)
endforeach()

# engine.js and engine.wasm, which web/scripts/build.mjs folds into the page.
marelle_program(engine SOURCES binding.cpp LINK marelle_protocol)
target_compile_definitions(engine PRIVATE MARELLE_OPERATIONS=game_operations)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=wasmBinary
  -sEXPORTED_FUNCTIONS=_request_buffer,_answer_request -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

add_subdirectory(workshop)

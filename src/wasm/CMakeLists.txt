# engine.js and workshop.js, each with its .wasm, which the build of the pages folds into them.
marelle_program(engine SOURCES binding.cpp LINK marelle_protocol)
target_compile_definitions(engine PRIVATE MARELLE_OPERATIONS=game_operations)
marelle_program(workshop SOURCES binding.cpp LINK marelle_workshop)
target_compile_definitions(workshop PRIVATE MARELLE_OPERATIONS=workshop_operations)

foreach(target engine workshop)
  target_link_options(${target} PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_FUNCTIONS=_request_buffer,_answer_request -sEXPORTED_RUNTIME_METHODS=UTF8ToString)
endforeach()

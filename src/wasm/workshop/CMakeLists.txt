# workshop.js and workshop.wasm, which web/workshop/build.mjs folds into the workshop.
marelle_program(workshop SOURCES binding.cpp LINK marelle_marking)
target_link_options(workshop PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=wasmBinary
  -sEXPORTED_FUNCTIONS=_workshop_buffer,_workshop_answer -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

find_library(MARELLE_CADICAL cadical)
if(NOT MARELLE_CADICAL)
  message(STATUS "binero_bench is left out: it needs CaDiCaL (libcadical-dev)")
  return()
endif()

marelle_program(binero_bench SOURCES main.cpp peers.cpp sets.cpp
  LINK marelle_binero benchmark::benchmark fmt::fmt ${MARELLE_CADICAL})
target_compile_definitions(binero_bench PRIVATE MARELLE_PROGRAM_PATH="$<TARGET_FILE:marelle>")
add_dependencies(binero_bench marelle)

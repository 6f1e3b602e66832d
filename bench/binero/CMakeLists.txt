find_library(MARELLE_CADICAL cadical)
if(NOT MARELLE_CADICAL)
  message(STATUS "binero_bench is left out: it needs CaDiCaL (libcadical-dev)")
  return()
endif()

marelle_program(binero_bench SOURCES main.cpp peers.cpp sets.cpp
  LINK marelle_binero benchmark::benchmark fmt::fmt ${MARELLE_CADICAL})

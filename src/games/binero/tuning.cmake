# The services favour size, but the marking of a class waits for this search.
set_source_files_properties(games/binero/services/grids.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)

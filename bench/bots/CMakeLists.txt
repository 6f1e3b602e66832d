marelle_program(bots_bench SOURCES main.cpp LINK marelle_system)
add_dependencies(bots_bench marelle)
target_compile_definitions(bots_bench PRIVATE
  MARELLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MARELLE_PROGRAM="$<TARGET_FILE:marelle>")

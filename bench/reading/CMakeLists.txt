marelle_program(reading_bench SOURCES main.cpp LINK marelle_library)
target_compile_definitions(reading_bench PRIVATE MARELLE_PROGRAM_PATH="$<TARGET_FILE:marelle>")
add_dependencies(reading_bench marelle)

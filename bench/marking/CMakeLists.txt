marelle_program(marking_bench SOURCES main.cpp LINK marelle_workshop marelle_system)
target_include_directories(marking_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(marking_bench PRIVATE MARELLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

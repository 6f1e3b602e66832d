find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME tk COMMAND Python3::Interpreter -B -m unittest WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

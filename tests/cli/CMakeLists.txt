find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "^test_(.*)\\.py$" "\\1" area "${script}")
  add_test(NAME cli.${area} COMMAND Python3::Interpreter -B -m unittest test_${area}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(cli.${area} PROPERTIES ENVIRONMENT "MARELLE=$<TARGET_FILE:marelle>")
endforeach()

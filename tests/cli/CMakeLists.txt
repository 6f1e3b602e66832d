find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(area batches bots catalogues classic commands compatibility docs exercises explanations files marking mouse playing printing screen)
  add_test(NAME cli.${area} COMMAND Python3::Interpreter -B -m unittest test_${area}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(cli.${area} PROPERTIES ENVIRONMENT "MARELLE=$<TARGET_FILE:marelle>")
endforeach()

marelle_library(files SOURCES files.cpp LINK marelle_core)
add_subdirectory(marking)

marelle_program(marelle
  SOURCES
    main.cpp arguments.cpp command.cpp help.cpp options.cpp parser.cpp
    batch.cpp captions.cpp layout.cpp picking.cpp process.cpp puzzles.cpp terminal.cpp
    binero_board.cpp cheese_board.cpp maze_board.cpp screens.cpp
    classic.cpp comparison.cpp kept_games.cpp lesson.cpp menu.cpp play.cpp typed_words.cpp
    binero_commands.cpp cheese_commands.cpp maze_commands.cpp print.cpp web.cpp
    marking/commands.cpp marking/report_text.cpp
  LINK marelle_api marelle_files marelle_marker fmt::fmt Threads::Threads)
# These files share the same heavy headers and do no heavy work, so the build time comes first.
set_target_properties(marelle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_options(marelle PRIVATE $<IF:$<CONFIG:Debug>,-O0,-Os>)

file(RELATIVE_PATH data_from_program
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/marelle")
target_compile_definitions(marelle PRIVATE MARELLE_DATA_FROM_PROGRAM="${data_from_program}")

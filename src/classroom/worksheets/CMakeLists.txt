marelle_library(worksheets
  SOURCES drawings.cpp figure.cpp name_rows.cpp names.cpp page.cpp svg.cpp worksheet.cpp
  LINK marelle_binero marelle_maze marelle_cheese fmt::fmt)

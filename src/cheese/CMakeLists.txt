marelle_library(cheese
  SOURCES code.cpp compare.cpp count.cpp file.cpp game.cpp hunt.cpp lesson.cpp review.cpp traps.cpp
  LINK marelle_core)

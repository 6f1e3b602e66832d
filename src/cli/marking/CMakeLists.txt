# What marking needs of the system. The commands themselves are part of the program.
marelle_library(marker
  SOURCES archive.cpp child.cpp class_run.cpp collect.cpp sandbox.cpp system_calls.cpp
  LINK marelle_files marelle_marking PkgConfig::libzip Threads::Threads)

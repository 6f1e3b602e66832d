marelle_library(fuzz_targets SOURCES promises.cpp targets.cpp LINK marelle_protocol)
target_include_directories(marelle_fuzz_targets PRIVATE ..)
# Both files include json.hpp, and optimising them would cost more than it saves.
set_target_properties(marelle_fuzz_targets PROPERTIES UNITY_BUILD ON)
target_compile_options(marelle_fuzz_targets PRIVATE -O0)

if(MARELLE_FUZZ)
  marelle_program(fuzz SOURCES main.cpp LINK marelle_fuzz_targets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(MARELLE_TESTS)
  marelle_tests(fuzz SOURCES replay_test.cpp LINK marelle_fuzz_targets)
endif()

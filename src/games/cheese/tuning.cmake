# At -O3 the choice between max and min leaves the inner loop, and the source can stay plain.
target_compile_options(marelle_cheese PRIVATE $<$<CONFIG:Release>:-O3>)
# In a large unit, GCC stops inlining before it reaches the loop that rebuilds the path.
set_source_files_properties(games/cheese/solver/hunt.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

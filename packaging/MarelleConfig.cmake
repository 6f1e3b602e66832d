include(CMakeFindDependencyMacro)
find_dependency(Iconv)
find_dependency(tl-expected)
include("${CMAKE_CURRENT_LIST_DIR}/MarelleTargets.cmake")

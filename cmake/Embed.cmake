# Run as a script: writes OUTPUT, a C++ file that defines marelle::embedded::NAME() as the content
# of the files in INPUTS, one after the other.
set(bytes "")
foreach(input IN LISTS INPUTS)
  file(READ "${input}" content HEX)
  string(APPEND bytes "${content}")
endforeach()
string(LENGTH "${bytes}" digits)
math(EXPR size "${digits} / 2")
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace marelle::embedded {
std::string_view ${NAME}();
std::string_view ${NAME}() {
    return {\"${bytes}\", ${size}};
}
}
")

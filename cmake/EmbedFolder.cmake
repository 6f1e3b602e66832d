# Run as a script: writes OUTPUT, a C++ file that defines marelle::embedded::NAME() as the files in
# INPUTS, each a pair of its path from FOLDER and its content.
set(pairs "")
foreach(input IN LISTS INPUTS)
  file(RELATIVE_PATH path "${FOLDER}" "${input}")
  file(READ "${input}" bytes HEX)
  file(SIZE "${input}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND pairs "        {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
list(LENGTH INPUTS count)
file(WRITE "${OUTPUT}" "#include <array>
#include <span>
#include <string_view>
#include <utility>
namespace marelle::embedded {
std::span<const std::pair<std::string_view, std::string_view>> ${NAME}();
std::span<const std::pair<std::string_view, std::string_view>> ${NAME}() {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, ${count}> files{{
${pairs}    }};
    return files;
}
}
")

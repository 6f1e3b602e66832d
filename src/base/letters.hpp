#pragma once

#include <string>
#include <string_view>

namespace marelle {

/// UTF-8 `text` in lower case and without accents, whichever way they were encoded: the form in
/// which words and names are compared. src/platform defines it.
std::string folded(std::string_view text);

}  // namespace marelle

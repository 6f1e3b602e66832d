#pragma once

#include <string>
#include <string_view>

namespace marelle {

/// The encodings that files may have.
enum class Encoding { windows_1252, utf16_little, utf16_big, utf8 };

/// `bytes` as UTF-8, with U+FFFD for each that means nothing. src/platform defines it.
std::string decoded(std::string_view bytes, Encoding encoding);

}  // namespace marelle

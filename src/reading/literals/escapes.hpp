#pragma once

#include <string>
#include <string_view>

namespace marelle {

/// A string's content as a program sees it, which is never longer. An unknown escape stays as it
/// is.
std::string unescaped(std::string_view text);

}  // namespace marelle

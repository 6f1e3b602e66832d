#pragma once

#include <optional>
#include <string>
#include <string_view>

/// The one way in which bytes go into JSON.
namespace marelle {

std::string to_base64(std::string_view bytes);

/// Nothing if `text` has a character that base64 has not.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace marelle

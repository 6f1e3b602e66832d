#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/text.hpp"

/// The words of a mouse's line, which only spaces part.
namespace marelle::maze::mouse {

/// Takes the next word off `line`; empty if there is none.
inline std::string_view take_word(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(word.size());
    return word;
}

/// The number that `word` is, if it fits 32 bits.
inline std::optional<int> number_in(std::string_view word) {
    const std::optional<std::int64_t> number = to_integer(word);
    const bool fits = number && *number >= INT32_MIN && *number <= INT32_MAX;
    return fits ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

}  // namespace marelle::maze::mouse

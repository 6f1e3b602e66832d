#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small tools on text, which they see as bytes. None depends on the locale.
namespace marelle {

/// `text` without the spaces, tabs and line endings around it.
std::string_view trim(std::string_view text);

/// The first of the `words_of` the text; empty if there is none.
std::string_view first_word(std::string_view text);

/// The runs of `text` between spaces, tabs and line endings.
std::vector<std::string_view> words_of(std::string_view text);

/// True if `word` is one of the `words_of` the `list`.
bool is_among(std::string_view word, std::string_view list);

/// The parts of `text` between each `separator`, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// `text` with each `from` replaced by `to`.
std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// `text` with its ASCII capitals in lower case.
std::string lower_case(std::string_view text);

// The readers ask these of every byte, mostly with a few constant signs. As plain loops they become
// a few comparisons, where `find_first_of` calls `memchr` for each byte.

/// True if `byte` is in `text`.
inline bool contains(std::string_view text, char byte) {
    // NOLINTNEXTLINE(readability-use-anyofallof): compilers do not fold `std::any_of` so well.
    for (const char each : text) {
        if (each == byte) {
            return true;
        }
    }
    return false;
}

/// True if every byte of `text` is one of `allowed`.
inline bool made_of(std::string_view text, std::string_view allowed) {
    std::size_t length = 0;
    while (length < text.size() && contains(allowed, text[length])) {
        ++length;
    }
    return length == text.size();
}

/// True if some byte of `text` is one of `signs`.
inline bool has_any(std::string_view text, std::string_view signs) {
    return std::any_of(signs.begin(), signs.end(),
                       [text](char sign) { return text.find(sign) != std::string_view::npos; });
}

/// True from `0` to `9`.
inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/// True from `a` to `z`, in either case.
inline bool is_ascii_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/// A number that depends on every byte, and is the same on every platform (FNV-1a).
std::uint64_t hash_of(std::string_view text);

/// True for a whole number with a space between its groups of three digits: `-12 500`.
bool is_grouped_number(std::string_view text);

/// The whole of `text` as a decimal integer with an optional sign; nothing if it is not one, or
/// does not fit.
std::optional<std::int64_t> to_integer(std::string_view text);

}  // namespace marelle

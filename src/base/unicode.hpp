#pragma once

#include <string>
#include <string_view>

/// The characters of UTF-8 text.
namespace marelle {

/// The first character of `text`, with all its bytes.
std::string_view first_character(std::string_view text);

/// The number of characters in `text`.
int character_count(std::string_view text);

/// Appends a Unicode character.
void append_utf8(std::string& text, char32_t character);

/// True if every character is ASCII, and so one byte.
bool is_ascii(std::string_view text);

/// True if `text` is well-formed UTF-8.
bool is_utf8(std::string_view text);

/// `bytes` as they are if they are UTF-8, and otherwise read as Windows-1252.
std::string to_utf8(std::string_view bytes);

/// Undoes a word processor: curly quotes, no-break spaces, dashes and `…` become their ASCII forms.
std::string plain_punctuation(std::string text);

/// `text` as valid UTF-8 that is safe on a terminal: control characters and stray bytes become
/// `\x1B` and the like.
std::string printable(std::string_view text);

/// The start of `text`, by default short enough to quote in a message.
std::string excerpt(std::string_view text, int longest = 40);

}  // namespace marelle

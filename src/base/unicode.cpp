#include "base/unicode.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>

#include "base/decoding.hpp"
#include "base/text.hpp"

namespace marelle {
namespace {

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

struct Decoded {
    char32_t character = 0;
    /// 0 if the text does not start with well-formed UTF-8.
    std::size_t length = 0;
};

Decoded decode_first(std::string_view text) {
    constexpr std::size_t longest = 4;
    const char* next = text.data();
    if (!text.empty() && static_cast<unsigned char>(*next) < 0x80) {
        return {static_cast<char32_t>(*next), 1};
    }
    if (utf8::find_invalid(next, next + std::min(text.size(), longest)) == next) {
        return {};
    }
    // The library's checked functions throw, which the pages' engine cannot.
    const char32_t character = utf8::unchecked::next(next);
    return {character, static_cast<std::size_t>(next - text.data())};
}

/// Also true for the marks that reorder a line of text.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::optional<std::string_view> plain_form(char32_t character) {
    using Change = std::pair<std::u32string_view, std::string_view>;
    constexpr std::array<Change, 6> changes{{{U"\u00A0\u2007\u2009\u202F", " "},
                                             {U"\u200B\uFEFF", ""},
                                             {U"«»“”„", "\""},
                                             {U"‘’", "'"},
                                             {U"…", "..."},
                                             {U"‑–—−", "-"}}};
    for (const Change& change : changes) {
        if (change.first.find(character) != std::u32string_view::npos) {
            return change.second;
        }
    }
    return std::nullopt;
}

}  // namespace

std::string_view first_character(std::string_view text) {
    return text.empty() ? text
                        : text.substr(0, std::max<std::size_t>(decode_first(text).length, 1));
}

int character_count(std::string_view text) {
    const auto starts_character = [](char byte) { return !is_continuation(byte); };
    return static_cast<int>(std::count_if(text.begin(), text.end(), starts_character));
}

void append_utf8(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_ascii(std::string_view text) {
    // Every byte of every file comes here, so they go eight at a time.
    std::uint64_t bits = 0;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        bits |= word;
    }
    for (const char byte : text) {
        bits |= static_cast<unsigned char>(byte);
    }
    return (bits & 0x8080808080808080) == 0;
}

bool is_utf8(std::string_view text) {
    return is_ascii(text) || utf8::is_valid(text.begin(), text.end());
}

std::string to_utf8(std::string_view bytes) {
    return is_utf8(bytes) ? std::string(bytes) : decoded(bytes, Encoding::windows_1252);
}

std::string plain_punctuation(std::string text) {
    if (is_ascii(text)) {
        return text;
    }
    text = replace_all(replace_all(std::move(text), "«\u00A0", "«"), "\u00A0»", "»");
    text = replace_all(replace_all(std::move(text), "«\u202F", "«"), "\u202F»", "»");
    text = replace_all(replace_all(std::move(text), "« ", "«"), " »", "»");
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view bytes = first_character(rest);
        plain +=
            bytes.size() == 1 ? bytes : plain_form(decode_first(rest).character).value_or(bytes);
        rest.remove_prefix(bytes.size());
    }
    return plain;
}

std::string printable(std::string_view text) {
    if (std::all_of(text.begin(), text.end(),
                    [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return std::string(text);
    }
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string result;
    while (!text.empty()) {
        const Decoded next = decode_first(text);
        const std::string_view bytes = first_character(text);
        if (next.length != 0 && !is_control(next.character)) {
            result += bytes;
        } else {
            for (const char byte : bytes) {
                const auto value = static_cast<unsigned char>(byte);
                result += {'\\', 'x', hex[value >> 4], hex[value & 0xF]};
            }
        }
        text.remove_prefix(bytes.size());
    }
    return result;
}

std::string excerpt(std::string_view text, int longest) {
    std::size_t end = 0;
    for (int kept = 0; kept < longest && end < text.size(); ++kept) {
        end += first_character(text.substr(end)).size();
    }
    return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

}  // namespace marelle

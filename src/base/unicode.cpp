#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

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
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return {lead, 1};
    }
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) {
        return {};
    }
    char32_t character = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!is_continuation(byte)) {
            return {};
        }
        character = character << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[length] || character > 0x10FFFF || surrogate) {
        return {};
    }
    return {character, length};
}

/// Also true for the marks that reorder a line of text.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::optional<std::string_view> plain_form(char32_t character) {
    using Change = std::pair<std::u32string_view, std::string_view>;
    constexpr std::array<Change, 8> changes{{{U"\u00A0\u2007\u2009\u202F", " "},
                                             {U"\u200B\uFEFF", ""},
                                             {U"«»“”„", "\""},
                                             {U"‘’", "'"},
                                             {U"…", "..."},
                                             {U"‑–—−─━═", "-"},
                                             {U"│┃║", "|"},
                                             {U"┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝", "+"}}};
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
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int more = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[more] | character >> (6 * more));
    for (int rest = more - 1; rest >= 0; --rest) {
        text += static_cast<char>(0x80 | (character >> (6 * rest) & 0x3F));
    }
}

bool is_ascii(std::string_view text) {
    unsigned bits = 0;
    for (const char byte : text) {
        bits |= static_cast<unsigned char>(byte);
    }
    return bits < 0x80;
}

bool is_utf8(std::string_view text) {
    if (is_ascii(text)) {
        return true;
    }
    while (!text.empty()) {
        const std::size_t length = decode_first(text).length;
        if (length == 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

std::string to_utf8(std::string_view bytes) {
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    // Only 0x80 to 0x9F differ from the first 256 characters of Unicode.
    constexpr std::u32string_view high =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(high.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t value = static_cast<unsigned char>(byte);
        append_utf8(text, value >= 0x80 && value < 0xA0 ? high[value - 0x80] : value);
    }
    return text;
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

#include "reading/literals/escapes.hpp"

#include <charconv>
#include <cstdint>
#include <optional>

#include "base/unicode.hpp"

namespace marelle {
namespace {

/// Takes the `\xE9`, `\u00E9` or `\U000000E9` that starts `text`, if one does.
std::optional<char32_t> take_code(std::string_view& text) {
    const std::size_t form = text.size() < 4 ? 3 : std::string_view("xuU").find(text[1]);
    if (form > 2 || text.front() != '\\' || text.size() < 2 + (2U << form)) {
        return std::nullopt;
    }
    const char* const end = text.data() + 2 + (2U << form);
    std::uint32_t code = 0;
    if (std::from_chars(text.data() + 2, end, code, 16).ptr != end) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return code;
}

}  // namespace

std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        if (std::optional<char32_t> code = take_code(text)) {
            // JSON writes an emoji as two halves.
            std::string_view after = text;
            const char32_t low = take_code(after).value_or(0);
            if (*code >> 10 == 0x36 && low >> 10 == 0x37) {
                code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
                text = after;
            }
            const bool is_character = *code != 0 && *code <= 0x10FFFF && *code >> 11 != 0x1B;
            append_utf8(plain, is_character ? *code : U'\uFFFD');
            continue;
        }
        constexpr std::string_view escapes = "ntr\\/\"'";
        const std::size_t known =
            text.size() > 1 && text.front() == '\\' ? escapes.find(text[1]) : escapes.npos;
        plain += known == escapes.npos ? text.front() : std::string_view("\n\t\r\\/\"'")[known];
        text.remove_prefix(known == escapes.npos ? 1 : 2);
    }
    return plain;
}

}  // namespace marelle

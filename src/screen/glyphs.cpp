#include "screen/glyphs.hpp"

#include <utf8proc.h>

#include <array>

#include "base/unicode.hpp"

namespace marelle::screen {
namespace {

utf8proc_int32_t code_point_of(std::string_view character) {
    utf8proc_int32_t point = 0;
    utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(character.data()),
                     std::ssize(character), &point);
    return point;
}

std::string ascii_of_character(std::string_view character) {
    // Each has the signs, then what stands for them.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 25> stand_ins{{
        {"─╴╶–—┈", "-"},     {"│╵╷▏", "|"},  {"┊", ":"},     {"↗↙", "/"}, {"↖↘", "\\"},
        {"┌┐└┘├┤┬┴┼✓", "+"}, {"«»“”", "\""}, {"‘’", "'"},    {"←", "<"},  {"→›", ">"},
        {"↑", "^"},          {"↓", "v"},     {"▲", "@"},     {"·", "."},  {"•", "o"},
        {"×", "x"},          {"▌", "#"},     {"▄", "="},     {"★", "*"},  {"…", "..."},
        {"œ", "oe"},         {"²", "^2"},    {"Θ", "Theta"}, {"°", "o"},  {"±", "+/-"},
    }};
    for (const auto& [signs, stand_in] : stand_ins) {
        if (signs.find(character) != std::string_view::npos) {
            return std::string(stand_in);
        }
    }
    std::array<utf8proc_int32_t, 4> parts{};
    const auto bare =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
    if (utf8proc_decompose_char(code_point_of(character), parts.data(), parts.size(), bare,
                                nullptr) == 0) {
        return "";
    }
    return {parts[0] > 0 && parts[0] < 0x80 ? static_cast<char>(parts[0]) : '?'};
}

}  // namespace

std::vector<Glyph> glyphs_of(std::string_view text) {
    const std::string safe = printable(text);
    std::vector<Glyph> glyphs;
    for (std::string_view rest = safe; !rest.empty();) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        if (const int width = utf8proc_charwidth(code_point_of(character)); width > 0) {
            glyphs.push_back({std::string(character), width});
        } else if (!glyphs.empty()) {
            glyphs.back().text += character;
        }
    }
    return glyphs;
}

int width_of(std::string_view text) {
    int width = 0;
    for (const Glyph& glyph : glyphs_of(text)) {
        width += glyph.width;
    }
    return width;
}

std::string ascii_of(std::string_view text) {
    std::string ascii;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        // A no-break space must hold until the text is wrapped.
        const bool stays = is_ascii(character) || (character == "\u00A0" && !text.empty());
        ascii += stays ? std::string(character) : ascii_of_character(character);
    }
    return ascii;
}

}  // namespace marelle::screen

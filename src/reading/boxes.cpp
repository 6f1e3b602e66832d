#include "reading/boxes.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {

int arms_of(std::string_view character) {
    // A hexadecimal digit for each character, from U+2500 to U+257F.
    constexpr std::string_view arms =
        "33CC33CC33CCAAAA999966665555EEEEEEEEDDDDDDDDBBBBBBBB77777777FFFF"
        "FFFFFFFFFFFF33CC3CAAA999666555EEEDDDBBB777FFFA956000142814283C3C";
    static_assert(arms.size() == 128);
    if (character.size() != 3 || !has_boxes(character)) {
        return 0;
    }
    const char digit = arms[(character[1] & 1) << 6 | (character[2] & 0x3F)];
    return is_digit(digit) ? digit - '0' : digit - 'A' + 10;
}

bool has_boxes(std::string_view text) {
    return text.find("\xE2\x94") != text.npos || text.find("\xE2\x95") != text.npos;
}

std::string plain_boxes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        const int arms = arms_of(character);
        const std::string_view sign = arms == (arm_up | arm_down) ? "|" : "+";
        plain += arms == 0 ? character : arms == (arm_left | arm_right) ? "-" : sign;
        text.remove_prefix(character.size());
    }
    return plain;
}

}  // namespace marelle

#include "games/binero/files/strokes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/rows/lines.hpp"

namespace marelle::binero {
namespace {

/// A spreadsheet's separators line its fields up as tabs do.
std::vector<Stroke> visible_strokes(std::string_view text, int line_number) {
    constexpr int tab_width = 8;
    constexpr std::size_t emoji_bytes = 4;
    std::vector<Stroke> strokes;
    strokes.reserve(text.size());
    int x = 0;
    for (int column = 1; !text.empty(); ++column) {
        const char byte = text.front();
        const bool is_one_byte = static_cast<unsigned char>(byte) < 0x80;
        const std::string_view character = is_one_byte ? text.substr(0, 1) : first_character(text);
        text.remove_prefix(character.size());
        if (byte == '\t' || byte == ';' || byte == ',') {
            x += tab_width - x % tab_width;
        } else if (byte == ' ' || (!is_one_byte && character == "\uFE0F")) {
            // The second makes an emoji, twice as wide, of the character before it.
            ++x;
        } else if (byte != '"') {
            strokes.push_back({character, x, {line_number, column}});
            x += character.size() == emoji_bytes ? 2 : 1;
        }
    }
    return strokes;
}

/// True for a word, for the letters that head the columns, and for `n = 10`.
bool is_wording(std::string_view text) {
    const auto is_letter = [](char byte) {
        return is_ascii_letter(byte) && byte != 'x' && byte != 'X';
    };
    const auto starts_word = [&](char first, char second) {
        return is_letter(first) && is_letter(second) && second >= 'a';
    };
    if (std::none_of(text.begin(), text.end(), is_letter)) {
        return false;
    }
    std::string letters;
    for (const char byte : text) {
        letters.append(is_letter(byte) && !contains(letters, byte) ? 1 : 0, byte);
    }
    const std::string_view rest = trim(text.substr(1));
    return std::adjacent_find(text.begin(), text.end(), starts_word) != text.end() ||
           letters.size() > 3 ||
           (is_letter(text.front()) && rest.starts_with('=') && to_integer(trim(rest.substr(1))));
}

Band band_of(const StrokeLine& line, std::string_view text) {
    constexpr std::size_t fewest_bare_cells = 3;
    if (line.strokes.empty()) {
        return Band::blank;
    }
    const auto is_frame = [](const Stroke& each) {
        return each.is('-') || each.is('+') || each.is_bar() || each.is_sign();
    };
    if (std::all_of(line.strokes.begin(), line.strokes.end(), is_frame)) {
        // Dashes that stand apart are empty cells, as is the room between two bars.
        const bool is_ruled = contains(text, '+') || text.find("--") != text.npos ||
                              (contains(text, '-') && !has_any(text, " \t;,|"));
        if (is_ruled || !has_any(text, "-|")) {
            return text.find("==") == text.npos ? Band::between : Band::other;
        }
    }
    if (has_any(text, "[]{}()#/:`") || is_wording(text) || !size_numbers(text).empty()) {
        return Band::other;
    }
    return contains(text, '|') || line.cells().size() >= fewest_bare_cells ? Band::row
                                                                           : Band::other;
}

}  // namespace

int StrokeLine::count(char character) const {
    const auto is_it = [character](const Stroke& each) { return each.is(character); };
    return static_cast<int>(std::count_if(strokes.begin(), strokes.end(), is_it));
}

bool StrokeLine::has_sign() const {
    return std::any_of(strokes.begin(), strokes.end(), std::mem_fn(&Stroke::is_sign));
}

std::vector<Stroke> StrokeLine::cells() const {
    const bool is_boxed = count('|') > 0;
    std::vector<Stroke> found;
    found.reserve(strokes.size());
    const Stroke* side = nullptr;
    for (const Stroke& stroke : strokes) {
        if (!stroke.is_sign() && !stroke.is_bar()) {
            found.push_back(stroke);
            side = nullptr;
            continue;
        }
        // In `| x |` the cross fills the box, and is not one of its sides.
        if (const int room = side != nullptr && is_boxed ? stroke.x - side->x : 0;
            room >= 4 || (room >= 2 && side->is_bar() && stroke.is_bar())) {
            found.push_back({"", side->x + room / 2, {side->place.line, side->place.column + 1}});
        }
        side = &stroke;
    }
    return found;
}

StrokeLine strokes_of(std::string_view text, int line_number) {
    constexpr std::size_t longest = 1024;
    if (text.size() > longest) {
        return {};
    }
    text = without_comment(text);
    StrokeLine line{.strokes = visible_strokes(text, line_number)};
    line.band = band_of(line, trim(text));
    return line;
}

}  // namespace marelle::binero

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/binero/files/parts.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {

bool is_unruly_id(std::string_view line) {
    line = trim(line);
    const std::size_t colon = line.substr(0, 16).find(':');
    const std::size_t cross = line.find_first_not_of("0123456789");
    return colon < line.size() - 1 && cross > 0 && cross < 4 && line[cross] == 'x' &&
           is_digit(line[cross + 1]) && !contains(line, ' ');
}

Result<Puzzle> read_unruly_id(const Table& table) {
    const std::string_view line = table.text(0);
    const std::size_t cross = line.find('x');
    const std::size_t flags = line.find_first_not_of("0123456789", cross + 1);
    const auto side = [](std::string_view text) {
        return static_cast<int>(to_integer(trim(text).substr(0, 9)).value_or(0));
    };
    const Size size{side(line.substr(cross + 1, flags - cross - 1)), side(line.substr(0, cross))};
    if (const Result<void> sides = check_sides(size, 2, limits::binero_side); !sides) {
        return fail(sides.error().message, table.place(0));
    }
    // Among the flags, `u` asks for rule 3.
    Puzzle puzzle{Board(size, Digit::empty), line.find('u') > line.find(':')};
    // A letter is a run of empty cells and then a clue; `z` is the longest run, with no clue.
    std::size_t next = 0;
    for (const char& letter : trim(line.substr(line.find(':') + 1))) {
        if (const auto column = static_cast<int>(&letter - line.data()); !is_ascii_letter(letter)) {
            const std::string_view text = first_character(line.substr(column));
            return fail(table.at({0, column}, quoting("binero.file.id_letter", text)));
        }
        const bool capital = letter <= 'Z';
        const bool has_clue = letter != 'z' && letter != 'Z';
        next += static_cast<std::size_t>(letter - (capital ? 'A' : 'a'));
        if (has_clue && next < size.area()) {
            puzzle.clues.cells()[next] = capital ? Digit::one : Digit::zero;
        }
        next += has_clue ? 1 : 0;
    }
    // The last letter's clue lies just past the grid.
    if (next != size.area() + 1) {
        return fail(Message("binero.file.id_length")
                        .with("count", static_cast<std::int64_t>(next) - 1)
                        .with("size", size_text(size)),
                    table.place(0));
    }
    return puzzle;
}

}  // namespace marelle::binero

#include "games/binero/files/unruly.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

struct UnrulyId {
    Size size;
    /// `u` asks for rule 3; the other letters give the difficulty.
    std::string_view flags;
    std::string_view runs;
};

std::optional<UnrulyId> split_id(std::string_view line) {
    line = trim(line);
    const std::size_t colon = line.substr(0, 16).find(':');
    const std::size_t cross = line.substr(0, 4).find('x');
    if (colon == line.npos || cross == line.npos || line.find(' ') != line.npos) {
        return std::nullopt;
    }
    const std::size_t flags = line.find_first_not_of("0123456789", cross + 1);
    const std::optional<std::int64_t> width = to_integer(line.substr(0, cross));
    const std::optional<std::int64_t> height =
        to_integer(line.substr(cross + 1, flags - cross - 1));
    if (!width || !height || *height > INT32_MAX || colon + 1 == line.size()) {
        return std::nullopt;
    }
    return UnrulyId{{static_cast<int>(*height), static_cast<int>(*width)},
                    line.substr(flags, colon - flags),
                    line.substr(colon + 1)};
}

}  // namespace

bool is_unruly_id(std::string_view line) {
    return split_id(line).has_value();
}

Result<Puzzle> read_unruly_id(std::string_view line, Place place) {
    const UnrulyId id = split_id(line).value();
    if (const Result<void> sides = check_sides(id.size, 2, limits::binero_side); !sides) {
        return fail(sides.error().message, place);
    }
    Puzzle puzzle{Board(id.size, Digit::empty), id.flags.find('u') == id.flags.npos};
    // A letter is a run of empty cells and then a clue; `z` is the longest run, with no clue.
    std::size_t next = 0;
    for (const char& letter : id.runs) {
        if (!is_ascii_letter(letter)) {
            const auto offset = static_cast<std::size_t>(&letter - line.data());
            return fail(
                Message("binero.file.id_letter").with("text", first_character(line.substr(offset))),
                {place.line, place.column + static_cast<int>(offset)});
        }
        const bool capital = letter <= 'Z';
        const int run = letter - (capital ? 'A' : 'a');
        const bool has_clue = run != 'z' - 'a';
        next += static_cast<std::size_t>(run);
        if (has_clue && next < id.size.area()) {
            puzzle.clues.cells()[next] = capital ? Digit::one : Digit::zero;
        }
        next += has_clue ? 1 : 0;
    }
    // The last letter's clue lies just past the grid.
    if (next != id.size.area() + 1) {
        return fail(Message("binero.file.id_length")
                        .with("count", static_cast<std::int64_t>(next) - 1)
                        .with("size", size_text(id.size)),
                    place);
    }
    return puzzle;
}

}  // namespace marelle::binero

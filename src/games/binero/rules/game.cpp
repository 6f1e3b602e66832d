#include "games/binero/rules/game.hpp"

#include <cstdlib>

#include "base/words.hpp"
#include "games/binero/rules/limits.hpp"
#include "games/binero/rules/rules.hpp"
#include "play/game.hpp"

namespace marelle::binero {

static_assert(marelle::Game<Game>);

namespace {

constexpr std::array<std::string_view, 3> starter_cells{
    "...."
    "1.1."
    ".0.."
    "..00",

    ".1.1.."
    "1.1..."
    "1.1..1"
    "...10."
    "....10"
    "00....",

    "..0....0"
    ".0.00..."
    "........"
    ".0..11.."
    "....0.1."
    "1..1...0"
    "1......."
    "..0.0..."};

std::vector<Tally> tallies(const Board& board, Axis axis) {
    std::vector<Tally> result(line_count(board.size(), axis));
    for (int index = 0; index < std::ssize(result); ++index) {
        result[index] = tally_of(digits_of(board, {axis, index}));
    }
    return result;
}

/// What is wrong with one sign of a grid of `size`, taken alone.
std::optional<Message> fault_of(const Sign& sign, Size size) {
    if (!size.contains(sign.first) || !size.contains(sign.second)) {
        const Position outside = size.contains(sign.first) ? sign.second : sign.first;
        return Message("binero.sign.outside")
            .with("row", std::int64_t{outside.row} + 1)
            .with("column", std::int64_t{outside.column} + 1)
            .with("size", size_text(size));
    }
    const int down = sign.second.row - sign.first.row;
    const int right = sign.second.column - sign.first.column;
    if (std::abs(down) + std::abs(right) != 1) {
        return about_sign("binero.sign.apart", sign);
    }
    if (sign.second < sign.first) {
        return about_sign("binero.sign.backwards", sign);
    }
    return std::nullopt;
}

Result<void> check_signs(const Puzzle& puzzle) {
    const std::vector<Sign> signs = in_reading_order(puzzle.signs);
    for (std::size_t i = 0; i < signs.size(); ++i) {
        if (const std::optional<Message> fault = fault_of(signs[i], size_of(puzzle))) {
            return fail(*fault);
        }
        if (i > 0 && signs[i].first == signs[i - 1].first &&
            signs[i].second == signs[i - 1].second) {
            return fail(about_sign("binero.sign.twice", signs[i]));
        }
    }
    if (!signs.empty() && !puzzle.allow_duplicates) {
        return fail(Message("binero.sign.rule_3"));
    }
    return {};
}

}  // namespace

Size size_of(const Puzzle& puzzle) {
    return puzzle.clues.size();
}

Result<void> validate(const Puzzle& puzzle) {
    return check_sides(size_of(puzzle), 2, limits::binero_side).and_then([&puzzle] {
        return check_signs(puzzle);
    });
}

Puzzle allowing_duplicates(Puzzle puzzle) {
    if (!puzzle.allow_duplicates) {
        puzzle.allow_duplicates = true;
        puzzle.label = {};
    }
    return puzzle;
}

Puzzle with_clues(const Puzzle& puzzle, Board board) {
    return {std::move(board), puzzle.allow_duplicates, {}, puzzle.signs};
}

Result<State> start(const Puzzle& puzzle) {
    return validate(puzzle).map([&puzzle] { return State{puzzle.clues}; });
}

Result<void> play(const Puzzle& puzzle, State& state, Move move) {
    const Size size = size_of(puzzle);
    if (!size.contains(move.cell)) {
        return fail(Message("binero.move.outside")
                        .with("cell", cell_name(move.cell))
                        .with("last", cell_name({size.rows - 1, size.columns - 1})));
    }
    if (puzzle.clues[move.cell] != Digit::empty) {
        return fail(Message("binero.move.clue").with("cell", cell_name(move.cell)));
    }
    state.board[move.cell] = move.digit;
    return {};
}

bool finished(const Puzzle& puzzle, const State& state) {
    return is_full(state.board.cells()) &&
           check(state.board, puzzle.allow_duplicates, puzzle.signs).won;
}

View view(const Puzzle& puzzle, const State& state) {
    return {state.board,
            puzzle.clues,
            puzzle.allow_duplicates,
            in_reading_order(puzzle.signs),
            tallies(state.board, Axis::row),
            tallies(state.board, Axis::column),
            finished(puzzle, state)};
}

Result<Puzzle> starter(int number) {
    if (number < 1 || number > std::ssize(starter_cells)) {
        return fail(Message("binero.starter.unknown").with("number", number));
    }
    const int side = 2 + 2 * number;
    Board clues({side, side}, Digit::empty);
    for (const Position cell : clues.positions()) {
        const char mark = starter_cells[number - 1][clues.size().index_of(cell)];
        if (mark != '.') {
            clues[cell] = mark == '1' ? Digit::one : Digit::zero;
        }
    }
    const std::optional<Level> level = grade({clues});
    return Puzzle{std::move(clues), false, {level}};
}

}  // namespace marelle::binero

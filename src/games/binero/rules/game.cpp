#include "games/binero/rules/game.hpp"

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

}  // namespace

Size size_of(const Puzzle& puzzle) {
    return puzzle.clues.size();
}

Result<void> validate(const Puzzle& puzzle) {
    return check_sides(size_of(puzzle), 2, limits::binero_side);
}

Puzzle allowing_duplicates(Puzzle puzzle) {
    return puzzle.allow_duplicates ? std::move(puzzle) : Puzzle{std::move(puzzle.clues), true};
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
           find_violations(state.board, puzzle.allow_duplicates).empty();
}

View view(const Puzzle& puzzle, const State& state) {
    return {state.board,
            puzzle.clues,
            puzzle.allow_duplicates,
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

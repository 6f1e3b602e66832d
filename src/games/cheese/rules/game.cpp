#include "games/cheese/rules/game.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/cheese/rules/rules.hpp"
#include "play/game.hpp"

namespace marelle::cheese {

static_assert(marelle::Game<Game>);

namespace {

Result<void> add_moves(std::string_view word, std::vector<Move>& moves) {
    if (word == "right" || word == "droite") {
        word = "d";
    } else if (word == "down" || word == "bas") {
        word = "s";
    } else if (word == "up" || word == "haut" || word == "left" || word == "gauche") {
        return fail(Message("cheese.no_way_back"));
    }
    for (; !word.empty(); word.remove_prefix(1)) {
        if (!made_of(word.substr(0, 1), "dsb")) {
            return fail(Message("cheese.unknown_move").with("text", first_character(word)));
        }
        moves.push_back(word.front() == 'd' ? Move::right : Move::down);
    }
    return {};
}

}  // namespace

Size size_of(const Puzzle& puzzle) {
    return puzzle.values.size();
}

Result<void> validate(const Puzzle& puzzle) {
    for (const std::int32_t value : puzzle.values.cells()) {
        if (value < -limits::cell_value || value > limits::cell_value) {
            return fail(Message("cheese.file.too_large").with("text", value));
        }
    }
    return check_sides(size_of(puzzle), 1, limits::tool_side);
}

Puzzle with_rules(Puzzle puzzle, Rules added) {
    const Rules rules{puzzle.rules.count_start || added.count_start,
                      puzzle.rules.minimise || added.minimise};
    return rules == puzzle.rules ? std::move(puzzle) : Puzzle{std::move(puzzle.values), rules};
}

Result<State> start(const Puzzle& puzzle) {
    return check_sides(size_of(puzzle), 1, limits::play_side).map([] {
        return State{{Position{0, 0}}};
    });
}

Result<void> play(const Puzzle& puzzle, State& state, Move move) {
    const Position next = after(state.path.back(), move);
    if (!size_of(puzzle).contains(next)) {
        return fail(move == Move::right ? Message("cheese.last_column")
                                        : Message("cheese.last_row"));
    }
    state.path.push_back(next);
    return {};
}

bool finished(const Puzzle& puzzle, const State& state) {
    return state.path.back() == last_cell(puzzle);
}

View view(const Puzzle& puzzle, const State& state) {
    View seen{puzzle.values, is_weighted(puzzle), puzzle.rules, state.path};
    const Hunt hunt(puzzle);
    for (const Position cell : state.path) {
        seen.eaten.push_back(hunt.cell_value(cell.row + 1, cell.column + 1));
        seen.score += seen.eaten.back();
        seen.grid[cell] = 0;
    }
    seen.finished = finished(puzzle, state);
    return seen;
}

Result<std::vector<Move>> parse_moves(Game /*game*/, std::string_view line) {
    const std::string lower = lower_case(line);
    std::vector<Move> moves;
    for (const std::string_view word : words_of(lower)) {
        if (const Result<void> added = add_moves(word, moves); !added) {
            return fail(added.error());
        }
    }
    return moves;
}

std::string to_text(Move move) {
    return move == Move::right ? "d" : "s";
}

std::string_view name_of(Move move) {
    return move == Move::right ? "right" : "down";
}

Position after(Position cell, Move move) {
    return move == Move::right ? Position{cell.row, cell.column + 1}
                               : Position{cell.row + 1, cell.column};
}

std::string cell_text(Position cell, int first) {
    return "(" + std::to_string(cell.row + first) + "," + std::to_string(cell.column + first) + ")";
}

}  // namespace marelle::cheese

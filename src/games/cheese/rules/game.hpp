#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/cheese.hpp"
#include "marelle/sentence_key.hpp"
#include "play/bits.hpp"

namespace marelle::embedded {
std::string_view library_cheese();
}

namespace marelle::cheese {

enum class Move { right, down };

struct State {
    /// From the start to where Rémy stands.
    std::vector<Position> path;

    friend bool operator==(const State&, const State&) = default;
};

struct View {
    /// The cheese that is left.
    Grid<std::int32_t> grid;
    bool weighted = false;
    Rules rules;
    std::vector<Position> path;
    /// What each cell of the path gave.
    std::vector<Score> eaten;
    Score score = 0;
    bool finished = false;

    friend bool operator==(const View&, const View&) = default;
};

struct Hint {
    Move direction = Move::right;
    Message text;
};

/// The cheese hunt as a `marelle::Game`; play/game.hpp has the contracts of the functions below.
struct Game {
    using Params = cheese::Params;
    using Puzzle = cheese::Puzzle;
    using State = cheese::State;
    using Move = cheese::Move;
    using View = cheese::View;
    using Hint = cheese::Hint;

    static constexpr std::string_view name = "cheese";
    static constexpr SentenceKey title = "game.cheese";
    static constexpr char code_letter = 'C';
    static constexpr auto library = embedded::library_cheese;
    static constexpr bool can_undo = true;
};

Size size_of(const Puzzle& puzzle);
Result<void> check_params(const Params& params);
Result<State> start(const Puzzle& puzzle);
Result<void> play(const Puzzle& puzzle, State& state, Move move);
bool finished(const Puzzle& puzzle, const State& state);
View view(const Puzzle& puzzle, const State& state);
Result<Hint> hint(const Puzzle& puzzle, const State& state, const Progress& progress = {});
Result<std::vector<Move>> parse_moves(Game game, std::string_view line);
std::string to_text(Move move);
void pack(const Puzzle& puzzle, BitWriter& bits);
std::optional<Puzzle> unpack(Game game, BitReader& bits);

/// The puzzle with the rules of `added` as well. If that changes it, it is no longer the trap that
/// its level and its number promise, and loses them.
Puzzle with_rules(Puzzle puzzle, Rules added);

/// The move's fixed English name.
std::string_view name_of(Move move);

/// The cell that `move` leads to, which may be outside the grid.
Position after(Position cell, Move move);

/// A cell as `(row,column)`, with `first` as the number of the first row and column.
std::string cell_text(Position cell, int first = 1);

}  // namespace marelle::cheese

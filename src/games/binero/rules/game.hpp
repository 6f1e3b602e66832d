#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "games/binero/hints/hint.hpp"
#include "marelle/binero.hpp"
#include "marelle/sentence_key.hpp"
#include "play/bits.hpp"

namespace marelle::embedded {
std::string_view library_binero();
}

namespace marelle::binero {

struct State {
    Board board;

    friend bool operator==(const State&, const State&) = default;
};

/// Writes a digit in a cell, or clears it.
struct Move {
    Position cell;
    Digit digit = Digit::empty;
};

/// How many of each digit a line holds.
struct Tally {
    int zeros = 0;
    int ones = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct View {
    Board board;
    Board clues;
    bool allow_duplicates = false;
    /// In reading order.
    std::vector<Sign> signs;
    std::vector<Tally> rows;
    std::vector<Tally> columns;
    bool finished = false;

    friend bool operator==(const View&, const View&) = default;
};

/// Binero as a `marelle::Game`; play/game.hpp has the contracts of the functions below.
struct Game {
    using Params = binero::Params;
    using Puzzle = binero::Puzzle;
    using State = binero::State;
    using Move = binero::Move;
    using View = binero::View;
    using Hint = binero::Hint;

    static constexpr std::string_view name = "binero";
    static constexpr SentenceKey title = "game.binero";
    static constexpr char code_letter = 'B';
    static constexpr auto library = embedded::library_binero;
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
int code_version(const Puzzle& puzzle);

/// The puzzle without rule 3. If that changes it, its level and its number no longer hold.
Puzzle allowing_duplicates(Puzzle puzzle);

/// The puzzle's rules and signs, with the digits of `board` as its clues.
Puzzle with_clues(const Puzzle& puzzle, Board board);

/// A column's letters: A to Z, then AA, AB…
std::string column_name(int column);

/// A cell as players type it: `C2`.
std::string cell_name(Position cell);

/// What the Vérifier button answers.
struct Verdict {
    bool won = false;
    bool complete = false;
    std::vector<Violation> violations;
    /// One sentence for the whole board; each violation has its own.
    Message text;
};

/// Checks `board` against the rules and the signs alone, never against a solution.
Verdict check(const Board& board, bool allow_duplicates, const std::vector<Sign>& signs);

/// The assignment's starter grid `grille_1`, `grille_2` or `grille_3`.
Result<Puzzle> starter(int number);

}  // namespace marelle::binero

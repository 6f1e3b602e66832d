#pragma once

#include <rapidcheck.h>

#include "games/binero/rules/rules.hpp"

/// A solver and a ladder with no trick at all, which the tuned ones must agree with.
namespace marelle::binero::plain {

/// The board whose rows of `0`, `1` and `.` are separated by spaces.
Board board_of(std::string_view rows);

/// The names of `cells`, separated by spaces.
std::string names_of(const std::vector<Position>& cells);

/// The puzzle with the clues `rows` and with `signs` such as `A1=B1 B1xB2`.
Puzzle with_signs(std::string_view rows, std::string_view signs);

/// `signs` in that form.
std::string names_of(const std::vector<Sign>& signs);

/// Every way of filling `line` under rules 1 and 2.
std::vector<Digits> completions(Digits line);

/// Those that also keep the ones among `signs` that are within the line `id`.
std::vector<Digits> completions(const Digits& line, LineId id, const std::vector<Sign>& signs);

/// The solutions of `puzzle`, up to `most`, found row by row.
std::vector<Board> solutions(const Puzzle& puzzle, std::size_t most);

/// True if `board` is a winning grid that keeps the clues.
bool solves(const Board& board, const Puzzle& puzzle);

/// The cells that `technique`, from `sign` to `duplicate`, fills on a board that can be completed.
std::vector<Move> moves_by(const Puzzle& position, Technique technique);

/// A random grid of any shape and variant, signs included, with sides up to `largest`. Most have a
/// solution.
Puzzle random_puzzle(Random& random, int largest);

/// Randomness for one case of a property.
inline Random any_random() {
    return Random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
}

}  // namespace marelle::binero::plain

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/found.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/random.hpp"
#include "marelle/result.hpp"

/// Binero: fill a grid with 0 and 1, with no three equal digits in a row (rule 1), as many of each
/// in every line (rule 2), and no two equal rows or columns (rule 3).
namespace marelle::binero {

enum class Digit : std::uint8_t { zero, one, empty };

/// An empty one is `Board(size, Digit::empty)`.
using Board = Grid<Digit>;

/// Sides go from 2 to 64. On a side of odd length the two counts differ by one.
struct Puzzle {
    Board clues;
    /// Drops rule 3.
    bool allow_duplicates = false;
    Label label;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What is wrong with a puzzle made by hand. The other functions need a valid one, and those of
/// `read`, `from_code` and `generate` always are.
Result<void> validate(const Puzzle& puzzle);

/// What a space means in rows that have no other mark for an empty cell.
enum class Spaces { empty, separate };

/// Whether lines of 16, 36 or 64 characters are the rows of one grid, or a square grid each.
enum class LongLines { grid, lines };

/// What a file cannot always say. Left empty, all but the first are worked out from the content.
struct ReadOptions {
    bool allow_duplicates = false;
    std::optional<Spaces> spaces;
    std::optional<LongLines> long_lines;
    /// The symbols that stand for 0 and for 1, with a comma between them: `1,2`.
    std::string digits;
};

/// The first puzzle of a file's content, in any of the formats of docs/formats.md.
Result<Puzzle> read(std::string_view content, const ReadOptions& options = {});

/// Every puzzle of the file with its name and its warnings, then the fault that ended the reading
/// if there is one. It is never empty.
std::vector<Found<Puzzle>> read_all(std::string_view content, const ReadOptions& options = {});

/// The puzzle's share code, and the reverse.
std::string to_code(const Puzzle& puzzle);
Result<Puzzle> from_code(std::string_view code);

/// The rows as strings of `0`, `1` and `.`.
std::vector<std::string> to_rows(const Board& board);

enum class Rule { triple, balance, duplicate };
enum class Axis { row, column };

/// A rule that a line breaks, whatever goes in its empty cells.
struct Violation {
    Rule rule = Rule::triple;
    Axis axis = Axis::row;
    /// The line, from 0.
    int index = 0;
    /// The cells at fault.
    std::vector<Position> cells;
    Message text;
};

/// Every rule that `board` already breaks. A full board with none is a winning one.
std::vector<Violation> find_violations(const Board& board, bool allow_duplicates = false);

enum class Status { unique, multiple, none, unknown };

struct Answer {
    /// `unknown` if the search was stopped.
    Status status = Status::unknown;
    /// A solution, if one was found.
    std::optional<Board> solution;
    /// A second one, if `multiple`.
    std::optional<Board> other;
};

/// Finds a solution and proves whether it is the only one.
Answer solve(const Puzzle& puzzle, const Progress& progress = {});

/// The exact number of solutions; nothing if the work was stopped. It visits each one.
std::optional<std::uint64_t> count_solutions(const Puzzle& puzzle, const Progress& progress = {});

/// The weakest reasoning that finishes the puzzle; nothing without a unique solution, or if
/// stopped.
std::optional<Level> grade(const Puzzle& puzzle, const Progress& progress = {});

struct Params {
    /// Even sides from 4 to 30.
    Size size{8, 8};
    Level level = Level::easy;
    bool allow_duplicates = false;
};

/// A puzzle with one solution, exactly at its level; or why there is none, with the nearest size
/// and level that exist.
Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress = {});

}  // namespace marelle::binero

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "marelle/found.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/random.hpp"
#include "marelle/result.hpp"

/// Binero: fill a grid with 0 and 1, with no three equal digits in a row (rule 1), as many of each
/// in every line (rule 2), and no two equal rows or columns (rule 3). A puzzle with signs drops
/// rule 3, and says of some neighbouring cells whether they are equal.
namespace marelle::binero {

enum class Digit : std::uint8_t { zero, one, empty };

/// An empty one is `Board(size, Digit::empty)`.
using Board = Grid<Digit>;

/// `=` or `×` between two cells.
struct Sign {
    Position first;
    /// The cell just right of `first`, or just below it.
    Position second;
    /// True for `=`: the two digits are equal. False for `×`: they differ.
    bool same = false;

    friend auto operator<=>(const Sign&, const Sign&) = default;
};

/// Sides go from 2 to 64. On a side of odd length the two counts differ by one.
struct Puzzle {
    Board clues;
    /// Drops rule 3.
    bool allow_duplicates = false;
    Label label;
    /// In any order, and at most one between two cells. With any, `allow_duplicates` must be true.
    std::vector<Sign> signs{};

    /// The order of the signs does not count.
    friend bool operator==(const Puzzle& left, const Puzzle& right) {
        return left.clues == right.clues && left.allow_duplicates == right.allow_duplicates &&
               left.label == right.label &&
               std::is_permutation(left.signs.begin(), left.signs.end(), right.signs.begin(),
                                   right.signs.end());
    }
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

/// The rule of a broken sign, which only `find_broken_signs` gives. It stands outside `Rule` so
/// that a `switch` on the rules of `find_violations` is complete with its three cases.
inline constexpr Rule sign_rule{3};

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

/// Every one of the three rules that `board` already breaks. A full board that breaks none, and no
/// sign, is a winning one.
std::vector<Violation> find_violations(const Board& board, bool allow_duplicates = false);

/// Every one of `signs` that its two digits contradict. They must be inside `board`.
std::vector<Violation> find_broken_signs(const Board& board, const std::vector<Sign>& signs);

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
    /// Asks for signs, without which the puzzle would have several solutions. It drops rule 3.
    bool signs = false;
};

/// A puzzle with one solution, exactly at its level; or why there is none, with the nearest size
/// and level that exist.
Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress = {});

/// Structured bindings on a `Puzzle` or on `Params` take three names, and leave `signs` out.
template <std::size_t Index, class Whole>
requires std::is_same_v<std::remove_cvref_t<Whole>, Puzzle>
constexpr auto&& get(Whole&& puzzle) {
    return std::get<Index>(std::forward_as_tuple(std::forward<Whole>(puzzle).clues,
                                                 std::forward<Whole>(puzzle).allow_duplicates,
                                                 std::forward<Whole>(puzzle).label));
}

template <std::size_t Index, class Whole>
requires std::is_same_v<std::remove_cvref_t<Whole>, Params>
constexpr auto&& get(Whole&& params) {
    return std::get<Index>(std::forward_as_tuple(std::forward<Whole>(params).size,
                                                 std::forward<Whole>(params).level,
                                                 std::forward<Whole>(params).allow_duplicates));
}

}  // namespace marelle::binero

template <>
struct std::tuple_size<marelle::binero::Puzzle> : std::integral_constant<std::size_t, 3> {};

template <std::size_t Index>
struct std::tuple_element<Index, marelle::binero::Puzzle>
    : std::tuple_element<Index, std::tuple<marelle::binero::Board, bool, marelle::Label>> {};

template <>
struct std::tuple_size<marelle::binero::Params> : std::integral_constant<std::size_t, 3> {};

template <std::size_t Index>
struct std::tuple_element<Index, marelle::binero::Params>
    : std::tuple_element<Index, std::tuple<marelle::Size, marelle::Level, bool>> {};

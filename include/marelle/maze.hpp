#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/found.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/random.hpp"
#include "marelle/result.hpp"

/// The hidden-wall maze. Players write a position `X,Y`, which is `Position{Y, X}`.
namespace marelle::maze {

/// In the order of a cell's four characters: `"1010"` has walls on the left and on top.
enum class Direction : std::uint8_t { left, right, up, down };

/// The cell beside `cell`, which may be outside the maze.
constexpr Position neighbour(Position cell, Direction direction) {
    const int across = int{direction == Direction::right} - int{direction == Direction::left};
    const int down = int{direction == Direction::down} - int{direction == Direction::up};
    return {cell.row + down, cell.column + across};
}

/// The walls of a maze. The border is always closed, and a wall is a wall from both sides.
class Walls {
public:
    Walls() = default;
    /// A maze with every wall standing.
    explicit Walls(Size size);
    /// A maze from a byte a cell, as `masks` gives them. A wall set on one side only is a wall, and
    /// the border is closed.
    explicit Walls(const Grid<std::uint8_t>& masks);

    friend bool operator==(const Walls&, const Walls&) = default;

    Size size() const { return masks_.size(); }

    /// True if a step from `cell` towards `side` hits a wall.
    bool has_wall(Position cell, Direction side) const {
        return (masks_[cell] >> static_cast<int>(side) & 1) != 0;
    }

    /// Builds or removes a wall. Does nothing on the border.
    void set_wall(Position cell, Direction side, bool standing);

    /// A byte a cell in reading order, where bit `Direction` is set for a wall.
    std::span<const std::uint8_t> masks() const { return masks_.cells(); }

private:
    Grid<std::uint8_t> masks_;
};

enum class Mode { stars, exit };

struct Puzzle {
    Walls walls;
    Position start;
    /// Reaching any of them wins in exit mode; stars mode ignores them.
    std::vector<Position> exits;
    Mode mode = Mode::stars;
    Label label;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What is wrong with a puzzle made by hand. The other functions need a valid one, and those of
/// `read`, `from_code` and `generate` always are.
Result<void> validate(const Puzzle& puzzle);

/// The first maze of a file's content, in any of the formats of docs/formats.md. Where the file
/// gives no start or exit, they are the usual ones of its format.
Result<Puzzle> read(std::string_view content);

/// Every maze of the file with its name and its warnings, then the fault that ended the reading if
/// there is one. It is never empty.
std::vector<Found<Puzzle>> read_all(std::string_view content);

/// The puzzle's share code, and the reverse.
std::string to_code(const Puzzle& puzzle);
Result<Puzzle> from_code(std::string_view code);

struct Route {
    /// A shortest way from the start to the nearest exit, if there is one.
    std::optional<std::vector<Direction>> path;
    /// The cells that can be reached from the start, which is one of them.
    int reachable = 0;
};

/// Breadth-first search from the start.
Route solve(const Puzzle& puzzle);

/// The moves as letters: `z` up, `q` left, `s` down, `d` right.
std::string to_letters(std::span<const Direction> moves);

enum class Algorithm { backtracker, wilson, kruskal };

struct Params {
    /// Sides from 2 to 2,000; games go up to 30.
    Size size{6, 6};
    /// Sets the loops and how far the exit is.
    Level level = Level::medium;
    Mode mode = Mode::stars;
    Algorithm algorithm = Algorithm::wilson;
    /// The percentage of the perfect maze's inner walls to remove, in place of the level's.
    std::optional<int> loops;
    /// Drawn at random unless given.
    std::optional<Position> start;
    std::optional<Position> exit;
};

/// A maze whose every cell can be reached, with one exit that is not on the start.
Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress = {});

}  // namespace marelle::maze

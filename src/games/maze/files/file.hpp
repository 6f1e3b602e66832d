#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/maze.hpp"
#include "reading/found.hpp"

namespace marelle::maze {

/// `maz` is read but never written.
enum class Format { lists, posts, num, blocks, maz };

/// The format's fixed name.
std::string_view name_of(Format format);

/// A maze as a file gives it: the start, the exits and the mode may be missing.
struct Map {
    Walls walls;
    std::optional<Position> start;
    std::vector<Position> exits;
    std::optional<Mode> mode;
    Format format = Format::lists;
    Label label;
};

/// The map that gives everything.
Map map_of(Puzzle puzzle);

/// The symbols of a drawing that have each role, with commas between them. Those left empty are
/// worked out from the file.
struct Roles {
    std::string wall;
    std::string floor;
    std::string start;
    std::string exit;
};

/// What the player asked for, which wins over the file.
struct Choices {
    std::optional<Position> start;
    std::optional<Position> exit;
    std::optional<Mode> mode;
    Roles roles;
};

/// Hands each maze of a file to `sink`, recognising its format by its content.
Result<void> read_maps(Input& input, const Sink<Map>& sink, const Choices& choices = {});

/// The puzzle to solve or explore: what is still missing takes the usual place of the format.
Result<Puzzle> with_usual_ends(Map map, const Choices& choices = {});

/// The puzzle to play: what is still missing is drawn, so that the game can be won.
Result<Puzzle> with_drawn_ends(Map map, const Choices& choices, Random& random);

/// Reads files of mazes as puzzles. With a `seed` their missing ends are drawn; without one, they
/// take their usual places.
Reader<Puzzle> reader(const Choices& choices = {}, std::optional<std::uint64_t> seed = {});

/// A cell's four characters, such as `1010`.
std::string cell_text(const Walls& walls, Position cell);

/// What a file of this format could not give back of the maze, if anything.
std::optional<Message> lost_in(const Puzzle& puzzle, Format format);

/// The maze as a file that `read_maps` reads back. In `blocks`, a wall between two cells of floor
/// takes a cell of its own, so that every length doubles. It ends with a new line.
std::string write(const Puzzle& puzzle, Format format);

}  // namespace marelle::maze

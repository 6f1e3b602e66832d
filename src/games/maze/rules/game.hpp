#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "marelle/maze.hpp"
#include "marelle/sentence_key.hpp"
#include "play/bits.hpp"

namespace marelle::embedded {
std::string_view library_maze();
}

namespace marelle::maze {

inline constexpr std::array directions{Direction::left, Direction::right, Direction::up,
                                       Direction::down};

/// What the player has learnt of one side of a cell.
enum class Side : std::uint8_t { unknown, open, wall };

/// A cell's four sides, indexed by `Direction`.
using Sides = std::array<Side, 4>;

/// What a cell shows. A visited cell is `blank` in stars mode; in exit mode all keep their `star`.
enum class Floor : std::uint8_t { blank, star };

/// One step, as the player lived it.
struct Step {
    Position from;
    Direction direction = Direction::left;
    bool hit = false;
    /// Where the player then stood: after a hit, `from` in stars mode and the start in exit mode.
    Position to;

    friend bool operator==(const Step&, const Step&) = default;
};

/// All that the player may know: it never holds a wall that was not met.
struct View {
    Mode mode = Mode::stars;
    Position start;
    /// Empty in stars mode.
    std::vector<Position> exits;
    Position position;
    Grid<Floor> floor;
    /// The walls hit and the passages taken, from both sides.
    Grid<Sides> known;
    int stars = 0;
    int stars_left = 0;
    int hits = 0;
    /// Every step since the game began.
    std::vector<Step> steps;
    bool finished = false;

    friend bool operator==(const View&, const View&) = default;
};

/// The walls are the only secret, and they are in the puzzle: the state is what the player saw.
struct State {
    View seen;

    friend bool operator==(const State&, const State&) = default;
};

/// Back to the start with every star put back; the hits stay.
struct Restart {};
using Move = std::variant<Direction, Restart>;

struct Hint {
    Direction direction = Direction::left;
    Message text;
};

/// The maze as a `marelle::Game`; play/game.hpp has the contracts of the functions below.
struct Game {
    using Params = maze::Params;
    using Puzzle = maze::Puzzle;
    using State = maze::State;
    using Move = maze::Move;
    using View = maze::View;
    using Hint = maze::Hint;

    static constexpr std::string_view name = "maze";
    static constexpr SentenceKey title = "game.maze";
    static constexpr char code_letter = 'M';
    static constexpr auto library = embedded::library_maze;
    static constexpr bool can_undo = false;
    static constexpr Move restart_move = Restart{};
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

/// The fixed English names.
std::string_view name_of(Direction direction);
std::string_view name_of(Mode mode);
std::string_view name_of(Algorithm algorithm);

/// A position as players write it: `X,Y`.
std::string position_text(Position cell);

/// The cells that `moves` pass through, `from` included; none if there is no move.
std::vector<Position> cells_along(Position from, std::span<const Direction> moves);

/// 1 for each cell that can be reached from `from`, else 0.
Grid<std::uint8_t> reachable_cells(const Walls& walls, Position from);

/// A shortest way, through passages already taken, to the cell where the last wall was hit. Empty
/// if the player is there, or has hit nothing.
std::vector<Direction> way_back(const View& view);

}  // namespace marelle::maze

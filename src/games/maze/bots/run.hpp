#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/maze/rules/game.hpp"
#include "marking/report/report.hpp"
#include "marking/run/events.hpp"
#include "marking/run/machines.hpp"

/// One bot in one maze, which must be playable.
namespace marelle::maze::bots {

namespace limits {
/// The turns of loops and calls of functions between two moves.
inline constexpr int steps_a_move = 200'000;
/// The processor time of one run, which only Python's own functions can reach.
inline constexpr int seconds = 5;
inline constexpr int printed_characters = 1'000'000;
/// The moves that a replay shows.
inline constexpr int filmed_moves = 20'000;

/// The moves and the steps of one run.
int moves(Size size);
int steps(Size size);
}  // namespace limits

/// Why a bot's code stopped.
struct Ending {
    /// What only a bot can do: return, win, use up its moves, print too much, give another letter
    /// than the four, ask the robot for what it has not. Or else it was not played.
    enum class Kind { returned, won, moves, flood, letter, member, abandoned };

    /// If there is none, the kind of `stop` says.
    std::optional<Kind> kind;
    marking::Stop stop;
};

/// The ending that a line of the harness tells of.
Ending read_ending(const Json& line);

struct BotRun {
    /// In letters, up to the win or to the limit.
    std::string moves;
    int hits = 0;
    /// The rank, from 1, of the first move that hit a wall for the second time; 0 if none did.
    int first_repeat = 0;
    bool finished = false;
    /// Why it is not finished: the verdict that this is worth, the sentence, and the line of the
    /// main file.
    marking::Verdict verdict = marking::Verdict::right;
    Message error;
    int line = 0;
};

/// The maze as the front end holds it while a bot plays. A state is a cell's rank.
marking::Machine machine_of(const Puzzle& puzzle);

/// The steps that `letters` make, up to the win or to the limit. Other characters are skipped.
std::vector<Step> steps_of(const Puzzle& puzzle, std::string_view letters);

/// Scores the letters that were tried. Only if they do not win is `ending` believed, for the
/// reason.
BotRun score(const Puzzle& puzzle, std::string_view letters, const Ending& ending,
             std::string_view main);

/// The run as docs/bots.md describes it.
Json run_json(const BotRun& run, Language language);

}  // namespace marelle::maze::bots

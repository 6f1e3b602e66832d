#include "games/maze/mouse/simulator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "games/maze/mouse/words.hpp"

namespace marelle::maze::mouse {
namespace {

/// A command, and the eighths of a turn to the right that it is about.
struct Bearing {
    std::string_view name;
    int eighths = 0;
};

constexpr std::array sensors{Bearing{"wallFront", 0}, Bearing{"wallFrontRight", 1},
                             Bearing{"wallRight", 2}, Bearing{"wallBackRight", 3},
                             Bearing{"wallBack", 4},  Bearing{"wallBackLeft", -3},
                             Bearing{"wallLeft", -2}, Bearing{"wallFrontLeft", -1}};
constexpr std::array turns{Bearing{"turnRight", 2},   Bearing{"turnRight90", 2},
                           Bearing{"turnRight45", 1}, Bearing{"turnLeft", -2},
                           Bearing{"turnLeft90", -2}, Bearing{"turnLeft45", -1}};

std::optional<int> eighths_of(std::span<const Bearing> bearings, std::string_view name) {
    const auto found = std::find_if(bearings.begin(), bearings.end(),
                                    [name](const Bearing& each) { return each.name == name; });
    return found == bearings.end() ? std::nullopt : std::optional(found->eighths);
}

}  // namespace

Simulator::Simulator(const Puzzle& puzzle)
    : puzzle_(puzzle), pose_(pose_in(puzzle.walls.size(), puzzle.start)) {}

std::optional<std::string> Simulator::obey(std::string_view line) {
    const std::string_view name = take_word(line);
    const std::string_view argument = take_word(line);
    if (!take_word(line).empty()) {
        return std::nullopt;
    }
    // For mms, what is not a number is 0.
    const int count = argument.empty() ? 1 : number_in(argument).value_or(0);
    if (const std::optional<int> eighths = eighths_of(sensors, name)) {
        const int reach = std::max(count, 1);
        return room_ahead(puzzle_.walls, turned(pose_, *eighths), reach) < reach ? "true" : "false";
    }
    if (name == "moveForward" || name == "moveForwardHalf") {
        ++drive_.movements;
        const bool is_whole = move(std::int64_t{count} * (name == "moveForward" ? 2 : 1));
        drive_.crashes += is_whole ? 0 : 1;
        return is_whole ? "ack" : "crash";
    }
    if (name == "getStat") {
        return stat(argument);
    }
    return argument.empty() ? obey_bare(name) : std::nullopt;
}

std::optional<std::string> Simulator::obey_bare(std::string_view name) {
    const Size size = puzzle_.walls.size();
    if (const std::optional<int> eighths = eighths_of(turns, name)) {
        ++drive_.movements;
        drive_.turns += drive_.reached ? 0 : 1;
        stats_.add_turn();
        pose_ = turned(pose_, *eighths);
        arrive();
        return "ack";
    }
    if (name == "ackReset") {
        ++drive_.movements;
        stats_.reset();
        pose_ = pose_in(size, puzzle_.start);
        return "ack";
    }
    if (name == "mazeWidth" || name == "mazeHeight") {
        return std::to_string(name == "mazeWidth" ? size.columns : size.rows);
    }
    // Nobody is there to press the button.
    return name == "wasReset" ? std::optional<std::string>("false") : std::nullopt;
}

std::optional<std::string> Simulator::stat(std::string_view name) const {
    for (const Stat& each : stats_.all()) {
        if (each.name == name) {
            return fmt::format("{}", each.value);
        }
    }
    return std::nullopt;
}

bool Simulator::move(std::int64_t half_steps) {
    const auto wanted = static_cast<int>(std::clamp<std::int64_t>(half_steps, 0, INT32_MAX));
    const int room = room_ahead(puzzle_.walls, pose_, wanted);
    if (room == 0) {
        return false;
    }
    const Position from = cell();
    if (from == puzzle_.start) {
        stats_.start_run();
    }
    // Like mms, this counts the whole move, even if a wall cuts it short.
    stats_.add_move(wanted);
    for (int step = 0; step < room; ++step) {
        pose_ = advanced(pose_);
    }
    if (!drive_.reached) {
        drive_.cells += std::abs(cell().row - from.row) + std::abs(cell().column - from.column);
    }
    arrive();
    return room == wanted;
}

void Simulator::arrive() {
    if (std::find(puzzle_.exits.begin(), puzzle_.exits.end(), cell()) != puzzle_.exits.end()) {
        drive_.reached = true;
        stats_.finish_run();
    } else if (cell() == puzzle_.start) {
        stats_.abandon_run();
    }
}

}  // namespace marelle::maze::mouse

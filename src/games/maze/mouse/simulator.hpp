#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/maze/mouse/pose.hpp"
#include "games/maze/mouse/stats.hpp"

namespace marelle::maze::mouse {

/// What a mouse has done so far.
struct Drive {
    bool reached = false;
    /// The cells entered and the turns of any angle, up to the first arrival.
    std::int64_t cells = 0;
    std::int64_t turns = 0;
    std::int64_t crashes = 0;
    /// Its commands to move, to turn or to reset.
    std::int64_t movements = 0;
};

/// A mouse in a maze. It starts in the middle of the start cell, facing north; any exit is the
/// goal.
class Simulator {
public:
    /// `puzzle` must outlive this.
    explicit Simulator(const Puzzle& puzzle);

    /// Does one line of the protocol, without its ending. Gives the reply; nothing for a command
    /// that draws, or a line that is no command.
    std::optional<std::string> obey(std::string_view line);

    const Puzzle& puzzle() const { return puzzle_; }
    Pose pose() const { return pose_; }
    const Drive& drive() const { return drive_; }
    const Stats& stats() const { return stats_; }

private:
    std::optional<std::string> obey_bare(std::string_view name);
    std::optional<std::string> stat(std::string_view name) const;
    /// False if it crashes.
    bool move(std::int64_t half_steps);
    /// Looks at where a movement has ended.
    void arrive();
    Position cell() const { return cell_of(puzzle_.walls.size(), pose_); }

    const Puzzle& puzzle_;
    Pose pose_;
    Drive drive_;
    Stats stats_;
};

}  // namespace marelle::maze::mouse

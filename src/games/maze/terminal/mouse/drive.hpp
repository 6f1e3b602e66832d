#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "games/maze/mouse/simulator.hpp"
#include "system/partner.hpp"

namespace marelle::maze::mouse {

/// `stopped` is the doing of whoever watches.
enum class Ending { goal, exit, limit, silence, stopped };

/// The fixed English name.
std::string_view name_of(Ending ending);

struct Bounds {
    bool ends_at_goal = true;
    std::int64_t movements = 0;
    /// How long a mouse may say nothing. One that talks may stand still for twice as long.
    std::chrono::seconds silence{10};
};

/// The movements that a maze of that size allows, unless the user says.
std::int64_t usual_movements(Size size);

/// Sees each line once it has been obeyed, and an empty one now and then while the mouse is silent.
/// It may take its time, and gives false to stop the run.
using Watcher = std::function<bool(std::string_view line, bool has_moved)>;

/// Answers `program` until the run ends. `watch` may be empty.
Ending drive(Simulator& simulator, Partner& program, const Bounds& bounds, const Watcher& watch);

}  // namespace marelle::maze::mouse

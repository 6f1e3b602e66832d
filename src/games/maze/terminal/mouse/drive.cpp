#include "games/maze/terminal/mouse/drive.hpp"

#include <algorithm>
#include <array>

namespace marelle::maze::mouse {

std::string_view name_of(Ending ending) {
    constexpr std::array names{"goal", "exit", "limit", "silence", "stopped"};
    return names.at(static_cast<std::size_t>(ending));
}

std::int64_t usual_movements(Size size) {
    return std::max<std::int64_t>(20'000, 100 * static_cast<std::int64_t>(size.area()));
}

Ending drive(Simulator& simulator, Partner& program, const Bounds& bounds, const Watcher& watch) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds tick{50};
    // Room to redraw every cell many times between two movements.
    const std::int64_t most_lines = 10 * usual_movements(simulator.puzzle().walls.size());
    const Drive& done = simulator.drive();
    Clock::time_point heard = Clock::now();
    Clock::time_point moved = heard;
    for (std::int64_t lines = 0; !(done.reached && bounds.ends_at_goal);) {
        if (done.movements >= bounds.movements || lines > most_lines ||
            heard - moved > 2 * bounds.silence) {
            return Ending::limit;
        }
        const std::optional<std::string_view> received = program.hear(tick);
        if (!received && (program.has_ended() || Clock::now() - heard > bounds.silence)) {
            return program.has_ended() ? Ending::exit : Ending::silence;
        }
        std::string_view line = received.value_or("");
        line = line.substr(0, line.find_last_not_of('\r') + 1);
        const std::int64_t movements = done.movements;
        if (const std::optional<std::string> reply = simulator.obey(line)) {
            program.tell(*reply);
        }
        const bool has_moved = done.movements > movements;
        if (watch) {
            const Clock::time_point before = Clock::now();
            if (!watch(line, has_moved)) {
                return Ending::stopped;
            }
            const Clock::duration paused = Clock::now() - before;
            heard += paused;
            moved += paused;
        }
        heard = received ? Clock::now() : heard;
        moved = has_moved ? heard : moved;
        lines = has_moved ? 0 : lines + 1;
    }
    return Ending::goal;
}

}  // namespace marelle::maze::mouse

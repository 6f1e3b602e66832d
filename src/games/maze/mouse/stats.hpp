#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace marelle::maze::mouse {

struct Stat {
    std::string_view name;
    /// -1 while it has no value.
    double value = 0;
};

/// The figures of `getStat`. A run starts with each move from the start cell, and ends at the goal.
class Stats {
public:
    void start_run();
    void finish_run();
    void abandon_run() { is_running_ = false; }
    /// Abandons the run, and puts a penalty on the next.
    void reset();

    /// A move of that many half steps was asked for.
    void add_move(double half_steps);
    void add_turn();

    std::array<Stat, 10> all() const;

private:
    struct Tally {
        double distance = 0;
        /// Past the first two, the half steps of one move count for half.
        double effective = 0;
        double turns = 0;

        double cost() const { return effective + turns; }
    };

    void add(const Tally& more);

    Tally total_;
    Tally current_;
    std::optional<Tally> best_;
    double penalty_ = 0;
    bool is_running_ = false;
};

}  // namespace marelle::maze::mouse

#include "games/maze/mouse/stats.hpp"

#include <algorithm>
#include <utility>

namespace marelle::maze::mouse {
namespace {

constexpr double reset_penalty = 15;
constexpr double score_without_a_run = 2000;

}  // namespace

void Stats::add(const Tally& more) {
    const auto add_to = [&more](Tally& tally) {
        tally.distance += more.distance;
        tally.effective += more.effective;
        tally.turns += more.turns;
    };
    add_to(total_);
    if (is_running_) {
        add_to(current_);
    }
}

void Stats::start_run() {
    is_running_ = true;
    current_ = {};
    add({.effective = std::exchange(penalty_, 0)});
}

void Stats::finish_run() {
    is_running_ = false;
    if (!best_ || current_.cost() < best_->cost()) {
        best_ = current_;
    }
}

void Stats::reset() {
    is_running_ = false;
    penalty_ = reset_penalty;
}

void Stats::add_move(double half_steps) {
    add({.distance = half_steps, .effective = std::min(half_steps, 1 + half_steps / 2)});
}

void Stats::add_turn() {
    add({.turns = 1});
}

std::array<Stat, 10> Stats::all() const {
    const Tally best = best_.value_or(Tally{-1, -1, -1});
    const double score = best_ ? (10 * best.cost() + total_.cost()) / 10 : score_without_a_run;
    return {{{"total-distance", total_.distance},
             {"total-turns", total_.turns},
             {"total-effective-distance", total_.effective},
             {"best-run-distance", best.distance},
             {"best-run-turns", best.turns},
             {"best-run-effective-distance", best.effective},
             {"current-run-distance", current_.distance},
             {"current-run-turns", current_.turns},
             {"current-run-effective-distance", current_.effective},
             {"score", score}}};
}

}  // namespace marelle::maze::mouse

#pragma once

#include "screen/display.hpp"

namespace marelle::screen {

/// Goes through a recording both ways, by hand or by itself.
struct Stepper {
    /// The step shown, from 0 to `last`.
    int rank = 0;
    int last = 0;
    Milliseconds delay{1000};
    bool running = false;

    static Bindings keys();

    /// What to give `Stage::next`.
    std::optional<Milliseconds> wait() const;

    /// Does what one of its `keys`, or a tick, asks.
    void obey(const Action& action);
};

}  // namespace marelle::screen

#pragma once

#include "screen/display.hpp"

namespace marelle::screen {

/// The keys that halve and double `delay`, which must outlive them.
Binding speed_keys(Milliseconds& delay);

/// Goes through a recording both ways, by hand or by itself.
struct Stepper {
    /// The step shown, from 0 to `last`.
    int rank = 0;
    int last = 0;
    Milliseconds delay{1000};
    bool running = false;

    Bindings keys();

    /// How long a page waits for a key before the next step.
    std::optional<Milliseconds> wait() const;

    /// Goes to the step nearest to `wanted`. It only goes on running if it `runs`, up to the last.
    void go_to(int wanted, bool runs = false);
};

}  // namespace marelle::screen

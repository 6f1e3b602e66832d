#include "screen/stepper.hpp"

namespace marelle::screen {

Bindings Stepper::keys() {
    return {{"keys.step", "left right h l enter", 2},
            {"keys.run", "space"},
            {"keys.speed", "+ - =", 2},
            {"keys.ends", "home end", 2}};
}

std::optional<Milliseconds> Stepper::wait() const {
    return running ? std::optional(delay) : std::nullopt;
}

void Stepper::obey(const Action& action) {
    constexpr Milliseconds shortest(10);
    constexpr Milliseconds longest(8000);
    if (action.name == tick) {
        ++rank;
    } else if (action.name == "keys.step") {
        rank += direction_of(action.key) == "left" ? -1 : 1;
        running = false;
    } else if (action.name == "keys.ends") {
        rank = action.key.name == "home" ? 0 : last;
        running = false;
    } else if (action.name == "keys.run") {
        rank = rank == last ? 0 : rank;
        running = !running;
    } else if (action.name == "keys.speed") {
        delay = std::clamp(action.key.name == "-" ? delay * 2 : delay / 2, shortest, longest);
    }
    rank = std::clamp(rank, 0, last);
    running = running && rank < last;
}

}  // namespace marelle::screen

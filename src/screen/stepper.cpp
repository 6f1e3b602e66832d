#include "screen/stepper.hpp"

namespace marelle::screen {

Binding speed_keys(Milliseconds& delay) {
    const auto change = [&delay](const Key& key) {
        delay = std::clamp(key.name == "-" ? delay * 2 : delay / 2, Milliseconds(1),
                           Milliseconds(8000));
    };
    return {"keys.speed", "+ - =", change, 2};
}

Bindings Stepper::keys() {
    const auto step = [this](const Key& key) { go_to(rank + (step_of(key).column < 0 ? -1 : 1)); };
    const auto jump = [this](const Key& key) { go_to(key.name == "home" ? 0 : last); };
    return {{"keys.step", "left right h l enter", step, 2},
            {"keys.run", "space", [this](const Key&) { go_to(rank == last ? 0 : rank, !running); }},
            speed_keys(delay),
            {"keys.ends", "home end", jump, 2}};
}

std::optional<Milliseconds> Stepper::wait() const {
    return running ? std::optional(delay) : std::nullopt;
}

void Stepper::go_to(int wanted, bool runs) {
    rank = std::clamp(wanted, 0, last);
    running = runs && rank < last;
}

}  // namespace marelle::screen

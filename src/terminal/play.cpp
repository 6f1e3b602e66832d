#include "terminal/play.hpp"

namespace marelle {

void show_introduction(const Profile& profile, const Message& title, const Message& aim,
                       Terminal& terminal) {
    terminal.say(title, Ink::strong);
    terminal.say(aim);
    terminal.say(Message(profile.moves_help));
    terminal.say(Message("play.more"), Ink::faint);
}

void show_counters(Message counters, std::int64_t elapsed_ms, Terminal& terminal) {
    terminal.say(Message("play.counters")
                     .with("counters", std::move(counters))
                     .with("time", clock_text(elapsed_ms)));
}

}  // namespace marelle

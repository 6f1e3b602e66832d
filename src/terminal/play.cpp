#include "terminal/play.hpp"

namespace marelle {

void show_introduction(std::string_view game, const Message& puzzle, const Message& aim,
                       Terminal& terminal) {
    terminal.say(Message("play.title").with("game", game_message(game)).with("puzzle", puzzle),
                 Ink::strong);
    terminal.say(aim);
    terminal.say(Message("play." + std::string(game) + ".moves"));
    terminal.say(Message("play.more"), Ink::faint);
}

void show_counters(Message counters, std::int64_t elapsed_ms, Terminal& terminal) {
    terminal.say(Message("play.counters")
                     .with("counters", std::move(counters))
                     .with("time", clock_text(elapsed_ms)));
}

std::optional<Message> help_used(const Help& help) {
    std::vector<Message> used;
    if (help.hints > 0) {
        used.push_back(Message("play.used.hints").with("count", help.hints));
    }
    for (const std::string& aid : help.aids) {
        used.emplace_back("aid." + aid);
    }
    if (help.second_try) {
        used.emplace_back("play.used.second_try");
    }
    return used.empty() ? std::nullopt : std::optional(Message("play.used").with("help", used));
}

}  // namespace marelle

#include "cli/menu/chooser.hpp"
#include "cli/menu/menu.hpp"
#include "cli/open.hpp"

namespace marelle::cli {
namespace {

/// The kept games come first, then the entries.
struct Home {
    std::vector<protocol::AnySession> kept;
    int chosen = 0;
    /// What went wrong with the last choice.
    std::vector<screen::Note> news;

    int first_entry() const { return static_cast<int>(kept.size()); }
    int count() const { return first_entry() + static_cast<int>(menu_entries().size()); }
};

screen::Page home_page(const Home& home, const screen::Look& look) {
    std::vector<screen::Line> lines;
    screen::Scene scene{.notes = home.news};
    const auto add = [&](int rank, const std::string& key, const Message& text) {
        const bool is_chosen = rank == home.chosen;
        if (is_chosen) {
            scene.board.focus = {static_cast<int>(lines.size()), 0};
        }
        const screen::Key click{"click", {rank, 0}};
        lines.push_back({{is_chosen ? "› " : "  ", {Ink::clue}},
                         {key + " ", {Ink::clue}, click},
                         {" " + look.text(text) + " ", {.reversed = is_chosen}, click}});
    };
    for (int rank = 0; rank < home.first_entry(); ++rank) {
        add(rank, rank == 0 ? "r" : " ", resume_line(home.kept[rank]));
    }
    for (int rank = 0; rank < std::ssize(menu_entries()); ++rank) {
        const MenuEntry& entry = menu_entries()[rank];
        if (rank == 0 ? !lines.empty() : entry.group != menu_entries()[rank - 1].group) {
            lines.emplace_back();
        }
        add(home.first_entry() + rank, rank < 9 ? std::to_string(rank + 1) : " ",
            Message(entry.key));
    }
    scene.board.canvas = screen::Canvas::of(lines);
    screen::Bindings keys{{"menu.keys.move", "up down k j home end", 2},
                          {"menu.keys.open", "enter space right l"},
                          {"menu.keys.click", "click", 0},
                          {"menu.keys.number", "1 2 3 4 5 6 7 8 9", 0}};
    if (!home.kept.empty()) {
        keys.push_back({"menu.keys.resume", "r"});
    }
    return {Message("menu.title"), std::move(scene), std::move(keys)};
}

/// Does what `action` asks of the list. True if it opens the chosen line.
bool opens_line(Home& home, const screen::Action& action) {
    const std::string& key = action.key.name;
    if (action.name == "menu.keys.move") {
        const int step = direction_of(action.key) == "up" ? home.count() - 1 : 1;
        home.chosen = (home.chosen + step) % home.count();
        if (key == "home" || key == "end") {
            home.chosen = key == "home" ? 0 : home.count() - 1;
        }
        return false;
    }
    int rank = home.chosen;
    if (action.name == "menu.keys.number") {
        rank = home.first_entry() + key.front() - '1';
    } else if (action.name != "menu.keys.open") {
        rank = key == "click" ? action.key.cell.row : 0;
    }
    home.chosen = std::min(rank, home.count() - 1);
    return rank < home.count();
}

std::vector<screen::Note> news_of(const Result<Exit>& outcome, Terminal& terminal) {
    std::vector<screen::Note> news = terminal.take_warnings();
    if (!outcome) {
        news.push_back({verbatim(outcome.error().text(terminal.language())), Ink::bad});
    }
    return news;
}

/// Asks what `entry` needs to know, and runs it.
Result<Exit> open_entry(const MenuEntry& entry, Chooser* chooser, const screen::Draw& draw,
                        Terminal& terminal) {
    if (chooser != nullptr) {
        std::vector<screen::Note> news;
        while (std::optional<Arguments> arguments = chooser->choose(*terminal.stage(), news)) {
            const Result<Exit> outcome = run_entry(entry, std::move(*arguments), terminal);
            // After a game that ended, the choice comes back with its mark. One that was left is
            // resumed from the first screen.
            if (outcome && terminal.has_farewell()) {
                return outcome;
            }
            news = news_of(outcome, terminal);
        }
        return Exit::done;
    }
    std::optional<Arguments> arguments = Arguments();
    if (!entry.asks.empty()) {
        const auto typed =
            ask_for_name(*terminal.stage(), draw, Message("menu." + std::string(entry.asks)));
        arguments = typed ? arguments_for(entry, *typed) : std::nullopt;
    }
    return arguments ? run_entry(entry, std::move(*arguments), terminal) : Exit::done;
}

}  // namespace

Exit run_screen_menu(Terminal& terminal) {
    Home home{kept_games(most_kept)};
    std::map<const MenuEntry*, Chooser> choosers;
    const screen::Draw draw = [&home](const screen::Look& look) { return home_page(home, look); };
    while (!Terminal::interrupted()) {
        const screen::Action action = terminal.stage()->next(draw);
        if (action.name == screen::leave) {
            break;
        }
        home.news.clear();
        if (!opens_line(home, action)) {
            continue;
        }
        Result<Exit> outcome;
        terminal.say_on_leaving(std::nullopt);
        const int rank = home.chosen - home.first_entry();
        if (rank < 0) {
            outcome = resume(home.kept[home.chosen], terminal);
        } else {
            const MenuEntry& entry = menu_entries()[rank];
            Chooser* const chooser = entry.group == MenuEntry::Group::puzzles
                                         ? &choosers.try_emplace(&entry, entry).first->second
                                         : nullptr;
            outcome = open_entry(entry, chooser, draw, terminal);
        }
        // A console that is played line by line has given the screen back: its end must be read.
        if (!terminal.has_stage() && !Terminal::interrupted()) {
            terminal.ask(terminal.text(Message("menu.back")));
        }
        home = {kept_games(most_kept), 0, news_of(outcome, terminal)};
        home.chosen = rank < 0 || terminal.has_farewell() ? 0 : home.first_entry() + rank;
    }
    return Terminal::interrupted() ? Exit::interrupted : Exit::done;
}

}  // namespace marelle::cli

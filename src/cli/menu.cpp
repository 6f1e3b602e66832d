#include "cli/calendar.hpp"
#include "cli/chooser.hpp"

namespace marelle::cli {
namespace {

/// The key of each kept game that the menu offers.
constexpr std::string_view resume_keys = "r s t u v";
/// That of each game's puzzle of the day.
constexpr std::string_view daily_keys = "a b c d e f g";

/// A line of the menu.
struct Item {
    std::string key;
    Message text;
    /// Nothing for a kept game. An empty line parts two groups.
    std::optional<MenuEntry::Group> group;
    std::function<Result<Exit>()> open;
};

std::vector<MenuEntry> menu_entries() {
    std::vector<MenuEntry> all;
    for (const AnyGame game : protocol::all_games) {
        const auto own = std::visit([](auto each) { return menu_of(each); }, game);
        all.insert(all.end(), own.begin(), own.end());
    }
    all.push_back({MenuEntry::Group::others, "menu.open", "open", "", "menu.code"});
    std::stable_sort(all.begin(), all.end(), [](const MenuEntry& left, const MenuEntry& right) {
        return left.group < right.group;
    });
    return all;
}

/// The latest kept games, newest first. A file that cannot be read is left alone.
std::vector<Item> kept_items(Terminal& terminal) {
    const std::vector<std::string_view> keys = words_of(resume_keys);
    std::vector<Item> items;
    const auto add = [&]<Game G>(const Session<G>& session) {
        const Message text =
            Message("menu.resume")
                .with("game", game_title(G{}, session.puzzle()))
                .with("puzzle", description_of(size_of(session.puzzle()), session.puzzle().label))
                .with("moves", session.played())
                .with("time", clock_text(session.elapsed_ms()));
        items.push_back({std::string(keys[items.size()]), text, std::nullopt,
                         [session, &terminal] { return play_session(session, terminal); }});
    };
    for (const std::string& path : kept_files()) {
        if (items.size() == keys.size()) {
            break;
        }
        if (const auto session = read_file(path).and_then(protocol::open_session)) {
            std::visit(add, *session);
        }
    }
    return items;
}

std::vector<Item> daily_items(Terminal& terminal) {
    const std::vector<std::string_view> keys = words_of(daily_keys);
    std::vector<Item> items;
    items.reserve(protocol::all_games.size());
    for (const AnyGame game : protocol::all_games) {
        items.push_back({std::string(keys.at(items.size())), daily_line(game),
                         MenuEntry::Group::days,
                         [game, &terminal] { return run_calendar(game, terminal); }});
    }
    return items;
}

class Menu {
public:
    explicit Menu(Terminal& terminal) : terminal_(terminal) { list(); }

    Exit run() {
        while (status_ == Exit::done && run_page(draw_, terminal_) != screen::Event::leave) {
        }
        return status_ == Exit::done ? exit_on_leaving() : status_;
    }

private:
    int count() const { return static_cast<int>(items_.size()); }

    void list() {
        items_ = kept_items(terminal_);
        for (int number = 1; const MenuEntry& entry : entries_) {
            items_.push_back({std::to_string(number++), Message(entry.key), entry.group,
                              [this, &entry] { return open_entry(entry); }});
        }
        const std::vector<Item> days = daily_items(terminal_);
        items_.insert(items_.end(), days.begin(), days.end());
        std::stable_sort(items_.begin(), items_.end(), [](const Item& left, const Item& right) {
            return left.group < right.group;
        });
    }

    /// Asks what `entry` needs to know, and runs it.
    Result<Exit> open_entry(const MenuEntry& entry) {
        if (entry.group == MenuEntry::Group::puzzles) {
            return choosers_.try_emplace(&entry, entry, terminal_).first->second.run();
        }
        Arguments arguments;
        if (!entry.question.empty()) {
            const auto typed = ask_on_page(draw_, Message(entry.question), terminal_);
            if (!typed || (typed->empty() && entry.asks.empty())) {
                return Exit::done;
            }
            if (entry.asks.empty()) {
                arguments.operands = {*typed};
            } else if (!typed->empty()) {
                arguments.set(entry.asks, *typed);
            }
        }
        return run_entry(entry, std::move(arguments), terminal_);
    }

    void open(int rank) {
        chosen_ = rank;
        const int from_end = count() - rank;
        const bool was_kept = !items_[rank].group;
        terminal_.say_on_leaving(std::nullopt);
        const Result<Exit> outcome = items_[rank].open();
        // A game that could not be kept ends the menu too, so that its last words stay in sight.
        status_ = outcome.value_or(Exit::done);
        if (!outcome) {
            terminal_.announce({verbatim(outcome.error().text(terminal_.language())), Ink::bad});
        } else if (status_ == Exit::done && terminal_.interactive() &&
                   !terminal_.has_full_screen()) {
            // The menu would push the end of a printed game off the screen.
            terminal_.ask(terminal_.text(Message("menu.back")));
        }
        list();
        chosen_ = was_kept || terminal_.has_farewell() ? 0 : count() - from_end;
    }

    void open_by_key(const std::string& typed) {
        const auto has_key = [&](const Item& item) { return item.key == lower_case(typed); };
        if (const auto found = std::find_if(items_.begin(), items_.end(), has_key);
            found != items_.end()) {
            open(static_cast<int>(found - items_.begin()));
        } else {
            terminal_.announce({Message("menu.unknown"), Ink::bad});
        }
    }

    screen::Bindings keys() {
        using screen::Key;
        const auto move = [this](const Key& key) {
            chosen_ = (chosen_ + count() + step_of(key).row) % count();
            chosen_ = key.name == "home" ? 0 : key.name == "end" ? count() - 1 : chosen_;
        };
        const auto by_key = [this](const Key& key) { open_by_key(key.name); };
        return {
            {"menu.keys.move", "up down k j home end", move, 2},
            {"menu.keys.open", "enter space right l", [this](const Key&) { open(chosen_); }},
            {"menu.keys.click", "click", [this](const Key& key) { open(key.cell.row); }, 0},
            {"menu.keys.number", "1 2 3 4 5 6 7 8 9", by_key, 0},
            {"menu.keys.daily", daily_keys.substr(0, 2 * protocol::all_games.size()), by_key, 0},
            {"menu.keys.resume", resume_keys, by_key, items_.front().group ? 0U : 1U}};
    }

    screen::Page page(const screen::Look& look) {
        std::vector<screen::Line> lines;
        screen::Board board;
        for (int rank = 0; rank < count(); ++rank) {
            const Item& item = items_[rank];
            if (rank > 0 && item.group != items_[rank - 1].group) {
                lines.emplace_back();
            }
            const bool is_chosen = rank == chosen_ && !look.by_lines;
            if (is_chosen) {
                board.focus = {static_cast<int>(lines.size()), 0};
            }
            const screen::Key click{"click", {rank, 0}};
            lines.push_back({{is_chosen ? "› " : "  ", {Ink::clue}},
                             {item.key + " ", {Ink::clue}, click},
                             {" " + look.text(item.text) + " ", {.reversed = is_chosen}, click}});
        }
        board.canvas = screen::Canvas::of(lines);
        return {
            Message("menu.title"),
            {std::move(board)},
            keys(),
            screen::Question{Message("menu.choice"), std::bind_front(&Menu::open_by_key, this)}};
    }

    Terminal& terminal_;
    const std::vector<MenuEntry> entries_ = menu_entries();
    const screen::Draw draw_ = std::bind_front(&Menu::page, this);
    /// Each remembers what was chosen in it.
    std::map<const MenuEntry*, Chooser> choosers_;
    std::vector<Item> items_;
    int chosen_ = 0;
    Exit status_ = Exit::done;
};

}  // namespace

Exit run_menu(Terminal& terminal) {
    return Menu(terminal).run();
}

}  // namespace marelle::cli

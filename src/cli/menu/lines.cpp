#include "cli/menu/entries.hpp"
#include "cli/menu/menu.hpp"
#include "cli/open.hpp"
#include "protocol/offers.hpp"

namespace marelle::cli {
namespace {

std::optional<std::string> ask_for(const Message& question, Terminal& terminal) {
    const std::optional<std::string> line = terminal.ask(terminal.text(question) + " ");
    if (!line || is_leaving_word(trim(*line))) {
        return std::nullopt;
    }
    return std::string(trim(*line));
}

/// The English name of a level typed in either language, by its first letters or by its rank.
std::string level_typed(const std::string& typed, Language language) {
    for (const Level level : generated_levels) {
        if (level_message(level).text(language).starts_with(lower_case(typed)) ||
            to_integer(typed) == static_cast<int>(level) + 1) {
            return std::string(name_of(level));
        }
    }
    return typed;
}

/// Asks for a size, a level and a number, or for a file. False if the player left.
bool ask_for_puzzle(AnyGame game, Arguments& arguments, Terminal& terminal) {
    const Level level = protocol::usual_level(game);
    const std::string question = "menu.size." + std::string(protocol::name_of(game));
    const auto size =
        ask_for(Message(question).with("usual", protocol::usual_side(game)), terminal);
    if (!size) {
        return false;
    }
    if (!made_of(*size, "0123456789x")) {
        arguments.operands.push_back(typed_path(*size));
        return true;
    }
    if (!size->empty()) {
        arguments.set("rows", split(*size, 'x').front());
        arguments.set("columns", split(*size, 'x').back());
    }
    const Message levels(protocol::profile_of(game).hardest == Level::expert ? "menu.four_levels"
                                                                             : "menu.three_levels");
    const auto typed = ask_for(Message(levels).with("usual", level_message(level)), terminal);
    const auto number = typed ? ask_for(Message("menu.number"), terminal) : std::nullopt;
    if (typed && !typed->empty()) {
        arguments.set("level", level_typed(*typed, terminal.language()));
    }
    if (number && !number->empty()) {
        arguments.set("number", *number);
    }
    return number.has_value();
}

Result<Exit> ask_and_run(const MenuEntry& entry, Terminal& terminal) {
    std::optional<Arguments> arguments = Arguments();
    if (entry.group == MenuEntry::Group::puzzles) {
        if (!ask_for_puzzle(game_of(entry), *arguments, terminal)) {
            return Exit::done;
        }
    } else if (!entry.asks.empty()) {
        const auto typed = ask_for(Message("menu." + std::string(entry.asks)), terminal);
        arguments = typed ? arguments_for(entry, *typed) : std::nullopt;
    }
    if (!arguments) {
        return Exit::done;
    }
    terminal.write("\n");
    return run_entry(entry, std::move(*arguments), terminal);
}

std::string resume_key(std::size_t rank) {
    return rank == 0 ? "r" : "r" + std::to_string(rank + 1);
}

void show_menu(const std::vector<protocol::AnySession>& kept, Terminal& terminal) {
    const auto show = [&terminal](const std::string& key, const Message& text) {
        terminal.write(std::string(4 - key.size(), ' ') + terminal.paint(key, Ink::clue) + "  " +
                       terminal.text(text) + "\n");
    };
    terminal.write("\n");
    terminal.say(Message("menu.title"), Ink::strong);
    terminal.write("\n");
    for (std::size_t rank = 0; rank < kept.size(); ++rank) {
        show(resume_key(rank), resume_line(kept[rank]));
    }
    for (std::size_t rank = 0; rank < menu_entries().size(); ++rank) {
        show(std::to_string(rank + 1), Message(menu_entries()[rank].key));
    }
    show("q", Message("menu.quit"));
    terminal.write("\n");
}

/// Asks until the answer is one of the menu's, and does it. Gives nothing if the player left.
std::optional<Result<Exit>> run_choice(std::vector<protocol::AnySession> kept, Terminal& terminal) {
    while (const std::optional<std::string> typed = ask_for(Message("menu.choice"), terminal)) {
        const std::string choice = lower_case(*typed);
        if (choice == "q") {
            break;
        }
        for (std::size_t rank = 0; rank < kept.size(); ++rank) {
            if (choice == resume_key(rank)) {
                return resume(std::move(kept[rank]), terminal);
            }
        }
        const auto number = static_cast<std::size_t>(to_integer(choice).value_or(0));
        if (number >= 1 && number <= menu_entries().size()) {
            return ask_and_run(menu_entries()[number - 1], terminal);
        }
        terminal.say(Message("menu.unknown"));
    }
    return std::nullopt;
}

}  // namespace

Exit run_line_menu(Terminal& terminal) {
    while (!Terminal::interrupted()) {
        std::vector<protocol::AnySession> kept = kept_games(most_kept);
        show_menu(kept, terminal);
        const std::optional<Result<Exit>> outcome = run_choice(std::move(kept), terminal);
        if (outcome && !*outcome) {
            terminal.say(verbatim(outcome->error().text(terminal.language())), Ink::bad);
        }
        // A pause, or the menu would push the result of the game off the screen.
        const bool pauses = terminal.interactive() && !Terminal::interrupted();
        if (!outcome || (pauses && !ask_for(Message("menu.back"), terminal))) {
            break;
        }
    }
    return Terminal::interrupted() ? Exit::interrupted : Exit::done;
}

}  // namespace marelle::cli

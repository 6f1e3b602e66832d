#include "cli/menu.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "cli/captions.hpp"
#include "cli/kept_games.hpp"
#include "cli/play.hpp"
#include "cli/puzzles.hpp"
#include "cli/screens.hpp"
#include "cli/typed_words.hpp"
#include "system/files.hpp"

namespace marelle::cli {
namespace {

/// What an entry asks before it runs its command.
enum class Questions { none, puzzle, starter, code };

struct MenuEntry {
    std::string_view key;
    std::string_view command;
    Questions questions = Questions::none;
    std::string_view mode;
    bool classic = false;
};

constexpr std::array<MenuEntry, 9> menu_entries{{
    {"menu.binero", "binero play", Questions::puzzle},
    {"menu.stars", "maze play", Questions::puzzle, "stars"},
    {"menu.exit", "maze play", Questions::puzzle, "exit"},
    {"menu.cheese", "cheese play", Questions::puzzle},
    {"menu.lesson", "cheese lesson"},
    {"menu.starters", "binero play", Questions::starter},
    {"menu.classic_stars", "maze play", Questions::none, "stars", true},
    {"menu.classic_exit", "maze play", Questions::none, "exit", true},
    {"menu.open", "open", Questions::code},
}};

std::optional<std::string> ask_for(const Message& question, Terminal& terminal) {
    const std::optional<std::string> line = terminal.ask(terminal.text(question) + " ");
    if (!line || is_leaving_word(trim(*line))) {
        return std::nullopt;
    }
    return std::string(trim(*line));
}

/// The English name of a level typed in either language, by its first letters or by its rank.
std::string level_typed(const std::string& typed, Language language) {
    for (const Level level : protocol::generated_levels) {
        if (level_message(level).text(language).starts_with(lower_case(typed)) ||
            to_integer(typed) == static_cast<int>(level) + 1) {
            return std::string(name_of(level));
        }
    }
    return typed;
}

/// Asks for a size, a level and a number, or for a file. False if the player left.
bool ask_for_puzzle(protocol::GameId game, Arguments& arguments, Terminal& terminal) {
    const protocol::AnyParams usual = protocol::params_for(game);
    const int side = std::visit([](const auto& params) { return params.size.rows; }, usual);
    const Level level = std::visit([](const auto& params) { return params.level; }, usual);
    const auto size =
        ask_for(Message("menu.size." + std::string(name_of(game))).with("usual", side), terminal);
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
    const Message levels(game == protocol::GameId::binero ? "menu.four_levels"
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

Result<Exit> run_entry(const MenuEntry& entry, Terminal& terminal) {
    Arguments arguments;
    if (!entry.mode.empty()) {
        arguments.set("mode", entry.mode);
    }
    if (entry.classic) {
        arguments.set("classic");
    }
    if (entry.questions == Questions::puzzle) {
        if (!ask_for_puzzle(game_named(words_of(entry.command).front()).value(), arguments,
                            terminal)) {
            return Exit::done;
        }
    } else if (entry.questions != Questions::none) {
        const bool starter = entry.questions == Questions::starter;
        const std::optional<std::string> typed =
            ask_for(Message(starter ? "menu.starter" : "menu.code"), terminal);
        if (!typed || (typed->empty() && !starter)) {
            return Exit::done;
        }
        if (starter) {
            arguments.set("starter", typed->empty() ? "1" : *typed);
        } else {
            arguments.operands.push_back(typed_path(*typed));
        }
    }
    terminal.write("\n");
    const auto is_it = [&entry](const Command& command) { return command.name == entry.command; };
    return std::find_if(all_commands().begin(), all_commands().end(), is_it)
        ->run(arguments, terminal);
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
        const auto describe = [&](const auto& each) {
            return Message("menu.resume")
                .with("game", title_of(protocol::game_of(kept[rank])))
                .with("puzzle", description_of(size_of(each.puzzle()), each.puzzle().label))
                .with("time", clock_text(each.elapsed_ms()));
        };
        show(resume_key(rank), std::visit(describe, kept[rank]));
    }
    for (std::size_t rank = 0; rank < menu_entries.size(); ++rank) {
        show(std::to_string(rank + 1), Message(menu_entries[rank].key));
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
                return play_session(std::move(kept[rank]), terminal);
            }
        }
        const auto number = static_cast<std::size_t>(to_integer(choice).value_or(0));
        if (number >= 1 && number <= menu_entries.size()) {
            return run_entry(menu_entries[number - 1], terminal);
        }
        terminal.say(Message("menu.unknown"));
    }
    return std::nullopt;
}

}  // namespace

Exit run_menu(Terminal& terminal) {
    constexpr std::size_t most_kept = 5;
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

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "front/arguments.hpp"
#include "marelle/sentence_key.hpp"
#include "terminal/terminal.hpp"

namespace marelle {

/// The program's exit status. Of several, the largest wins.
enum class Exit { done = 0, no = 1, bad_input = 2, interrupted = 130 };

/// `done`, or `interrupted` after Ctrl-C.
inline Exit exit_on_leaving() {
    return Terminal::interrupted() ? Exit::interrupted : Exit::done;
}

struct Command {
    /// One or two words.
    std::string_view name;
    SentenceKey help;
    /// As the help shows them, which also sets how many it takes: `[FILE]`, `GAME PATH…`.
    std::string_view operands;
    /// Besides `--json`, `--plain`, `--lang` and `--help`, which every command takes.
    OptionList options;
    /// A whole command line.
    std::string_view example;
    /// A returned error is shown, and the status is `bad_input`.
    Result<Exit> (*run)(Arguments& arguments, Terminal& terminal) = nullptr;
};

/// A line of the start menu.
struct MenuEntry {
    /// New puzzles come first, then those of the day, which the menu adds, then lessons and the
    /// rest.
    enum class Group { puzzles, days, lessons, others };

    Group group = Group::puzzles;
    SentenceKey key;
    std::string_view command;
    /// The options that it gives, as `Arguments::set_defaults` takes them. For a new puzzle the
    /// menu also asks for a size, a level and a number.
    std::string_view options;
    /// What it asks first, and the option that takes the answer, unless an operand does.
    SentenceKey question;
    std::string_view asks;
};

}  // namespace marelle

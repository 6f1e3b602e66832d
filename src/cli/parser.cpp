#include "cli/parser.hpp"

#include <getopt.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle::cli {
namespace {

/// The rank of the first word, from `rank` on, that is not a common option or its value.
std::size_t next_name(const std::vector<std::string>& words, std::size_t rank) {
    while (rank < words.size() && words[rank].size() > 1 && words[rank].starts_with('-')) {
        rank += words[rank] == "--lang" ? 2 : 1;
    }
    return std::min(rank, words.size());
}

/// The first words of the commands, or the second words of those that start with `group`.
std::vector<std::string_view> names_in(std::string_view group) {
    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) {
        const std::vector<std::string_view> parts = words_of(command.name);
        if (group.empty() && (names.empty() || names.back() != parts.front())) {
            names.push_back(parts.front());
        } else if (parts.size() == 2 && parts.front() == group) {
            names.push_back(parts.back());
        }
    }
    return names;
}

/// Takes the command's name out of `words`.
Result<Invocation> take_command(std::vector<std::string>& words) {
    Invocation invocation;
    for (std::size_t rank = next_name(words, 0); rank < words.size();
         rank = next_name(words, rank)) {
        const std::string word = words[rank];
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(rank));
        if (word == "help") {
            words.emplace_back("--help");
            continue;
        }
        const std::vector<std::string_view> names = names_in(invocation.group);
        if (std::find(names.begin(), names.end(), word) == names.end()) {
            return fail(Message("usage.command")
                            .with("text", excerpt(word))
                            .with("names", one_of_message(names)));
        }
        invocation.group += (invocation.group.empty() ? "" : " ") + word;
        for (const Command& command : all_commands()) {
            if (command.name == invocation.group) {
                return Invocation{&command};
            }
        }
    }
    return invocation;
}

std::string help_line(const Invocation& invocation) {
    const std::string name(invocation.command != nullptr ? invocation.command->name : "");
    return "marelle " + name + (name.empty() ? "" : " ") + "--help";
}

/// `getopt_long` also takes the start of a name, which a later option could make ambiguous and so
/// break a script: only whole names pass here.
const Option* option_spelled(const OptionList& options, std::string_view word, int letter) {
    const auto found = std::find_if(options.begin(), options.end(), [&](const Option& option) {
        return word.starts_with("--") ? word.substr(2, word.find('=') - 2) == option.name
                                      : option.letter != 0 && option.letter == letter;
    });
    return found == options.end() ? nullptr : &*found;
}

/// The option that starts most like a mistyped `word`, if one starts much like it.
const Option* option_like(const OptionList& options, std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of('-'), word.size()));
    const Option* best = nullptr;
    std::ptrdiff_t most_shared = 2;
    for (const Option& option : options) {
        const auto ends =
            std::mismatch(word.begin(), word.end(), option.name.begin(), option.name.end());
        if (ends.first - word.begin() > most_shared) {
            most_shared = ends.first - word.begin();
            best = &option;
        }
    }
    return best;
}

bool runs_a_program(const Invocation& invocation) {
    return invocation.command != nullptr && is_among("--", invocation.command->operands);
}

Result<void> read_options(std::vector<std::string>& words, const OptionList& options,
                          Invocation& invocation) {
    // With "-", operands come back in order as option 1; with ":", getopt prints nothing itself.
    std::string letters = "-:";
    std::vector<std::string> names;
    names.reserve(options.size());
    std::vector<option> table;
    for (const Option& each : options) {
        const bool has_value = !each.value.empty();
        table.push_back(
            {names.emplace_back(each.name).c_str(), has_value ? required_argument : no_argument});
        letters += each.letter == 0 ? "" : std::string(1, each.letter) + (has_value ? ":" : "");
    }
    table.push_back({});
    words.insert(words.begin(), "marelle");
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    const auto count = static_cast<int>(pointers.size());
    for (int at = 1;; at = optind) {
        const int found =
            getopt_long(count, pointers.data(), letters.c_str(), table.data(), nullptr);
        if (found == -1) {
            break;
        }
        if (found == 1) {
            invocation.arguments.operands.emplace_back(optarg);
            continue;
        }
        const Option* known = option_spelled(options, words[at], found == ':' ? optopt : found);
        if (known == nullptr || found == '?' || found == ':') {
            const bool lacks_value = known != nullptr && found == ':';
            const Option* meant = known == nullptr ? option_like(options, words[at]) : nullptr;
            return fail((lacks_value        ? Message("usage.no_value")
                         : meant != nullptr ? Message("usage.option_like")
                                            : Message("usage.option"))
                            .with("text", excerpt(words[at]))
                            .with("name", meant != nullptr ? meant->name : "")
                            .with("help", help_line(invocation)));
        }
        invocation.arguments.set(known->name, known->value.empty() ? "" : optarg);
    }
    std::vector<std::string>& rest =
        runs_a_program(invocation) ? invocation.arguments.program : invocation.arguments.operands;
    rest.insert(rest.end(), words.begin() + optind, words.end());
    return {};
}

Result<void> check_operands(const Invocation& invocation) {
    const std::vector<std::string>& given = invocation.arguments.operands;
    const std::string_view form = invocation.command != nullptr ? invocation.command->operands : "";
    const std::vector<std::string_view> expected = words_of(form.substr(0, form.find(" -- ")));
    if (given.size() < expected.size() && !expected[given.size()].starts_with('[')) {
        return fail(Message("usage.missing")
                        .with("name", expected[given.size()])
                        .with("example", invocation.command->example));
    }
    if (runs_a_program(invocation) && invocation.arguments.program.empty()) {
        return fail(Message("usage.missing")
                        .with("name", form.substr(form.find("-- ")))
                        .with("example", invocation.command->example));
    }
    if (given.size() > expected.size() && form.find("…") == std::string_view::npos) {
        return fail(Message("usage.extra")
                        .with("text", excerpt(given[expected.size()]))
                        .with("help", help_line(invocation)));
    }
    return {};
}

}  // namespace

Result<Invocation> parse_command_line(std::vector<std::string> words) {
    Result<Invocation> invocation = take_command(words);
    if (!invocation) {
        return invocation;
    }
    const OptionList own =
        invocation->command != nullptr ? invocation->command->options : OptionList{{"manual"}};
    Result<void> read = read_options(
        words, own + common_options() + OptionList{{"version", "", "option.version"}}, *invocation);
    Arguments& arguments = invocation->arguments;
    arguments.one_of("lang", {"fr", "en"});
    if (read && !arguments.has("help") && !arguments.has("version")) {
        read = check_operands(*invocation).and_then([&arguments] { return arguments.check(); });
    }
    return read ? invocation : fail(read.error());
}

Language language_of(const std::vector<std::string>& words) {
    std::string choice;
    for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            choice = value;
        }
    }
    for (std::size_t rank = 0; rank < words.size() && words[rank] != "--"; ++rank) {
        if (words[rank].starts_with("--lang=")) {
            choice = words[rank].substr(words[rank].find('=') + 1);
        } else if (words[rank] == "--lang" && rank + 1 < words.size()) {
            choice = words[rank + 1];
        }
    }
    const std::string language = lower_case(choice.substr(0, choice.find_first_of("_.@-")));
    return language == "fr" || language == "french" ? Language::french : Language::english;
}

}  // namespace marelle::cli

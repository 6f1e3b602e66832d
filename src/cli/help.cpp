#include "cli/help.hpp"

#include "base/text.hpp"
#include "screen/layout.hpp"

namespace marelle::cli {
namespace {

std::string usage_of(const Command& command) {
    return std::string(
        trim("marelle " + std::string(command.name) + " " + std::string(command.operands)));
}

std::string spelling_of(const Option& option) {
    const std::string letter = option.letter == 0 ? "" : std::string{'-', option.letter, ',', ' '};
    return letter + "--" + std::string(option.name) + (option.value.empty() ? "" : " ") +
           std::string(option.value);
}

/// A term, with its meaning in a column beside it, or under it if the term is too long.
std::string entry(std::string_view term, std::string_view meaning, int column) {
    const std::string margin(static_cast<std::size_t>(column), ' ');
    const std::string start = "  " + std::string(term);
    const std::string lead =
        screen::width_of(start) + 2 > column ? start + "\n" + margin : pad_right(start, column);
    return lead + replace_all(wrap(meaning, text_width - column), "\n", "\n" + margin) + "\n";
}

std::string option_entries(const OptionList& options, Language language) {
    constexpr int column = 24;
    std::string text = Message("help.options").text(language) + "\n";
    for (const Option& option : options) {
        text += entry(spelling_of(option), Message(option.help).text(language), column);
    }
    return text;
}

std::string roff(std::string_view text) {
    return "\\&" +
           replace_all(replace_all(replace_all(std::string(text), "\\", "\\e"), "-", "\\-"), "\n",
                       "\n.br\n\\&") +
           "\n";
}

std::string roff_options(const OptionList& options, Language language) {
    std::string text;
    for (const Option& option : options) {
        text += ".TP\n.B " + roff(spelling_of(option)) + roff(Message(option.help).text(language));
    }
    return text;
}

}  // namespace

std::string command_help(const Command& command, Language language) {
    return Message("help.usage").with("usage", usage_of(command)).text(language) + "\n\n" +
           wrap(Message(command.help).text(language), text_width) + "\n\n" +
           option_entries(command.options + common_options(), language) + "\n" +
           Message("help.example").with("example", command.example).text(language) + "\n";
}

std::string overview(std::string_view group, Language language) {
    constexpr int column = 20;
    std::string text = wrap(Message("help.about").text(language), text_width) + "\n\n" +
                       Message("help.commands").text(language) + "\n";
    std::string_view example;
    for (const Command& command : all_commands()) {
        if (command.name.starts_with(group)) {
            const std::string summary = Message(command.help).text(language);
            text += entry(command.name, summary.substr(0, summary.find('\n')), column);
            example = example.empty() ? command.example : example;
        }
    }
    return text + "\n" +
           option_entries(common_options() + OptionList{{"version", "", "option.version"}},
                          language) +
           "\n" + Message("help.example").with("example", example).text(language) + "\n";
}

std::string manual_page(Language language) {
    const auto sentence = [language](SentenceKey key) { return Message(key).text(language); };
    std::string text =
        ".TH MARELLE 6 \"\" \"Marelle " MARELLE_VERSION "\"\n" + sentence("manual.name") + "\n" +
        roff(sentence("help.about")) + sentence("manual.options") + "\n" +
        roff_options(common_options() + OptionList{{"version", "", "option.version"}}, language) +
        sentence("manual.commands") + "\n";
    for (const Command& command : all_commands()) {
        text += ".SS " + roff(usage_of(command)) + roff(Message(command.help).text(language)) +
                roff_options(command.options, language) + ".PP\n" +
                roff(Message("help.example").with("example", command.example).text(language));
    }
    return text + sentence("manual.status") + "\n";
}

}  // namespace marelle::cli

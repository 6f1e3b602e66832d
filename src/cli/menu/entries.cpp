#include "cli/menu/entries.hpp"

#include <algorithm>

namespace marelle::cli {

const std::vector<MenuEntry>& menu_entries() {
    static const std::vector<MenuEntry> entries = [] {
        std::vector<MenuEntry> all;
        for (const AnyGame game : protocol::all_games) {
            const auto own = std::visit([](auto each) { return menu_of(each); }, game);
            all.insert(all.end(), own.begin(), own.end());
        }
        all.push_back({MenuEntry::Group::others, "menu.open", "open", "", "code"});
        std::stable_sort(all.begin(), all.end(), [](const MenuEntry& left, const MenuEntry& right) {
            return left.group < right.group;
        });
        return all;
    }();
    return entries;
}

AnyGame game_of(const MenuEntry& entry) {
    return protocol::game_named(first_word(entry.command)).value();
}

std::optional<Arguments> arguments_for(const MenuEntry& entry, const std::string& typed) {
    const bool is_operand = !has_option(command_named(entry.command).options, entry.asks);
    Arguments arguments;
    if (typed.empty()) {
        return is_operand ? std::nullopt : std::optional(arguments);
    }
    if (is_operand) {
        arguments.operands.push_back(typed_path(typed));
    } else {
        arguments.set(entry.asks, typed);
    }
    return arguments;
}

std::optional<std::string> ask_for_name(screen::Stage& stage, const screen::Draw& draw,
                                        const Message& question) {
    const std::optional<std::string> typed = stage.ask(draw, question);
    return typed && typed_path(*typed) == "-" ? "./-" : typed;
}

Result<Exit> run_entry(const MenuEntry& entry, Arguments arguments, Terminal& terminal) {
    arguments.set_defaults(entry.options);
    return run_command(command_named(entry.command), std::move(arguments), terminal);
}

}  // namespace marelle::cli

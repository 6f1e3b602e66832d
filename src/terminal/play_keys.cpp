#include "terminal/play_keys.hpp"

namespace marelle {

void ask_and_save(const Save& save, Keeper& keeper, const screen::Draw& draw, Terminal& terminal) {
    // No name is offered: Enter alone would replace the save of an earlier game.
    const auto path = ask_on_page(draw, Message("screen.save_where"), terminal);
    if (path && !path->empty()) {
        const Result<Message> saved = keeper.save_to(save, *path);
        terminal.announce({saved ? *saved : saved.error().message, saved ? Ink::good : Ink::bad});
    }
}

void show_code(const std::string& code, Terminal& terminal) {
    terminal.full_screen()->tell(Message("screen.code_title"),
                                 {{verbatim(code), Ink::strong}, {Message("screen.code_use")}});
}

}  // namespace marelle

#include "terminal/full_screen.hpp"

#include <random>

#include "terminal/typed_words.hpp"

namespace marelle {

screen::Bindings shared_keys(bool is_over, bool can_undo, bool has_next) {
    screen::Bindings keys;
    if (!is_over) {
        keys = {{"keys.hint", "i"}};
    }
    if (!is_over && can_undo) {
        keys = keys + screen::Bindings{{"keys.undo", "u backspace"},
                                       {"keys.redo", "r"},
                                       {"keys.mark", "m", 0},
                                       {"keys.back", "b", 0}};
    }
    if (is_over && has_next) {
        keys.push_back({"keys.next", "n"});
    }
    return keys + screen::Bindings{{"keys.restart", "R", is_over || !can_undo ? 1U : 0U},
                                   {"keys.save", "S"},
                                   {"keys.code", "C"}};
}

std::string_view word_of_action(std::string_view action) {
    const bool is_word =
        is_among(action, "keys.hint keys.undo keys.redo keys.mark keys.back keys.restart");
    return is_word ? action.substr(action.find('.') + 1) : "";
}

std::vector<screen::Note> ask_and_save(const Save& save, const screen::Draw& draw,
                                       screen::Stage& stage) {
    // No name is offered: Enter alone would replace the save of an earlier game.
    const std::optional<std::string> path = stage.ask(draw, Message("screen.save_where"));
    if (!path || path->empty()) {
        return {};
    }
    const Result<Message> saved = save_to(save, *path);
    return {saved ? screen::Note{*saved, Ink::good}
                  : screen::Note{saved.error().message, Ink::bad}};
}

void show_code(const std::string& code, screen::Stage& stage) {
    stage.tell(Message("screen.code_title"),
               {{verbatim(code), Ink::strong}, {Message("screen.code_use")}});
}

Arguments next_arguments(Size size, const Label& label, const std::vector<Shelf>& shelves) {
    Arguments arguments;
    arguments.spare_seed = std::random_device()();
    arguments.set("rows", std::to_string(size.rows));
    arguments.set("columns", std::to_string(size.columns));
    const Level level = label.level.value_or(Level::easy);
    arguments.set("level", name_of(level));
    if (label.number != 0 && library_code(shelves, size, level, label.number + 1LL)) {
        arguments.set("number", std::to_string(label.number + 1));
    }
    return arguments;
}

}  // namespace marelle

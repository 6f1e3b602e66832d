#include "cli/menu/chooser.hpp"

#include "protocol/offers.hpp"
#include "screen/layout.hpp"

namespace marelle::cli {
namespace {

constexpr int numbers_in_a_row = 6;
constexpr int field_name_width = 9;

/// The neighbour of `value` among `values`, or itself at either end.
template <class T>
T stepped(const std::vector<T>& values, T value, int step) {
    const auto rank = std::find(values.begin(), values.end(), value) - values.begin();
    return values[std::clamp<std::ptrdiff_t>(rank + step, 0, std::ssize(values) - 1)];
}

/// One of the values of a field. The one that is chosen is in brackets.
screen::Span chip(const std::string& text, bool is_chosen, bool has_focus, Position click) {
    return {is_chosen ? "[" + text + "]" : " " + text + " ",
            {is_chosen ? Ink::clue : Ink::plain, is_chosen && has_focus},
            {"click", click}};
}

}  // namespace

Chooser::Chooser(const MenuEntry& entry)
    : entry_(&entry),
      game_(game_of(entry)),
      sides_(protocol::sides_of(game_)),
      side_(protocol::usual_side(game_)),
      level_(protocol::usual_level(game_)) {}

Arguments Chooser::arguments(int number) const {
    Arguments arguments;
    arguments.set("size", std::to_string(side_));
    arguments.set("level", name_of(level_));
    if (number != 0) {
        arguments.set("number", std::to_string(number));
    }
    arguments.set_defaults(entry_->options);
    return arguments;
}

void Chooser::settle() {
    levels_ = protocol::levels_at(game_, {side_, side_});
    level_ = *std::min(std::lower_bound(levels_.begin(), levels_.end(), level_), levels_.end() - 1);
    shelf_.clear();
    // The code depends on the entry's variant, so each puzzle is made as playing it would.
    const auto code_of = [this]<Game G>(G game) {
        Arguments next = arguments(static_cast<int>(shelf_.size()) + 1);
        return make_to_play(game, next, {}).map(encode<G>);
    };
    while (const Result<std::string> code = std::visit(code_of, game_)) {
        const auto win = wins_.find(*code);
        shelf_.push_back(win == wins_.end() ? std::nullopt : std::optional(win->second));
    }
    number_ = number_ > std::ssize(shelf_) ? 0 : number_;
}

void Chooser::move(std::string_view way) {
    const int across = int{way == "right"} - int{way == "left"};
    const int down = int{way == "down"} - int{way == "up"};
    if (field_ == Field::number && (number_ > 0 || down >= 0)) {
        const int step = across + down * (number_ == 0 ? 1 : numbers_in_a_row);
        number_ = std::clamp(number_ + step, 0, static_cast<int>(shelf_.size()));
    } else if (down != 0) {
        field_ = static_cast<Field>(std::max(static_cast<int>(field_) + down, 0));
    } else if (field_ == Field::size) {
        side_ = stepped(sides_, side_, across);
    } else {
        level_ = stepped(levels_, level_, across);
    }
}

screen::Note Chooser::note_on_number() const {
    if (number_ == 0) {
        return {Message(shelf_.empty() ? "chooser.only_new" : "chooser.about_new")};
    }
    const std::optional<Win>& win = shelf_[number_ - 1];
    if (!win) {
        return {Message("chooser.about_number").with("number", number_)};
    }
    return {Message(win->helped ? "chooser.solved_helped" : "chooser.solved_alone")
                .with("number", number_)
                .with("time", clock_text(win->elapsed_ms)),
            Ink::good};
}

screen::Page Chooser::page(const screen::Look& look) const {
    const auto name = [&](Field field, std::string_view key) {
        return screen::Span{
            pad_right((field == field_ ? "› " : "  ") + look.text(Message(key)), field_name_width),
            {field == field_ ? Ink::strong : Ink::faint}};
    };
    // A click gives the field as its row, and the value as its column.
    const auto size_arrow = [&](const char* text, int step) {
        const int side = stepped(sides_, side_, step);
        return screen::Span{side == side_ ? "   " : text, {Ink::faint}, {"click", {0, side}}};
    };
    std::vector<screen::Line> lines(5);
    lines[0] = {name(Field::size, "chooser.size"), size_arrow(" ← ", -1),
                chip(size_text({side_, side_}), true, field_ == Field::size, {0, side_}),
                size_arrow(" → ", 1)};
    lines[2] = {name(Field::level, "chooser.level")};
    for (const Level level : levels_) {
        lines[2].push_back(chip(look.text(level_message(level)), level == level_,
                                field_ == Field::level, {1, static_cast<int>(level)}));
    }
    const bool on_numbers = field_ == Field::number;
    lines[4] = {name(Field::number, "chooser.number"),
                chip(look.text(Message("chooser.new")), number_ == 0, on_numbers, {2, 0})};
    int solved = 0;
    for (int number = 1; number <= std::ssize(shelf_); ++number) {
        if (number % numbers_in_a_row == 1) {
            lines.push_back({{repeated(" ", field_name_width)}});
        }
        const std::optional<Win>& win = shelf_[number - 1];
        const char* const mark = win && win->helped ? "✓" : "★";
        screen::Span span = chip(pad_left(std::to_string(number), 2) + (win ? mark : " "),
                                 number == number_, on_numbers, {2, number});
        span.style.ink = win ? Ink::good : span.style.ink;
        lines.back().push_back(std::move(span));
        solved += win ? 1 : 0;
    }
    // Its size does not depend on the choice, so that nothing moves.
    screen::Canvas canvas({10, 46});
    canvas.paste({}, screen::Canvas::of(lines));
    const int row = 2 * static_cast<int>(field_) +
                    (on_numbers ? (number_ + numbers_in_a_row - 1) / numbers_in_a_row : 0);
    screen::Scene scene{{std::move(canvas), {}, Position{row, 0}}, {}, {note_on_number()}};
    if (!shelf_.empty()) {
        scene.counters = {
            Message("chooser.count").with("solved", solved).with("count", std::ssize(shelf_))};
        scene.notes.push_back({Message("chooser.legend"), Ink::faint});
    }
    return {Message(entry_->key),
            std::move(scene),
            {{"chooser.keys.move", "left up down right h j k l", 4},
             {"chooser.keys.play", "enter space"},
             {"chooser.keys.field", "tab", 0},
             {"menu.keys.click", "click", 0},
             {"chooser.keys.file", "o"}}};
}

std::optional<Arguments> Chooser::choose(screen::Stage& stage, std::vector<screen::Note> news) {
    const Result<Wins> wins = read_wins();
    wins_ = wins.value_or(Wins());
    if (!wins) {
        news.push_back({wins.error().message, Ink::bad});
    }
    const screen::Draw draw = [&](const screen::Look& look) {
        screen::Page shown = page(look);
        shown.scene.notes.insert(shown.scene.notes.begin(), news.begin(), news.end());
        return shown;
    };
    for (screen::Action action; action.name != screen::leave; news.clear()) {
        settle();
        action = stage.next(draw);
        const auto [row, value] = action.key.cell;
        const bool is_click = action.name == "menu.keys.click";
        if (action.name == "chooser.keys.play" || (is_click && row == 2)) {
            number_ = is_click ? value : number_;
            return arguments(number_);
        }
        if (action.name == "chooser.keys.move") {
            move(direction_of(action.key));
        } else if (action.name == "chooser.keys.field") {
            field_ = static_cast<Field>((static_cast<int>(field_) + 1) % 3);
        } else if (is_click) {
            field_ = static_cast<Field>(row);
            side_ = field_ == Field::size ? value : side_;
            level_ = field_ == Field::level ? static_cast<Level>(value) : level_;
        } else if (action.name == "chooser.keys.file") {
            if (const auto path = ask_for_name(stage, draw, Message("chooser.file"));
                path && !path->empty()) {
                Arguments file;
                file.operands = {typed_path(*path)};
                return file;
            }
        }
    }
    return std::nullopt;
}

}  // namespace marelle::cli

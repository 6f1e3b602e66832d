#include "cli/chooser.hpp"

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

Chooser::Chooser(const MenuEntry& entry, Terminal& terminal)
    : entry_(entry),
      terminal_(terminal),
      game_(protocol::game_named(first_word(entry.command)).value()),
      families_(protocol::profile_of(game_).families),
      side_(protocol::usual_side(game_)),
      level_(protocol::usual_level(game_)) {}

Arguments Chooser::arguments(int number) const {
    Arguments arguments;
    arguments.set("size", std::to_string(side_));
    arguments.set("level", name_of(level_));
    if (number != 0) {
        arguments.set("number", std::to_string(number));
    }
    arguments.set_defaults(entry_.options);
    arguments.set_defaults(family());
    return arguments;
}

void Chooser::settle() {
    sides_ = protocol::sides_of(game_, family());
    side_ = *std::min(std::lower_bound(sides_.begin(), sides_.end(), side_), sides_.end() - 1);
    levels_ = protocol::levels_at(game_, {side_, side_}, family());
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

void Chooser::move(const screen::Key& key) {
    const auto [down, across] = step_of(key);
    if (field_ == Field::number && (number_ > 0 || down >= 0)) {
        const int step = across + down * (number_ == 0 ? 1 : numbers_in_a_row);
        number_ = std::clamp(number_ + step, 0, static_cast<int>(shelf_.size()));
    } else if (down != 0) {
        field_ = std::max(static_cast<Field>(static_cast<int>(field_) + down), first_field());
    } else if (field_ == Field::family) {
        family_ = std::clamp(family_ + across, 0, static_cast<int>(families_.size()) - 1);
    } else if (field_ == Field::size) {
        side_ = stepped(sides_, side_, across);
    } else {
        level_ = stepped(levels_, level_, across);
    }
}

screen::Note Chooser::note_on_number() const {
    if (number_ == 0) {
        return {shelf_.empty() ? Message("chooser.only_new") : Message("chooser.about_new")};
    }
    const std::optional<Win>& win = shelf_[number_ - 1];
    if (!win) {
        return {Message("chooser.about_number").with("number", number_)};
    }
    return {(win->helped ? Message("chooser.solved_helped") : Message("chooser.solved_alone"))
                .with("number", number_)
                .with("time", clock_text(win->elapsed_ms)),
            Ink::good};
}

screen::Span Chooser::field_name(Field field, SentenceKey key, const screen::Look& look) const {
    return {pad_right((field == field_ ? "› " : "  ") + look.text(Message(key)), field_name_width),
            {field == field_ ? Ink::strong : Ink::faint}};
}

screen::Line Chooser::family_line(const screen::Look& look) const {
    screen::Line line{field_name(Field::family, "chooser.family", look)};
    for (int rank = 0; rank < std::ssize(families_); ++rank) {
        line.push_back(chip(lower_case(look.text(Message(families_[rank].name))), rank == family_,
                            field_ == Field::family, {static_cast<int>(Field::family), rank}));
    }
    return line;
}

screen::Scene Chooser::scene(const screen::Look& look) const {
    const auto name = [&](Field field, SentenceKey key) { return field_name(field, key, look); };
    // A click gives the field as its row, and the value as its column.
    const auto size_arrow = [&](const char* text, int step) {
        const int side = stepped(sides_, side_, step);
        return screen::Span{
            side == side_ || look.by_lines ? "   " : text, {Ink::faint}, {"click", {0, side}}};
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
    if (look.by_lines && field_ == Field::size && !families_.empty()) {
        // The family is no question of its own: its name may be typed in place of a size.
        return {{screen::Canvas::of({family_line(look), lines[0]})},
                {},
                {{Message("chooser.type_family"), Ink::faint}}};
    }
    if (look.by_lines) {
        // Only what is being asked is printed.
        const auto first = lines.begin() + std::ptrdiff_t{2} * static_cast<int>(field_);
        return {{screen::Canvas::of({first, on_numbers ? lines.end() : first + 1})}};
    }
    // Its size does not depend on the choice, so that nothing moves.
    const int top = families_.empty() ? 0 : 2;
    if (top > 0) {
        lines.insert(lines.begin(), {family_line(look), screen::Line()});
    }
    screen::Canvas canvas({top + 10, 46});
    canvas.paste({}, screen::Canvas::of(lines));
    const int row = top + 2 * static_cast<int>(field_) +
                    (on_numbers ? (number_ + numbers_in_a_row - 1) / numbers_in_a_row : 0);
    screen::Scene scene{{std::move(canvas), {}, Position{row, 0}}, {}, {note_on_number()}};
    if (!shelf_.empty()) {
        scene.counters = {
            Message("chooser.count").with("solved", solved).with("count", std::ssize(shelf_))};
        scene.notes.push_back({Message("chooser.legend"), Ink::faint});
    }
    return scene;
}

screen::Page Chooser::page(const screen::Look& look) {
    using screen::Key;
    const auto next_field = [this](const Key&) {
        field_ = field_ == Field::number ? first_field()
                                         : static_cast<Field>(static_cast<int>(field_) + 1);
    };
    const auto ask_file = [this](const Key&) {
        const screen::Draw draw = std::bind_front(&Chooser::page, this);
        play_file(ask_on_page(draw, Message("chooser.file"), terminal_).value_or(""));
    };
    const std::array questions{
        Message("menu.size").with("smallest", sides_.front()).with("largest", sides_.back()),
        Message("menu.level"), Message("menu.number")};
    return {Message(entry_.key),
            scene(look),
            {{"chooser.keys.move", "left up down right h j k l",
              std::bind_front(&Chooser::move, this), 4},
             {"chooser.keys.play", "enter space", [this](const Key&) { play(arguments(number_)); }},
             {"chooser.keys.field", "tab", next_field, 0},
             {"menu.keys.click", "click", std::bind_front(&Chooser::click, this), 0},
             {"chooser.keys.file", "o", ask_file}},
            screen::Question{questions.at(static_cast<std::size_t>(std::max(field_, Field::size))),
                             std::bind_front(&Chooser::answer, this)}};
}

void Chooser::click(const screen::Key& key) {
    const auto [row, value] = key.cell;
    field_ = static_cast<Field>(row);
    if (field_ == Field::family) {
        family_ = value;
    } else if (field_ == Field::size) {
        side_ = value;
    } else if (field_ == Field::level) {
        level_ = static_cast<Level>(value);
    } else {
        number_ = value;
        play(arguments(number_));
    }
}

void Chooser::answer(const std::string& typed) {
    const std::optional<std::int64_t> number = to_integer(typed);
    const auto side = std::find(sides_.begin(), sides_.end(), typed.empty() ? side_ : number);
    const auto level = std::find_if(levels_.begin(), levels_.end(), [&](Level each) {
        return typed.empty() ? each == level_
                             : terminal_.text(level_message(each)).starts_with(lower_case(typed));
    });
    const auto named = std::find_if(families_.begin(), families_.end(), [&](const Family& each) {
        return lower_case(terminal_.text(Message(each.name))) == lower_case(typed);
    });
    if (named != families_.end()) {
        family_ = static_cast<int>(named - families_.begin());
    } else if (field_ == Field::size && side != sides_.end()) {
        side_ = *side;
        field_ = Field::level;
    } else if (field_ == Field::size && !number) {
        play_file(typed);
    } else if (field_ == Field::level && level != levels_.end()) {
        level_ = *level;
        field_ = Field::number;
    } else if (field_ == Field::number &&
               (typed.empty() || (number > 0 && number <= std::ssize(shelf_)))) {
        field_ = Field::size;
        play(arguments(static_cast<int>(number.value_or(0))));
    } else {
        terminal_.announce({Message("chooser.unknown").with("text", excerpt(typed)), Ink::bad});
    }
}

void Chooser::play_file(const std::string& path) {
    if (!path.empty()) {
        Arguments file;
        file.operands = {path};
        play(std::move(file));
    }
}

void Chooser::play(Arguments chosen) {
    const Result<Exit> outcome = run_entry(entry_, std::move(chosen), terminal_);
    if (!outcome) {
        terminal_.announce({verbatim(outcome.error().text(terminal_.language())), Ink::bad});
    } else if (terminal_.has_farewell() || !terminal_.has_full_screen()) {
        // A game that was left is resumed from the menu.
        status_ = *outcome;
    } else {
        // After one that ended, the choice comes back with its mark.
        read_solved();
    }
}

void Chooser::read_solved() {
    const Result<Wins> wins = read_wins();
    wins_ = wins.value_or(Wins());
    if (!wins) {
        terminal_.announce({wins.error().message, Ink::bad});
    }
}

Exit Chooser::run() {
    read_solved();
    for (status_.reset(); !status_;) {
        settle();
        if (run_page(std::bind_front(&Chooser::page, this), terminal_) == screen::Event::leave) {
            status_ = exit_on_leaving();
        }
    }
    return *status_;
}

}  // namespace marelle::cli

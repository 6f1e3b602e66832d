#include "games/cheese/terminal/lesson/practice.hpp"

#include "base/text.hpp"
#include "games/cheese/rules/game.hpp"

namespace marelle::cheese {

screen::Bindings Practice::keys() {
    using screen::Key;
    // No value of a table is longer.
    constexpr std::size_t longest_entry = 14;
    const auto type = [this](const Key& key) {
        entry_ = (entry_ + key.name).substr(0, longest_entry);
    };
    const auto erase = [this](const Key&) { entry_ = entry_.substr(0, entry_.size() - 1); };
    const auto skip = [this](const Key&) {
        shown_ += static_cast<int>(size().area() - known_);
        known_ = size().area();
        reply_.reset();
    };
    const screen::Binding show{"lesson.keys.reveal", "i", [this](const Key&) { reveal(); }};
    const screen::Binding again{"lesson.keys.again", "R",
                                [this](const Key&) { *this = Practice(*lesson_, first_); }};
    if (is_filling()) {
        return {{"lesson.keys.type", "0 1 2 3 4 5 6 7 8 9 -", type, 10},
                {"lesson.keys.check", "enter space", [this](const Key&) { check_entry(); }},
                {"lesson.keys.erase", "backspace delete", erase, 0},
                show,
                {"lesson.keys.skip", "end", skip},
                again};
    }
    if (is_done()) {
        return {again};
    }
    return {
        {"lesson.keys.back", "up left k h click", std::bind_front(&Practice::step_back, this), 2},
        show,
        again};
}

std::optional<screen::Question> Practice::question() {
    if (is_done()) {
        return std::nullopt;
    }
    return screen::Question{
        (is_filling() ? Message("lesson.fill_prompt") : Message("lesson.rebuild_prompt"))
            .with("cell", cell_text(cell(), first_)),
        std::bind_front(&Practice::answer, this)};
}

screen::Scene Practice::scene(const screen::Look& look) const {
    const LessonStep step =
        is_filling() ? lesson_->fill_step(cell()) : lesson_->rebuild_step(cell());
    const TableState state{known_, step, is_filling() ? std::vector<Position>() : path_,
                           entry_.empty() ? "?" : entry_};
    screen::Scene scene{table_board(*lesson_, state, first_, look)};
    if (reply_) {
        scene.notes.push_back(*reply_);
    }
    if (is_done()) {
        const Message done = Message("lesson.done").with("slips", slips_).with("shown", shown_);
        scene.notes = {
            {step.text},
            {look.by_lines ? done : Message("lesson.screen.done").with("text", done), Ink::good}};
    } else if (is_filling()) {
        scene.counters = {Message("lesson.screen.entry")
                              .with("cell", cell_text(cell(), first_))
                              .with("entry", state.entry)};
        scene.notes.push_back({reply_ ? lesson_->formula() : Message("lesson.screen.fill")});
        if (const auto ignored = ignored_start_note(*lesson_); ignored && known_ == 0 && !reply_) {
            scene.notes.push_back(*ignored);
        }
        scene.notes.push_back(table_legend(*lesson_));
    } else if (!look.by_lines) {
        scene.notes.push_back(
            {Message("lesson.screen.back").with("cell", cell_text(cell(), first_))});
    }
    return scene;
}

bool Practice::react(const Feedback& feedback) {
    reply_ = {feedback.text, feedback.slip ? Ink::bad : Ink::good};
    slips_ += feedback.slip ? 1 : 0;
    return !feedback.slip;
}

void Practice::check_entry() {
    if (!entry_.empty()) {
        known_ += react(lesson_->judge_entry(cell(), entry_)) ? 1 : 0;
        entry_.clear();
    }
}

void Practice::step_back(const screen::Key& key) {
    const Position to = cursor_after(key, cell(), size());
    if (react(lesson_->judge_step_back(cell(), to))) {
        path_.push_back(to);
    }
}

void Practice::reveal() {
    ++shown_;
    if (is_filling()) {
        const LessonStep step = lesson_->fill_step(cell());
        reply_ = {Message("verbatim")
                      .with("text", std::vector{formula_of(step), step.text}, "list.lines"),
                  Ink::accent};
        entry_.clear();
        ++known_;
    } else {
        const LessonStep step = lesson_->rebuild_step(cell());
        reply_ = {step.text, Ink::accent};
        path_.push_back(step.chosen.value());
    }
}

void Practice::answer(const std::string& line) {
    const std::string typed = lower_case(line);
    if (is_among(typed, "? hint indice")) {
        reveal();
    } else if (is_filling() && has_any(typed, "0123456789")) {
        entry_ = typed;
        check_entry();
    } else if (!is_filling() && is_among(typed, "u up h haut")) {
        step_back({"up"});
    } else if (!is_filling() && is_among(typed, "l left g gauche")) {
        step_back({"left"});
    } else {
        reply_ = {Message("lesson.how_to_answer"), Ink::accent};
    }
}

}  // namespace marelle::cheese

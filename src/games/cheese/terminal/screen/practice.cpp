#include "games/cheese/terminal/screen/practice.hpp"

#include "games/cheese/rules/game.hpp"

namespace marelle::cheese {

screen::Bindings Practice::keys() const {
    const screen::Binding reveal{"lesson.keys.reveal", "i"};
    const screen::Binding again{"lesson.keys.again", "R"};
    if (is_filling()) {
        return {{"lesson.keys.type", "0 1 2 3 4 5 6 7 8 9 -", 10},
                {"lesson.keys.check", "enter space"},
                {"lesson.keys.erase", "backspace delete", 0},
                reveal,
                {"lesson.keys.skip", "end"},
                again};
    }
    if (is_done()) {
        return {again};
    }
    return {{"lesson.keys.back", "up left k h click", 2}, reveal, again};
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
        scene.notes = {
            {step.text},
            {Message("lesson.screen.done").with("slips", slips_).with("shown", shown_), Ink::good}};
    } else if (is_filling()) {
        scene.counters = {Message("lesson.screen.entry")
                              .with("cell", cell_text(cell(), first_))
                              .with("entry", state.entry)};
        scene.notes.push_back({reply_ ? lesson_->formula() : Message("lesson.screen.fill")});
        scene.notes.push_back(table_legend(*lesson_));
    } else {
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

void Practice::fill(const screen::Action& action) {
    // No value of a table is longer.
    constexpr std::size_t longest_entry = 14;
    if (action.name == "lesson.keys.type") {
        entry_ = (entry_ + action.key.name).substr(0, longest_entry);
    } else if (action.name == "lesson.keys.erase") {
        entry_ = entry_.substr(0, entry_.size() - 1);
    } else if (action.name == "lesson.keys.check" && !entry_.empty()) {
        known_ += react(lesson_->judge_entry(cell(), entry_)) ? 1 : 0;
        entry_.clear();
    } else if (action.name == "lesson.keys.reveal") {
        const LessonStep step = lesson_->fill_step(cell());
        reply_ = {Message("verbatim")
                      .with("text", std::vector{formula_of(step), step.text}, "list.lines"),
                  Ink::accent};
        entry_.clear();
        ++shown_;
        ++known_;
    } else if (action.name == "lesson.keys.skip") {
        shown_ += static_cast<int>(size().area() - known_);
        known_ = size().area();
        reply_.reset();
    }
}

void Practice::step_back(const screen::Action& action) {
    const Position from = cell();
    if (action.name == "lesson.keys.reveal") {
        const LessonStep step = lesson_->rebuild_step(from);
        reply_ = {step.text, Ink::accent};
        path_.push_back(step.chosen.value());
        ++shown_;
    } else if (action.name == "lesson.keys.back") {
        const Position to = cursor_after(action.key, from, size());
        if (react(lesson_->judge_step_back(from, to))) {
            path_.push_back(to);
        }
    }
}

void Practice::obey(const screen::Action& action) {
    if (action.name == "lesson.keys.again") {
        *this = Practice(*lesson_, first_);
    } else if (is_filling()) {
        fill(action);
    } else if (!is_done()) {
        step_back(action);
    }
}

}  // namespace marelle::cheese

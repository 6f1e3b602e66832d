#include "games/cheese/hints/lesson.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/cheese/rules/game.hpp"
#include "games/cheese/rules/rules.hpp"

namespace marelle::cheese {
namespace {

std::string plus(Score value) {
    return value < 0 ? " + (" + std::to_string(value) + ")" : " + " + std::to_string(value);
}

Message side_of(const LessonStep& step) {
    return step.chosen->row < step.cell.row ? Message("cheese.lesson.above")
                                            : Message("cheese.lesson.left");
}

Position loser_of(const LessonStep& step) {
    return step.chosen == step.neighbours.front() ? step.neighbours.back()
                                                  : step.neighbours.front();
}

/// Advice to compare two neighbours would mislead where there are fewer.
Message slip_sentence(Slip slip, const LessonStep& step) {
    constexpr std::array<SentenceKey, 10> keys{
        "cheese.slip.not_a_number",  "cheese.slip.counted_start", "cheese.slip.added_both",
        "cheese.slip.forgot_cheese", "cheese.slip.took_worse",    "cheese.slip.took_diagonal",
        "cheese.slip.extra_cheese",  "cheese.slip.cell_only",     "cheese.slip.not_a_neighbour",
        "cheese.slip.other"};
    if (slip != Slip::other || step.neighbours.size() == 2) {
        return Message(keys.at(static_cast<std::size_t>(slip)));
    }
    return step.chosen ? Message("cheese.slip.other_edge").with("side", side_of(step))
                       : Message("cheese.slip.other_start");
}

}  // namespace

std::string_view name_of(Slip slip) {
    constexpr std::array<std::string_view, 10> names{
        "not_a_number",  "counted_start", "added_both", "forgot_cheese",   "took_worse",
        "took_diagonal", "extra_cheese",  "cell_only",  "not_a_neighbour", "other"};
    return names.at(static_cast<std::size_t>(slip));
}

Lesson::Lesson(Puzzle puzzle, bool from_zero)
    : hunt_(std::move(puzzle)),
      weighted_(is_weighted(hunt_.puzzle())),
      first_number_(from_zero ? 0 : 1) {
    hunt_.compute_optimal_path_dp();
}

Message Lesson::formula() const {
    return (weighted_ ? Message("cheese.lesson.formula_weights") : Message("cheese.lesson.formula"))
        .with("best", hunt_.puzzle().rules.minimise ? "min" : "max");
}

Message Lesson::better_word() const {
    return hunt_.puzzle().rules.minimise ? Message("cheese.lesson.smaller")
                                         : Message("cheese.lesson.larger");
}

Message Lesson::gain_sentence(Position cell) const {
    if (weighted_) {
        return Message("cheese.lesson.gain_weight").with("value", gain(cell));
    }
    return gain(cell) == 1 ? Message("cheese.lesson.gain_cheese")
                           : Message("cheese.lesson.gain_none");
}

LessonStep Lesson::bare_step(Position cell) const {
    LessonStep step{cell, at(cell)};
    if (cell.row > 0) {
        step.neighbours.push_back({cell.row - 1, cell.column});
    }
    if (cell.column > 0) {
        step.neighbours.push_back({cell.row, cell.column - 1});
    }
    if (!step.neighbours.empty()) {
        step.chosen = best_neighbour(hunt_.puzzle().rules, hunt_.dp_table(), cell);
    }
    return step;
}

std::string Lesson::formula_of(const LessonStep& step) const {
    const auto entry = [this](Position cell) { return "C" + cell_text(cell, first_number_); };
    const std::string result = " = " + std::to_string(step.value);
    if (!step.chosen) {
        return entry(step.cell) + result;
    }
    std::string names = entry(step.neighbours.front());
    std::string numbers = std::to_string(at(step.neighbours.front()));
    if (step.neighbours.size() == 2) {
        const std::string best = hunt_.puzzle().rules.minimise ? "min(" : "max(";
        names = best + names + ", " + entry(step.neighbours.back()) + ")";
        numbers = best + numbers + ", " + std::to_string(at(step.neighbours.back())) + ")";
    }
    const std::string added = plus(gain(step.cell));
    return entry(step.cell) + " = " + names + added + " = " + numbers + added + result;
}

LessonStep Lesson::fill_step(Position cell) const {
    LessonStep step = bare_step(cell);
    step.formula = formula_of(step);
    if (!step.chosen) {
        const bool counts = hunt_.puzzle().rules.count_start;
        step.text =
            (counts ? Message("cheese.lesson.start_counts") : Message("cheese.lesson.start"))
                .with("value", step.value);
        return step;
    }
    Message text("cheese.lesson.fill_edge");
    if (step.neighbours.size() == 2) {
        const bool tie = at(*step.chosen) == at(loser_of(step));
        text = tie ? Message("cheese.lesson.fill_tie") : Message("cheese.lesson.fill");
    }
    step.text = std::move(text)
                    .with("side", side_of(step))
                    .with("better", better_word())
                    .with("chosen", at(*step.chosen))
                    .with("other", at(loser_of(step)))
                    .with("gain", gain_sentence(cell));
    return step;
}

LessonStep Lesson::rebuild_step(Position cell) const {
    LessonStep step = bare_step(cell);
    if (!step.chosen) {
        step.text = Message("cheese.lesson.rebuilt").with("best", hunt_.max_score());
        return step;
    }
    Message text("cheese.lesson.back_edge");
    if (step.neighbours.size() == 2) {
        const bool tie = at(*step.chosen) == at(loser_of(step));
        text = tie ? Message("cheese.lesson.back_tie") : Message("cheese.lesson.back");
    }
    step.text = std::move(text)
                    .with("cell", cell_text(cell, first_number_))
                    .with("to", cell_text(*step.chosen, first_number_))
                    .with("side", side_of(step))
                    .with("better", better_word())
                    .with("chosen", at(*step.chosen))
                    .with("other", at(loser_of(step)));
    return step;
}

Slip Lesson::slip_of(const LessonStep& step, Score entry) const {
    const Position cell = step.cell;
    if (!step.chosen) {
        if (!hunt_.puzzle().rules.count_start) {
            return Slip::counted_start;
        }
        return entry == 0 ? Slip::forgot_cheese : Slip::other;
    }
    // Small tables make several slips give the same number: the likeliest is tried first.
    const bool inner = step.neighbours.size() == 2;
    const Score chosen = at(*step.chosen);
    if (entry == chosen) {
        return Slip::forgot_cheese;
    }
    if (inner && entry == chosen + at(loser_of(step)) + gain(cell)) {
        return Slip::added_both;
    }
    if (inner && entry == at(loser_of(step)) + gain(cell)) {
        return Slip::took_worse;
    }
    if (inner && entry == at({cell.row - 1, cell.column - 1}) + gain(cell)) {
        return Slip::took_diagonal;
    }
    if (!weighted_ && entry == chosen + 1) {
        return Slip::extra_cheese;
    }
    return entry == gain(cell) ? Slip::cell_only : Slip::other;
}

Feedback Lesson::judge_entry(Position cell, std::string_view entry) const {
    const LessonStep step = fill_step(cell);
    const std::optional<Score> number = to_integer(trim(plain_punctuation(std::string(entry))));
    if (number == step.value) {
        return {std::nullopt, Message("cheese.lesson.right").with("text", step.formula)};
    }
    const Slip slip = number ? slip_of(step, *number) : Slip::not_a_number;
    return {slip, slip_sentence(slip, step)
                      .with("entry", excerpt(trim(entry)))
                      .with("better", better_word())
                      .with("gain", gain_sentence(cell))};
}

Feedback Lesson::judge_step_back(Position cell, Position back_to) const {
    const LessonStep step = rebuild_step(cell);
    if (std::find(step.neighbours.begin(), step.neighbours.end(), back_to) ==
        step.neighbours.end()) {
        const bool diagonal = back_to == Position{cell.row - 1, cell.column - 1};
        return {
            diagonal ? Slip::took_diagonal : Slip::not_a_neighbour,
            Message("cheese.slip.not_a_neighbour").with("cell", cell_text(cell, first_number_))};
    }
    if (at(back_to) != at(*step.chosen)) {
        return {Slip::took_worse, Message("cheese.slip.back_worse").with("better", better_word())};
    }
    const Message text =
        back_to == step.chosen ? step.text : Message("cheese.lesson.back_tie_left");
    return {std::nullopt, Message("cheese.lesson.right").with("text", text)};
}

}  // namespace marelle::cheese

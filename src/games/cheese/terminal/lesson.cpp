#include "games/cheese/terminal/lesson.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "games/cheese/front/json.hpp"
#include "games/cheese/terminal/board.hpp"
#include "games/cheese/terminal/comparison.hpp"
#include "games/cheese/terminal/screen/lesson.hpp"
#include "screen/layout.hpp"
#include "terminal/puzzles.hpp"
#include "terminal/typed_words.hpp"

namespace marelle::cheese {
namespace {

/// The step to watch after the one of `rank`, given what was typed. Past `last` is the end.
std::optional<std::int64_t> rank_after(std::string_view typed, std::int64_t rank,
                                       std::int64_t last) {
    const std::int64_t end = last + 1;
    if (const std::optional<std::int64_t> number = to_integer(typed)) {
        // Pupils count the steps from 1.
        return std::min(std::max<std::int64_t>(*number, 1) - 1, end);
    }
    if (typed == "p") {
        return std::max<std::int64_t>(rank - 1, 0);
    }
    if (is_among(typed, "e f")) {
        return end;
    }
    return typed.empty() || is_among(typed, "a n s") ? std::optional(rank + 1) : std::nullopt;
}

/// The cell that a typed direction or position leads to, from `cell`.
std::optional<Position> cell_typed(std::string_view typed, Position cell, int first) {
    if (is_among(typed, "u up h haut z")) {
        return Position{cell.row - 1, cell.column};
    }
    if (is_among(typed, "l left g gauche q")) {
        return Position{cell.row, cell.column - 1};
    }
    std::string bare(typed);
    std::erase_if(bare, [](char sign) { return contains("() ", sign); });
    const std::vector<std::string_view> parts = split(bare, ',');
    const auto index = [first](std::string_view part) {
        const std::int64_t number = to_integer(part).value_or(-1);
        return static_cast<int>(std::clamp<std::int64_t>(number, -1, limits::tool_side)) - first;
    };
    const Position named{index(parts.front()), index(parts.back())};
    return parts.size() == 2 && named.row >= 0 && named.column >= 0 ? std::optional(named)
                                                                    : std::nullopt;
}

/// One lesson at the terminal. Each part gives false if the pupil left.
class Classroom {
public:
    Classroom(const Lesson& lesson, int first, Terminal& terminal)
        : lesson_(lesson),
          size_(size_of(lesson.hunt().puzzle())),
          first_(first),
          terminal_(terminal) {}

    bool watch(std::chrono::milliseconds delay) {
        introduce("lesson.watch");
        const std::vector<Position>& best = lesson_.hunt().optimal_path();
        const auto cells = static_cast<std::int64_t>(size_.area());
        const std::int64_t last = cells + static_cast<std::int64_t>(best.size()) - 1;
        bool running = false;
        for (std::int64_t rank = 0; rank <= last;) {
            const auto traced =
                static_cast<std::size_t>(std::max<std::int64_t>(rank + 1 - cells, 0));
            const std::span<const Position> path = std::span(best).last(traced);
            const LessonStep step =
                path.empty() ? lesson_.fill_step(size_.position_of(static_cast<std::size_t>(rank)))
                             : lesson_.rebuild_step(path.front());
            draw(step, static_cast<std::size_t>(rank) + 1, path);
            terminal_.write(
                step.formula.empty() ? "" : terminal_.paint(step.formula, Ink::strong) + "\n");
            terminal_.say(step.text);
            if (running && !Terminal::interrupted()) {
                terminal_.flush();
                std::this_thread::sleep_for(delay);
                ++rank;
                continue;
            }
            const Message prompt =
                Message("lesson.watch_prompt").with("rank", rank + 1).with("count", last + 1);
            const std::optional<std::string> typed = ask_until(prompt, [&](std::string_view text) {
                return rank_after(text, rank, last).has_value();
            });
            if (!typed) {
                return false;
            }
            running = *typed == "a";
            rank = *rank_after(*typed, rank, last);
        }
        return true;
    }

    bool fill() {
        introduce("lesson.fill");
        for (const Position cell : Positions(size_)) {
            draw(lesson_.fill_step(cell), size_.index_of(cell), {});
            for (bool right = false; !right;) {
                const std::optional<std::string> typed =
                    ask(Message("lesson.fill_prompt").with("cell", cell_text(cell, first_)));
                if (!typed) {
                    return false;
                }
                if (typed->empty() || (*typed != "?" && is_helping_word(*typed))) {
                    terminal_.say(Message("lesson.fill"));
                    continue;
                }
                right = is_among(*typed, "? hint indice")
                            ? reveal(lesson_.fill_step(cell))
                            : react(lesson_.judge_entry(cell, *typed));
            }
        }
        return true;
    }

    bool rebuild() {
        terminal_.write("\n");
        terminal_.say(Message("lesson.rebuild"));
        std::vector<Position> path{{size_.rows - 1, size_.columns - 1}};
        while (path.front() != Position{0, 0}) {
            const Position cell = path.front();
            draw(lesson_.rebuild_step(cell), size_.area(), path);
            const Message prompt =
                Message("lesson.rebuild_prompt").with("cell", cell_text(cell, first_));
            const std::optional<std::string> typed = ask_until(prompt, [&](std::string_view text) {
                return cell_typed(text, cell, first_).has_value();
            });
            if (!typed) {
                return false;
            }
            const Position back_to = *cell_typed(*typed, cell, first_);
            if (react(lesson_.judge_step_back(cell, back_to))) {
                path.insert(path.begin(), back_to);
            }
        }
        const LessonStep start = lesson_.rebuild_step(path.front());
        draw(start, size_.area(), path);
        terminal_.say(start.text);
        terminal_.say(Message("lesson.done").with("count", slips_), Ink::good);
        return true;
    }

    /// Shows one section at a time to a person, since they do not fit on a screen together.
    void compare() {
        terminal_.write("\n");
        show_comparison(lesson_.hunt().puzzle(), terminal_, first_, [this] {
            return !terminal_.interactive() || ask(Message("lesson.go_on")).has_value();
        });
    }

private:
    void introduce(std::string_view key) {
        terminal_.write("\n");
        terminal_.say(Message(key));
        terminal_.say(lesson_.formula(), Ink::strong);
    }

    std::optional<std::string> ask(const Message& prompt) {
        const std::optional<std::string> line = terminal_.ask(terminal_.text(prompt) + " ");
        const std::string word = lower_case(trim(line.value_or("exit")));
        return is_leaving_word(word) ? std::nullopt : std::optional(word);
    }

    /// Asks again until the answer `is_understood`. The prompt says what may be typed.
    std::optional<std::string> ask_until(
        const Message& prompt, const std::function<bool(std::string_view)>& is_understood) {
        std::optional<std::string> typed = ask(prompt);
        while (typed && !is_understood(*typed)) {
            terminal_.say(Message("lesson.choices"));
            typed = ask(prompt);
        }
        return typed;
    }

    bool react(const Feedback& feedback) {
        terminal_.say(feedback.text, feedback.slip ? Ink::bad : Ink::good);
        slips_ += feedback.slip ? 1 : 0;
        return !feedback.slip;
    }

    bool reveal(const LessonStep& step) {
        terminal_.say(step.text);
        terminal_.say(verbatim(step.formula), Ink::strong);
        return true;
    }

    /// The grid beside the table, whose first `known` cells are filled.
    void draw(const LessonStep& step, std::size_t known, std::span<const Position> path) {
        const Hunt& hunt = lesson_.hunt();
        const auto entry = [&](Position cell) {
            const bool is_known = size_.index_of(cell) < known;
            const std::string value = is_known            ? std::to_string(hunt.dp_table()[cell])
                                      : cell == step.cell ? "?"
                                                          : "·";
            if (cell == step.cell) {
                return terminal_.paint("[" + value + "]", Ink::lit);
            }
            if (std::find(step.neighbours.begin(), step.neighbours.end(), cell) !=
                step.neighbours.end()) {
                return terminal_.paint("(" + value + ")", Ink::accent);
            }
            const bool on_path = std::find(path.begin(), path.end(), cell) != path.end();
            return on_path ? terminal_.paint(value + "*", Ink::clue) : value + " ";
        };
        terminal_.write("\n" +
                        side_by_side(cheese_board(hunt.puzzle(), path, false, terminal_, first_),
                                     numbered_grid(size_, first_, entry)));
    }

    const Lesson& lesson_;
    Size size_;
    int first_;
    Terminal& terminal_;
    int slips_ = 0;
};

}  // namespace

Result<Exit> run_lesson(Arguments& arguments, Terminal& terminal) {
    constexpr int longest_delay_ms = 60'000;
    const std::chrono::milliseconds delay(
        arguments.integer("delay", 0, longest_delay_ms).value_or(1000));
    const std::optional<std::size_t> part = arguments.one_of("part", {"watch", "do", "compare"});
    if (arguments.operands.empty() && !size_of(arguments)) {
        arguments.set("size", arguments.has("number") ? "5" : "4");
    }
    const Result<Puzzle> puzzle = puzzle_to_play(Game{}, arguments, terminal);
    if (const Result<State> playable = puzzle.and_then(start); !playable) {
        return fail(playable.error());
    }
    const int first = arguments.has("from-zero") ? 0 : 1;
    const Lesson lesson(*puzzle, first == 0);
    if (terminal.json()) {
        terminal.write(json_line(lesson_json(lesson, terminal.language())) + '\n');
        return Exit::done;
    }
    if (screen::Stage* const stage = terminal.stage()) {
        teach(lesson, {static_cast<Part>(part.value_or(0)), first, delay}, *stage,
              terminal.take_warnings());
        return Terminal::interrupted() ? Exit::interrupted : Exit::done;
    }
    Classroom classroom(lesson, first, terminal);
    const auto wants = [part](Part each) { return !part || static_cast<Part>(*part) == each; };
    if (wants(Part::watch) && !classroom.watch(delay)) {
        return Exit::done;
    }
    if (wants(Part::practise) && !(classroom.fill() && classroom.rebuild())) {
        return Exit::done;
    }
    if (wants(Part::compare)) {
        classroom.compare();
    }
    return Exit::done;
}

}  // namespace marelle::cheese

#include "games/cheese/terminal/screen/lesson.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "games/cheese/terminal/comparison.hpp"
#include "games/cheese/terminal/screen/practice.hpp"
#include "screen/layout.hpp"
#include "screen/stepper.hpp"

namespace marelle::cheese {
namespace {

constexpr std::array part_names{"lesson.part.watch", "lesson.part.practise", "lesson.part.compare"};

/// Step 0 gives the idea. Then each cell is filled, and the path is rebuilt.
screen::Scene watch_scene(const Lesson& lesson, const screen::Stepper& stepper, int first,
                          const screen::Look& look) {
    const Size size = lesson.hunt().dp_table().size();
    const std::vector<Position>& best = lesson.hunt().optimal_path();
    const auto rank = static_cast<std::size_t>(stepper.rank);
    TableState state{rank};
    std::vector<screen::Note> notes;
    if (rank == 0) {
        notes = {{Message("lesson.screen.idea")}, {lesson.formula(), Ink::strong}};
    } else if (rank <= size.area()) {
        state.step = lesson.fill_step(size.position_of(rank - 1));
        notes = {{formula_of(state.step), Ink::clue}, {state.step.text}};
    } else {
        state.path.assign(best.end() - static_cast<std::ptrdiff_t>(rank - size.area()), best.end());
        state.step = lesson.rebuild_step(state.path.front());
        notes = {{state.step.text}};
    }
    notes.push_back(stepper.rank == stepper.last
                        ? screen::Note{Message("lesson.screen.your_turn"), Ink::accent}
                        : table_legend(lesson));
    return {table_board(lesson, state, first, look),
            {Message("screen.step").with("rank", stepper.rank).with("count", stepper.last)},
            std::move(notes)};
}

/// The whole comparison, as a document to scroll.
screen::Scene compare_scene(const Lesson& lesson, const std::vector<MethodRun>& runs, int first,
                            const screen::Look& look) {
    std::vector<screen::Line> lines;
    const auto say = [&](const Message& text, Ink ink = Ink::plain) {
        const int width = std::min(look.window.columns, text_width) - 3;
        const std::vector<screen::Line> more = lines_of({text, ink}, width, look);
        lines.insert(lines.end(), more.begin(), more.end());
    };
    const auto draw = [&lines](const std::string& drawing) {
        for (const std::string_view line : split(drawing, '\n')) {
            lines.push_back({{std::string(line)}});
        }
    };
    lines.push_back({{trials_heading(look.language), {Ink::clue}}});
    draw(trials_table(runs, look.language));
    for (const MethodRun& run : runs) {
        say(note_on(run));
    }
    lines.emplace_back();
    const Size size = lesson.hunt().dp_table().size();
    if (size.longer_side() <= limits::generated_play_side) {
        say(Message("compare.map"), Ink::clue);
        draw(recomputation_map(size, first));
    }
    say(Message("compare.plot"), Ink::clue);
    constexpr int tall_window = 28;
    draw(growth_plot(look.window.rows >= tall_window ? 2 : 1) +
         look.text(Message("compare.legend")) + "\n");
    say(Message("compare.analysis"), Ink::clue);
    for (const Message& sentence : lesson.hunt().get_complexity_analysis().text) {
        say(sentence);
    }
    return {{screen::Canvas::of(lines)}};
}

Message lesson_title(Part part) {
    std::vector<Message> names;
    for (std::size_t rank = 0; rank < part_names.size(); ++rank) {
        names.push_back(Message(static_cast<Part>(rank) == part ? "lesson.part.open" : "verbatim")
                            .with("text", Message(part_names.at(rank))));
    }
    return Message("lesson.screen.title").with("parts", names, "screen.between");
}

}  // namespace

void teach(const Lesson& lesson, Teaching teaching, screen::Stage& stage,
           std::vector<screen::Note> news) {
    const Hunt& hunt = lesson.hunt();
    const auto steps = static_cast<int>(hunt.dp_table().size().area() + hunt.optimal_path().size());
    screen::Stepper stepper{.last = steps, .delay = teaching.delay};
    Practice practice(lesson, teaching.first);
    std::vector<MethodRun> runs;
    Part& part = teaching.part;
    const screen::Draw draw = [&](const screen::Look& look) {
        screen::Page page{.title = lesson_title(part),
                          .keys = {{"lesson.keys.part", "tab backtab"}}};
        if (part == Part::watch) {
            page.scene = watch_scene(lesson, stepper, teaching.first, look);
            page.keys = screen::Stepper::keys() + page.keys;
        } else if (part == Part::practise) {
            page.scene = practice.scene(look);
            page.keys = page.keys + practice.keys();
        } else {
            runs = runs.empty() ? try_every_method(hunt.puzzle()) : runs;
            page.scene = compare_scene(lesson, runs, teaching.first, look);
            page.keys.push_back({screen::scrolling, "up down", 2});
        }
        page.scene.notes.insert(page.scene.notes.begin(), news.begin(), news.end());
        return page;
    };
    for (screen::Action action; action.name != screen::leave;) {
        action = stage.next(draw, stepper.wait());
        news.clear();
        if (action.name == "lesson.keys.part") {
            const std::size_t step = action.key.name == "tab" ? 1 : part_names.size() - 1;
            part = static_cast<Part>((static_cast<std::size_t>(part) + step) % part_names.size());
            stepper.running = false;
        } else if (part == Part::watch) {
            stepper.obey(action);
        } else {
            practice.obey(action);
        }
    }
}

}  // namespace marelle::cheese

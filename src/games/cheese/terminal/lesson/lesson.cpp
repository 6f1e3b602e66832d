#include "games/cheese/terminal/lesson/lesson.hpp"

#include "base/text.hpp"
#include "games/cheese/terminal/comparison.hpp"
#include "games/cheese/terminal/lesson/practice.hpp"
#include "screen/stepper.hpp"
#include "terminal/pages.hpp"

namespace marelle::cheese {
namespace {

constexpr std::array<SentenceKey, 3> part_names{"lesson.part.watch", "lesson.part.practise",
                                                "lesson.part.compare"};

/// Step 0 gives the idea. Then each cell is filled, and the path is rebuilt.
screen::Scene watch_scene(const Lesson& lesson, const screen::Stepper& stepper, int first,
                          const screen::Look& look) {
    const Size size = lesson.hunt().dp_table().size();
    const std::vector<Position>& best = lesson.hunt().optimal_path();
    const auto rank = static_cast<std::size_t>(stepper.rank);
    TableState state{rank};
    std::vector<screen::Note> notes;
    if (rank == 0) {
        notes = {{(look.by_lines ? Message("verbatim") : Message("lesson.screen.see_how"))
                      .with("text", Message("lesson.screen.idea"))},
                 {lesson.formula(), Ink::strong}};
        if (const auto ignored = ignored_start_note(lesson)) {
            notes.push_back(*ignored);
        }
    } else if (rank <= size.area()) {
        state.step = lesson.fill_step(size.position_of(rank - 1));
        notes = {{formula_of(state.step), Ink::clue}, {state.step.text}};
    } else {
        state.path.assign(best.end() - static_cast<std::ptrdiff_t>(rank - size.area()), best.end());
        state.step = lesson.rebuild_step(state.path.front());
        notes = {{state.step.text}};
    }
    notes.push_back(stepper.rank == stepper.last && !look.by_lines
                        ? screen::Note{Message("lesson.screen.your_turn"), Ink::accent}
                        : table_legend(lesson));
    return {table_board(lesson, state, first, look),
            {Message("screen.step").with("rank", stepper.rank).with("count", stepper.last)},
            std::move(notes)};
}

/// Goes to the step that a typed line asks for.
void obey_line(screen::Stepper& stepper, const std::string& line, Terminal& terminal) {
    const std::string typed = lower_case(line);
    if (const std::optional<std::int64_t> number = to_integer(typed)) {
        stepper.go_to(static_cast<int>(std::clamp<std::int64_t>(*number, 0, stepper.last)));
    } else if (typed == "p") {
        stepper.go_to(stepper.rank - 1);
    } else if (typed == "e" || typed == "f") {
        stepper.go_to(stepper.last);
    } else if (typed.empty() || typed == "a") {
        stepper.go_to(stepper.rank + 1, typed == "a");
    } else {
        terminal.announce({Message("lesson.choices"), Ink::bad});
    }
}

/// The whole comparison, as a document to scroll.
screen::Scene compare_scene(const Comparison& comparison, const screen::Look& look) {
    std::vector<screen::Line> lines;
    for (const std::vector<screen::Line>& section : comparison.sections(look)) {
        lines.insert(lines.end(), section.begin(), section.end());
    }
    return {{screen::Canvas::of(lines)}};
}

Message lesson_title(Part part) {
    std::vector<Message> names;
    for (std::size_t rank = 0; rank < part_names.size(); ++rank) {
        names.push_back(
            (static_cast<Part>(rank) == part ? Message("lesson.part.open") : Message("verbatim"))
                .with("text", Message(part_names.at(rank))));
    }
    return Message("lesson.screen.title").with("parts", names, "screen.between");
}

}  // namespace

void teach(const Lesson& lesson, const Teaching& teaching, Terminal& terminal) {
    const Hunt& hunt = lesson.hunt();
    const auto steps = static_cast<int>(hunt.dp_table().size().area() + hunt.optimal_path().size());
    screen::Stepper stepper{.last = steps, .delay = teaching.delay};
    Practice practice(lesson, teaching.first);
    std::optional<Comparison> comparison;
    Part part = teaching.part.value_or(Part::watch);
    const auto change_part = [&](const screen::Key& key) {
        const std::size_t step = key.name == "backtab" ? part_names.size() - 1 : 1;
        part = static_cast<Part>((static_cast<std::size_t>(part) + step) % part_names.size());
        stepper.running = false;
    };
    const screen::Draw draw = [&](const screen::Look& look) {
        screen::Page page{.title = lesson_title(part),
                          .keys = {{"lesson.keys.part", "tab backtab", change_part}}};
        if (part == Part::watch) {
            page.scene = watch_scene(lesson, stepper, teaching.first, look);
            page.keys = stepper.keys() + page.keys;
            if (stepper.rank < stepper.last) {
                page.question = {Message("lesson.watch_prompt"), [&](const std::string& line) {
                                     obey_line(stepper, line, terminal);
                                 }};
            }
        } else if (part == Part::practise) {
            page.scene = practice.scene(look);
            page.keys = page.keys + practice.keys();
            page.question = practice.question();
        } else {
            page.scene = compare_scene(*comparison, look);
            page.keys.push_back({"keys.scroll", "up down", {}, 2});
        }
        return page;
    };
    while (true) {
        if (part == Part::compare && !comparison) {
            comparison.emplace(hunt.puzzle(), teaching.first);
        }
        if (part == Part::compare && terminal.full_screen() == nullptr) {
            // Its sections do not fit on a screen together.
            terminal.write("\n");
            comparison->print(terminal, terminal.interactive());
            return;
        }
        const screen::Event event = run_page(draw, terminal, stepper.wait());
        if (event == screen::Event::leave || (event == screen::Event::end && teaching.part)) {
            return;
        }
        if (event == screen::Event::tick) {
            stepper.go_to(stepper.rank + 1, true);
        } else if (event == screen::Event::end) {
            change_part({});
        }
    }
}

}  // namespace marelle::cheese

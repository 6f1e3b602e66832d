#include "games/cheese/terminal/lesson/table.hpp"

#include "base/text.hpp"
#include "games/cheese/rules/rules.hpp"
#include "screen/layout.hpp"
#include "screen/tiles.hpp"

namespace marelle::cheese {
namespace {

template <class Number>
int widest_number(const Grid<Number>& numbers) {
    const auto [least, most] = std::minmax_element(numbers.cells().begin(), numbers.cells().end());
    return std::max(screen::width_of(std::to_string(*least)),
                    screen::width_of(std::to_string(*most)));
}

screen::Span value_span(const std::string& value, Position cell, const TableState& state) {
    const auto holds = [cell](const std::vector<Position>& cells) {
        return std::find(cells.begin(), cells.end(), cell) != cells.end();
    };
    if (cell == state.step.cell) {
        return {"[" + value + "]", {Ink::clue, true}};
    }
    if (holds(state.step.neighbours)) {
        return {"(" + value + ")", {Ink::clue}};
    }
    if (holds(state.path)) {
        return {" " + value + "*", {Ink::good}};
    }
    return {" " + value + " ", {value.ends_with("·") ? Ink::faint : Ink::plain}};
}

}  // namespace

screen::Board table_board(const Lesson& lesson, const TableState& state, int first,
                          const screen::Look& look) {
    const Puzzle& puzzle = lesson.hunt().puzzle();
    const Grid<Score>& table = lesson.hunt().dp_table();
    const bool weighted = is_weighted(puzzle);
    const int weight_width = widest_number(puzzle.values);
    const int value_width = widest_number(table);
    screen::Tiles tiles{Grid<screen::Line>(table.size()), state.step.cell, first};
    for (const Position cell : table.positions()) {
        std::string value = cell == state.step.cell ? state.entry : "·";
        if (table.size().index_of(cell) < state.known) {
            value = std::to_string(table[cell]);
        }
        const Score gain = value_of(puzzle, cell);
        std::string sign = gain == 1 ? "▲" : " ";
        if (weighted) {
            sign = pad_left((gain < 0 ? "" : "+") + std::to_string(gain), weight_width + 1);
        }
        tiles.cells[cell] = {{sign, {Ink::accent}},
                             value_span(pad_left(value, value_width), cell, state)};
    }
    return tiled(tiles, look);
}

Message formula_of(const LessonStep& step) {
    return verbatim(replace_all(replace_all(step.formula, " ", "\u00A0"), "\u00A0=", " ="));
}

std::optional<screen::Note> ignored_start_note(const Lesson& lesson) {
    const Puzzle& puzzle = lesson.hunt().puzzle();
    const Position start{0, 0};
    if (value_of(puzzle, start) == puzzle.values[start]) {
        return std::nullopt;
    }
    return screen::Note{Message("cheese.slip.counted_start"), Ink::accent};
}

screen::Note table_legend(const Lesson& lesson) {
    const bool weighted = is_weighted(lesson.hunt().puzzle());
    return {weighted ? Message("lesson.screen.legend_weights") : Message("lesson.screen.legend"),
            Ink::faint};
}

}  // namespace marelle::cheese

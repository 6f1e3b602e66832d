#include "games/binero/services/judges.hpp"

#include <algorithm>

#include "marelle/binero_classroom.hpp"

namespace marelle::binero {
namespace {

using marking::Case;
using marking::Fault;
using marking::Value;

Liste liste_of(const Value& cells) {
    Liste liste;
    for (const Value& cell : cells.items) {
        liste.push_back(cell.text);
    }
    return liste;
}

Grille grille_of(const Value& rows) {
    Grille grille;
    for (const Value& row : rows.items) {
        grille.push_back(liste_of(row));
    }
    return grille;
}

/// `g[6]` or `g[6][5]`, under the pupil's name for the grid.
Message indexed(std::string_view grid, std::initializer_list<int> indexes) {
    std::string text(grid.empty() ? "g" : grid);
    for (const int index : indexes) {
        text += '[' + std::to_string(index) + ']';
    }
    return verbatim(text);
}

/// The judge of a yes-or-no function, which `explain` puts into the words of the game.
template <Fault (*explain)(const Value& argument, std::string_view name)>
std::optional<Fault> judge_truth(const Case& call, const Value& got, std::string_view name) {
    const std::optional<Fault> fault = judge_plainly(call, got);
    return fault && fault->rule.is("marking.differs") ? explain(call.arguments.front(), name)
                                                      : fault;
}

Fault explain_run(const Value& argument, std::string_view /*name*/) {
    const Liste liste = liste_of(argument);
    bool has_empty_run = false;
    for (int first = 0; first + 3 <= std::ssize(liste); ++first) {
        const Liste three(liste.begin() + first, liste.begin() + first + 3);
        if (!verifie_consecutif(three)) {
            return {Message("marking.binero.run").with("digit", three[0]).with("index", first),
                    {{0, first}, {0, first + 1}, {0, first + 2}}};
        }
        has_empty_run |= three == Liste(3, "");
    }
    return {has_empty_run ? Message("marking.binero.empty_run") : Message("marking.binero.no_run")};
}

Fault explain_counts(const Value& argument, std::string_view /*name*/) {
    const Liste liste = liste_of(argument);
    const bool is_full = grille_complete({liste});
    return {(is_full ? Message("marking.binero.counts") : Message("marking.binero.counts_empty"))
                .with("zeros", std::count(liste.begin(), liste.end(), "0"))
                .with("ones", std::count(liste.begin(), liste.end(), "1"))};
}

Fault explain_twins(const Value& argument, std::string_view /*name*/) {
    const std::vector<Value>& items = argument.items;
    for (int second = 1; second < std::ssize(items); ++second) {
        for (int first = 0; first < second; ++first) {
            if (!alike(items[first], items[second])) {
                continue;
            }
            Fault fault{
                Message("marking.binero.twins").with("first", first).with("second", second)};
            for (const int index : {first, second}) {
                for (int column = 0; column < std::ssize(items[index].items); ++column) {
                    fault.cells.push_back({index, column});
                }
                if (!items[index].is_sequence()) {
                    fault.cells.push_back({0, index});
                }
            }
            return fault;
        }
    }
    return {Message("marking.binero.no_twins")};
}

Fault explain_gaps(const Value& argument, std::string_view name) {
    Fault fault{Message("marking.binero.full")};
    for (const Position cell : Positions(marking::size_of(argument))) {
        if (cell_of(argument, cell).text.empty()) {
            fault.cells.push_back(cell);
        }
    }
    if (!fault.cells.empty()) {
        const Position gap = fault.cells.front();
        fault.rule =
            Message("marking.binero.gap").with("cell", indexed(name, {gap.row, gap.column}));
    }
    return fault;
}

Message rule_of(const Violation& violation) {
    const bool in_row = violation.axis == Axis::row;
    if (violation.rule == Rule::triple) {
        return in_row ? Message("marking.binero.row_triple")
                      : Message("marking.binero.column_triple");
    }
    if (violation.rule == Rule::balance) {
        return in_row ? Message("marking.binero.row_balance")
                      : Message("marking.binero.column_balance");
    }
    return in_row ? Message("marking.binero.row_twins") : Message("marking.binero.column_twins");
}

Message place_of(const Violation& violation, std::string_view name) {
    std::vector<Message> places;
    std::vector<int> lines;
    for (const Position cell : violation.cells) {
        const int line = violation.axis == Axis::row ? cell.row : cell.column;
        if (violation.rule == Rule::triple) {
            places.push_back(indexed(name, {cell.row, cell.column}));
        } else if (std::find(lines.begin(), lines.end(), line) == lines.end()) {
            lines.push_back(line);
            places.push_back(violation.axis == Axis::row
                                 ? indexed(name, {line})
                                 : Message("marking.binero.column")
                                       .with("index", line)
                                       .with("cell", indexed(name, {0, line})));
        }
    }
    return Message("marking.binero.see").with("places", std::move(places));
}

Fault explain_grid(const Value& argument, std::string_view name) {
    if (Fault gaps = explain_gaps(argument, name); !gaps.cells.empty()) {
        return gaps;
    }
    const std::vector<Violation> violations = find_violations(*to_board(grille_of(argument)));
    if (violations.empty()) {
        return {Message("marking.binero.winning")};
    }
    const Violation& first = violations.front();
    return {rule_of(first).with("where", place_of(first, name)), first.cells};
}

std::optional<Fault> judge_transpose(const Case& call, const Value& got,
                                     std::string_view /*name*/) {
    if (alike(call.expected, got)) {
        return std::nullopt;
    }
    const bool is_grid = got.is_sequence() && (got.items.empty() || got.items[0].is_sequence());
    return Fault{is_grid ? Message("marking.binero.transpose") : Message("marking.binero.grid")};
}

bool asks_of_a_list(const Case& call) {
    return !call.arguments.empty() && call.arguments.front().is_sequence() &&
           call.expected.kind == Value::Kind::boolean;
}

bool is_about_a_grid(const Case& call) {
    return !call.arguments.empty() && is_grid_of(call.arguments.front(), is_classroom_cell);
}

bool asks_of_a_grid(const Case& call) {
    return asks_of_a_list(call) && is_about_a_grid(call) &&
           to_board(grille_of(call.arguments.front())).has_value();
}

}  // namespace

bool is_classroom_cell(const Value& value) {
    return value.kind == Value::Kind::text &&
           (value.text.empty() || value.text == "0" || value.text == "1");
}

std::vector<marking::Judge> exercise_judges() {
    return {{"binero.transpose", is_about_a_grid, judge_transpose},
            {"binero.run", asks_of_a_list, judge_truth<explain_run>},
            {"binero.counts", asks_of_a_list, judge_truth<explain_counts>},
            {"binero.twins", asks_of_a_list, judge_truth<explain_twins>},
            {"binero.full", asks_of_a_grid, judge_truth<explain_gaps>},
            {"binero.rules", asks_of_a_grid, judge_truth<explain_grid>}};
}

}  // namespace marelle::binero

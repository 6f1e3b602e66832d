#include "marking/binero_judges.hpp"

#include <algorithm>

#include "games/binero/rules/game.hpp"
#include "marelle/binero_classroom.hpp"

namespace marelle::marking {
namespace {

using binero::Grille;
using binero::Liste;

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

/// The judge of a yes-or-no function, where any true or false value will do but None, which is
/// what a function gives when it does not answer.
std::optional<Fault> judge_truth(const Case& call, const Value& got,
                                 Fault (*explain)(const Value& argument)) {
    if (got.kind != Value::Kind::none && is_true(got) == is_true(call.expected)) {
        return std::nullopt;
    }
    if (got.kind == Value::Kind::text && is_true(got)) {
        return Fault{Message("marking.binero.text")};
    }
    return explain(call.arguments.front());
}

Fault explain_run(const Value& argument) {
    const Liste liste = liste_of(argument);
    bool has_empty_run = false;
    for (int first = 0; first + 3 <= std::ssize(liste); ++first) {
        const Liste three(liste.begin() + first, liste.begin() + first + 3);
        if (!binero::verifie_consecutif(three)) {
            return {Message("marking.binero.run").with("digit", three[0]).with("index", first),
                    {{0, first}, {0, first + 1}, {0, first + 2}}};
        }
        has_empty_run |= three == Liste(3, "");
    }
    return {has_empty_run ? Message("marking.binero.empty_run") : Message("marking.binero.no_run")};
}

Fault explain_counts(const Value& argument) {
    const Liste liste = liste_of(argument);
    const bool is_full = binero::grille_complete({liste});
    return {(is_full ? Message("marking.binero.counts") : Message("marking.binero.counts_empty"))
                .with("zeros", std::count(liste.begin(), liste.end(), "0"))
                .with("ones", std::count(liste.begin(), liste.end(), "1"))};
}

Fault explain_twins(const Value& argument) {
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

Fault explain_gaps(const Value& argument) {
    Fault fault{Message("marking.binero.full")};
    for (const Position cell : Positions(size_of(argument))) {
        if (cell_of(argument, cell).text.empty()) {
            fault.cells.push_back(cell);
        }
    }
    if (!fault.cells.empty()) {
        fault.rule = Message("marking.binero.gap").with("cell", binero::cell_name(fault.cells[0]));
    }
    return fault;
}

Message rule_of(const binero::Violation& violation) {
    const bool in_row = violation.axis == binero::Axis::row;
    if (violation.rule == binero::Rule::triple) {
        return in_row ? Message("marking.binero.row_triple")
                      : Message("marking.binero.column_triple");
    }
    if (violation.rule == binero::Rule::balance) {
        return in_row ? Message("marking.binero.row_balance")
                      : Message("marking.binero.column_balance");
    }
    return in_row ? Message("marking.binero.row_twins") : Message("marking.binero.column_twins");
}

Fault explain_grid(const Value& argument) {
    if (Fault gaps = explain_gaps(argument); !gaps.cells.empty()) {
        return gaps;
    }
    const auto violations = binero::find_violations(*binero::to_board(grille_of(argument)));
    if (violations.empty()) {
        return {Message("marking.binero.winning")};
    }
    const binero::Violation& first = violations.front();
    return {Message("marking.binero.broken").with("rule", rule_of(first)).with("where", first.text),
            first.cells};
}

}  // namespace

std::optional<Fault> judge_transpose(const Case& call, const Value& got) {
    if (alike(call.expected, got)) {
        return std::nullopt;
    }
    const bool is_grid = got.is_sequence() && (got.items.empty() || got.items[0].is_sequence());
    return Fault{is_grid ? Message("marking.binero.transpose") : Message("marking.binero.grid")};
}

std::optional<Fault> judge_consecutif(const Case& call, const Value& got) {
    return judge_truth(call, got, explain_run);
}

std::optional<Fault> judge_parite(const Case& call, const Value& got) {
    return judge_truth(call, got, explain_counts);
}

std::optional<Fault> judge_identique(const Case& call, const Value& got) {
    return judge_truth(call, got, explain_twins);
}

std::optional<Fault> judge_complete(const Case& call, const Value& got) {
    return judge_truth(call, got, explain_gaps);
}

std::optional<Fault> judge_grille(const Case& call, const Value& got) {
    return judge_truth(call, got, explain_grid);
}

}  // namespace marelle::marking

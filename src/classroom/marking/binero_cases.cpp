// The statement speaks of square grids of even side, so no other is tried, and `verifie_identique`
// is never asked whether two empty cells or two unfinished rows are equal.

#include <algorithm>

#include "binero/game.hpp"
#include "classroom/marking/binero_grids.hpp"
#include "classroom/marking/cases.hpp"
#include "marelle/binero_classroom.hpp"

namespace marelle::marking {
namespace {

using binero::Grille;
using binero::Liste;

Value value_of(const Liste& liste) {
    Value cells = Value::list({});
    for (const std::string& cell : liste) {
        cells.items.push_back(Value::string(cell));
    }
    return cells;
}

Value value_of(const Grille& grille) {
    Value rows = Value::list({});
    for (const Liste& row : grille) {
        rows.items.push_back(value_of(row));
    }
    return rows;
}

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

/// Every list of `length` items taken from `items`.
template <class Item>
std::vector<std::vector<Item>> all_lists(const std::vector<Item>& items, int length) {
    std::vector<std::vector<Item>> lists(1);
    for (int rank = 0; rank < length; ++rank) {
        std::vector<std::vector<Item>> longer;
        for (const std::vector<Item>& list : lists) {
            for (const Item& item : items) {
                longer.push_back(list);
                longer.back().push_back(item);
            }
        }
        lists = std::move(longer);
    }
    return lists;
}

/// Lines of those lengths, full ones first: all of them while they are few, else a sample.
std::vector<Liste> lines_to_try(std::initializer_list<int> lengths, Random& random) {
    std::vector<Liste> lines;
    for (const int length : lengths) {
        for (const Liste& cells : {Liste{"0", "1"}, Liste{"0", "1", ""}}) {
            if (length <= (cells.size() == 2 ? 6 : 4)) {
                const std::vector<Liste> all = all_lists(cells, length);
                lines.insert(lines.end(), all.begin(), all.end());
                continue;
            }
            for (int made = 0; made < 30; ++made) {
                std::generate_n(std::back_inserter(lines.emplace_back()), length,
                                [&] { return random.pick(cells); });
            }
        }
    }
    return lines;
}

Grille draw_grille(int side, const Liste& cells, Random& random) {
    Grille grille(side, Liste(side));
    for (Liste& row : grille) {
        std::generate(row.begin(), row.end(), [&] { return random.pick(cells); });
    }
    return grille;
}

/// Adds the call of `function` on each input, with the engine's answer.
template <class Input>
void add_calls(Check& check, const std::vector<Input>& inputs, bool (*function)(const Input&)) {
    for (const Input& input : inputs) {
        check.cases.push_back({{value_of(input)}, Value::boolean(function(input))});
    }
}

/// The judge of a yes-or-no function, where any true or false value will do.
template <Fault (*explain)(const Value& argument)>
std::optional<Fault> judge_truth(const Case& call, const Value& got) {
    if (is_true(got) == is_true(call.expected)) {
        return std::nullopt;
    }
    if (got.kind == Value::Kind::text && is_true(got)) {
        return Fault{Message("marking.binero.text")};
    }
    return explain(call.arguments.front());
}

std::optional<Fault> judge_transpose(const Case& call, const Value& got) {
    if (alike(call.expected, got)) {
        return std::nullopt;
    }
    const bool is_grid = got.is_sequence() && (got.items.empty() || got.items[0].is_sequence());
    return Fault{is_grid ? Message("marking.binero.transpose") : Message("marking.binero.grid")};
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

Check transpose_check(Random& random) {
    Check check{.judge = judge_transpose};
    // Most mistakes show on this one, in which each move of a cell can be seen.
    std::vector<Grille> grids{{{"0", "1"}, {"", "0"}}};
    for (const int side : {2, 4, 6, 8}) {
        for (int made = 0; made < 6; ++made) {
            grids.push_back(draw_grille(side, {"0", "1", ""}, random));
        }
    }
    for (const Grille& grille : grids) {
        check.cases.push_back({{value_of(grille)}, value_of(binero::transpose(grille))});
    }
    return check;
}

Check twins_check(Random& random) {
    Check check{.judge = judge_truth<explain_twins>};
    for (const int length : {2, 3}) {
        add_calls<Liste>(check, all_lists<std::string>({"0", "1"}, length),
                         binero::verifie_identique);
    }
    const std::vector<Liste> pairs = all_lists<std::string>({"0", "1"}, 2);
    add_calls<Grille>(check, all_lists(pairs, 2), binero::verifie_identique);
    add_calls<Grille>(check, {{{"0", ""}, {"", "0"}}}, binero::verifie_identique);
    for (const int side : {4, 6, 8}) {
        std::vector<Liste> rows = all_lists<std::string>({"0", "1"}, side);
        for (int second = 0; second < side; ++second) {
            // A row copied onto itself leaves them all different.
            for (int first = 0; first <= second; ++first) {
                random.shuffle(rows);
                Grille grille(rows.begin(), rows.begin() + side);
                grille[second] = grille[first];
                add_calls<Grille>(check, {grille}, binero::verifie_identique);
            }
        }
    }
    return check;
}

Check complete_check(Random& random) {
    Check check{.judge = judge_truth<explain_gaps>};
    for (const int side : {2, 4, 6, 8}) {
        std::vector<Grille> grids{Grille(side, Liste(side, "0")), Grille(side, Liste(side, "1"))};
        for (const Position cell : Positions({side, side})) {
            const Grille full = draw_grille(side, {"0", "1"}, random);
            if (side <= 4 || cell.row == cell.column) {
                grids.insert(grids.end(), {full, full});
                grids.back()[cell.row][cell.column].clear();
            }
        }
        grids.emplace_back(side, Liste(side));
        add_calls(check, grids, binero::grille_complete);
    }
    return check;
}

}  // namespace

std::vector<Check> binero_checks() {
    Random random(1);
    Check runs{.judge = judge_truth<explain_run>};
    add_calls(runs, lines_to_try({3, 4, 6, 8}, random), binero::verifie_consecutif);
    Check counts{.judge = judge_truth<explain_counts>};
    add_calls(counts, lines_to_try({2, 4, 6, 8}, random), binero::verifie_parite);
    Check whole{.judge = judge_truth<explain_grid>};
    for (const int side : {4, 6, 8}) {
        for (const binero::Board& board : grids_to_verify(side)) {
            add_calls(whole, {binero::to_grille(board)}, binero::verifie_grille);
        }
    }
    return {transpose_check(random), runs, counts, twins_check(random),
            complete_check(random),  whole};
}

}  // namespace marelle::marking

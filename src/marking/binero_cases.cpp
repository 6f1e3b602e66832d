// The statement speaks of square grids of side 4, 6, 8…, so no other grid or line is tried, and
// `verifie_identique` is never asked whether two empty cells or two unfinished rows are equal.

#include <algorithm>
#include <array>

#include "games/binero/rules/game.hpp"
#include "marelle/binero_classroom.hpp"
#include "marking/binero_grids.hpp"
#include "marking/binero_judges.hpp"

namespace marelle::marking {
namespace {

using binero::Grille;
using binero::Liste;

constexpr std::array grid_sides{4, 6, 8};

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

/// For each side, the full lines then the others. All are tried up to six cells if they are full,
/// and up to `longest_complete` if not. The rest are a sample.
std::vector<Liste> lines_to_try(int longest_complete, Random& random) {
    std::vector<Liste> lines;
    for (const int length : grid_sides) {
        for (const Liste& cells : {Liste{"0", "1"}, Liste{"0", "1", ""}}) {
            if (length <= (cells.size() == 2 ? 6 : longest_complete)) {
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

Check transpose_check(Random& random) {
    Check check{.judge = judge_transpose};
    // Most mistakes show on this one, which the pupil knows and whose few digits are easy to
    // follow.
    std::vector<Grille> grids{binero::to_grille(binero::starter(1)->clues)};
    for (const int side : grid_sides) {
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
    Check check{.judge = judge_identique};
    for (const int length : {2, 3}) {
        add_calls<Liste>(check, all_lists<std::string>({"0", "1"}, length),
                         binero::verifie_identique);
    }
    const std::vector<Liste> pairs = all_lists<std::string>({"0", "1"}, 2);
    add_calls<Grille>(check, all_lists(pairs, 2), binero::verifie_identique);
    add_calls<Grille>(check, {{{"0", ""}, {"", "0"}}}, binero::verifie_identique);
    for (const int side : grid_sides) {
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
    Check check{.judge = judge_complete};
    for (const int side : grid_sides) {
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
    Check runs{.judge = judge_consecutif};
    add_calls(runs, lines_to_try(6, random), binero::verifie_consecutif);
    Check counts{.judge = judge_parite};
    // The order of the cells matters little to a count, and each call costs time in a browser.
    add_calls(counts, lines_to_try(4, random), binero::verifie_parite);
    Check whole{.judge = judge_grille};
    for (const int side : grid_sides) {
        for (const binero::Board& board : grids_to_verify(side)) {
            add_calls(whole, {binero::to_grille(board)}, binero::verifie_grille);
        }
    }
    return {transpose_check(random), runs, counts, twins_check(random),
            complete_check(random),  whole};
}

}  // namespace marelle::marking

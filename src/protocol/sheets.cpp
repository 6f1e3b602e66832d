#include "protocol/sheets.hpp"

#include <set>
#include <span>

#include "base/words.hpp"

namespace marelle::protocol {
namespace {

Result<void> check_sheet_count(std::size_t names, std::size_t each) {
    if (names * std::uint64_t{each} > limits::printed_puzzles) {
        return fail(Message("limit.printed").with("limit", limits::printed_puzzles));
    }
    return {};
}

}  // namespace

Result<std::vector<sheets::Set>> make_sets(const Wanted& wanted,
                                           const std::vector<std::string>& names, int each,
                                           const Progress& progress) {
    if (const Result<void> allowed = check_sheet_count(names.size(), each); !allowed) {
        return fail(allowed.error());
    }
    // The smallest sizes have few puzzles: this many repeats in a row mean that all were seen.
    constexpr int most_repeats = 200;
    const std::size_t total = names.size() * static_cast<std::size_t>(each);
    std::vector<AnyPuzzle> puzzles;
    std::set<std::string> codes;
    const Progress overall = [&](double) {
        return keep_going(progress,
                          static_cast<double>(puzzles.size()) / static_cast<double>(total));
    };
    for (int index = 0, repeats = 0; puzzles.size() < total; ++index) {
        Result<AnyPuzzle> puzzle =
            overall(0) ? make_puzzle(wanted, index, overall) : fail(stopped());
        if (!puzzle) {
            return fail(puzzle.error());
        }
        if (codes.insert(to_code(*puzzle)).second) {
            puzzles.push_back(std::move(*puzzle));
            repeats = 0;
        } else if (++repeats == most_repeats) {
            break;
        }
    }
    return deal_sets(puzzles, names, each);
}

Result<std::vector<sheets::Set>> deal_sets(const std::vector<AnyPuzzle>& puzzles,
                                           const std::vector<std::string>& names,
                                           std::optional<int> each) {
    const std::size_t per_name = each ? static_cast<std::size_t>(*each) : puzzles.size();
    if (const Result<void> allowed = check_sheet_count(names.size(), per_name); !allowed) {
        return fail(allowed.error());
    }
    if (each && names.size() * per_name > puzzles.size()) {
        return fail(Message("print.too_few")
                        .with("needed", static_cast<std::int64_t>(names.size() * per_name))
                        .with("count", static_cast<std::int64_t>(puzzles.size())));
    }
    std::vector<sheets::Set> sets;
    for (const std::string& name : names) {
        const std::span dealt =
            std::span(puzzles).subspan(each ? sets.size() * per_name : 0, per_name);
        sets.push_back({name, {dealt.begin(), dealt.end()}});
    }
    return sets;
}

int usual_per_page(const Wanted& wanted) {
    const Size size = std::visit([](const auto& params) { return params.size; }, wanted.params);
    return sheets::usual_per_page(name_of(game_of(wanted.params)), size);
}

int usual_per_page(const std::vector<sheets::Set>& sets) {
    auto fitting = static_cast<int>(sets.at(0).puzzles.size());
    for (const sheets::Set& set : sets) {
        for (const AnyPuzzle& puzzle : set.puzzles) {
            fitting = std::min(fitting,
                               sheets::usual_per_page(name_of(game_of(puzzle)), size_of(puzzle)));
        }
    }
    return fitting;
}

}  // namespace marelle::protocol

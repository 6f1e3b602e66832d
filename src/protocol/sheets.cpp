#include "protocol/sheets.hpp"

#include <map>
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

/// Up to `count` different puzzles: the smallest sizes have few.
Result<std::vector<AnyPuzzle>> different_puzzles(const Wanted& wanted, std::size_t count,
                                                 const Progress& progress) {
    constexpr int most_repeats = 200;
    std::vector<AnyPuzzle> puzzles;
    std::set<std::string> codes;
    for (int index = 0, repeats = 0; puzzles.size() < count && repeats < most_repeats; ++index) {
        Result<AnyPuzzle> puzzle =
            keep_going(progress) ? make_puzzle(wanted, index, progress) : fail(stopped());
        if (!puzzle) {
            return fail(puzzle.error());
        }
        const bool is_new = codes.insert(to_code(*puzzle)).second;
        repeats = is_new ? 0 : repeats + 1;
        if (is_new) {
            puzzles.push_back(std::move(*puzzle));
        }
    }
    return puzzles;
}

}  // namespace

Result<std::vector<sheets::Set>> make_sets(const Wanted& wanted,
                                           const std::vector<std::string>& names, int each,
                                           int per_page, const Progress& progress) {
    const Result<void> allowed = check_sheet_count(names.size(), each).and_then([&] {
        return sheets::check_page_count(std::int64_t{(each + per_page - 1) / per_page} *
                                        std::ssize(names));
    });
    if (!allowed) {
        return fail(allowed.error());
    }
    if (wanted.number) {
        return different_puzzles(wanted, names.size() * each, progress)
            .and_then([&](const auto& puzzles) { return deal_sets(puzzles, names, each); });
    }
    std::vector<sheets::Set> sets;
    const Progress overall = [&](double) {
        return keep_going(progress,
                          static_cast<double>(sets.size()) / static_cast<double>(names.size()));
    };
    std::map<std::string, int> namesakes;
    for (const std::string& name : names) {
        Wanted own = wanted;
        if (!name.empty()) {
            own.seed = Random(wanted.seed, hash_of(name) + namesakes[name]++).next();
        }
        const auto dealt = different_puzzles(own, each, overall).and_then([&](const auto& puzzles) {
            return deal_sets(puzzles, {name}, each);
        });
        if (!dealt) {
            return dealt;
        }
        sets.push_back(dealt->front());
    }
    return sets;
}

std::optional<Error> shared_puzzles(const std::vector<sheets::Set>& sets) {
    std::map<std::string, int> uses;
    int shared = 0;
    for (const sheets::Set& set : sets) {
        for (const AnyPuzzle& puzzle : set.puzzles) {
            shared += ++uses[to_code(puzzle)] == 2 ? 1 : 0;
        }
    }
    return shared == 0 ? std::nullopt
                       : std::optional(Error{Message("print.shared").with("count", shared)});
}

int usual_sheet_side(GameId game) {
    // The usual size for a game is too easy once its walls are drawn.
    const auto side = [](const auto& params) { return params.size.rows; };
    return game == GameId::maze ? 12 : std::visit(side, params_for(game));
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

#include "sheets/dealing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "marelle/random.hpp"

namespace marelle::sheets {
namespace {

Result<void> check_amount(std::int64_t names, std::int64_t each, int per_page) {
    if (names * each > limits::printed_puzzles) {
        return fail(Message("limit.printed").with("limit", limits::printed_puzzles));
    }
    return check_page_count(names * ((each + per_page - 1) / per_page));
}

Error too_few(std::int64_t needed, std::int64_t count) {
    return {Message("print.too_few").with("needed", needed).with("count", count)};
}

Result<std::vector<Printable>> different_puzzles(const Supply& supply, std::uint64_t seed,
                                                 std::int64_t count, const Progress& progress) {
    // The smallest sizes have few puzzles: this many repeats in a row mean that all were seen.
    constexpr int most_repeats = 200;
    std::vector<Printable> puzzles;
    std::set<std::string> codes;
    for (int index = 0, repeats = 0; std::ssize(puzzles) < count; ++index) {
        Result<Printable> puzzle =
            keep_going(progress) ? supply.make(seed, index, progress) : fail(stopped());
        if (!puzzle) {
            return fail(puzzle.error());
        }
        if (codes.insert(puzzle->code).second) {
            puzzles.push_back(std::move(*puzzle));
            repeats = 0;
        } else if (++repeats == most_repeats) {
            return fail(too_few(count, std::ssize(puzzles)));
        }
    }
    return puzzles;
}

/// All that a pupil's puzzles depend on, beside the seed.
struct Draw {
    std::string name;
    std::optional<Accents> accents;
    /// How many pupils of that name come earlier in the list.
    std::uint64_t namesakes = 0;

    std::uint64_t seed_from(std::uint64_t seed) const {
        const std::string spelling = accents ? with_accents(name, *accents) : name;
        return name.empty() ? seed : Random(seed, hash_of(spelling) + namesakes).next();
    }
};

std::vector<Draw> draws_of(const Order& order) {
    std::vector<Draw> draws;
    std::map<std::string, std::uint64_t> seen;
    for (const std::string& name : order.names) {
        const std::string spelling = order.accents ? with_accents(name, *order.accents) : name;
        draws.push_back({name, order.accents, seen[spelling]++});
    }
    return draws;
}

/// The ways in which a name may have been dealt to, in a list that has changed since.
std::vector<Draw> former_draws_of(const Order& order) {
    constexpr std::uint64_t most_namesakes = 4;
    std::vector<Draw> draws;
    for (std::uint64_t namesakes = 0; namesakes < most_namesakes; ++namesakes) {
        for (const std::string& name : order.names) {
            draws.push_back({name, Accents::composed, namesakes});
            if (!is_ascii(name)) {
                draws.push_back({name, Accents::decomposed, namesakes});
            }
        }
    }
    return draws;
}

Result<Draw> draw_stamped(const Stamp& stamp, const Supply& supply, const Order& order,
                          const Progress& progress) {
    for (const Draw& draw : former_draws_of(order)) {
        const auto puzzles =
            different_puzzles(supply, draw.seed_from(*supply.seed), *order.count, progress);
        if (!puzzles) {
            return fail(puzzles.error());
        }
        if (stamp_of(*puzzles, supply.seed) == stamp) {
            return draw;
        }
    }
    return fail(Message("print.stamp.unknown").with("stamp", stamp.text()));
}

/// A draw for each pupil, such that each stamp of the order comes out.
Result<std::vector<Draw>> stamped_draws(const Supply& supply, Order order,
                                        const Progress& progress) {
    std::vector<Draw> stamped;
    for (const Stamp& stamp : order.stamps) {
        const Result<Draw> draw = draw_stamped(stamp, supply, order, progress);
        if (!draw) {
            return fail(draw.error());
        }
        stamped.push_back(*draw);
        // A list has all its accents one way, so this sheet speaks for the others.
        order.accents = draw->accents == Accents::decomposed ? draw->accents : order.accents;
    }
    std::vector<Draw> draws = draws_of(order);
    const auto is_alike = [&](const Draw& left, const Draw& right) {
        return left.seed_from(*supply.seed) == right.seed_from(*supply.seed);
    };
    const auto is_among_draws = [&](const Draw& draw, const std::vector<Draw>& others) {
        return std::any_of(others.begin(), others.end(),
                           [&](const Draw& other) { return is_alike(draw, other); });
    };
    for (std::size_t rank = 0; rank < stamped.size(); ++rank) {
        const Draw& wanted = stamped[rank];
        if (is_among_draws(wanted, draws)) {
            continue;
        }
        const auto namesake = std::find_if(draws.rbegin(), draws.rend(), [&](const Draw& draw) {
            return draw.name == wanted.name && !is_among_draws(draw, stamped);
        });
        if (namesake == draws.rend()) {
            return fail(Message("print.stamp.unknown").with("stamp", order.stamps[rank].text()));
        }
        *namesake = wanted;
    }
    return draws;
}

/// The same, even if the list's first names and surnames have changed places since.
Result<std::vector<Draw>> draws_in_either_order(const Supply& supply, Order order,
                                                const Progress& progress) {
    Result<std::vector<Draw>> draws = stamped_draws(supply, order, progress);
    if (draws || order.swapped.empty() || order.swapped == order.names) {
        return draws;
    }
    std::swap(order.names, order.swapped);
    return stamped_draws(supply, order, progress);
}

void warn_of_shared_puzzles(Printout& printout) {
    std::map<std::string_view, int> uses;
    int shared = 0;
    for (const Set& set : printout.sets) {
        for (const Printable& puzzle : set.puzzles) {
            shared += ++uses[puzzle.code] == 2 ? 1 : 0;
        }
    }
    if (shared > 0) {
        printout.warnings.push_back({Message("print.shared").with("count", shared)});
    }
}

}  // namespace

Result<Printout> deal(const std::vector<Printable>& puzzles, const Order& order) {
    const std::ptrdiff_t names = std::ssize(order.names);
    const std::ptrdiff_t share = std::ssize(puzzles) / names;
    const bool same_for_all = !order.count && share == 0;
    const std::ptrdiff_t each = same_for_all  ? std::ssize(puzzles)
                                : order.count ? *order.count
                                              : share;
    if (const Result<void> allowed = check_amount(names, each, most_per_page); !allowed) {
        return fail(allowed.error());
    }
    const std::int64_t spare = std::ssize(puzzles) - names * each;
    if (order.count && spare < 0) {
        return fail(too_few(names * each, std::ssize(puzzles)));
    }
    Printout printout;
    if (same_for_all) {
        printout.warnings.push_back({Message("print.same_for_all")});
    } else if (!order.count && spare > 0) {
        printout.warnings.push_back({Message("print.left_over").with("count", spare)});
    }
    auto fitting = static_cast<int>(each);
    for (const std::string& name : order.names) {
        const auto first = puzzles.begin() + (same_for_all ? 0 : std::ssize(printout.sets) * each);
        printout.sets.push_back({name, {first, first + each}});
        for (const Printable& puzzle : printout.sets.back().puzzles) {
            fitting = std::min(fitting, puzzle.per_page);
        }
    }
    printout.setup = {order.paper, order.per_page.value_or(fitting), order.language};
    return printout;
}

Result<Printout> deal(const Supply& supply, Order order, const Progress& progress) {
    const std::int64_t names = std::ssize(order.names);
    const int per_page = order.per_page.value_or(supply.per_page);
    order.count = order.count.value_or(per_page);
    if (const Result<void> allowed = check_amount(names, *order.count, per_page); !allowed) {
        return fail(allowed.error());
    }
    if (!supply.seed) {
        return different_puzzles(supply, 0, names * *order.count, progress)
            .and_then([&order](const std::vector<Printable>& all) { return deal(all, order); });
    }
    Printout printout{.setup = {order.paper, per_page, order.language, supply.seed}};
    const Progress overall = [&](double /*done*/) {
        return keep_going(progress,
                          static_cast<double>(printout.sets.size()) / static_cast<double>(names));
    };
    const Result<std::vector<Draw>> draws = draws_in_either_order(supply, order, overall);
    if (!draws) {
        return fail(draws.error());
    }
    for (const Draw& draw : *draws) {
        auto puzzles =
            different_puzzles(supply, draw.seed_from(*supply.seed), *order.count, overall);
        if (!puzzles) {
            return fail(puzzles.error());
        }
        printout.sets.push_back({order.names[printout.sets.size()], std::move(*puzzles)});
        if (draw.namesakes == 1 && order.stamps.empty()) {
            printout.warnings.push_back({Message("print.namesakes").with("name", draw.name)});
        }
    }
    warn_of_shared_puzzles(printout);
    return printout;
}

}  // namespace marelle::sheets

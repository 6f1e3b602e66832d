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
    Dealt::Hand hand;
    std::optional<Accents> accents;

    std::uint64_t seed_from(std::uint64_t seed) const {
        return name.empty() ? seed : Random(seed, hand.key).next();
    }
};

/// The same whatever the order, the case and the accents of the name's words.
std::uint64_t pupil_called(const std::string& name) {
    const std::string plain = replace_all(folded(name), "-", " ");
    std::uint64_t sum = 0;
    for (const std::string_view word : words_of(plain)) {
        sum += hash_of(word);
    }
    return sum;
}

/// For a pupil who comes after that many `namesakes`.
Draw draw_for(const std::string& name, std::optional<Accents> accents, std::uint64_t namesakes) {
    const std::string spelling = accents ? with_accents(name, *accents) : name;
    return {name, {pupil_called(name), hash_of(spelling) + namesakes}, accents};
}

std::vector<Dealt::Hand> hands_of(const Dealt& dealt, std::uint64_t pupil) {
    std::vector<Dealt::Hand> hands = dealt.hands;
    std::erase_if(hands, [pupil](const Dealt::Hand& hand) { return hand.pupil != pupil; });
    return hands;
}

/// The set that the order prints again; one with no hands if there is none.
Dealt former_set(const Order& order, std::uint64_t seed) {
    const auto is_the_one = [&](const Dealt& dealt) {
        const auto was_in_it = [&dealt](const std::string& name) {
            return !hands_of(dealt, pupil_called(name)).empty();
        };
        return dealt.seed == seed &&
               2 * std::count_if(order.names.begin(), order.names.end(), was_in_it) >
                   std::ssize(order.names);
    };
    const auto found = std::find_if(order.printed.rbegin(), order.printed.rend(), is_the_one);
    return found == order.printed.rend() ? Dealt{seed, {}} : *found;
}

std::vector<Draw> draws_of(const Order& order, const Dealt& former) {
    std::vector<Draw> draws;
    std::map<std::uint64_t, std::uint64_t> spellings;
    std::map<std::uint64_t, std::size_t> pupils;
    for (const std::string& name : order.names) {
        const std::uint64_t namesakes = spellings[draw_for(name, order.accents, 0).hand.key]++;
        Dealt::Hand& hand = draws.emplace_back(draw_for(name, order.accents, namesakes)).hand;
        const std::vector<Dealt::Hand> had = hands_of(former, hand.pupil);
        const std::size_t rank = pupils[hand.pupil]++;
        if (rank < had.size() && std::count(had.begin(), had.end(), hand) == 0) {
            hand = had[rank];
        }
    }
    return draws;
}

bool has_hand(const std::vector<Draw>& draws, const Dealt::Hand& hand) {
    return std::any_of(draws.begin(), draws.end(),
                       [&hand](const Draw& draw) { return draw.hand == hand; });
}

/// Puts back each namesake who has left, unless those who remain are all `known`. A list cannot say
/// which of them it has lost.
void add_namesakes(std::vector<Draw>& draws, const Dealt& former, const std::vector<Draw>& known) {
    for (const Dealt::Hand& hand : former.hands) {
        const auto unsure = std::find_if(draws.rbegin(), draws.rend(), [&](const Draw& draw) {
            return draw.hand.pupil == hand.pupil && !has_hand(known, draw.hand);
        });
        if (unsure != draws.rend() && !has_hand(draws, hand)) {
            draws.insert(unsure.base(), Draw{unsure->name, hand, std::nullopt});
        }
    }
}

/// The ways in which a name may have been dealt to, in a list that has changed since.
std::vector<Draw> former_draws_of(const Order& order, const Dealt& former) {
    constexpr std::uint64_t most_namesakes = 4;
    std::vector<Draw> draws;
    if (!former.hands.empty()) {
        draws = draws_of(order, former);
        add_namesakes(draws, former, {});
    }
    for (std::uint64_t namesakes = 0; namesakes < most_namesakes; ++namesakes) {
        for (const std::string& name : order.names) {
            draws.push_back(draw_for(name, Accents::composed, namesakes));
            if (!is_ascii(name)) {
                draws.push_back(draw_for(name, Accents::decomposed, namesakes));
            }
        }
    }
    return draws;
}

Result<Draw> draw_stamped(const Stamp& stamp, const Supply& supply, const Order& order,
                          const Progress& progress) {
    for (const Draw& draw : former_draws_of(order, former_set(order, *supply.seed))) {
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
    const Dealt former = former_set(order, *supply.seed);
    std::vector<Draw> draws = draws_of(order, former);
    for (std::size_t rank = 0; rank < stamped.size(); ++rank) {
        const Draw& wanted = stamped[rank];
        if (has_hand(draws, wanted.hand)) {
            continue;
        }
        const auto namesake = std::find_if(draws.rbegin(), draws.rend(), [&](const Draw& draw) {
            return draw.name == wanted.name && !has_hand(stamped, draw.hand);
        });
        if (namesake == draws.rend()) {
            return fail(Message("print.stamp.unknown").with("stamp", order.stamps[rank].text()));
        }
        *namesake = wanted;
    }
    add_namesakes(draws, former, stamped);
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
    draws = stamped_draws(supply, order, progress);
    for (std::size_t rank = 0; draws && rank < draws->size(); ++rank) {
        std::string& name = (*draws)[rank].name;
        const auto place = std::find(order.names.begin(), order.names.end(), name);
        name = order.swapped[static_cast<std::size_t>(place - order.names.begin())];
    }
    return draws;
}

/// The set with its newcomers, if it has any.
std::optional<Dealt> with_newcomers(Dealt set, const std::vector<Draw>& draws) {
    const std::size_t count = set.hands.size();
    for (const Draw& draw : draws) {
        if (!draw.name.empty() && std::count(set.hands.begin(), set.hands.end(), draw.hand) == 0) {
            set.hands.push_back(draw.hand);
        }
    }
    return set.hands.size() > count ? std::optional(set) : std::nullopt;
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
    const bool is_told = !order.stamps.empty() && draws->size() == order.names.size();
    std::map<std::uint64_t, int> bearers;
    for (const Draw& draw : *draws) {
        auto puzzles =
            different_puzzles(supply, draw.seed_from(*supply.seed), *order.count, overall);
        if (!puzzles) {
            return fail(puzzles.error());
        }
        printout.sets.push_back({draw.name, std::move(*puzzles)});
        if (++bearers[draw.hand.pupil] == 2 && !is_told) {
            printout.warnings.push_back({Message("print.namesakes").with("name", draw.name)});
        }
    }
    // A stamp may be given with only some of its set's pupils.
    if (order.stamps.empty()) {
        printout.dealt = with_newcomers(former_set(order, *supply.seed), *draws);
    }
    warn_of_shared_puzzles(printout);
    return printout;
}

}  // namespace marelle::sheets

#include "sheets/dealing.hpp"

#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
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

void warn_of_shared_puzzles(Job& job) {
    std::map<std::string_view, int> uses;
    int shared = 0;
    for (const Set& set : job.sets) {
        for (const Printable& puzzle : set.puzzles) {
            shared += ++uses[puzzle.code] == 2 ? 1 : 0;
        }
    }
    if (shared > 0) {
        job.warnings.push_back({Message("print.shared").with("count", shared)});
    }
}

}  // namespace

Result<Job> deal(const std::vector<Printable>& puzzles, const Order& order) {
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
    Job job;
    if (same_for_all) {
        job.warnings.push_back({Message("print.same_for_all")});
    } else if (!order.count && spare > 0) {
        job.warnings.push_back({Message("print.left_over").with("count", spare)});
    }
    auto fitting = static_cast<int>(each);
    for (const std::string& name : order.names) {
        const auto first = puzzles.begin() + (same_for_all ? 0 : std::ssize(job.sets) * each);
        job.sets.push_back({name, {first, first + each}});
        for (const Printable& puzzle : job.sets.back().puzzles) {
            fitting = std::min(fitting, puzzle.per_page);
        }
    }
    job.setup = {order.paper, order.per_page.value_or(fitting), order.language};
    return job;
}

Result<Job> deal(const Supply& supply, Order order, const Progress& progress) {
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
    Job job{.setup = {order.paper, per_page, order.language, supply.seed}};
    const Progress overall = [&](double /*done*/) {
        return keep_going(progress,
                          static_cast<double>(job.sets.size()) / static_cast<double>(names));
    };
    std::map<std::string_view, int> namesakes;
    for (const std::string& name : order.names) {
        const std::uint64_t stream = hash_of(name) + namesakes[name]++;
        const std::uint64_t seed =
            name.empty() ? *supply.seed : Random(*supply.seed, stream).next();
        auto puzzles = different_puzzles(supply, seed, *order.count, overall);
        if (!puzzles) {
            return fail(puzzles.error());
        }
        job.sets.push_back({name, std::move(*puzzles)});
    }
    warn_of_shared_puzzles(job);
    return job;
}

}  // namespace marelle::sheets

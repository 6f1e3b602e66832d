#include "front/daily/standing.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace marelle::daily {
namespace {

/// Clocks around the world are up to 26 hours apart.
constexpr int most_days_ahead = 2;

/// A day that counts, as the end of its streak.
struct Run {
    Moment begun;
    int length = 0;
};

using Runs = std::map<Day, Run>;

/// True if no day after the `last` that counts was missed by `now`.
bool reaches(const Runs::value_type& last, Moment now) {
    const Moment back_there{now.ms, last.second.begun.offset_minutes};
    return std::min(day_at(now), day_at(back_there)) <= last.first + 1;
}

Runs runs_of(const Attempts& attempts) {
    Runs runs;
    for (const Attempt& attempt : attempts) {
        if (attempt.finish && is_on_time(attempt, attempt.finish->ms)) {
            Moment& begun = runs.try_emplace(attempt.day, Run{attempt.begun}).first->second.begun;
            begun = attempt.begun.ms < begun.ms ? attempt.begun : begun;
        }
    }
    const Runs::value_type* last = nullptr;
    for (Runs::value_type& each : runs) {
        const bool goes_on = last != nullptr && reaches(*last, each.second.begun);
        each.second.length = goes_on ? last->second.length + 1 : 1;
        last = &each;
    }
    return runs;
}

LevelResults sum_up(Level level, const std::vector<Outcome>& outcomes) {
    const Outcome best = *std::min_element(outcomes.begin(), outcomes.end());
    Outcome sum;
    std::int64_t alike = 0;
    for (const Outcome& outcome : outcomes) {
        if (outcome.helped == best.helped) {
            sum.faults += outcome.faults;
            sum.elapsed_ms += outcome.elapsed_ms;
            ++alike;
        }
    }
    const auto mean = [alike](std::int64_t total) { return (total + alike / 2) / alike; };
    return {level,
            static_cast<int>(outcomes.size()),
            best,
            {best.helped, mean(sum.faults), mean(sum.elapsed_ms)}};
}

}  // namespace

Streak streak_of(const Attempts& attempts, Moment now) {
    const Runs runs = runs_of(attempts);
    const Day today = day_at(now);
    Streak streak;
    const Runs::value_type* last = nullptr;
    for (const Runs::value_type& each : runs) {
        streak.longest = std::max(streak.longest, each.second.length);
        // A day that is later still was played under a clock that was wrong.
        last = each.first <= today + most_days_ahead ? &each : last;
    }
    bool stands = last != nullptr && reaches(*last, now);
    for (const Attempt& attempt : attempts) {
        if (attempt.day < today && !attempt.finish && !runs.contains(attempt.day) &&
            is_on_time(attempt, now.ms)) {
            streak.unfinished = attempt.day;
            stands = stands || (last != nullptr && reaches(*last, attempt.begun));
        }
    }
    streak.current = stands ? last->second.length : 0;
    return streak;
}

int streak_on(const Attempts& attempts, Day day) {
    const Runs runs = runs_of(attempts);
    const auto run = runs.find(day);
    return run == runs.end() ? 0 : run->second.length;
}

Mark mark_of(const Attempts& attempts, Day day, Day today) {
    const Attempt* const first = first_on(attempts, day);
    if (first != nullptr && first->finish) {
        return first->finish->outcome.helped ? Mark::helped : Mark::alone;
    }
    if (day > today) {
        return Mark::future;
    }
    return first == nullptr ? Mark::open : Mark::begun;
}

std::string_view name_of(Mark mark) {
    constexpr std::array<std::string_view, 5> names{"future", "open", "begun", "helped", "alone"};
    return names.at(static_cast<std::size_t>(mark));
}

std::vector<LevelResults> results_by_level(const Attempts& attempts) {
    std::map<Day, Attempts> by_day;
    for (const Attempt& attempt : attempts) {
        by_day[attempt.day].push_back(attempt);
    }
    std::map<Level, std::vector<Outcome>> by_level;
    for (const auto& [day, own] : by_day) {
        if (const Attempt& first = *first_on(own, day); first.finish) {
            by_level[first.level].push_back(first.finish->outcome);
        }
    }
    std::vector<LevelResults> results;
    results.reserve(by_level.size());
    for (const auto& [level, outcomes] : by_level) {
        results.push_back(sum_up(level, outcomes));
    }
    return results;
}

}  // namespace marelle::daily

#pragma once

#include "front/daily/attempts.hpp"

/// What a player's attempts at one game add up to.
namespace marelle::daily {

/// A streak is a run of days whose puzzle was finished on time, with help or without. A day is only
/// missed once it is over both where the player is and where they last played, so a journey that
/// skips a date breaks nothing.
struct Streak {
    /// It stands until a day is missed, so before today's puzzle it is yesterday's.
    int current = 0;
    int longest = 0;
    /// An earlier day that was begun on time, and that still counts if it is finished now.
    std::optional<Day> unfinished;
};

Streak streak_of(const Attempts& attempts, Moment now);

/// The length of the streak that `day` ended; 0 if it was not finished on time.
int streak_on(const Attempts& attempts, Day day);

/// What a calendar shows of a day.
enum class Mark { future, open, begun, helped, alone };

Mark mark_of(const Attempts& attempts, Day day, Day today);
std::string_view name_of(Mark mark);

/// The first result of each day of one level. Those with help count, but only give the best and the
/// mean for as long as there is no other.
struct LevelResults {
    Level level = Level::easy;
    int count = 0;
    Outcome best;
    /// Rounded.
    Outcome mean;
};

/// From the easiest level, without those that have no result.
std::vector<LevelResults> results_by_level(const Attempts& attempts);

}  // namespace marelle::daily

#pragma once

#include "front/daily/standing.hpp"
#include "front/options.hpp"

/// What both the page and the terminal say of the puzzles of the day.
namespace marelle::daily {

/// One character, which is a space for a day that was not opened.
std::string_view sign_of(Mark mark);

/// "Monday", from 0, and "Monday 4 January 2027", and "January 2027".
Message weekday_name(int weekday);
Message date_name(Day day);
Message month_name(Day day);

/// "3 hits in 1:02, with help", in the words of the game that has this profile.
Message outcome_phrase(const Profile& profile, const Outcome& outcome);

/// How the puzzle of `day` stands, as a sentence.
Message status_of(const Profile& profile, const Attempts& attempts, Day day, Day today);

/// The streak, and what it needs if a day is left unfinished.
Message streak_phrase(const Streak& streak);

/// The result of `day` in a few lines, which hold nothing of the puzzle. Nothing before its end.
std::optional<Message> shared_result(const Message& title, const Profile& profile,
                                     const Attempts& attempts, Day day);

}  // namespace marelle::daily

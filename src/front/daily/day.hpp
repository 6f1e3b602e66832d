#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Days of the calendar. The engine reads no clock: a front end says what moment it is.
namespace marelle::daily {

inline constexpr int days_in_a_week = 7;

struct Day {
    /// Counted from 1 January 1970, the first that can be named.
    int number = 0;

    friend auto operator<=>(const Day&, const Day&) = default;
    friend Day operator+(Day day, int days) { return {day.number + days}; }
    friend Day operator-(Day day, int days) { return {day.number - days}; }
};

/// A day as people write it. Each part is from 1.
struct Date {
    int year = 0;
    int month = 0;
    int day = 0;
};

/// An instant, and the time zone in which the player lived it.
struct Moment {
    /// Since 1970, in UTC.
    std::int64_t ms = 0;
    /// How far the player's clock was ahead of UTC.
    int offset_minutes = 0;
};

Date date_of(Day day);

/// 0 for Monday, up to 6 for Sunday.
int weekday_of(Day day);

/// The first day of the month that is `months` after that of `day`.
Day first_of_month(Day day, int months = 0);

/// The player's own day at that moment.
Day day_at(Moment moment);

/// `2027-01-04`, and the reverse, which takes nothing else and no day that does not exist.
std::string to_text(Day day);
std::optional<Day> read_day(std::string_view text);

/// True for `today`, in English or in French.
bool means_today(std::string_view text);

/// The seed of a day's puzzles, which is its date: 20270104.
std::uint64_t seed_of(Day day);

}  // namespace marelle::daily

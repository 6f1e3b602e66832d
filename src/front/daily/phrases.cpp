#include "front/daily/phrases.hpp"

#include <array>

#include "base/words.hpp"
#include "front/clock_text.hpp"

namespace marelle::daily {
namespace {

constexpr std::array<SentenceKey, days_in_a_week> weekday_names{
    "daily.monday", "daily.tuesday",  "daily.wednesday", "daily.thursday",
    "daily.friday", "daily.saturday", "daily.sunday"};

constexpr std::array<SentenceKey, 12> month_names{
    "daily.january",   "daily.february", "daily.march",    "daily.april",
    "daily.may",       "daily.june",     "daily.july",     "daily.august",
    "daily.september", "daily.october",  "daily.november", "daily.december"};

/// A sign for each day of the week, from Monday up to `day`.
std::string week_signs(const Attempts& attempts, Day day) {
    std::string signs;
    for (Day each = day - weekday_of(day); each <= day; each = each + 1) {
        const Mark mark = mark_of(attempts, each, day);
        signs.append(mark >= Mark::helped ? sign_of(mark) : "·").append(" ");
    }
    return signs;
}

}  // namespace

std::string_view sign_of(Mark mark) {
    constexpr std::array<std::string_view, 5> signs{" ", " ", "•", "✓", "★"};
    return signs.at(static_cast<std::size_t>(mark));
}

Message weekday_name(int weekday) {
    return Message(weekday_names.at(weekday));
}

Message date_name(Day day) {
    return Message("daily.date")
        .with("weekday", weekday_name(weekday_of(day)))
        .with("day", date_of(day).day)
        .with("month", month_name(day));
}

Message month_name(Day day) {
    const Date date = date_of(day);
    return Message("daily.month")
        .with("month", Message(month_names.at(date.month - 1)))
        .with("year", std::to_string(date.year));
}

Message outcome_phrase(const Profile& profile, const Outcome& outcome) {
    const bool is_flawless = outcome.faults == 0 && !profile.flawless_result.empty();
    Message result = Message(is_flawless ? profile.flawless_result : profile.result)
                         .with("faults", outcome.faults)
                         .with("time", clock_text(outcome.elapsed_ms));
    return outcome.helped ? Message("daily.helped").with("result", std::move(result)) : result;
}

Message status_of(const Profile& profile, const Attempts& attempts, Day day, Day today) {
    const Attempt* const first = first_on(attempts, day);
    if (first != nullptr && first->finish) {
        return (streak_on(attempts, day) > 0 ? Message("daily.finished")
                                             : Message("daily.finished_late"))
            .with("result", outcome_phrase(profile, first->finish->outcome));
    }
    if (first != nullptr) {
        return Message("daily.begun");
    }
    return day == today ? Message("daily.open") : Message("daily.open_late");
}

Message streak_phrase(const Streak& streak) {
    Message figures =
        Message("daily.streak").with("count", streak.current).with("longest", streak.longest);
    if (!streak.unfinished) {
        return figures;
    }
    return Message("daily.unfinished")
        .with("streak", std::move(figures))
        .with("weekday", weekday_name(weekday_of(*streak.unfinished)));
}

std::optional<Message> shared_result(const Message& title, const Profile& profile,
                                     const Attempts& attempts, Day day) {
    const Attempt* const first = first_on(attempts, day);
    if (first == nullptr || !first->finish) {
        return std::nullopt;
    }
    const int streak = streak_on(attempts, day);
    const Message run = streak > 0 ? Message("daily.shared.streak").with("count", streak)
                                   : Message("daily.shared.late");
    return Message("daily.shared")
        .with("game", title)
        .with("date", date_name(day))
        .with("level", level_message(first->level))
        .with("result", outcome_phrase(profile, first->finish->outcome))
        .with("week", week_signs(attempts, day))
        .with("streak", run);
}

}  // namespace marelle::daily

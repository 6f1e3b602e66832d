#include "front/daily/day.hpp"

#include <fmt/format.h>
#include <chrono>

#include "base/text.hpp"

namespace marelle::daily {
namespace {

namespace chrono = std::chrono;

chrono::sys_days to_chrono(Day day) {
    return chrono::sys_days(chrono::days(day.number));
}

Day from_chrono(chrono::sys_days day) {
    return {static_cast<int>(day.time_since_epoch().count())};
}

}  // namespace

Date date_of(Day day) {
    const chrono::year_month_day date(to_chrono(day));
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

int weekday_of(Day day) {
    return static_cast<int>(chrono::weekday(to_chrono(day)).iso_encoding()) - 1;
}

Day first_of_month(Day day, int months) {
    const chrono::year_month_day date(to_chrono(day));
    return from_chrono((date.year() / date.month() + chrono::months(months)) / 1);
}

Day day_at(Moment moment) {
    const auto local = chrono::milliseconds(moment.ms) + chrono::minutes(moment.offset_minutes);
    return {static_cast<int>(chrono::floor<chrono::days>(local).count())};
}

std::string to_text(Day day) {
    const Date date = date_of(day);
    return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::optional<Day> read_day(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '-');
    if (!made_of(text, "0123456789-") || parts.size() != 3 || parts[0].size() != 4 ||
        parts[1].size() != 2 || parts[2].size() != 2) {
        return std::nullopt;
    }
    const auto part = [&parts](int rank) { return static_cast<int>(*to_integer(parts[rank])); };
    const chrono::year_month_day date = chrono::year(part(0)) / part(1) / part(2);
    if (!date.ok() || from_chrono(date) < Day{}) {
        return std::nullopt;
    }
    return from_chrono(date);
}

bool means_today(std::string_view text) {
    return is_among(lower_case(text), "today aujourdhui aujourd'hui aujourd’hui");
}

std::uint64_t seed_of(Day day) {
    const Date date = date_of(day);
    const int digits = (date.year * 100 + date.month) * 100 + date.day;
    return static_cast<std::uint64_t>(digits);
}

}  // namespace marelle::daily

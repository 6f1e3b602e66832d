#include "front/daily/attempts.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/words.hpp"

namespace marelle::daily {
namespace {

constexpr int attempt_version = 1;
/// The start of the year 9999.
constexpr std::int64_t latest_ms = 253'370'764'800'000;
/// With these, the sums of a lifetime's results fit their type.
constexpr std::int64_t most_faults = 1'000'000'000'000;
constexpr std::int64_t longest_ms = 1'000'000'000'000;

}  // namespace

bool is_on_time(const Attempt& attempt, std::int64_t ms) {
    return day_at(attempt.begun) == attempt.day &&
           day_at({ms, attempt.begun.offset_minutes}) <= attempt.day + 1;
}

const Attempt* first_on(const Attempts& attempts, Day day) {
    const auto order = [](const Attempt& attempt) {
        return std::pair(attempt.finish ? attempt.finish->ms : INT64_MAX, attempt.begun.ms);
    };
    const Attempt* first = nullptr;
    for (const Attempt& attempt : attempts) {
        if (attempt.day == day && (first == nullptr || order(attempt) < order(*first))) {
            first = &attempt;
        }
    }
    return first;
}

bool is_new_attempt(const Attempts& attempts, Day day, Moment now) {
    return std::none_of(attempts.begin(), attempts.end(), [&](const Attempt& attempt) {
        return attempt.day == day && (day_at(now) != day || day_at(attempt.begun) == day);
    });
}

std::string name_of(const Attempt& attempt) {
    const std::string begun = "daily." + attempt.game + "." + to_text(attempt.day) + "." +
                              std::to_string(attempt.begun.ms);
    return attempt.finish ? begun + "-" + std::to_string(attempt.finish->ms) : begun;
}

Json to_json(const Attempt& attempt) {
    Json json;
    json["version"] = attempt_version;
    json["game"] = attempt.game;
    json["day"] = to_text(attempt.day);
    json["code"] = attempt.code;
    json["level"] = marelle::name_of(attempt.level);
    json["begun"]["ms"] = attempt.begun.ms;
    json["begun"]["offset_minutes"] = attempt.begun.offset_minutes;
    if (const std::optional<Finish>& finish = attempt.finish) {
        json["finish"]["ms"] = finish->ms;
        json["finish"]["helped"] = finish->outcome.helped;
        json["finish"]["faults"] = std::min(finish->outcome.faults, most_faults);
        json["finish"]["elapsed_ms"] = std::min(finish->outcome.elapsed_ms, longest_ms);
    }
    return json;
}

std::optional<Attempt> read_attempt(const Json& json) {
    JsonFields fields(json);
    fields.integer("version", attempt_version, attempt_version);
    const std::optional<Day> day = read_day(fields.text("day"));
    const std::optional<Level> level = level_named(fields.text("level"));
    if (!day || !level) {
        return std::nullopt;
    }
    Attempt attempt{fields.text("game"), *day, fields.text("code"), *level,
                    read_moment(fields, "begun")};
    if (fields.has("finish")) {
        attempt.finish =
            Finish{fields.number("finish/ms", 0, latest_ms),
                   {fields.flag("finish/helped"), fields.number("finish/faults", 0, most_faults),
                    fields.number("finish/elapsed_ms", 0, longest_ms)}};
    }
    return fields.first_wrong().empty() ? std::optional(std::move(attempt)) : std::nullopt;
}

Moment read_moment(JsonFields& fields, const std::string& path) {
    constexpr int minutes_in_a_day = 24 * 60;
    return {fields.number(path + "/ms", 0, latest_ms),
            fields.integer(path + "/offset_minutes", -minutes_in_a_day, minutes_in_a_day)};
}

}  // namespace marelle::daily

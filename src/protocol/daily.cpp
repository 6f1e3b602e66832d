// The puzzles of the day, for the page. It sends what it stored of one game, and what moment it is.

#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "front/daily/phrases.hpp"
#include "front/daily/puzzle.hpp"
#include "front/json.hpp"
#include "protocol/operations.hpp"

namespace marelle::protocol {
namespace {

using daily::Attempt;
using daily::Day;

/// What every request gives.
struct DailyPast {
    daily::Attempts attempts;
    /// The ranks of those that cannot be read.
    std::vector<int> damaged;
    daily::Moment now;
};

DailyPast past_of(Request& request) {
    DailyPast past{.now = daily::read_moment(request.fields, "now")};
    for (int rank = 0, count = request.fields.length("attempts"); rank < count; ++rank) {
        const std::string text = request.fields.text("attempts/" + std::to_string(rank));
        if (std::optional<Attempt> attempt = daily::read_attempt(parse_json(text))) {
            past.attempts.push_back(std::move(*attempt));
        } else {
            past.damaged.push_back(rank);
        }
    }
    return past;
}

/// The day that a request names, which is today unless it says.
Result<Day> day_asked(Request& request, daily::Moment now) {
    const std::string text = request.fields.has("day") ? request.fields.text("day") : "today";
    return request.check().and_then([&] { return day_typed(text, daily::day_at(now)); });
}

Json stored_json(const Attempt& attempt) {
    Json json;
    json["name"] = daily::name_of(attempt);
    json["attempt"] = daily::to_json(attempt);
    return json;
}

Json text_or_null(const std::optional<Message>& message, Language language) {
    return message ? Json(message->text(language)) : Json();
}

Json month_json(const daily::Attempts& attempts, Day day, Day today, Language language) {
    const Day first = daily::first_of_month(day);
    const Day next = daily::first_of_month(day, 1);
    Json json;
    json["name"] = daily::month_name(day).text(language);
    json["previous"] = first > Day{} ? Json(to_text(first - 1)) : Json();
    json["next"] = next <= today ? Json(to_text(next)) : Json();
    json["blanks"] = weekday_of(first);
    for (int weekday = 0; weekday < daily::days_in_a_week; ++weekday) {
        json["weekdays"].push_back(daily::weekday_name(weekday).text(language));
    }
    for (Day each = first; each < next; each = each + 1) {
        Json& cell = json["days"].emplace_back();
        cell["day"] = to_text(each);
        cell["name"] = date_name(each).text(language);
        cell["mark"] = daily::name_of(mark_of(attempts, each, today));
    }
    return json;
}

Json levels_json(const Profile& profile, const daily::Attempts& attempts, Language language) {
    return list_of(results_by_level(attempts), [&](const daily::LevelResults& results) {
        Json json;
        json["level"] = level_json(results.level);
        json["count"] = results.count;
        json["best"] = outcome_phrase(profile, results.best).text(language);
        json["mean"] = outcome_phrase(profile, results.mean).text(language);
        return json;
    });
}

Json standing_json(AnyGame game, const DailyPast& past, Day day, Language language) {
    const daily::Attempts& attempts = past.attempts;
    const Profile profile = profile_of(game);
    const Day today = daily::day_at(past.now);
    const daily::Streak streak = streak_of(attempts, past.now);
    const Attempt* const first = first_on(attempts, day);
    const auto result = [&](auto each) { return daily::result_to_copy(each, attempts, day); };
    Json json;
    json["today"] = to_text(today);
    json["day"] = to_text(day);
    json["name"] = date_name(day).text(language);
    json["level"] = level_json(first != nullptr ? first->level : level_on(game, day));
    json["mark"] = daily::name_of(mark_of(attempts, day, today));
    json["status"] = status_of(profile, attempts, day, today).text(language);
    json["shared"] = text_or_null(std::visit(result, game), language);
    json["streak"]["days"] = streak.current;
    json["streak"]["text"] = streak_phrase(streak).text(language);
    json["month"] = month_json(attempts, day, today, language);
    json["levels"] = levels_json(profile, attempts, language);
    json["damaged"] = past.damaged;
    return json;
}

template <Game G>
Result<Json> open_day(G game, const DailyPast& past, Day day, const Request& request) {
    return daily::puzzle_on(game, past.attempts, day, request.progress)
        .and_then(Session<G>::begin)
        .map([&](Session<G> session) {
            if (const Attempt* first = first_on(past.attempts, day); first && first->finish) {
                session.count_as_second_try();
            }
            const auto begun =
                daily::attempt_at(game, session.puzzle(), past.attempts, day, past.now);
            Json json;
            add_played(json, session, request.language);
            json["begun"] = begun ? stored_json(*begun) : Json();
            return json;
        });
}

}  // namespace

Result<Json> daily_standing(Request& request) {
    const AnyGame game = game_of(request);
    const DailyPast past = past_of(request);
    return day_asked(request, past.now).map([&](Day day) {
        return standing_json(game, past, day, request.language);
    });
}

Result<Json> daily_open(Request& request) {
    const AnyGame game = game_of(request);
    const DailyPast past = past_of(request);
    return day_asked(request, past.now).and_then([&](Day day) {
        return std::visit([&](auto each) { return open_day(each, past, day, request); }, game);
    });
}

Result<Json> daily_finish(Request& request) {
    const DailyPast past = past_of(request);
    const std::string save = request.fields.text("save");
    const auto finish = [&past](const auto& session) {
        Json json;
        json["finished"] = Json::array();
        for (Attempt attempt : past.attempts) {
            const std::string replaces = daily::name_of(attempt);
            if (daily::finish(attempt, session, past.now)) {
                json["finished"].push_back(stored_json(attempt));
                json["finished"].back()["replaces"] = replaces;
            }
        }
        return json;
    };
    return request.check()
        .and_then([&save] { return open_session(save); })
        .map([&finish](const AnySession& session) { return std::visit(finish, session); });
}

}  // namespace marelle::protocol

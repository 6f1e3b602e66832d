#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "any_game.hpp"
#include "front/daily/phrases.hpp"
#include "front/daily/puzzle.hpp"
#include "protocol/answer.hpp"

namespace marelle::daily {
namespace {

constexpr int paris = 1;
constexpr int sydney = 11;
constexpr int los_angeles = -8;

/// A Monday.
const Day monday = read_day("2027-01-04").value();

/// What a clock `zone` hours ahead of UTC shows as that hour, `days` after `monday`.
Moment at(int days, double hour, int zone = paris) {
    const double hours = (monday + days).number * 24.0 + hour - zone;
    return {static_cast<std::int64_t>(hours * 3'600'000), zone * 60};
}

Attempt begun(int days, Moment moment) {
    return {"any", monday + days, "code", Level::easy, moment};
}

Attempt won(int days, Moment start, Moment end, Outcome outcome = {}) {
    Attempt attempt = begun(days, start);
    attempt.finish = Finish{end.ms, outcome};
    return attempt;
}

Attempt won(int days, int zone = paris) {
    return won(days, at(days, 8, zone), at(days, 9, zone));
}

int streak_at(const Attempts& attempts, Moment now) {
    return streak_of(attempts, now).current;
}

TEST(Days, OnlyADateThatExistsIsRead) {
    EXPECT_EQ(weekday_of(monday), 0);
    EXPECT_EQ(to_text(read_day("2028-02-29").value() + 1), "2028-03-01");
    EXPECT_EQ(to_text(first_of_month(monday, -1)), "2026-12-01");
    for (const char* text : {"", "--", "2027-02-29", "2100-02-29", "2027-13-01", "2027-01-00",
                             "2027-1-4", "04-01-2027", "04/01/2027", "1969-12-31", "2027-01-+4"}) {
        EXPECT_FALSE(read_day(text)) << text;
    }
}

TEST(Days, AreThoseOfThePlayersClock) {
    EXPECT_EQ(day_at(at(0, 0, sydney)), monday);
    EXPECT_EQ(day_at(at(0, 23.9, los_angeles)), monday);
    EXPECT_EQ(date_name(monday - 3).text(Language::french), "vendredi 1er janvier 2027");
    EXPECT_EQ(date_name(monday).text(), "Monday 4 January 2027");
}

TEST(Streaks, StandUntilAWholeDayIsMissed) {
    Attempts attempts{won(1), won(0), won(2)};
    EXPECT_EQ(streak_at(attempts, at(2, 12)), 3);
    EXPECT_EQ(streak_at(attempts, at(3, 23.9)), 3);
    EXPECT_EQ(streak_at(attempts, at(4, 0)), 0);
    attempts.push_back(won(4));
    EXPECT_EQ(streak_at(attempts, at(4, 12)), 1);
    EXPECT_EQ(streak_of(attempts, at(4, 12)).longest, 3);
}

TEST(Streaks, AreNotMendedByPlayingAnotherDaysPuzzle) {
    const Attempt late = won(1, at(2, 0.1), at(2, 1));
    const Attempt early = won(1, at(0, 22), at(1, 1));
    EXPECT_EQ(streak_at({won(0), late, early, won(2)}, at(2, 12)), 1);
    EXPECT_FALSE(is_new_attempt({late}, monday + 1, at(3, 8)));
    // Whoever played ahead can still earn the day when it comes.
    EXPECT_TRUE(is_new_attempt({early}, monday + 1, at(1, 8)));
    EXPECT_FALSE(is_new_attempt({early, won(1)}, monday + 1, at(1, 10)));
}

TEST(Streaks, WaitForAGameBegunBeforeMidnight) {
    const Attempts waiting{won(0), begun(1, at(1, 23.9))};
    EXPECT_EQ(streak_at(waiting, at(2, 7)), 1);
    EXPECT_EQ(streak_of(waiting, at(2, 7)).unfinished, monday + 1);
    EXPECT_EQ(streak_at(waiting, at(3, 0)), 0);
    EXPECT_FALSE(streak_of(waiting, at(3, 0)).unfinished);
    EXPECT_EQ(streak_at({won(0), won(1, at(1, 23.9), at(2, 10)), won(2)}, at(2, 12)), 3);
    EXPECT_EQ(streak_at({won(0), won(1, at(1, 23.9), at(3, 0)), won(2)}, at(3, 1)), 1);
}

TEST(Streaks, SurviveAJourneyThatSkipsADate) {
    Attempts attempts{won(0, los_angeles), won(1, los_angeles)};
    EXPECT_EQ(streak_at(attempts, at(3, 7, sydney)), 2);
    attempts.push_back(won(3, sydney));
    EXPECT_EQ(streak_at(attempts, at(3, 10, sydney)), 3);
    EXPECT_EQ(streak_at(attempts, at(5, 0, sydney)), 0);
}

TEST(Streaks, SurviveAJourneyBackToYesterday) {
    Attempts attempts{won(0, sydney), won(1, sydney)};
    EXPECT_EQ(streak_at(attempts, at(0, 20, los_angeles)), 2);
    EXPECT_EQ(streak_at(attempts, at(2, 23, los_angeles)), 2);
    attempts.push_back(won(2, at(2, 23, los_angeles), at(2, 23.5, los_angeles)));
    EXPECT_EQ(streak_at(attempts, at(3, 8, los_angeles)), 3);
}

TEST(Streaks, SurviveDaysOf23And25Hours) {
    constexpr int summer = 2;
    const Attempts attempts{
        won(0, at(0, 0), at(0, 1)), won(1, at(1, 23.9, summer), at(1, 23.95, summer)),
        won(2, at(2, 0, summer), at(2, 1, summer)), won(3, at(3, 23.9), at(3, 23.95))};
    EXPECT_EQ(streak_at(attempts, at(4, 23.9)), 4);
}

TEST(Streaks, CountADayOnceAndIgnoreAClockThatWasFarAhead) {
    EXPECT_EQ(streak_at({won(0), won(0), won(1), won(1, sydney), won(400)}, at(1, 12)), 2);
    EXPECT_EQ(streak_at({won(400)}, at(1, 12)), 0);
}

TEST(Results, NameThePuzzleThatWasPlayed) {
    const auto title_on = [](int days) {
        Attempt attempt = won(days);
        attempt.code = encode<binero::Game>(puzzle_on(binero::Game{}, {}, attempt.day).value());
        const std::string text = result_to_copy(binero::Game{}, {attempt}, attempt.day)->text();
        return text.substr(0, text.find('\n'));
    };
    EXPECT_EQ(title_on(0), "Marelle · Binero");
    EXPECT_EQ(title_on(1), "Marelle · Binero with signs");
}

TEST(Results, AreTheFirstOfEachDayAndSayNothingOfThePuzzle) {
    const Attempts attempts{won(0, at(0, 10), at(0, 11), {false, 0, 1000}),
                            won(0, at(0, 8), at(0, 9), {false, 6, 90'000}),
                            won(2, at(2, 8), at(2, 9), {true, 1, 30'000}), begun(3, at(3, 8)),
                            won(7, at(7, 8), at(7, 9), {false, 9, 20'000})};
    const std::vector<LevelResults> levels = results_by_level(attempts);
    ASSERT_EQ(levels.size(), 1U);
    EXPECT_EQ(levels[0].count, 3);
    EXPECT_EQ(levels[0].best, (Outcome{false, 6, 90'000}));
    EXPECT_EQ(levels[0].mean, (Outcome{false, 8, 55'000}));
    const Profile profile = profile_of(maze::Game{});
    EXPECT_EQ(shared_result(Message("game.maze"), profile, attempts, monday + 2)->text(),
              "Marelle · Hidden-wall maze\nWednesday 6 January 2027 · easy\n"
              "1 hit in 0:30, with help\n★ · ✓ (1-day streak)");
    EXPECT_FALSE(shared_result(Message("game.maze"), profile, attempts, monday + 3));
}

TEST(Attempts, AreReadBackUnlessDamagedOrNewer) {
    const Json stored = to_json(won(0, at(0, 8, los_angeles), at(0, 20), {true, 3, 4}));
    EXPECT_EQ(to_json(read_attempt(stored).value()), stored);
    for (const char* patch : {R"({"version": 2})", R"({"day": "2027-02-30"})", R"({"code": null})",
                              R"({"begun": {"ms": -1}})", R"({"finish": {"faults": "3"}})"}) {
        Json changed = stored;
        changed.merge_patch(Json::parse(patch));
        EXPECT_FALSE(read_attempt(changed)) << patch;
    }
}

TEST(Weeks, GetHarderEachDay) {
    const auto check = [](auto game) {
        for (Day day = monday + 1; weekday_of(day) != 0; day = day + 1) {
            const auto before = wanted_on(game, day - 1).params;
            const auto params = wanted_on(game, day).params;
            EXPECT_LT(std::pair(before.level, before.size.area()),
                      std::pair(params.level, params.size.area()))
                << game.name << " " << to_text(day);
        }
    };
    for (const AnyGame game : protocol::all_games) {
        std::visit(check, game);
    }
}

TEST(Weeks, ADayThatWasPlayedKeepsItsPuzzle) {
    for (const AnyGame game : protocol::all_games) {
        Attempt played = won(0);
        played.code = protocol::code_of(protocol::puzzle_of(game, "size=6 number=1"));
        Json request{{"op", "daily.open"},
                     {"game", protocol::name_of(game)},
                     {"day", to_text(monday)},
                     {"now", {{"ms", at(9, 8).ms}, {"offset_minutes", 60}}},
                     {"attempts", {to_json(played).dump()}}};
        const Json reply =
            Json::parse(protocol::answer(protocol::game_operations(), request.dump()));
        EXPECT_EQ(reply["code"], played.code);
        EXPECT_EQ(reply["help"]["second_try"], true);
        EXPECT_EQ(reply["begun"], nullptr);
    }
}

}  // namespace
}  // namespace marelle::daily

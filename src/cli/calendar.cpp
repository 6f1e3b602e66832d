#include "cli/calendar.hpp"

#include "front/daily/phrases.hpp"
#include "front/daily/puzzle.hpp"
#include "screen/layout.hpp"
#include "terminal/daily_file.hpp"

namespace marelle::cli {
namespace {

using daily::Day;
using daily::days_in_a_week;
using daily::Mark;

constexpr int day_width = 5;
/// The month's name, those of the weekdays, and up to six weeks.
constexpr Size month_size{8, (days_in_a_week * day_width)};

screen::Line weekday_line(const screen::Look& look) {
    screen::Line line;
    for (int weekday = 0; weekday < days_in_a_week; ++weekday) {
        const std::string name = look.text(daily::weekday_name(weekday));
        line.push_back({pad_right(" " + name.substr(0, 2), day_width), {Ink::faint}});
    }
    return line;
}

class Calendar {
public:
    Calendar(AnyGame game, Terminal& terminal) : game_(game), terminal_(terminal) {}

    Exit run() {
        read();
        while (!status_) {
            if (run_page(draw_, terminal_) == screen::Event::leave) {
                status_ = exit_on_leaving();
            }
        }
        return *status_;
    }

private:
    /// The page may be left open past midnight, so no day is remembered as today.
    static Day today() { return daily::day_at(this_moment()); }
    Day chosen() const { return std::min(chosen_.value_or(today()), today()); }

    void choose(Day day) {
        chosen_ = day < today() ? std::optional(std::max(day, Day{})) : std::nullopt;
    }

    void read() {
        const Result<daily::Attempts> attempts = read_attempts(protocol::name_of(game_));
        attempts_ = attempts.value_or(daily::Attempts());
        if (!attempts) {
            terminal_.announce({attempts.error().message, Ink::bad});
        }
    }

    void play() {
        Arguments arguments;
        arguments.set("daily", to_text(chosen()));
        const Command& command = command_named(std::string(protocol::name_of(game_)) + " play");
        const Result<Exit> outcome = run_command(command, std::move(arguments), terminal_);
        if (!outcome) {
            terminal_.announce({verbatim(outcome.error().text(terminal_.language())), Ink::bad});
        } else if (*outcome != Exit::done || terminal_.has_farewell() ||
                   !terminal_.has_full_screen()) {
            // A game that was left is resumed from the menu.
            status_ = *outcome;
        } else {
            read();
        }
    }

    /// Takes a day of the month in sight, or a date. An empty line is the chosen day.
    void answer(const std::string& typed) {
        const std::string month = to_text(chosen()).substr(0, std::string_view("2027-01-").size());
        const std::string date =
            !to_integer(typed) ? typed : month + (typed.size() == 1 ? "0" : "") + typed;
        const Result<Day> day = typed.empty() ? chosen() : day_typed(date, today());
        if (!day || *day > today()) {
            terminal_.announce({day ? Message("calendar.future") : day.error().message, Ink::bad});
            return;
        }
        choose(*day);
        play();
    }

    screen::Board month(const screen::Look& look) const {
        const Day first = daily::first_of_month(chosen());
        screen::Board board{screen::Canvas(month_size)};
        board.canvas.write({0, 1}, {{look.text(daily::month_name(first)), {Ink::strong}}});
        board.canvas.write({1, 0}, weekday_line(look));
        for (Day day = first; day < daily::first_of_month(first, 1); day = day + 1) {
            const int rank = weekday_of(first) + day.number - first.number;
            const Position at{2 + rank / days_in_a_week, rank % days_in_a_week * day_width};
            const Mark mark = mark_of(attempts_, day, today());
            const std::string text =
                pad_left(std::to_string(date_of(day).day), 2).append(sign_of(mark));
            screen::Span span{
                day == chosen() ? "[" + text + "]" : " " + text + " ",
                {mark >= Mark::helped ? Ink::good : Ink::plain, day == chosen() && !look.by_lines},
                {"click", {0, day.number}}};
            if (day <= today()) {
                board.canvas.write(at, {std::move(span)});
            }
            board.focus = day == chosen() ? at : board.focus;
        }
        return board;
    }

    std::vector<screen::Note> notes() const {
        const Profile profile = protocol::profile_of(game_);
        const daily::Attempt* const first = first_on(attempts_, chosen());
        const Level level = first != nullptr ? first->level : protocol::level_on(game_, chosen());
        std::vector<screen::Note> notes{
            {Message("calendar.day")
                 .with("date", date_name(chosen()))
                 .with("level", level_message(level)),
             Ink::strong},
            {status_of(profile, attempts_, chosen(), today())},
            {streak_phrase(streak_of(attempts_, this_moment())), Ink::accent}};
        for (const daily::LevelResults& results : results_by_level(attempts_)) {
            notes.push_back({Message("calendar.level")
                                 .with("level", level_message(results.level))
                                 .with("count", results.count)
                                 .with("best", outcome_phrase(profile, results.best))
                                 .with("mean", outcome_phrase(profile, results.mean))});
        }
        notes.push_back({Message("calendar.legend"), Ink::faint});
        return notes;
    }

    screen::Bindings keys() {
        using screen::Key;
        const auto move = [this](const Key& key) {
            choose(chosen() + step_of(key).row * days_in_a_week + step_of(key).column);
        };
        const auto turn = [this](const Key& key) {
            choose(daily::first_of_month(chosen(), key.name == "<" ? -1 : 1));
        };
        const auto pick = [this](const Key& key) {
            const bool is_second_click = chosen() == Day{key.cell.column};
            choose({key.cell.column});
            if (is_second_click) {
                play();
            }
        };
        screen::Bindings keys{{"calendar.keys.move", "left up down right h j k l", move, 4},
                              {"chooser.keys.play", "enter space", [this](const Key&) { play(); }},
                              {"calendar.keys.month", "< >", turn, 2},
                              {"calendar.keys.today", "t", [this](const Key&) { choose(today()); }},
                              {"menu.keys.click", "click", pick, 0}};
        const auto result_in = [this](auto game) {
            return daily::result_to_copy(game, attempts_, chosen());
        };
        if (const auto result = std::visit(result_in, game_)) {
            const auto show = [this, result](const Key&) {
                terminal_.full_screen()->tell(Message("calendar.result"),
                                              {{*result}, {Message("calendar.copy"), Ink::faint}});
            };
            keys.insert(keys.begin() + 2, {"calendar.keys.result", "c", show});
        }
        return keys;
    }

    screen::Page page(const screen::Look& look) {
        return {Message("calendar.title").with("game", Message(protocol::title_of(game_))),
                {month(look), {}, notes()},
                keys(),
                screen::Question{Message("calendar.question"),
                                 std::bind_front(&Calendar::answer, this)}};
    }

    AnyGame game_;
    Terminal& terminal_;
    const screen::Draw draw_ = std::bind_front(&Calendar::page, this);
    daily::Attempts attempts_;
    /// Nothing for today.
    std::optional<Day> chosen_;
    std::optional<Exit> status_;
};

}  // namespace

Message daily_line(AnyGame game) {
    const auto attempts = read_attempts(protocol::name_of(game)).value_or(daily::Attempts());
    const daily::Moment now = this_moment();
    const Day today = daily::day_at(now);
    const int streak = streak_of(attempts, now).current;
    const Mark mark = mark_of(attempts, today, today);
    return (streak > 0 ? Message("menu.daily_streak") : Message("menu.daily"))
        .with("game", Message(protocol::title_of(game)))
        .with("mark", mark == Mark::open ? "" : std::string(" ").append(sign_of(mark)))
        .with("count", streak);
}

Exit run_calendar(AnyGame game, Terminal& terminal) {
    return Calendar(game, terminal).run();
}

}  // namespace marelle::cli

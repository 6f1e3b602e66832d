#include "marking/run/window.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "marking/run/stops.hpp"

namespace marelle::marking {
namespace {

/// Why a window was not judged.
enum class Hindrance {
    unclear,
    no_window,
    no_loop,
    no_grid,
    stuck,
    no_button,
    no_game,
    pygame,
    lack,
    stopped
};
constexpr std::array<std::string_view, 10> hindrance_words{
    "unclear",   "no_window", "no_loop", "no_grid", "stuck",
    "no_button", "no_game",   "pygame",  "lack",    "stopped"};

Message explain_hindrance(Hindrance hindrance, const Stop& stop) {
    switch (hindrance) {
        case Hindrance::unclear:
            return Message("marking.window.unclear");
        case Hindrance::no_window:
            return Message("marking.window.no_window");
        case Hindrance::no_loop:
            return Message("marking.window.no_loop");
        case Hindrance::no_grid:
            return Message("marking.window.no_grid");
        case Hindrance::stuck:
            return Message("marking.window.stuck");
        case Hindrance::no_button:
            return Message("marking.window.no_button");
        case Hindrance::no_game:
            return Message("marking.window.no_game");
        case Hindrance::pygame:
            return Message("marking.window.pygame");
        case Hindrance::lack:
            return Message("marking.window.lack").with("name", stop.text);
        case Hindrance::stopped:
            break;
    }
    return explain_cause_of_aside(stop);
}

Message explain_window(WindowVerdict verdict, Hindrance hindrance, const Stop& stop) {
    switch (verdict) {
        case WindowVerdict::works:
            return Message("marking.window.works");
        case WindowVerdict::wrong:
            return Message("marking.window.wrong");
        case WindowVerdict::same:
            return Message("marking.window.same");
        case WindowVerdict::failed:
            return stop.line == 0 ? Message("marking.window.raised").with("error", stop.text)
                                  : Message("marking.window.failed")
                                        .with("place", where(stop.file, stop.line, ""))
                                        .with("error", stop.text);
        case WindowVerdict::unjudged:
            break;
    }
    return Message("marking.window.unjudged").with("cause", explain_hindrance(hindrance, stop));
}

WindowReport window_report_of(const Json& line) {
    constexpr int longest_saying = 200;
    const Stop stop = read_stop(line).value_or(Stop());
    const WindowVerdict verdict = kind_member<WindowVerdict>(line, "name", window_verdict_words)
                                      .value_or(WindowVerdict::unjudged);
    const Hindrance hindrance =
        kind_member<Hindrance>(line, "obstacle", hindrance_words).value_or(Hindrance::stopped);
    WindowReport report{verdict, explain_window(verdict, hindrance, stop), stop.cause};
    if (const Json& said = member(line, "said"); said.is_object()) {
        report.said = WindowReport::Sayings{excerpt(text_member(said, "winning"), longest_saying),
                                            excerpt(text_member(said, "losing"), longest_saying)};
    }
    return report;
}

std::optional<Value> solution_of(const Value& puzzle, const Exercise& exercise) {
    const Board* board = exercise.board;
    const bool can_solve = board != nullptr && board->solve != nullptr && board->fits(puzzle);
    return can_solve ? board->solve(puzzle) : std::nullopt;
}

}  // namespace

std::string WindowPlay::job(const Suite& suite, const HandIn& hand_in, const Report& report) const {
    Json job = window_job(suite, hand_in);
    job["solution"] = to_harness(solution_.value_or(Value()));
    job["right"] = Json::array();
    for (const FunctionReport& function : report.functions) {
        if (function.verdict == Verdict::right) {
            job["right"].push_back(function.name);
        }
    }
    return json_line(job);
}

Result<std::optional<WindowReport>> WindowPlay::take(const Run& run, const Exercise& exercise) {
    const Message cause = explain_cause_of_aside(death_of(run));
    WindowReport report{.text = Message("marking.window.unjudged").with("cause", cause)};
    Value puzzle;
    const auto take_line = [&](const Json& line) {
        if (text_member(line, "event") == "window") {
            report = window_report_of(line);
            puzzle = value_member(line, "puzzle");
        }
    };
    return for_each_line(run, take_line).map([&]() -> std::optional<WindowReport> {
        if (!solution_) {
            solution_ = solution_of(puzzle, exercise);
            if (solution_) {
                return std::nullopt;
            }
        }
        return report;
    });
}

}  // namespace marelle::marking

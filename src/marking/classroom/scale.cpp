#include "marking/classroom/scale.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "marking/exercises/asked.hpp"

namespace marelle::marking {
namespace {

constexpr Points quarter = one_point / 4;
constexpr std::string_view function_prefix = "function ";
constexpr std::string_view question_prefix = "question ";

Points share_of(Points points, std::int64_t count, std::int64_t total) {
    return count >= total ? points
                          : std::min(points, rescaled(static_cast<Points>(count),
                                                      static_cast<Points>(total), points, quarter));
}

Points function_score(const FunctionReport& function, Points points) {
    const bool is_near =
        function.passed_cases > 0 && 4 * function.passed_cases >= 3 * function.cases;
    return function.verdict == Verdict::right ? points : is_near ? share_of(points, 1, 2) : 0;
}

/// The starter's docstrings earn nothing while their functions are not written.
std::int64_t count_documented(const Report& report) {
    return std::count_if(report.functions.begin(), report.functions.end(),
                         [](const FunctionReport& each) {
                             return each.counts.docstring && each.verdict != Verdict::missing;
                         });
}

const FunctionReport* function_of(const Criterion& criterion, const Report& report) {
    for (const FunctionReport& function : report.functions) {
        if (criterion.key == std::string(function_prefix) + function.name) {
            return &function;
        }
    }
    return nullptr;
}

/// Of a function that could not be judged, it may not even be known whether it has a docstring.
std::int64_t count_documentable(const Report& report) {
    return std::count_if(report.functions.begin(), report.functions.end(),
                         [](const FunctionReport& each) {
                             return each.counts.docstring || each.verdict != Verdict::unjudged;
                         });
}

bool has_judged_function(const Report& report) {
    const bool is_empty = report.error && report.error->message.is("marking.no_python");
    return !report.unreadable && !is_empty &&
           std::any_of(
               report.functions.begin(), report.functions.end(),
               [](const FunctionReport& each) { return each.verdict != Verdict::unjudged; });
}

std::optional<Points> tests_score(const Exercise& exercise, const Report& report, Points points) {
    const OwnTests tests = report.own_tests.value_or(OwnTests());
    if (!tests.has_run || (!report.own_tests && report.status == Status::unjudged)) {
        return std::nullopt;
    }
    // Where the tests are the exercise, what else fails it costs as much as one bug.
    const bool is_faulty = exercise.kind == ExerciseKind::test && report.status != Status::passed &&
                           report.status != Status::unjudged;
    const int caught = std::min(tests.caught(), tests.bugs - int{is_faulty});
    return tests.count > 0 && tests.bugs > 0 ? share_of(points, caught, tests.bugs) : 0;
}

std::optional<Points> proposal_for(const Exercise& exercise, const Criterion& criterion,
                                   const Report& report) {
    if (criterion.kind() == Criterion::Kind::tests) {
        return tests_score(exercise, report, criterion.points);
    }
    if (criterion.kind() == Criterion::Kind::docstrings) {
        return share_of(criterion.points, count_documented(report), count_documentable(report));
    }
    if (criterion.kind() == Criterion::Kind::window &&
        !(report.window && report.window->verdict == WindowVerdict::unjudged)) {
        return report.window && report.window->verdict == WindowVerdict::works ? criterion.points
                                                                               : 0;
    }
    const FunctionReport* function = function_of(criterion, report);
    return function != nullptr && function->verdict != Verdict::unjudged
               ? std::optional(function_score(*function, criterion.points))
               : std::nullopt;
}

/// The criteria that have their own points, whatever the others weigh.
std::vector<Criterion> fixed_criteria(const Exercise& exercise) {
    if (exercise.kind == ExerciseKind::test) {
        return {};
    }
    const bool writes_functions = exercise.functions.front().form != Function::Form::program &&
                                  exercise.kind != ExerciseKind::mend &&
                                  exercise.kind != ExerciseKind::complete;
    // A pupil who does all that the statement asks must be able to get every point.
    const Asked asked = asked_by(exercise);
    const bool counts_tests = asked.tests && !exercise.bugs.empty();
    const bool counts_docstrings = asked.docstrings && writes_functions;
    std::vector<Criterion> criteria{{"tests", counts_tests ? 3 * one_point : 0},
                                    {"docstrings", counts_docstrings ? one_point : 0},
                                    {"window", exercise.window.empty() ? 0 : 2 * one_point},
                                    {"report", exercise.asks_report ? 3 * one_point : 0},
                                    {"effort", exercise.asks_report ? 2 * one_point : 0}};
    std::erase_if(criteria, [](const Criterion& each) { return each.points == 0; });
    return criteria;
}

/// Those that share the rest, each with its weight in place of its points.
std::vector<Criterion> weighted_criteria(const Exercise& exercise) {
    std::vector<Criterion> criteria;
    int weights = 0;
    for (const Function& function : exercise.functions) {
        criteria.push_back({std::string(function_prefix) + function.name, function.points});
        weights += function.points;
    }
    if (exercise.kind == ExerciseKind::test) {
        criteria = {{"tests", weights}};
    }
    for (const WrittenQuestion& question : exercise.questions) {
        criteria.push_back({key_of(question), question.points});
    }
    return criteria;
}

}  // namespace

std::string key_of(const WrittenQuestion& question) {
    return std::string(question_prefix) + question.number;
}

std::string points_text(Points points, bool decimal_comma) {
    std::string decimals = std::to_string(one_point + points % one_point).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return std::to_string(points / one_point) +
           (decimals.empty() ? ""
            : decimal_comma  ? ","
                             : ".") +
           decimals;
}

Message points_message(Points points) {
    return Wording{points_text(points, true), points_text(points, false)}.message();
}

std::optional<Points> read_points(std::string_view text) {
    text = trim(text);
    const std::size_t sign = std::min(text.find_first_of(".,"), text.size());
    std::string decimals(text.substr(std::min(sign + 1, text.size())));
    decimals.erase(decimals.find_last_not_of('0') + 1);
    const std::string digits = std::string(text.substr(0, sign)) + (decimals + "00").substr(0, 2);
    const bool is_number =
        has_any(text, "0123456789") && decimals.size() <= 2 && made_of(digits, "0123456789");
    const std::int64_t points = is_number ? to_integer(digits).value_or(-1) : -1;
    return points >= 0 && points <= most_points ? std::optional(static_cast<Points>(points))
                                                : std::nullopt;
}

Points rescaled(Points points, Points from, Points to, Points step) {
    const std::int64_t unit = std::int64_t{from} * step;
    return unit == 0
               ? 0
               : static_cast<Points>((2 * std::int64_t{points} * to + unit) / (2 * unit) * step);
}

Criterion::Kind Criterion::kind() const {
    // In the order of the kinds. A name or a number follows the space.
    constexpr std::array<std::string_view, 8> starts{function_prefix, "tests",  "docstrings",
                                                     "window",        "report", "effort",
                                                     question_prefix, "own "};
    const std::string_view start =
        std::string_view(key).substr(0, std::min(key.find(' '), key.size()) + 1);
    return static_cast<Kind>(std::find(starts.begin(), starts.end(), start) - starts.begin());
}

Message Criterion::title() const {
    switch (kind()) {
        case Kind::function:
            return verbatim(key.substr(function_prefix.size()));
        case Kind::tests:
            return Message("class.criterion.tests");
        case Kind::docstrings:
            return Message("class.criterion.docstrings");
        case Kind::window:
            return Message("class.criterion.window");
        case Kind::report:
            return Message("class.criterion.report");
        case Kind::effort:
            return Message("class.criterion.effort");
        case Kind::question:
            return Message("class.criterion.question")
                .with("number", key.substr(question_prefix.size()));
        case Kind::own:
        case Kind::unknown:
            break;
    }
    return verbatim(label);
}

Scale usual_scale(const Exercise& exercise) {
    Scale scale{weighted_criteria(exercise)};
    const std::vector<Criterion> others = fixed_criteria(exercise);
    Points left = scale.out_of;
    for (const Criterion& criterion : others) {
        left -= criterion.points;
    }
    int weights = 0;
    for (const Criterion& criterion : scale.criteria) {
        weights += criterion.points;
    }
    const Points shared = left;
    for (Criterion& criterion : scale.criteria) {
        const auto quarters =
            std::int64_t{shared} / quarter * criterion.points / std::max(weights, 1);
        criterion.points = static_cast<Points>(quarters) * quarter;
        left -= criterion.points;
    }
    // What rounding leaves goes to the last of the heaviest.
    std::max_element(
        scale.criteria.rbegin(), scale.criteria.rend(),
        [](const Criterion& one, const Criterion& other) { return one.points < other.points; })
        ->points += left;
    scale.criteria.insert(scale.criteria.end(), others.begin(), others.end());
    return scale;
}

Message grounds_for(const Criterion& criterion, const Report& report) {
    if (const FunctionReport* function = function_of(criterion, report)) {
        return function->verdict == Verdict::right || function->passed_cases == 0
                   ? label_of(function->verdict)
                   : Message("class.grounds.cases")
                         .with("verdict", label_of(function->verdict))
                         .with("count", function->passed_cases)
                         .with("total", function->cases);
    }
    if (criterion.kind() == Criterion::Kind::tests && report.own_tests) {
        return report.own_tests->summary();
    }
    if (criterion.kind() == Criterion::Kind::docstrings) {
        return Message("class.grounds.docstrings")
            .with("count", count_documented(report))
            .with("total", count_documentable(report));
    }
    if (criterion.kind() == Criterion::Kind::window) {
        return report.window ? report.window->text : Message("class.grounds.no_window");
    }
    return criterion.kind() == Criterion::Kind::report && !report.has_report
               ? Message("class.grounds.no_report")
               : Message();
}

Mark mark_of(const Exercise& exercise, const Scale& scale, const Report* report,
             const Judgement& judgement) {
    const bool is_judged = report != nullptr && has_judged_function(*report);
    // Beside code that was not judged, a figure for the report alone makes no mark.
    bool has_grounds = false;
    Mark mark;
    for (const Criterion& criterion : scale.criteria) {
        Mark::Score& score = mark.scores.emplace_back();
        score.proposed = is_judged ? proposal_for(exercise, criterion, *report) : std::nullopt;
        const auto figure = judgement.figures.find(criterion.key);
        score.points = figure != judgement.figures.end()
                           ? figure->second.brought_to(criterion.points)
                           : score.proposed;
        mark.earned += score.points.value_or(0);
        mark.possible += score.points ? criterion.points : 0;
        has_grounds |= score.points && (is_judged || !criterion.is_by_hand());
        mark.is_provisional |=
            !score.points && criterion.points > 0 && report != nullptr && !judgement.mark;
    }
    if (report != nullptr && has_grounds && mark.possible > 0) {
        const bool is_whole = mark.possible == scale.out_of;
        mark.proposed = std::min(scale.out_of, rescaled(mark.earned, mark.possible, scale.out_of,
                                                        is_whole ? 1 : quarter));
    }
    mark.points = judgement.mark ? judgement.mark->brought_to(scale.out_of) : mark.proposed;
    mark.is_held_back = mark.is_provisional && mark.points && mark.points != judgement.accepted;
    return mark;
}

}  // namespace marelle::marking

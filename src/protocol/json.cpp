#include "protocol/json.hpp"

#include <nlohmann/json.hpp>

#include "games/cheese/files/file.hpp"
#include "games/cheese/rules/rules.hpp"
#include "protocol/json_list.hpp"

namespace marelle::protocol {
namespace {

std::string_view status_name(binero::Status status) {
    constexpr std::array<std::string_view, 4> names{"unique", "multiple", "none", "unknown"};
    return names.at(static_cast<std::size_t>(status));
}

Json violation_json(const binero::Violation& violation, Language language) {
    constexpr std::array<std::string_view, 3> rules{"triple", "balance", "duplicate"};
    Json json;
    json["rule"] = rules.at(static_cast<std::size_t>(violation.rule));
    json["line"] = violation.axis == binero::Axis::row ? "row" : "column";
    json["index"] = violation.index + 1;
    json["cells"] = row_columns(violation.cells);
    json["text"] = violation.text.text(language);
    return json;
}

Json digit_json(binero::Digit digit) {
    return digit == binero::Digit::empty ? Json() : Json(digit == binero::Digit::one ? 1 : 0);
}

Json link_json(const binero::Link& link, Language language) {
    Json json;
    json["cells"] = row_columns(link.cells);
    json["value"] = digit_json(link.digit);
    json["text"] = link.text.text(language);
    return json;
}

Json lesson_step_json(const cheese::LessonStep& step, Language language) {
    Json json;
    json["cell"] = row_column(step.cell);
    json["value"] = step.value;
    json["neighbours"] = row_columns(step.neighbours);
    json["chosen"] = step.chosen ? row_column(*step.chosen) : Json();
    json["formula"] = step.formula;
    json["text"] = step.text.text(language);
    return json;
}

template <class Hint>
Json direction_hint_json(const Hint& hint, Language language) {
    Json json;
    json["direction"] = name_of(hint.direction);
    json["text"] = hint.text.text(language);
    return json;
}

}  // namespace

Json row_column(Position cell) {
    return Json::array({cell.row + 1, cell.column + 1});
}

Json row_columns(std::span<const Position> cells) {
    return list_of(cells, row_column);
}

Json xy(Position cell) {
    return Json::array({cell.column, cell.row});
}

Json xys(std::span<const Position> cells) {
    return list_of(cells, xy);
}

Json level_json(std::optional<Level> level) {
    return level ? Json(name_of(*level)) : Json();
}

Json texts_json(std::span<const Message> messages, Language language) {
    return list_of(messages, [language](const Message& message) { return message.text(language); });
}

Json large_number(std::uint64_t number) {
    return number < std::uint64_t{1} << 53 ? Json(number) : Json(std::to_string(number));
}

Json board_json(const std::optional<binero::Board>& board) {
    return board ? Json(binero::to_rows(*board)) : Json();
}

Json verdict_json(const binero::Verdict& verdict, Language language) {
    Json json;
    json["won"] = verdict.won;
    json["complete"] = verdict.complete;
    json["violations"] =
        list_of(verdict.violations, [language](const binero::Violation& violation) {
            return violation_json(violation, language);
        });
    json["text"] = verdict.text.text(language);
    return json;
}

Json hint_json(const binero::Hint& hint, Language language) {
    Json json;
    json["row"] = hint.cell.row + 1;
    json["column"] = hint.cell.column + 1;
    json["value"] = digit_json(hint.digit);
    json["technique"] = name_of(hint.technique);
    json["cells"] = row_columns(hint.reasons);
    json["nudge"] = hint.nudge.text(language);
    json["text"] = hint.text.text(language);
    json["chain"] = list_of(
        hint.chain, [language](const binero::Link& link) { return link_json(link, language); });
    return json;
}

Json hints_json(std::span<const binero::Hint> hints, Language language) {
    return list_of(hints,
                   [language](const binero::Hint& hint) { return hint_json(hint, language); });
}

Json solution_json(const binero::Answer& answer, const binero::Diagnosis& diagnosis,
                   Language language) {
    Json json;
    json["status"] = status_name(answer.status);
    json["solution"] = board_json(answer.solution);
    json["other"] = board_json(answer.other);
    json["cells"] = row_columns(diagnosis.cells);
    json["solvable_with_duplicates"] = diagnosis.solvable_with_duplicates;
    json["text"] = diagnosis.text.text(language);
    return json;
}

Json walls_json(const maze::Walls& walls) {
    return rows_of(walls.size(), [&walls](Position cell) { return maze::cell_text(walls, cell); });
}

Json steps_json(std::span<const maze::Step> steps) {
    return list_of(steps, [](const maze::Step& step) {
        Json json;
        json["from"] = xy(step.from);
        json["direction"] = name_of(step.direction);
        json["hit"] = step.hit;
        json["to"] = xy(step.to);
        return json;
    });
}

Json values_json(const Grid<std::int32_t>& values) {
    return rows_of(values.size(), [&values](Position cell) { return values[cell]; });
}

Json count_json(cheese::Count count) {
    return count.exact() ? Json(std::to_string(*count.exact())) : Json();
}

Json trial_json(const cheese::Trial& trial, Language language) {
    const std::optional<std::int64_t> operations = trial.operations.exact();
    Json json;
    json["method"] = name_of(trial.method);
    json["score"] = trial.score ? Json(*trial.score) : Json();
    json["operations"] = operations ? large_number(*operations) : Json();
    json["operations_text"] = to_message(trial.operations).text(language);
    json["run"] = trial.score.has_value();
    json["name"] = title_of(trial.method).text(language);
    json["text"] = trial.text.text(language);
    return json;
}

Json lesson_json(const cheese::Lesson& lesson, Language language) {
    const cheese::Puzzle& puzzle = lesson.hunt().puzzle();
    const std::vector<Position>& path = lesson.hunt().optimal_path();
    Json json;
    json["grid"] = values_json(puzzle.values);
    json["weighted"] = is_weighted(puzzle);
    json["count_start"] = puzzle.rules.count_start;
    json["minimise"] = puzzle.rules.minimise;
    json["source"] = write(puzzle);
    json["formula"] = lesson.formula().text(language);
    json["best"] = lesson.hunt().max_score();
    json["fill"] = list_of(puzzle.values.positions(), [&](Position cell) {
        return lesson_step_json(lesson.fill_step(cell), language);
    });
    json["rebuild"] = list_of(std::vector(path.rbegin(), path.rend()), [&](Position cell) {
        return lesson_step_json(lesson.rebuild_step(cell), language);
    });
    return json;
}

void add_turn(Json& json, const Turn& turn, Language language) {
    if (turn.error) {
        json["error"] = turn.error->text(language);
    }
    if (const auto* cell = std::get_if<binero::Hint>(&turn.hint)) {
        json["hint"] = hint_json(*cell, language);
    } else if (const auto* step = std::get_if<maze::Hint>(&turn.hint)) {
        json["hint"] = direction_hint_json(*step, language);
    } else if (const auto* way = std::get_if<cheese::Hint>(&turn.hint)) {
        json["hint"] = direction_hint_json(*way, language);
    }
    if (turn.verdict) {
        json["check"] = verdict_json(*turn.verdict, language);
    }
}

}  // namespace marelle::protocol

#include "games/cheese/front/json.hpp"

#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "games/cheese/files/file.hpp"
#include "games/cheese/hints/review.hpp"
#include "games/cheese/rules/rules.hpp"

namespace marelle::cheese {
namespace {

Json lesson_step_json(const LessonStep& step, Language language) {
    Json json;
    json["cell"] = row_column(step.cell);
    json["value"] = step.value;
    json["neighbours"] = row_columns(step.neighbours);
    json["chosen"] = step.chosen ? row_column(*step.chosen) : Json();
    json["formula"] = step.formula;
    json["text"] = step.text.text(language);
    return json;
}

Json review_json(const Review& result, Language language) {
    Json json;
    json["perfect"] = result.perfect;
    json["best_path"] = row_columns(result.best_path);
    json["mistakes"] = list_of(result.mistakes, [language](const Mistake& mistake) {
        Json entry;
        entry["step"] = mistake.step;
        entry["from"] = row_column(mistake.from);
        entry["to"] = row_column(mistake.to);
        entry["cost"] = mistake.cost;
        entry["text"] = mistake.text.text(language);
        return entry;
    });
    json["paths"] = count_json(result.paths.all);
    json["best_paths"] = count_json(result.paths.best);
    json["text"] = texts_json(result.text, language);
    return json;
}

}  // namespace

Json values_json(const Grid<std::int32_t>& values) {
    return rows_of(values.size(), [&values](Position cell) { return values[cell]; });
}

Json count_json(Count count) {
    return count.exact() ? Json(std::to_string(*count.exact())) : Json();
}

Json run_json(const MethodRun& run, Language language) {
    const std::optional<std::int64_t> operations = run.operations.exact();
    Json json;
    json["method"] = name_of(run.method);
    json["score"] = run.score ? Json(*run.score) : Json();
    json["operations"] = operations ? large_number(*operations) : Json();
    json["operations_text"] = to_message(run.operations).text(language);
    json["run"] = run.score.has_value();
    json["name"] = title_of(run.method).text(language);
    json["text"] = run.text.text(language);
    return json;
}

Json lesson_json(const Lesson& lesson, Language language) {
    const Puzzle& puzzle = lesson.hunt().puzzle();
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

void add_board(Json& json, const Session<Game>& session, Language language) {
    const View seen = view(session.puzzle(), session.state());
    json["grid"] = values_json(seen.grid);
    json["weighted"] = seen.weighted;
    json["count_start"] = seen.rules.count_start;
    json["minimise"] = seen.rules.minimise;
    json["position"] = row_column(seen.path.back());
    json["path"] = row_columns(seen.path);
    json["eaten"] = seen.eaten;
    json["score"] = seen.score;
    if (seen.finished) {
        const Review result = review(session.puzzle(), session.state());
        json["best"] = result.best;
        json["review"] = review_json(result, language);
    }
}

void add_answers(Json& json, const Session<Game>& /*session*/, const Turn<Game>& turn,
                 Language language) {
    if (turn.hint) {
        json["hint"] = {{"direction", name_of(turn.hint->direction)},
                        {"text", turn.hint->text.text(language)}};
    }
}

}  // namespace marelle::cheese

#include "games/binero/front/json.hpp"

#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "games/binero/rules/cells.hpp"

namespace marelle::binero {
namespace {

std::string_view status_name(Status status) {
    constexpr std::array<std::string_view, 4> names{"unique", "multiple", "none", "unknown"};
    return names.at(static_cast<std::size_t>(status));
}

Json violation_json(const Violation& violation, Language language) {
    constexpr std::array<std::string_view, 4> rules{"triple", "balance", "duplicate", "sign"};
    Json json;
    json["rule"] = rules.at(static_cast<std::size_t>(violation.rule));
    json["line"] = violation.axis == Axis::row ? "row" : "column";
    json["index"] = violation.index + 1;
    json["cells"] = row_columns(violation.cells);
    json["text"] = violation.text.text(language);
    return json;
}

Json digit_json(Digit digit) {
    return digit == Digit::empty ? Json() : Json(digit == Digit::one ? 1 : 0);
}

Json link_json(const Link& link, Language language) {
    Json json;
    json["cells"] = row_columns(link.cells);
    json["value"] = digit_json(link.digit);
    json["text"] = link.text.text(language);
    json["signs"] = signs_json(link.signs);
    return json;
}

Json hint_json(const Hint& hint, Language language) {
    Json json;
    json["row"] = hint.cell.row + 1;
    json["column"] = hint.cell.column + 1;
    json["value"] = digit_json(hint.digit);
    json["technique"] = name_of(hint.technique);
    json["cells"] = row_columns(hint.reasons);
    json["nudge"] = hint.nudge.text(language);
    json["text"] = hint.text.text(language);
    json["chain"] =
        list_of(hint.chain, [language](const Link& link) { return link_json(link, language); });
    json["signs"] = signs_json(hint.signs);
    return json;
}

Json tallies_json(const std::vector<Tally>& tallies) {
    return list_of(tallies, [](Tally tally) { return Json::array({tally.zeros, tally.ones}); });
}

}  // namespace

Json board_json(const std::optional<Board>& board) {
    return board ? Json(to_rows(*board)) : Json();
}

Json signs_json(const std::vector<Sign>& signs) {
    return list_of(in_reading_order(signs), [](const Sign& sign) {
        Json json;
        json["cells"] = row_columns(std::array{sign.first, sign.second});
        json["same"] = sign.same;
        return json;
    });
}

Json verdict_json(const Verdict& verdict, Language language) {
    Json json;
    json["won"] = verdict.won;
    json["complete"] = verdict.complete;
    json["violations"] = list_of(verdict.violations, [language](const Violation& violation) {
        return violation_json(violation, language);
    });
    json["text"] = verdict.text.text(language);
    return json;
}

Json hints_json(std::span<const Hint> hints, Language language) {
    return list_of(hints, [language](const Hint& hint) { return hint_json(hint, language); });
}

Json solution_json(const Answer& answer, const Diagnosis& diagnosis, Language language) {
    Json json;
    json["status"] = status_name(answer.status);
    json["solution"] = board_json(answer.solution);
    json["other"] = board_json(answer.other);
    json["cells"] = row_columns(diagnosis.cells);
    json["conflicting_signs"] = signs_json(diagnosis.signs);
    json["solvable_with_duplicates"] = diagnosis.solvable_with_duplicates;
    json["text"] = diagnosis.text.text(language);
    return json;
}

void add_board(Json& json, const Session<Game>& session, Language language) {
    const View seen = view(session.puzzle(), session.state());
    json["rows"] = board_json(seen.board);
    json["clues"] = board_json(seen.clues);
    json["allow_duplicates"] = seen.allow_duplicates;
    json["signs"] = signs_json(seen.signs);
    if (!seen.signs.empty()) {
        json["mode"] = "signs";
    }
    if (const std::optional<Message> name = starter_name(session.puzzle())) {
        json["name"] = name->text(language);
    }
    json["row_counts"] = tallies_json(seen.rows);
    json["column_counts"] = tallies_json(seen.columns);
    if (session.aids().contains(Aid::error_marks)) {
        const Verdict verdict = check(seen.board, seen.allow_duplicates, seen.signs);
        json["violations"] = verdict_json(verdict, language)["violations"];
    }
}

void add_answers(Json& json, const Session<Game>& session, const Turn<Game>& turn,
                 Language language) {
    if (turn.hint) {
        json["hint"] = hint_json(*turn.hint, language);
    }
    if (turn.checked) {
        const Puzzle& puzzle = session.puzzle();
        json["check"] = verdict_json(
            check(turn.checked->board, puzzle.allow_duplicates, puzzle.signs), language);
    }
}

}  // namespace marelle::binero

#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"
#include "base/unicode.hpp"
#include "marking/report.hpp"

namespace marelle::marking {
namespace {

/// Tuples become lists, and what JSON lacks becomes the text that Python shows for it.
Json plain_json(const Value& value) {
    if (value.is_sequence()) {
        Json items = Json::array();
        for (const Value& item : value.items) {
            items.push_back(plain_json(item));
        }
        return items;
    }
    if (value.is_number()) {
        return value.kind == Value::Kind::boolean ? Json(value.number != 0) : Json(value.number);
    }
    return value.kind == Value::Kind::none ? Json() : Json(value.text);
}

/// Each game's cells are written as in its other commands.
Json cells_json(Game game, const std::vector<Position>& cells) {
    Json list = Json::array();
    for (const Position cell : cells) {
        list.push_back(game == Game::maze ? Json::array({cell.column, cell.row})
                                          : Json::array({cell.row + 1, cell.column + 1}));
    }
    return list;
}

Json sentences_json(const std::vector<Message>& messages, Language language) {
    Json list = Json::array();
    for (const Message& message : messages) {
        list.push_back(message.text(language));
    }
    return list;
}

Json example_json(Game game, const FunctionReport& function) {
    const Example& example = *function.example;
    Json json;
    json["arguments"] = plain_json(Value::list(example.call.arguments));
    json["expected"] = plain_json(example.call.expected);
    json["got"] = plain_json(example.got.value_or(Value{}));
    Json& python = json["python"];
    python["call"] = to_python_call(function.name, example.call.arguments);
    python["expected"] = to_python(example.call.expected);
    if (example.got) {
        python["got"] = to_python(*example.got);
    }
    if (!example.after.empty()) {
        python["after"] = to_python(example.after.front());
        json["after"] = plain_json(Value::list(example.after));
    }
    json["cells"] = cells_json(game, function.fault.cells);
    json["path"] = cells_json(game, function.fault.trail);
    json["right_path"] = cells_json(game, function.fault.right_trail);
    json["output"] = example.output;
    return json;
}

Json function_json(Game game, const FunctionReport& function, Language language) {
    Json json;
    json["passed"] = function.verdict == Verdict::right;
    json["verdict"] = name_of(function.verdict);
    json["cases"] = function.cases;
    if (function.example) {
        json["example"] = example_json(game, function);
    }
    if (!function.fault.rule.key().empty()) {
        json["text"] = function.fault.rule.text(language);
    }
    if (function.line > 0) {
        json["line"] = function.line;
    }
    json["notes"] = sentences_json(function.notes, language);
    json["docstring"] = function.counts.docstring;
    json["assertions"] = function.counts.assertions;
    json["calls"] = function.counts.calls;
    return json;
}

}  // namespace

std::string to_json(const Exercise& exercise, const Report& report, Language language) {
    Json json;
    json["file"] = printable(report.file);
    json["pupil"] = report.pupil;
    json["status"] = name_of(report.status);
    if (report.error) {
        Json& error = json["error"];
        error["text"] = report.error->text(language);
        if (report.error->place.line > 0) {
            error["line"] = report.error->place.line;
            error["source"] = report.error_source;
        }
    }
    for (const FunctionReport& function : report.functions) {
        json["functions"][function.name] = function_json(exercise.game, function, language);
    }
    json["notes"] = sentences_json(report.notes, language);
    json["output"] = report.output;
    json["failed_assertions"] = report.failed_assertions;
    json["other_files"] = report.passed_over;
    Json& criteria = json["criteria"];
    criteria["comments"] = report.comments;
    if (exercise.has_interface) {
        criteria["interface"] = report.has_interface;
    }
    criteria["report"] = report.has_report;
    criteria["text"] = sentences_json(criteria_of(exercise, report), language);
    return json_line(json);
}

}  // namespace marelle::marking

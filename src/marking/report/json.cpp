#include <nlohmann/json.hpp>

#include "base/json_fields.hpp"
#include "base/unicode.hpp"
#include "marking/report/passage.hpp"
#include "marking/report/report.hpp"

namespace marelle::marking {
namespace {

Json cells_json(const Board* board, const std::vector<Position>& cells) {
    Json list = Json::array();
    for (const Position cell : cells) {
        const std::array<int, 2> place =
            board != nullptr ? board->place(cell) : row_and_column(cell);
        list.push_back(Json::array({place[0], place[1]}));
    }
    return list;
}

Json sentences_json(const std::vector<Message>& messages, Language language) {
    Json list = Json::array();
    for (const Message& message : messages) {
        if (!message.key().empty()) {
            list.push_back(message.text(language));
        }
    }
    return list;
}

Json passage_json(const Passage& passage) {
    Json json;
    json["first"] = passage.first;
    json["total"] = passage.total;
    json["lines"] = passage.lines;
    if (passage.faulty > 0) {
        json["faulty"] = passage.faulty;
    }
    if (passage.expected) {
        json["expected"] = *passage.expected;
    }
    return json;
}

Json places_json(const std::vector<OwnTests::Test>& tests) {
    Json list = Json::array();
    for (const OwnTests::Test& test : tests) {
        list.push_back({{"file", test.file}, {"line", test.line}});
    }
    return list;
}

Json example_json(const Exercise& exercise, const FunctionReport& function) {
    const Example& example = *function.example;
    Json json;
    json["arguments"] = plain_json(Value::list(example.call.arguments));
    json["expected"] = plain_json(example.call.expected);
    json["got"] = plain_json(example.got.value_or(Value{}));
    Json& python = json["python"];
    python["call"] = python_call_of(function);
    python["expected"] = example.has_expected ? to_python(example.call.expected) : "";
    if (example.got) {
        python["got"] = to_python(*example.got);
    }
    if (!example.after.empty()) {
        python["after"] = to_python(first_changed(example.call.arguments, example.after));
        json["after"] = plain_json(Value::list(example.after));
    }
    json["cells"] = cells_json(exercise.board, function.fault.cells);
    json["path"] = cells_json(exercise.board, function.fault.trail);
    json["right_path"] = cells_json(exercise.board, function.fault.right_trail);
    json["output"] = example.output;
    if (const std::optional<Passage> passage = passage_of(example)) {
        json["passage"] = passage_json(*passage);
    }
    if (example.dialogue && !example.dialogue->call.empty()) {
        json["dialogue"] = {{"call", example.dialogue->call},
                            {"typed", plain_json(example.dialogue->typed)},
                            {"chance", plain_json(example.dialogue->chance)}};
    }
    if (const Board* board = board_of(exercise, function)) {
        json["board"] = board->name;
    }
    return json;
}

Json own_tests_json(const OwnTests& tests, Language language) {
    Json json;
    json["count"] = tests.count;
    json["sound"] = tests.sound;
    json["bugs"] = tests.bugs;
    json["caught"] = tests.caught();
    json["missed"] = sentences_json(tests.missed, language);
    json["unsound"] = places_json(tests.unsound);
    json["failing"] = places_json(tests.failing);
    json["set_aside"] = Json::array();
    for (const OwnTests::Test& test : tests.set_aside) {
        json["set_aside"].push_back(
            {{"file", test.file}, {"line", test.line}, {"text", test.reason.text(language)}});
    }
    json["text"] = tests.summary().text(language);
    return json;
}

}  // namespace

Json function_json(const Exercise& exercise, const FunctionReport& function, Language language) {
    Json json;
    json["passed"] = function.verdict == Verdict::right;
    json["verdict"] = name_of(function.verdict);
    json["cases"] = function.cases;
    json["passed_cases"] = function.passed_cases;
    if (function.example) {
        json["example"] = example_json(exercise, function);
    }
    if (!function.puzzle.empty()) {
        json["puzzle"] = function.puzzle;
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

Json summary_json(const Exercise& exercise, Language language) {
    Json json;
    json["name"] = exercise.name;
    json["title"] = exercise.title.in(language);
    json["game"] = exercise.game;
    json["kind"] = name_of(exercise.kind);
    json["level"] = exercise.level.in(language);
    json["minutes"] = exercise.minutes;
    json["programme"] = exercise.programme.in(language);
    return json;
}

Json report_json(const Exercise& exercise, const Report& report, Language language) {
    Json json;
    json["file"] = printable(report.file);
    json["pupil"] = report.pupil;
    json["status"] = name_of(report.status);
    if (!report.python.empty()) {
        json["python"] = report.python;
    }
    if (report.error) {
        Json& error = json["error"];
        error["text"] = report.error->text(language);
        if (report.error->place.line > 0) {
            error["line"] = report.error->place.line;
            error["source"] = report.error_source;
        }
        error["notes"] = sentences_json({report.error_cause}, language);
    }
    for (const FunctionReport& function : report.functions) {
        json["functions"][function.name] = function_json(exercise, function, language);
    }
    json["notes"] = sentences_json(report.notes, language);
    json["output"] = report.output;
    json["failed_assertions"] = report.failed_assertions;
    json["other_files"] = report.passed_over;
    Json& criteria = json["criteria"];
    criteria["comments"] = report.comments;
    if (!exercise.window.empty()) {
        criteria["interface"] = report.has_interface;
    }
    criteria["report"] = report.has_report;
    constexpr Asked everything{.docstrings = true, .tests = true, .comments = true};
    criteria["text"] = sentences_json(criteria_of(exercise, report, everything), language);
    if (report.own_tests) {
        json["own_tests"] = own_tests_json(*report.own_tests, language);
    }
    if (report.window) {
        json["window"]["verdict"] =
            window_verdict_words.at(static_cast<std::size_t>(report.window->verdict));
        json["window"]["text"] = report.window->text.text(language);
        json["window"]["notes"] = sentences_json(report.window->notes(), language);
        if (const auto& said = report.window->said) {
            json["window"]["said"] = {{"winning", said->winning}, {"losing", said->losing}};
        }
    }
    return json;
}

}  // namespace marelle::marking

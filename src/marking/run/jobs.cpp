#include "marking/run/jobs.hpp"

#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/text.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/exercises/header.hpp"
#include "marking/python_text.hpp"
#include "marking/run/toolkit.hpp"

namespace marelle::embedded {
std::span<const std::pair<std::string_view, std::string_view>> harness();
}  // namespace marelle::embedded

namespace marelle::marking {
namespace {

constexpr std::string_view start_file = "start.py";

Json names_of_form(const Exercise& exercise, Function::Form form) {
    Json names = Json::array();
    for (const Function& function : exercise.functions) {
        if (function.form == form) {
            names.push_back(function.name);
        }
    }
    return names;
}

void add_given_data(Json& job, const Exercise& exercise, std::string_view folder) {
    for (const GivenFile& file : exercise.given) {
        if (use_of(file.path) != Use::python) {
            job["data"][std::string(folder) + file.path] = to_base64(file.text);
        }
    }
}

/// True if the exercise's own code reads or writes files.
bool opens_files(const Exercise& exercise) {
    std::string code;
    for (const SectionKind kind : {SectionKind::env, SectionKind::corr, SectionKind::probes}) {
        code += exercise.section(kind).text;
    }
    for (const Section* section : exercise.test_sections()) {
        code += section->text;
    }
    const Names names = names_in(code);
    return names.contains("open") || names.contains("pathlib");
}

Json any_job(const char* task, const Exercise& exercise,
             const std::map<std::string, std::string>& compiled,
             std::span<const TextFile> sources = {}) {
    Json job;
    job["task"] = task;
    job["harness"] = harness_modules();
    for (const auto& [name, code] : compiled) {
        job["harness"].erase(name);
        job["compiled"][name] = code;
    }
    if (may_need_toolkit(exercise, sources)) {
        job["toolkit"] = toolkit_files();
    }
    job["module"] = exercise.module;
    job["names"] = exercise.function_names();
    job["steps"] = limits::steps;
    job["seconds"] = limits::seconds;
    job["programs"] = names_of_form(exercise, Function::Form::program);
    job["given"] = Json::object();
    for (const GivenFile& file : exercise.given) {
        if (use_of(file.path) == Use::python) {
            job["given"][file.path] = exercise.in_language(file.text, Language::english);
        }
    }
    job["data"] = Json::object();
    add_given_data(job, exercise, "");
    return job;
}

void add_sections(Json& job, const Exercise& exercise, std::initializer_list<SectionKind> kinds) {
    for (const SectionKind kind : kinds) {
        const bool is_empty = kind == SectionKind::corr && !exercise.has_model();
        job["sections"][std::string(name_of(kind))] = is_empty ? "" : exercise.python(kind);
    }
}

Json pupils_job(const char* task, const Suite& suite, const HandIn& hand_in, const Resume& resume) {
    const Exercise& exercise = suite.exercise;
    Json job = any_job(task, exercise, suite.compiled, hand_in.sources);
    for (const TextFile& source : hand_in.sources) {
        job["files"][source.path] = source.text;
    }
    job["main"] = hand_in.sources.front().path;
    job["data"] = Json::object();
    for (const Entry& file : hand_in.data) {
        if (file.fault) {
            job["left_out"].push_back(file.path);
        } else {
            job["data"][file.path] = to_base64(file.bytes);
        }
    }
    // The tests count on the exercise's own files, whatever became of the pupil's copies.
    add_given_data(job, exercise, folder_of(hand_in.sources.front().path));
    job["env"] = suite.env;
    job["context"] = context_module;
    job["tests_file"] = tests_file;
    job["given_tests"] = exercise.section(SectionKind::tests).text;
    job["fatal"] = Json::array();
    for (const auto& [file, line] : resume.fatal) {
        job["fatal"].push_back(Json::array({file, line}));
    }
    job["definitions_only"] = resume.definitions_only;
    return job;
}

/// The line of `object`, which is not empty, with one more member whose `value` is already JSON.
std::string line_with(const Json& object, std::string_view key, std::string_view value) {
    std::string line = json_line(object);
    line.back() = ',';
    line.append("\"").append(key).append("\":").append(value) += '}';
    return line;
}

/// The calls are the same for every pupil, and long, so they are not written out again for each.
std::string groups_text(std::span<const Group> groups) {
    std::string text = "[";
    for (const Group& group : groups) {
        const Json asked{{"name", group.function},
                         {"probe", group.probe},
                         {"steps", group.steps},
                         {"seconds", limits::seconds * (group.steps / limits::steps)}};
        text.append(text.size() > 1 ? "," : "").append(line_with(asked, "calls", group.calls));
    }
    text += ']';
    return text;
}

}  // namespace

std::string_view harness_program() {
    const auto files = embedded::harness();
    return std::find_if(files.begin(), files.end(),
                        [](const auto& file) { return file.first == start_file; })
        ->second;
}

Json harness_modules() {
    Json modules;
    for (const auto& [path, source] : embedded::harness()) {
        if (path != start_file) {
            modules[std::string(stem_of(path))] = source;
        }
    }
    return modules;
}

std::string preparation_job(const Exercise& exercise) {
    Json job = any_job("prepare", exercise, {});
    add_sections(job, exercise,
                 {SectionKind::env, SectionKind::code, SectionKind::corr, SectionKind::cases,
                  SectionKind::judges, SectionKind::probes});
    job["test_sections"] = Json::array();
    for (const Section* section : exercise.test_sections()) {
        job["test_sections"].push_back(section->name);
        job["sections"][section->name] = exercise.python(*section);
    }
    job["withheld"] = exercise.withheld;
    job["margin"] = limits::margin;
    job["has_other_tests"] = exercise.trial != nullptr || exercise.kind == ExerciseKind::test;
    // Python cannot call the engine, so it gets beforehand the stocks that it names.
    job["stocks"] = Json::object();
    for (const Stock& stock : exercise.services->stocks) {
        if (exercise.section(SectionKind::cases).text.find(stock.name) != std::string::npos) {
            job["stocks"][std::string(stock.name)] = to_harness(Value::list(stock.make()));
        }
    }
    job["variants"] = Json::array();
    if (exercise.has_model()) {
        job["variants"].push_back(
            Json::array({exercise.python(SectionKind::env) + exercise.python(SectionKind::corr),
                         exercise.section(SectionKind::corr).line}));
    }
    for (const Bug& bug : exercise.bugs) {
        job["variants"].push_back(Json::array({bug.source, bug.line}));
    }
    return json_line(job);
}

std::string referee_job(const Suite& suite, std::span<const Question> questions) {
    Json job = any_job("referee", suite.exercise, suite.compiled);
    add_sections(job, suite.exercise,
                 {SectionKind::env, SectionKind::corr, SectionKind::judges, SectionKind::probes});
    job["questions"] = Json::array();
    for (const Question& question : questions) {
        Json& asked = job["questions"].emplace_back();
        asked["function"] = question.function;
        asked["arguments"] = to_harness(Value::list(*question.arguments));
        if (question.got != nullptr) {
            asked["got"] = to_harness(*question.got);
        }
    }
    return json_line(job);
}

std::string calls_job(const Suite& suite, const HandIn& hand_in, const Resume& resume) {
    const Exercise& exercise = suite.exercise;
    Json job = pupils_job("calls", suite, hand_in, resume);
    job["starter"] = main_source(exercise, Language::english, Edition::starter) +
                     main_source(exercise, Language::french, Edition::starter);
    job["methods"] = names_of_form(exercise, Function::Form::method);
    job["opens_files"] = opens_files(exercise);
    job["forbidden"] = Json::object();
    for (const Function& function : exercise.functions) {
        if (!function.forbidden.empty()) {
            job["forbidden"][function.name] = function.forbidden;
        }
    }
    job["probes"] = exercise.python(SectionKind::probes);
    job["stopped"] = std::vector<std::string>(resume.stopped.begin(), resume.stopped.end());
    job["tests"] = suite.tests;
    return line_with(job, "groups",
                     groups_text(std::span(suite.groups).subspan(resume.first_group)));
}

Json window_job(const Suite& suite, const HandIn& hand_in) {
    Json job = pupils_job("window", suite, hand_in, {});
    const auto same =
        std::find_if(hand_in.sources.begin(), hand_in.sources.end(),
                     [&](const TextFile& source) { return source.text == hand_in.window->text; });
    const TextFile& window = same == hand_in.sources.end() ? *hand_in.window : *same;
    job["files"][window.path] = window.text;
    job["window"] = window.path;
    job["trial"] = suite.window;
    job["probes"] = suite.exercise.python(SectionKind::probes);
    job["toolkit"] = toolkit_files();
    return job;
}

std::string own_tests_job(const Suite& suite, const HandIn& hand_in, const Resume& resume,
                          bool are_right) {
    Json job = pupils_job("own_tests", suite, hand_in, resume);
    job["are_right"] = are_right;
    job["variants"] = suite.variants;
    // What the model replaces in the pupil's files: a method goes with its class.
    job["subjects"] = names_of_form(suite.exercise, Function::Form::function);
    if (!names_of_form(suite.exercise, Function::Form::method).empty()) {
        for (const std::string& name : classes_in(suite.exercise.section(SectionKind::corr).text)) {
            job["subjects"].push_back(name);
        }
    }
    return json_line(job);
}

Json trial_job(const Suite& suite, const HandIn& hand_in, std::string_view program) {
    Json job = pupils_job("trial", suite, hand_in, {});
    job["program"] = program;
    return job;
}

}  // namespace marelle::marking

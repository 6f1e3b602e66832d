#include "base/text.hpp"
#include "marking/exercises/header.hpp"

namespace marelle::marking {
namespace {

/// The functions and classes of `source`, at its margin or else indented.
std::vector<std::string> definitions_in(std::string_view source, bool indented) {
    std::vector<std::string> defined;
    for (const PythonLine& line : python_lines(source)) {
        if (!line.defined_name().empty() && indented == (line.margin > 0)) {
            defined.emplace_back(line.defined_name());
        }
    }
    return defined;
}

bool holds(const std::vector<std::string>& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

Result<Function> read_function(const Section& section) {
    Function function{section.subject};
    Preamble preamble = preamble_of(section);
    if (!preamble.code.empty()) {
        return section.refuse(Message("exercise.only_comments"), preamble.code_line);
    }
    const Result<int> points = take_points(section, preamble.remarks);
    if (!points) {
        return fail(points.error());
    }
    function.points = *points;
    std::vector<Remark> hints;
    for (const Remark& remark : preamble.remarks) {
        const std::size_t colon = remark.text.find(':');
        const std::string key = lower_case(trim(remark.text.substr(0, colon)));
        const std::string value = remark.text.substr(colon + 1);
        if (key == "forbidden" && colon != std::string::npos) {
            const auto words = read_forbidden(value);
            if (!words) {
                return section.refuse(words.error().message, remark.line);
            }
            function.forbidden = *words;
        } else {
            hints.push_back(remark);
        }
    }
    return wordings_of(section, hints).map([&function](std::vector<Wording> wordings) {
        function.hints = std::move(wordings);
        return function;
    });
}

/// The definitions of `answer` that the tests name; failing that, the program as a whole.
std::vector<Function> tested_functions(const Exercise& exercise, std::string_view answer) {
    std::string tests = exercise.section(SectionKind::cases).text;
    for (const Section* section : exercise.test_sections()) {
        tests += section->text;
    }
    const bool runs_doctests = tests.find("doctest") != std::string::npos;
    const std::string documented = exercise.section(SectionKind::code).text + std::string(answer);
    for (const std::string_view line : lines_of(documented)) {
        tests += runs_doctests && trim(line).starts_with(">>>") ? line : "";
    }
    Names named = words_in(tests);
    std::vector<Function> functions;
    for (const std::string& name : definitions_in(answer, false)) {
        if (named.erase(name) > 0) {
            functions.push_back({name});
        }
    }
    if (functions.empty()) {
        functions.push_back({exercise.module, Function::Form::program});
    }
    return functions;
}

}  // namespace

Result<int> take_points(const Section& section, std::vector<Remark>& remarks) {
    std::int64_t points = 1;
    std::vector<Remark> others;
    for (const Remark& remark : remarks) {
        const std::vector<std::string_view> parts = split(remark.text, ':');
        if (parts.size() != 2 || lower_case(trim(parts[0])) != "points") {
            others.push_back(remark);
            continue;
        }
        points = to_integer(trim(parts[1])).value_or(-1);
        if (points < 0 || points > 1000) {
            return section.refuse(Message("exercise.number"), remark.line);
        }
    }
    remarks = std::move(others);
    return static_cast<int>(points);
}

Result<std::vector<std::string>> read_forbidden(std::string_view list) {
    // The theme puts `AST:` before keywords and operators, which speak for themselves here.
    const std::string spaced =
        replace_all(replace_all(replace_all(std::string(list), "AST:", " "), ",", " "), ";", " ");
    std::vector<std::string> words;
    for (std::string_view word : words_of(spaced)) {
        word.remove_suffix(word.ends_with("()") ? 2 : 0);
        const std::string_view name = word.substr(word.rfind('.') + 1);
        if (!is_python_name(name) && !made_of(word, "+-*/%@&|^~<>=!:")) {
            return fail(Message("exercise.forbidden").with("word", word));
        }
        // In `list.sort` and `math.sqrt`, it is the last name that is meant.
        words.emplace_back(word.starts_with('.') ? word : name);
    }
    return words;
}

std::vector<std::string> classes_in(std::string_view source) {
    std::vector<std::string> classes;
    for (const PythonLine& line : python_lines(source)) {
        if (line.margin == 0 && line[0] == "class") {
            classes.emplace_back(line.defined_name());
        }
    }
    return classes;
}

Result<void> read_functions(Exercise& exercise) {
    const std::string& answer =
        exercise.section(exercise.has_model() ? SectionKind::corr : SectionKind::code).text;
    const std::string whole = exercise.section(SectionKind::env).text + answer;
    for (const Section& section : exercise.sections) {
        if (section.kind != SectionKind::function) {
            continue;
        }
        Result<Function> function = read_function(section);
        if (!function) {
            return fail(function.error());
        }
        if (!holds(definitions_in(whole, false), function->name)) {
            const bool is_method = holds(definitions_in(whole, true), function->name);
            if (!is_method && exercise.has_model() && function->name != exercise.module) {
                return section.refuse(Message("exercise.undefined").with("name", function->name));
            }
            function->form = is_method ? Function::Form::method : Function::Form::program;
        }
        exercise.functions.push_back(std::move(*function));
    }
    if (exercise.functions.empty()) {
        exercise.functions = tested_functions(exercise, answer);
    }
    const auto forbidden = read_forbidden(exercise.forbidden);
    if (!forbidden) {
        return fail(forbidden.error());
    }
    for (Function& function : exercise.functions) {
        function.forbidden.insert(function.forbidden.end(), forbidden->begin(), forbidden->end());
    }
    if (!exercise.calls_all.empty() && !holds(exercise.function_names(), exercise.calls_all)) {
        return exercise.section(SectionKind::exercise)
            .refuse(Message("exercise.undefined").with("name", exercise.calls_all));
    }
    return {};
}

Result<void> read_bugs(Exercise& exercise) {
    const std::string model = exercise.in_language(
        exercise.section(SectionKind::env).text + exercise.section(SectionKind::corr).text,
        Language::english);
    for (const Section& section : exercise.sections) {
        if (section.kind != SectionKind::bug) {
            continue;
        }
        Preamble preamble = preamble_of(section);
        const Result<std::string> source = patched(model, section, preamble.remarks);
        const auto nudges = source.and_then(
            [&](const std::string&) { return wordings_of(section, preamble.remarks); });
        if (!nudges) {
            return fail(nudges.error());
        }
        if (nudges->size() != 1 || *source + preamble.code == model || !exercise.has_model()) {
            return section.refuse(Message("exercise.bug"));
        }
        exercise.bugs.push_back({nudges->front(), *source + preamble.code, section.line});
    }
    return {};
}

}  // namespace marelle::marking

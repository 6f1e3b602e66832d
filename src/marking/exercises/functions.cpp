#include <set>

#include "base/text.hpp"
#include "marking/exercises/header.hpp"

namespace marelle::marking {
namespace {

bool is_in_a_name(char character) {
    return is_ascii_letter(character) || is_digit(character) || character == '_' ||
           static_cast<unsigned char>(character) >= 0x80;
}

/// The words of `source`, in order.
std::vector<std::string_view> names_in(std::string_view source) {
    std::vector<std::string_view> names;
    for (auto start = source.begin(); start != source.end();) {
        const auto end = std::find_if_not(start, source.end(), is_in_a_name);
        if (end != start) {
            names.push_back(source.substr(start - source.begin(), end - start));
        }
        start = std::find_if(end, source.end(), is_in_a_name);
    }
    return names;
}

/// The names that follow one of `keywords` at the start of a line, indented or at the margin.
std::vector<std::string> definitions_in(std::string_view source, std::string_view keywords,
                                        bool indented) {
    std::vector<std::string> defined;
    for (const std::string_view line : lines_of(source)) {
        const std::vector<std::string_view> names = names_in(line.substr(0, line.find('(')));
        if (names.size() > 1 && is_among(first_word(line), keywords) &&
            indented == (line[0] == ' ' || line[0] == '\t')) {
            defined.emplace_back(names[1]);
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
    std::vector<Remark> hints;
    for (const Remark& remark : preamble.remarks) {
        const std::vector<std::string_view> parts = split(remark.text, ':');
        if (parts.size() != 2 || lower_case(trim(parts[0])) != "points") {
            hints.push_back(remark);
            continue;
        }
        const std::int64_t points = to_integer(trim(parts[1])).value_or(-1);
        if (points < 0 || points > 1000) {
            return section.refuse(Message("exercise.number"), remark.line);
        }
        function.points = static_cast<int>(points);
    }
    return wordings_of(section, hints).map([&function](std::vector<Wording> wordings) {
        function.hints = std::move(wordings);
        return function;
    });
}

/// The definitions of `answer` that the tests name; failing that, the program as a whole.
std::vector<Function> tested_functions(const Exercise& exercise, std::string_view answer) {
    const std::string tests = exercise.section("tests").text + exercise.section("secrets").text +
                              exercise.section("cases").text;
    const std::vector<std::string_view> words = names_in(tests);
    std::set<std::string_view> named(words.begin(), words.end());
    std::vector<Function> functions;
    for (const std::string& name : definitions_in(answer, "def class", false)) {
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

bool is_python_name(std::string_view name) {
    return !name.empty() && !is_digit(name[0]) &&
           std::all_of(name.begin(), name.end(), is_in_a_name);
}

std::vector<std::string> classes_in(std::string_view source) {
    return definitions_in(source, "class", false);
}

Result<void> read_functions(Exercise& exercise) {
    const std::string& answer = exercise.section(exercise.has_model() ? "corr" : "code").text;
    const std::string whole = exercise.section("env").text + answer;
    for (const Section& section : exercise.sections) {
        if (section.name != "function") {
            continue;
        }
        Result<Function> function = read_function(section);
        if (!function) {
            return fail(function.error());
        }
        if (!holds(definitions_in(whole, "def class", false), function->name)) {
            const bool is_method = holds(definitions_in(whole, "def", true), function->name);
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
    if (!exercise.calls_all.empty() && !holds(exercise.function_names(), exercise.calls_all)) {
        return exercise.section("exercise")
            .refuse(Message("exercise.undefined").with("name", exercise.calls_all));
    }
    return {};
}

Result<void> read_bugs(Exercise& exercise) {
    const std::string model = exercise.in_language(
        exercise.section("env").text + exercise.section("corr").text, Language::english);
    for (const Section& section : exercise.sections) {
        if (section.name != "bug") {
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

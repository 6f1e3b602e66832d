#include "marking/exercises/handout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/exercises/questions.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

/// Some code in one language, without the empty lines around it.
std::string shown_code(const Exercise& exercise, std::string_view code, Language language) {
    std::string text = exercise.in_language(code, language);
    text.erase(text.find_last_not_of(" \t\n") + 1);
    text.erase(0, text.find_first_not_of('\n'));
    return text.empty() ? text : text + '\n';
}

std::string import_all(std::string_view module) {
    return "from " + std::string(module) + " import *\n";
}

bool has_context(const Exercise& exercise) {
    return !trim(exercise.section(SectionKind::env).text).empty();
}

/// `source`, after what it uses of the names that pyodide-mkdocs-theme gives to an exercise.
std::string with_helpers(const Exercise& exercise, const std::string& source) {
    const std::array<std::pair<std::string_view, std::string>, 3> helpers{
        {{"auto_run",
          "def auto_run(function):\n    result = function()\n"
          "    if hasattr(result, \"cr_code\"):\n"
          "        __import__(\"asyncio\").run(result)\n"},
         {"terminal_message", "def terminal_message(key, text, *_, **__):\n    print(text)\n"},
         {"__USER_CODE__",
          "__USER_CODE__ = open(\"" + exercise.file_name() + "\", encoding=\"utf-8\").read()\n"}}};
    std::string text;
    for (const auto& [name, definition] : helpers) {
        text += source.find(name) != std::string::npos ? definition + "\n\n" : "";
    }
    return text + source;
}

/// The global names that `source` defines or assigns.
Names set_in(std::string_view source) {
    Names names;
    for (const PythonLine& line : python_lines(source)) {
        const std::string_view name = line[1] == "=" ? line[0] : line.defined_name();
        if (line.margin == 0 && !name.empty()) {
            names.emplace(name);
        }
    }
    return names;
}

/// The words of the functions, classes and blocks of `source`.
Names used_inside(std::string_view source) {
    Names names;
    for (const PythonLine& line : python_lines(source)) {
        if (line.margin > 0 || !line.defined_name().empty()) {
            names.merge(names_in(line));
        }
    }
    return names;
}

bool is_private(std::string_view name) {
    return name.size() > 1 && name[0] == '_' && name[1] != '_';
}

bool is_program(const Exercise& exercise) {
    return exercise.functions.front().form == Function::Form::program;
}

/// True if the visible `tests` may need more than the copies that `import *` makes of the names of
/// `env` and of the answer.
bool needs_one_scope(const Exercise& exercise, const std::string& tests) {
    const std::string answer =
        exercise.section(SectionKind::code).text + exercise.section(SectionKind::corr).text;
    const Names set_by_env = set_in(exercise.shared_env);
    const Names in_env = used_inside(exercise.shared_env);
    const Names in_functions = used_inside(exercise.shared_env + answer);
    const Names set_by_tests = set_in(tests);
    const Names in_tests = names_in(tests);
    const auto is_shared = [&](const std::string& name) {
        return (set_by_tests.contains(name) && in_functions.contains(name)) ||
               (in_env.contains(name) && !set_by_env.contains(name)) ||
               (is_private(name) && in_tests.contains(name));
    };
    const Names globals = set_in(exercise.shared_env + answer);
    return is_program(exercise) || in_functions.contains("global") ||
           set_by_tests.contains("input") || set_by_tests.contains("print") ||
           std::any_of(globals.begin(), globals.end(), is_shared);
}

/// What runs `env` and the answer among the variables of the tests, as pyodide-mkdocs-theme does.
std::string one_scope(const Exercise& exercise) {
    const std::string first =
        has_context(exercise) ? '"' + std::string(context_module) + "\", " : "";
    return "def run_here(*modules, as_main):\n"
           "    import pathlib, sys\n"
           "    if __name__ != \"__main__\":\n"
           "        return\n"
           "    for module in modules:\n"
           "        file = pathlib.Path(__file__).with_name(module + \".py\")\n"
           "        sys.modules[module] = sys.modules[\"__main__\"]\n"
           "        globals()[\"__name__\"] = \"__main__\" if as_main else module\n"
           "        exec(compile(file.read_bytes(), file, \"exec\"), globals())\n"
           "    globals()[\"__name__\"] = \"__main__\"\n\n\n"
           "run_here(" +
           first + '"' + exercise.module +
           "\", as_main=" + (is_program(exercise) ? "True" : "False") + ")\n";
}

/// What gives `sys.stdout` the `getvalue` that it has when the tests are marked.
constexpr std::string_view screen_with_memory =
    "import io, sys\n\n\n"
    "class Screen(io.StringIO):\n"
    "    def write(self, text, show=sys.stdout.write):\n"
    "        show(text)\n"
    "        return super().write(text)\n\n\n"
    "sys.stdout = Screen()\n";

/// What comes before the visible `tests`. They read what a whole program prints, but not what a
/// file of functions prints while it loads.
std::string opening_of(const Exercise& exercise, const std::string& tests) {
    const Names words = words_in(tests + exercise.shared_env);
    const bool reads_output = words.contains("stdout") && words.contains("getvalue");
    const std::string screen(reads_output ? screen_with_memory : "");
    const std::string loading =
        (needs_one_scope(exercise, tests) ? one_scope(exercise) : "") + import_all(exercise.module);
    return is_program(exercise) ? screen + loading : loading + screen;
}

/// `env` as a module, from which `import *` takes every name.
std::string context_source(const Exercise& exercise, std::string_view env, Language language) {
    const Names names = set_in(env);
    const bool has_private = std::any_of(names.begin(), names.end(), is_private);
    return with_helpers(exercise, shown_code(exercise, env, language)) +
           (has_private ? "\n__all__ = [name for name in dir() if name[:2] != \"__\"]\n" : "");
}

/// This is no assertion, which would count among a pupil's own.
std::string exit_if(const std::string& condition) {
    return "if " + condition + ":\n    raise SystemExit(1)\n";
}

/// What makes plain Python run the `tests` that only a runner would, and stop if one fails.
std::string runners_for(const Exercise& exercise, const std::string& tests) {
    const Names names = names_in(tests);
    if (names.contains("pytest")) {
        return "\nimport pytest\n" +
               exit_if("__name__ == \"__main__\" and pytest.main([__file__]) not in (0, 5)");
    }
    std::string lines;
    std::string_view before;
    for (const PythonLine& line : python_lines(tests)) {
        const std::string name(line.defined_name());
        const bool is_test = line.margin == 0 && line[0] == "def" && line[3] == ")" &&
                             name.starts_with("test") && tests.find(name) == tests.rfind(name);
        lines += is_test && before != "@" ? name + "()\n" : "";
        before = line[0];
    }
    if (names.contains("unittest")) {
        lines +=
            "import unittest\n" + exit_if("not unittest.main(exit=False).result.wasSuccessful()");
    }
    if (names.contains("doctest") || tests.find(">>> ") != std::string::npos) {
        lines +=
            "import doctest, " + exercise.module + '\n' +
            exit_if("doctest.testmod().failed or doctest.testmod(" + exercise.module + ").failed");
    }
    return lines.empty() ? lines : '\n' + lines;
}

std::string tests_source(const Exercise& exercise, Language language) {
    std::string tests = shown_code(exercise, exercise.section(SectionKind::tests).text, language);
    tests += runners_for(exercise, tests);
    const Message ending =
        tests.empty() ? Message("exercise.tests.none") : Message("exercise.tests.passed");
    return "# " +
           Message("exercise.tests.about").with("file", exercise.file_name()).text(language) +
           '\n' + opening_of(exercise, tests) + '\n' + with_helpers(exercise, tests) +
           "\nprint(\"" + ending.text(language) + "\")\n";
}

std::string heading(std::string_view tool, const std::string& name) {
    return "# --- " + std::string(tool) + ':' + name + " --- #\n";
}

}  // namespace

std::string main_source(const Exercise& exercise, Language language, Edition edition) {
    const Section& section =
        exercise.section(edition == Edition::starter ? SectionKind::code : SectionKind::corr);
    std::string text = shown_code(exercise, section.text, language);
    if (has_context(exercise)) {
        // Nothing may come before an import from `__future__`.
        const std::size_t future = text.rfind("from __future__");
        const std::size_t start = future == std::string::npos ? 0 : text.find('\n', future) + 1;
        text.insert(start, import_all(context_module) + (start == 0 ? "\n" : ""));
    }
    return text;
}

std::vector<TextFile> handout(const Exercise& exercise, Language language, Edition edition) {
    std::vector<TextFile> files;
    if (!exercise.statement.empty()) {
        const std::string& text = exercise.statement.in(language);
        files.push_back({&text == &exercise.statement.french ? "enonce.md" : "statement.md", text});
    }
    files.push_back({exercise.file_name(), main_source(exercise, language, edition)});
    for (const GivenFile& file : exercise.given) {
        const std::string& text = edition == Edition::starter ? file.text : file.solution;
        const bool is_python = use_of(file.path) == Use::python;
        files.push_back({file.path, is_python ? exercise.in_language(text, language) : text});
    }
    if (has_context(exercise)) {
        const std::string& env = edition == Edition::starter
                                     ? exercise.shared_env
                                     : exercise.section(SectionKind::env).text;
        files.push_back(
            {std::string(context_module) + ".py", context_source(exercise, env, language)});
    }
    if (!exercise.questions.empty()) {
        files.push_back({std::string(answers_file), write_answers(exercise, language)});
    }
    files.push_back({std::string(tests_file), tests_source(exercise, language)});
    return files;
}

std::vector<TextFile> pictures_to_add(const Exercise& exercise) {
    std::vector<TextFile> pictures = exercise.pictures;
    for (const GivenFile& file : exercise.given) {
        std::erase_if(pictures, [&](const TextFile& picture) { return picture.path == file.path; });
    }
    return pictures;
}

std::vector<TextFile> pupils_copy(const Exercise& exercise) {
    std::string source = heading("MARELLE", "exercise") +
                         "# format: 1\n# file: " + exercise.file_name() + "\n# copy: pupils\n";
    for (const Remark& remark : preamble_of(exercise.section(SectionKind::exercise)).remarks) {
        const std::string key = lower_case(trim(split(remark.text, ':').front()));
        source += is_among(key, "format file copy forbidden") ? "" : "# " + remark.text + '\n';
    }
    source += heading("PYODIDE", "env") + exercise.shared_env;
    for (const SectionKind kind : {SectionKind::code, SectionKind::tests}) {
        source += heading("PYODIDE", std::string(name_of(kind))) + exercise.section(kind).text;
    }
    for (const Section& section : exercise.sections) {
        if (section.kind == SectionKind::question) {
            source += heading("MARELLE", "question " + section.subject) + section.text;
        }
    }
    for (const Function& function : exercise.functions) {
        source += heading("MARELLE", "function " + function.name);
        source += "# points: " + std::to_string(function.points) + '\n';
        if (!function.forbidden.empty()) {
            source += "# forbidden:";
            for (const std::string& word : function.forbidden) {
                source += ' ' + word;
            }
            source += '\n';
        }
        for (const Wording& hint : function.hints) {
            source += "# fr: " + hint.in(Language::french) + '\n';
            source += "# en: " + hint.in(Language::english) + '\n';
        }
    }
    std::vector<TextFile> files{{exercise.name + "/exercise.py", source}};
    for (const TextFile& file : {TextFile{"enonce.md", exercise.statement.french},
                                 TextFile{"statement.md", exercise.statement.english}}) {
        if (!file.text.empty()) {
            files.push_back({exercise.name + '/' + file.path, file.text});
        }
    }
    for (const GivenFile& file : exercise.given) {
        files.push_back({exercise.name + '/' + file.path, file.text});
    }
    for (const TextFile& picture : pictures_to_add(exercise)) {
        files.push_back({exercise.name + '/' + picture.path, picture.text});
    }
    return files;
}

}  // namespace marelle::marking

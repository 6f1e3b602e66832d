#include "marking/exercises/class_page.hpp"

#include <filesystem>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/marking/common.hpp"
#include "marking/exercises/load.hpp"
#include "system/files.hpp"
#include "terminal/captions.hpp"

namespace marelle::cli {
namespace {

/// The page may only replace an earlier one.
Result<std::string> class_page_path(const Arguments& arguments) {
    const std::optional<std::string> path = arguments.text("output");
    if (!path) {
        return fail(Message("usage.missing")
                        .with("name", "-o OUT.html")
                        .with("example", command_named("class page").example));
    }
    std::error_code error;
    const bool is_taken = std::filesystem::exists(*path, error) &&
                          !marking::is_class_page(read_file(*path).value_or(""));
    if (is_taken || marking::extension_of(*path) != ".html") {
        return fail(Message("class.page.file_name").with("file", *path));
    }
    return *path;
}

/// Only Python can tell that a teacher's file is faulty, and pupils must not get such a one.
Result<std::vector<marking::Exercise>> sound_exercises(const Arguments& arguments) {
    std::vector<marking::Exercise> exercises;
    for (const std::string& name : arguments.operands) {
        Result<marking::Exercise> exercise = exercise_named(name);
        if (!exercise) {
            return fail(exercise.error());
        }
        if (!exercise->is_built_in) {
            if (const Result<Bench> bench = bench_for(*exercise, name, arguments); !bench) {
                return fail(bench.error());
            }
        }
        exercises.push_back(std::move(*exercise));
    }
    return exercises;
}

Result<std::string> class_page_html(const std::vector<marking::Exercise>& exercises,
                                    const Arguments& arguments) {
    marking::ClassPage page{.title = arguments.text("title").value_or(""),
                            .words = arguments.text("words").value_or(""),
                            .is_graded = arguments.has("graded")};
    for (const marking::Exercise& exercise : exercises) {
        page.exercises.push_back(&exercise);
    }
    return parts_of(page).and_then([](const std::vector<marking::PagePart>& parts) {
        return find_page(workshop_page).and_then(read_file).and_then([&](std::string workshop) {
            return with_parts(std::move(workshop), parts);
        });
    });
}

Result<Exit> run_class_page(Arguments& arguments, Terminal& terminal) {
    return class_page_path(arguments).and_then([&](const std::string& path) {
        return sound_exercises(arguments)
            .and_then([&](const auto& exercises) { return class_page_html(exercises, arguments); })
            .and_then([&path](const std::string& html) { return write_file(path, html); })
            .map([&] {
                terminal.write(terminal.json() ? file_line(path) : printable(path) + "\n");
                return Exit::done;
            });
    });
}

}  // namespace

Command class_page_command() {
    static const std::string example =
        "marelle class page " + marking::built_in_names().front() + " -o class.html";
    return {"class page",
            "command.class.page",
            "EXERCISE…",
            {{"output", "OUT.html", "class.page.option.output", 'o'},
             {"title", "TEXT", "class.page.option.title"},
             {"words", "TEXT", "class.page.option.words"},
             {"graded", "", "class.page.option.graded"},
             {"no-sandbox", "", "option.no-sandbox"}},
            example,
            run_class_page};
}

}  // namespace marelle::cli

#include <array>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/marking/common.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/exercises/load.hpp"
#include "protocol/workshop/workshop.hpp"
#include "screen/layout.hpp"
#include "system/files.hpp"
#include "terminal/captions.hpp"

namespace marelle::cli {
namespace {

using marking::Exercise;

constexpr std::array<SentenceKey, 6> kind_names{"exercise.kind.write", "exercise.kind.complete",
                                                "exercise.kind.mend",  "exercise.kind.test",
                                                "exercise.kind.bot",   "exercise.kind.project"};

Exit list_exercises(const std::vector<Exercise>& exercises, Terminal& terminal) {
    int width = 0;
    for (const Exercise& exercise : exercises) {
        width = std::max(width, screen::width_of(exercise.name) + 2);
    }
    for (const Exercise& exercise : exercises) {
        const Message kind(kind_names.at(static_cast<std::size_t>(exercise.kind)));
        const std::string line = terminal.paint(pad_right(exercise.name, width), Ink::strong) +
                                 pad_right(exercise.game, 8) + pad_right(terminal.text(kind), 11) +
                                 exercise.title.in(terminal.language());
        terminal.write(
            (terminal.json() ? json_line(summary_json(exercise, terminal.language())) : line) +
            '\n');
    }
    return Exit::done;
}

Exit show_findings(const std::vector<marking::Finding>& findings, Terminal& terminal) {
    if (terminal.json()) {
        terminal.write(json_line(findings_json(findings, terminal.language())) + '\n');
    }
    for (const marking::Finding& finding : findings) {
        if (!terminal.json()) {
            terminal.write(finding.ok ? terminal.paint("✓ ", Ink::good)
                                      : terminal.paint("✗ ", Ink::bad));
            terminal.say(finding.text);
        }
    }
    return all_ok(findings) ? Exit::done : Exit::no;
}

Result<Exit> write_handout(std::vector<marking::TextFile> files,
                           const std::filesystem::path& folder, Terminal& terminal) {
    std::error_code error;
    std::vector<NewFile> new_files;
    for (marking::TextFile& file : files) {
        file.path = folder / file.path;
        // A file that differs from ours may be someone's work.
        if (std::filesystem::exists(file.path, error) &&
            read_file(file.path).value_or("") != file.text) {
            return fail(Message("exercise.exists").with("file", file.path));
        }
        new_files.push_back({file.path, file.text});
    }
    for (const marking::TextFile& file : files) {
        const std::filesystem::path parent = std::filesystem::path(file.path).parent_path();
        if (std::filesystem::create_directories(parent, error); error) {
            return fail(in_file(parent.string(), {system_cause(error.value())}));
        }
    }
    return write_files(new_files).map([&] {
        for (const marking::TextFile& file : files) {
            terminal.write(terminal.json() ? file_line(file.path) : printable(file.path) + "\n");
        }
        return Exit::done;
    });
}

/// `--list` takes no operand, `--check` one, and a handout two.
Result<void> check_usage(Arguments& arguments) {
    const std::vector<std::string>& given = arguments.operands;
    const std::size_t wanted = arguments.has("list") ? 0 : arguments.has("check") ? 1 : 2;
    if (wanted < 2) {
        arguments.forbid({"solution", wanted == 0 ? "check" : "list"},
                         wanted == 0 ? "list" : "check");
    }
    if (given.size() < wanted) {
        return fail(Message("usage.missing")
                        .with("name", given.empty() ? "EXERCISE" : "DIR")
                        .with("example", command_named("exercise").example));
    }
    if (given.size() > wanted) {
        return fail(Message("usage.extra")
                        .with("text", excerpt(given[wanted]))
                        .with("help", "marelle exercise --help"));
    }
    return arguments.check();
}

}  // namespace

Result<Exit> run_exercise(Arguments& arguments, Terminal& terminal) {
    if (const Result<void> usage = check_usage(arguments); !usage) {
        return fail(usage.error());
    }
    if (arguments.has("list")) {
        return marking::course(protocol::game_services()).map([&](const auto& exercises) {
            return list_exercises(exercises, terminal);
        });
    }
    const std::string& name = arguments.operands.front();
    const Result<Exercise> exercise = exercise_named(name);
    if (!exercise) {
        return fail(exercise.error());
    }
    if (arguments.has("solution") && !exercise->has_model()) {
        return fail(Message("exercise.no_model"));
    }
    // Only Python can tell that a teacher's file is faulty, and pupils must not get such a one.
    if (arguments.has("check") || !exercise->is_built_in) {
        const Result<Bench> bench = bench_for(*exercise, name, arguments);
        if (!bench) {
            return fail(bench.error());
        }
        if (arguments.has("check")) {
            return check_exercise(bench->suite, bench->sandbox).map([&](const auto& findings) {
                return show_findings(findings, terminal);
            });
        }
    }
    const marking::Edition edition =
        arguments.has("solution") ? marking::Edition::solution : marking::Edition::starter;
    for (const marking::Finding& finding : exercise->statement_findings) {
        terminal.warn({finding.text});
    }
    std::vector<marking::TextFile> files = handout(*exercise, terminal.language(), edition);
    const std::vector<marking::TextFile> pictures = pictures_to_add(*exercise);
    files.insert(files.end(), pictures.begin(), pictures.end());
    return write_handout(std::move(files), arguments.operands.back(), terminal);
}

}  // namespace marelle::cli

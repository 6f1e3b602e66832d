#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/marking/report_text.hpp"
#include "system/class_run.hpp"
#include "system/collect.hpp"
#include "system/files.hpp"
#include "terminal/captions.hpp"

namespace marelle::cli {
namespace {

using marking::HandIn;
using marking::Report;
using marking::Sharing;

Result<marking::Exercise> exercise_of(const Arguments& arguments) {
    if (const auto exercise = marking::exercise_named(arguments.operands.front())) {
        return *exercise;
    }
    return fail(Message("usage.game").with("text", arguments.operands.front()));
}

Result<Sharing> hand_ins_at(const marking::Exercise& exercise, const std::string& path) {
    if (path != "-") {
        return marking::collect(exercise, path).map_error([&](const Error& error) {
            return in_file(path, error);
        });
    }
    return read_file(path).and_then([&](const std::string& bytes) -> Result<Sharing> {
        if (bytes.size() > marking::limits::python_bytes) {
            return fail(in_file(path, marking::file_too_large(marking::limits::python_bytes)));
        }
        return Sharing{{marking::hand_in_of_file(exercise, {path, bytes}, {})}};
    });
}

/// What cannot be read is reported and raises `exit`; the rest is still marked.
std::vector<HandIn> gather_hand_ins(const marking::Exercise& exercise, const Arguments& arguments,
                                    Terminal& terminal, Exit& exit, std::vector<Error>& warnings) {
    std::vector<HandIn> hand_ins;
    for (const std::string& path : std::span(arguments.operands).subspan(1)) {
        Result<Sharing> found = hand_ins_at(exercise, path);
        if (!found) {
            terminal.complain(found.error());
            exit = Exit::bad_input;
            continue;
        }
        if (!found->left_out.empty()) {
            warnings.push_back(in_file(path, {marking::left_out_warning(found->left_out)}));
        }
        for (HandIn& hand_in : found->hand_ins) {
            if (hand_in.unreadable) {
                terminal.complain(in_file(hand_in.file, *hand_in.fault));
                exit = Exit::bad_input;
            }
            hand_ins.push_back(std::move(hand_in));
        }
    }
    return hand_ins;
}

Result<Exit> run_mark(Arguments& arguments, Terminal& terminal) {
    const Result<marking::Exercise> exercise = exercise_of(arguments);
    if (!exercise) {
        return fail(exercise.error());
    }
    // `--csv *.py`, with the name forgotten, must not destroy a pupil's work.
    const std::optional<std::string> csv = arguments.text("csv");
    if (csv && (lower_case(*csv).ends_with(".py") || lower_case(*csv).ends_with(".zip"))) {
        return fail(Message("mark.csv_name").with("file", *csv));
    }
    const Result<marking::Sandbox> sandbox = marking::Sandbox::open(
        arguments.has("no-sandbox") ? marking::Isolation::none : marking::Isolation::bubblewrap);
    if (!sandbox) {
        return fail(sandbox.error());
    }
    Exit exit = Exit::done;
    std::vector<Error> warnings;
    const std::vector<HandIn> hand_ins =
        gather_hand_ins(*exercise, arguments, terminal, exit, warnings);
    const bool is_class = hand_ins.size() > 1;
    std::vector<Report> reports;
    Result<void> outcome =
        mark_class(make_suite(*exercise), *sandbox, hand_ins, [&](Report report) {
            terminal.write(terminal.json() ? to_json(*exercise, report, terminal.language()) + '\n'
                                           : report_text(*exercise, report, is_class, terminal) +
                                                 (is_class ? "\n" : ""));
            terminal.flush();
            exit = std::max(exit, report.status == marking::Status::passed ? Exit::done : Exit::no);
            reports.push_back(std::move(report));
            terminal.show_progress(static_cast<double>(reports.size()) /
                                   static_cast<double>(hand_ins.size()));
        });
    if (outcome && is_class && !terminal.json()) {
        terminal.write(class_table(*exercise, reports, terminal));
    }
    // Above a class's reports, they would have scrolled out of sight.
    terminal.flush();
    for (const Error& warning : warnings) {
        terminal.warn(warning);
    }
    if (outcome && csv && !reports.empty()) {
        outcome = write_file(*csv, to_csv(*exercise, reports, terminal.language()));
    }
    return outcome.map([exit] { return exit; });
}

Result<Exit> run_exercise(Arguments& arguments, Terminal& terminal) {
    const Result<marking::Exercise> exercise = exercise_of(arguments);
    if (!exercise) {
        return fail(exercise.error());
    }
    const std::filesystem::path folder = arguments.operands.back();
    std::vector<marking::TextFile> files = handout(*exercise, terminal.language());
    std::error_code error;
    for (marking::TextFile& file : files) {
        file.path = folder / file.path;
        // A file that differs from ours may be someone's work.
        if (std::filesystem::exists(file.path, error) &&
            read_file(file.path).value_or("") != file.text) {
            return fail(Message("exercise.exists").with("file", file.path));
        }
    }
    if (std::filesystem::create_directories(folder, error); error) {
        return fail(in_file(folder.string(), {system_cause(error.value())}));
    }
    for (const marking::TextFile& file : files) {
        if (const Result<void> written = write_file(file.path, file.text); !written) {
            return fail(written.error());
        }
        terminal.write(terminal.json() ? file_line(file.path) : printable(file.path) + "\n");
    }
    return Exit::done;
}

}  // namespace

std::vector<Command> marking_commands() {
    return {{"exercise",
             "binero|maze|cheese DIR",
             {},
             "marelle exercise binero handout --lang fr",
             run_exercise},
            {"mark",
             "binero|maze|cheese PATH…",
             {{"csv", "OUT.csv"}, {"no-sandbox"}},
             "marelle mark binero hand-ins/ --csv class.csv",
             run_mark}};
}

}  // namespace marelle::cli

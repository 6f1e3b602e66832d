#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/marking/common.hpp"
#include "cli/marking/report_text.hpp"
#include "system/collect.hpp"
#include "system/files.hpp"

namespace marelle::cli {
namespace {

using marking::HandIn;
using marking::Report;
using marking::Sharing;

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

/// The table may only replace an earlier one. `--csv *`, with the name forgotten, must not destroy
/// a pupil's work.
Result<void> check_csv_path(const std::string& path) {
    std::error_code error;
    std::string start(4096, '\0');
    const bool holds_something = std::filesystem::is_regular_file(path, error) &&
                                 std::filesystem::file_size(path, error) > 0;
    if (holds_something) {
        std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    }
    if (marking::use_of("_" + std::string(marking::base_name(path))) != marking::Use::other ||
        (holds_something && !marking::is_table_of_marks(start))) {
        return fail(Message("mark.csv_name").with("file", path));
    }
    return {};
}

std::string shown(const marking::Exercise& exercise, const Report& report, bool is_class,
                  const Terminal& terminal) {
    if (terminal.json()) {
        return json_line(report_json(exercise, report, terminal.language())) + '\n';
    }
    return report_text(exercise, report, is_class, terminal) + (is_class ? "\n" : "");
}

}  // namespace

Result<Exit> run_mark(Arguments& arguments, Terminal& terminal) {
    const std::optional<std::string> csv = arguments.text("csv");
    const Result<Bench> bench =
        (csv ? check_csv_path(*csv) : Result<void>())
            .and_then([&] { return exercise_of(arguments); })
            .and_then([&](const marking::Exercise& each) { return bench_for(each, arguments); });
    if (!bench) {
        return fail(bench.error());
    }
    const marking::Exercise& exercise = bench->suite->exercise;
    Exit exit = Exit::done;
    std::vector<Error> warnings;
    const std::vector<HandIn> hand_ins =
        gather_hand_ins(exercise, arguments, terminal, exit, warnings);
    const bool is_class = hand_ins.size() > 1;
    // A closed pipe ends the program, so nothing goes into one before the table is saved.
    const bool holds_back = csv && isatty(STDOUT_FILENO) == 0;
    std::string unsent;
    std::vector<Report> reports;
    Result<void> outcome = mark_class(bench->suite, bench->sandbox, hand_ins, [&](Report report) {
        unsent += shown(exercise, report, is_class, terminal);
        if (!holds_back) {
            terminal.write(std::exchange(unsent, ""));
            terminal.flush();
        }
        exit = std::max(exit, report.status == marking::Status::passed ? Exit::done : Exit::no);
        reports.push_back(std::move(report));
        terminal.show_progress(static_cast<double>(reports.size()) /
                               static_cast<double>(hand_ins.size()));
    });
    if (outcome && is_class && !terminal.json()) {
        unsent += class_table(exercise, reports, terminal);
    }
    if (outcome && csv && !reports.empty()) {
        outcome = write_file(*csv, to_csv(exercise, reports, terminal.language()));
    }
    if (!outcome && holds_back) {
        terminal.complain(outcome.error());
        exit = Exit::bad_input;
        outcome = {};
    }
    terminal.write(unsent);
    // Above a class's reports, they would have scrolled out of sight.
    terminal.flush();
    for (const Error& warning : warnings) {
        terminal.warn(warning);
    }
    return outcome.map([exit] { return exit; });
}

}  // namespace marelle::cli

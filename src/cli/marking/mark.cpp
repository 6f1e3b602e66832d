#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/marking/class_steps.hpp"
#include "cli/marking/report_text.hpp"
#include "marking/classroom/edits.hpp"
#include "marking/classroom/json.hpp"
#include "marking/handing_back/csv.hpp"
#include "terminal/hand_ins.hpp"

namespace marelle::cli {
namespace {

using marking::Classroom;
using marking::Row;

/// Prints every row, and gives the status that they call for.
Exit show_class(const Classroom& room, Terminal& terminal) {
    const bool is_class = room.rows.size() > 1;
    Exit exit = Exit::done;
    for (const Row& row : room.rows) {
        const marking::Report report = report_of(room, row);
        if (terminal.json()) {
            terminal.write(json_line(row_json(room, row, terminal.language())) + '\n');
        } else if (row.work) {
            terminal.write(report_text(*room.exercise, report, is_class, terminal) +
                           (is_class ? "\n" : ""));
        }
        exit = std::max(exit, report.status == marking::Status::passed ? Exit::done : Exit::no);
    }
    if (!terminal.json() && !room.rows.empty()) {
        terminal.write(class_summary(room, terminal));
    }
    terminal.flush();
    return exit;
}

Result<Exit> mark_and_show(const Bench& bench, const sheets::ClassList& list,
                           const Arguments& arguments, Terminal& terminal) {
    const marking::Exercise& exercise = bench.suite->exercise;
    Classroom room = make_classroom(exercise);
    if (const Result<void> set = set_worth(room, "", arguments.text("out-of").value_or("20"));
        !set) {
        return fail(in_file("--out-of", set.error()));
    }
    Gathered gathered =
        gather_hand_ins(exercise, std::span(arguments.operands).subspan(1), terminal);
    if (gathered.works.empty()) {
        return gathered.exit;
    }
    add_works(room, {std::move(gathered.works)});
    apply_class_list(room, list.names, gathered.warnings);
    const Language language = terminal.language();
    const TableWriter table = [&](marking::CsvStyle style) {
        return to_csv(room, language, style);
    };
    return mark_rows(bench, room, terminal.progress()).map([&] {
        // A closed pipe ends the program, so nothing goes into one before the files are written.
        const std::vector<Error> faults =
            hand_back(room, table, marking::sheet_article, arguments, language, gathered.warnings);
        const Exit exit = std::max(gathered.exit, show_class(room, terminal));
        // Above a class's reports, these would have scrolled out of sight.
        for (const Error& warning : gathered.warnings) {
            terminal.warn(warning);
        }
        for (const Error& fault : faults) {
            terminal.complain(fault);
        }
        return faults.empty() ? exit : Exit::bad_input;
    });
}

}  // namespace

Result<Exit> run_mark(Arguments& arguments, Terminal& terminal) {
    return check_csv_path(arguments, marking::is_table_of_marks)
        .and_then([&] { return class_list_of(arguments, terminal); })
        .and_then([&](const sheets::ClassList& list) {
            const std::string& name = arguments.operands.front();
            return exercise_named(name)
                .and_then([&](const marking::Exercise& exercise) -> Result<Bench> {
                    if (exercise.is_pupils_copy) {
                        return fail(in_file(name, {Message("class.pupils_copy")}));
                    }
                    return bench_for(exercise, name, arguments);
                })
                .and_then([&](const Bench& bench) {
                    return mark_and_show(bench, list, arguments, terminal);
                });
        });
}

}  // namespace marelle::cli

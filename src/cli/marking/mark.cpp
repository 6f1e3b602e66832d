#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/marking/common.hpp"
#include "cli/marking/report_text.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/classroom/edits.hpp"
#include "marking/classroom/json.hpp"
#include "marking/handing_back/csv.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/handing_back/worksheet.hpp"
#include "sheets/worksheet.hpp"
#include "system/outputs.hpp"
#include "terminal/hand_ins.hpp"

namespace marelle::cli {
namespace {

using marking::Classroom;
using marking::Row;

/// True if there is nothing at `path` that `is_ours` does not know by its start.
bool is_free(const std::string& path, bool (*is_ours)(std::string_view)) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error) ||
        std::filesystem::file_size(path, error) == 0) {
        return true;
    }
    std::string start(4096, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return is_ours(start);
}

/// The table may only replace an earlier one. `--csv *`, with the name forgotten, must not destroy
/// a pupil's work.
Result<void> check_csv_path(const std::string& path) {
    if (marking::use_of("_" + std::string(marking::base_name(path))) != marking::Use::other ||
        !is_free(path, marking::is_table_of_marks)) {
        return fail(Message("mark.csv_name").with("file", path));
    }
    return {};
}

Result<sheets::ClassList> class_list_of(const Arguments& arguments, Terminal& terminal) {
    const std::optional<std::string> path = arguments.text("names");
    if (!path) {
        return {};
    }
    const auto named = [&path](const Error& error) { return in_file(*path, error); };
    Result<sheets::ClassList> list = read_file(*path).and_then(
        [&](const std::string& bytes) { return sheets::read_names(bytes).map_error(named); });
    for (const Error& warning : list ? list->warnings : std::vector<Error>()) {
        terminal.warn(named(warning));
    }
    if (list) {
        terminal.complain(named({summary_of(*list)}));
    }
    return list;
}

/// Names the pupils as the list does, and says where that took a guess.
void apply_class_list(Classroom& room, const std::vector<std::string>& names,
                      std::vector<Error>& warnings) {
    set_class_list(room, names);
    std::vector<Message> unlisted;
    for (const Row& row : room.rows) {
        for (const Message& note : row.notes) {
            warnings.push_back({Message("class.about").with("name", row.name).with("note", note)});
        }
        if (!row.is_listed) {
            unlisted.push_back(verbatim(row.name));
        }
    }
    if (!unlisted.empty()) {
        warnings.push_back({Message("class.unlisted").with("names", std::move(unlisted))});
    }
}

/// Marks each work once, even a pair's.
Result<void> mark_rows(const Bench& bench, Classroom& room, Terminal& terminal) {
    std::vector<marking::HandIn> hand_ins;
    std::vector<int> editions;
    for (const Row& row : room.rows) {
        if (row.work && std::count(editions.begin(), editions.end(), row.edition) == 0) {
            hand_ins.push_back(hand_in_of(row));
            editions.push_back(row.edition);
        }
    }
    std::size_t done = 0;
    return mark_class(bench.suite, bench.sandbox, hand_ins, [&](const marking::Report& report) {
        take_report(room, editions[done++], report);
        terminal.show_progress(static_cast<double>(done) / static_cast<double>(editions.size()));
    });
}

Result<std::vector<Error>> write_sheets(const Classroom& room, const std::filesystem::path& folder,
                                        Language language) {
    const std::vector<marking::TextFile> sheets = sheet_files(room, language);
    std::vector<NewFile> files;
    for (const marking::TextFile& sheet : sheets) {
        files.push_back({folder / sheet.path, sheet.text});
        if (!is_free(files.back().path, marking::is_feedback_sheet)) {
            return fail(Message("mark.sheet_name").with("file", files.back().path));
        }
    }
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error) {
        return fail(in_file(folder.string(), {system_cause(error.value())}));
    }
    return write_outputs(files);
}

/// Writes the table and the sheets that were asked for, and gives the reason for each that fails.
std::vector<Error> hand_back(const Classroom& room, const Arguments& arguments, Language language,
                             std::vector<Error>& warnings) {
    std::vector<Error> faults;
    const auto note = [&](const Result<std::vector<Error>>& written) {
        if (written) {
            warnings.insert(warnings.end(), written->begin(), written->end());
        } else {
            faults.push_back(written.error());
        }
    };
    if (const std::optional<std::string> csv = arguments.text("csv")) {
        const auto style =
            arguments.has("commas") ? marking::CsvStyle::commas : marking::CsvStyle::semicolons;
        const std::string table = to_csv(room, language, style);
        note(write_outputs(std::vector<NewFile>{{*csv, table}}));
    }
    if (const std::optional<std::string> folder = arguments.text("feedback")) {
        note(write_sheets(room, *folder, language));
        if (const std::vector<Message> names = strangers_to_moodle(room); !names.empty()) {
            warnings.push_back({Message("mark.strangers").with("names", names)});
        }
    }
    return faults;
}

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
    if (!list.names.empty()) {
        apply_class_list(room, list.names, gathered.warnings);
    }
    return mark_rows(bench, room, terminal).map([&] {
        // A closed pipe ends the program, so nothing goes into one before the files are written.
        const std::vector<Error> faults =
            hand_back(room, arguments, terminal.language(), gathered.warnings);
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
    const std::optional<std::string> csv = arguments.text("csv");
    return (csv ? check_csv_path(*csv) : Result<void>())
        .and_then([&] { return class_list_of(arguments, terminal); })
        .and_then([&](const sheets::ClassList& list) {
            return exercise_of(arguments)
                .and_then([&](const marking::Exercise& exercise) -> Result<Bench> {
                    if (exercise.is_pupils_copy) {
                        return fail(
                            in_file(arguments.operands.front(), {Message("class.pupils_copy")}));
                    }
                    return bench_for(exercise, arguments);
                })
                .and_then([&](const Bench& bench) {
                    return mark_and_show(bench, list, arguments, terminal);
                });
        });
}

}  // namespace marelle::cli

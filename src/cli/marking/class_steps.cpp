#include "cli/marking/class_steps.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "marking/classroom/class_list.hpp"
#include "marking/handing_back/worksheet.hpp"
#include "system/outputs.hpp"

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

Result<std::vector<Error>> write_sheets(const std::vector<marking::TextFile>& sheets,
                                        const std::filesystem::path& folder) {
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

}  // namespace

Result<void> check_csv_path(const Arguments& arguments, bool (*is_ours)(std::string_view)) {
    const std::optional<std::string> path = arguments.text("csv");
    if (path &&
        (marking::use_of("_" + std::string(marking::base_name(*path))) != marking::Use::other ||
         !is_free(*path, is_ours))) {
        return fail(Message("mark.csv_name").with("file", *path));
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

void apply_class_list(Classroom& room, const std::vector<std::string>& names,
                      std::vector<Error>& warnings) {
    if (!names.empty()) {
        set_class_list(room, names);
    }
    std::vector<Message> unlisted;
    for (const Row& row : room.rows) {
        for (const Message& note : row.notes) {
            warnings.push_back({Message("class.about").with("name", row.name).with("note", note)});
        }
        if (!names.empty() && !row.is_listed) {
            unlisted.push_back(verbatim(row.name));
        }
    }
    if (!unlisted.empty()) {
        warnings.push_back({Message("class.unlisted").with("names", std::move(unlisted))});
    }
}

Result<void> mark_rows(const Bench& bench, Classroom& room, const Progress& progress) {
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
        progress(static_cast<double>(done) / static_cast<double>(editions.size()));
    });
}

std::vector<Error> hand_back(const Classroom& room, const TableWriter& table,
                             const marking::ArticleWriter& article, const Arguments& arguments,
                             Language language, std::vector<Error>& warnings) {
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
        const std::string text = table(style);
        note(write_outputs(std::vector<NewFile>{{*csv, text}}));
    }
    if (const std::optional<std::string> folder = arguments.text("feedback")) {
        note(write_sheets(sheet_files(room, language, article), *folder));
        if (const std::vector<Message> names = strangers_to_moodle(room); !names.empty()) {
            warnings.push_back({Message("mark.strangers").with("names", names)});
        }
    }
    return faults;
}

}  // namespace marelle::cli

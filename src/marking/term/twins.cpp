#include "marking/term/twins.hpp"

#include <algorithm>

namespace marelle::marking {
namespace {

/// All that a marking depends on. It is no hash, since a pupil could forge one.
std::vector<std::string_view> all_that_is_marked(const Row& row) {
    std::vector<std::string_view> parts{row.chosen};
    for (const Outline& file : files_of(row)) {
        parts.insert(parts.end(), {file.path, text_of(row, file), file.checksum});
        parts.push_back(file.data ? std::string_view(file.data->bytes) : "");
        parts.emplace_back(file.fault || (file.data && file.data->fault) ? "unread" : "read");
    }
    return parts;
}

}  // namespace

void join_twins(Classroom& room) {
    std::map<std::vector<std::string_view>, std::vector<Row*>> groups;
    for (Row& row : room.rows) {
        if (row.is_waiting()) {
            groups[all_that_is_marked(row)].push_back(&row);
        }
    }
    for (const auto& [files, twins] : groups) {
        if (twins.size() > 1) {
            for (Row* row : twins) {
                row->edition = room.counter;
            }
            ++room.counter;
        }
    }
}

void reuse_reports(Classroom& room, const Classroom& former) {
    for (const Row& row : room.rows) {
        const auto is_it = [&row](const Row& old) {
            return old.report && old.edition == row.edition &&
                   all_that_is_marked(old) == all_that_is_marked(row);
        };
        const auto old = std::find_if(former.rows.begin(), former.rows.end(), is_it);
        if (row.is_waiting() && old != former.rows.end()) {
            take_report(room, row.edition, *old->report);
        }
    }
}

}  // namespace marelle::marking

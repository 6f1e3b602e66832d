#include "marking/handing_back/worksheet.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/class_list.hpp"
#include "reading/input.hpp"
#include "sheets/svg.hpp"

namespace marelle::marking {
namespace {

struct Record {
    int line = 0;
    std::vector<std::string> cells{""};
};

/// A cell between quotes may hold separators and run over several lines, as online texts do.
Result<std::vector<Record>> records_in(std::string_view text, int line) {
    const std::size_t first = text.find_first_of(",;\t");
    const char separator = first == std::string_view::npos ? ',' : text[first];
    std::vector<Record> records{{line}};
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string& cell = records.back().cells.back();
        line += int{text[at] == '\n'};
        if (is_quoted && text.substr(at).starts_with("\"\"")) {
            cell += text[at++];
        } else if (text[at] == '"' && (is_quoted || cell.empty())) {
            is_quoted = !is_quoted;
        } else if (!is_quoted && text[at] == separator) {
            records.back().cells.emplace_back();
        } else if (!is_quoted && text[at] == '\n') {
            records.push_back({line});
        } else {
            cell += text[at];
        }
    }
    if (is_quoted) {
        return fail(Message("class.worksheet.quote"), {records.back().line});
    }
    std::erase_if(records, [](const Record& record) {
        return std::all_of(record.cells.begin(), record.cells.end(),
                           [](const std::string& cell) { return trim(cell).empty(); });
    });
    return records;
}

/// Where each column is, if there is one.
struct Columns {
    std::optional<std::size_t> id, name, group, grade, maximum, comment;

    explicit Columns(const Record& headings) {
        const auto find = [&headings](std::string_view english,
                                      std::string_view french) -> std::optional<std::size_t> {
            for (std::size_t rank = 0; rank < headings.cells.size(); ++rank) {
                const std::string heading = folded(trim(headings.cells[rank]));
                if (heading == english || heading == french) {
                    return rank;
                }
            }
            return std::nullopt;
        };
        id = find("identifier", "identifiant");
        name = find("full name", "nom complet");
        group = find("group", "groupe");
        grade = find("grade", "note");
        maximum = find("maximum grade", "note maximale");
        comment = find("feedback comments", "feedback par commentaires");
    }
};

/// The number of the line of headings, and the text from there. A spreadsheet may have put a title
/// above.
std::optional<std::pair<int, std::string_view>> headings_line(std::string_view text) {
    constexpr int farthest = 10;
    for (int line = 1; line <= farthest && !text.empty(); ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1);
        const auto records = records_in(text.substr(0, end + 1), line);
        if (records && !records->empty() && Columns(records->front()).id &&
            Columns(records->front()).grade) {
            return std::pair(line, text);
        }
        text.remove_prefix(end + 1);
    }
    return std::nullopt;
}

Result<std::vector<Record>> worksheet_records(const std::string& text) {
    const auto [line, table] = headings_line(text).value_or(std::pair(1, std::string_view(text)));
    return records_in(table, line);
}

/// The only row that passes `test`, or null.
template <class Test>
Row* only_row(Classroom& room, const Test& test) {
    const auto found = std::find_if(room.rows.begin(), room.rows.end(), test);
    return std::count_if(room.rows.begin(), room.rows.end(), test) == 1 ? &*found : nullptr;
}

/// A group's number may be some participant's too, so a number only counts with its name.
Row* row_for(Classroom& room, const std::string& id, const std::string& name,
             const std::string& group) {
    const auto is_named = [&name](const Row& row) {
        return names_pupil(row.name, name) ||
               (row.work && row.work->is_from_moodle && names_pupil(row.work->pupil, name));
    };
    const auto has_id = [&](const Row& row) {
        return !id.empty() && row.participant == id &&
               (name.empty() || is_named(row) ||
                (row.work && names_pupil(row.work->pupil, "participant")));
    };
    // A namesake who handed in nothing must not get the other's mark.
    const auto has_name = [&name](const Row& row) {
        return row.participant.empty() && names_pupil(row.name, name) &&
               names_pupil(name, row.name);
    };
    const auto is_group = [&group](const Row& row) {
        return row.work && names_pupil(row.work->pupil, group) &&
               names_pupil(group, row.work->pupil);
    };
    Row* row = only_row(room, has_id);
    row = row != nullptr ? row : only_row(room, has_name);
    return row != nullptr ? row : only_row(room, is_group);
}

/// Moodle shows the comment as HTML.
std::string comment_html(std::string_view comment) {
    std::string html;
    for (const std::string_view line : split(trim(comment), '\n')) {
        html += (html.empty() ? "<p>" : "<br>") + sheets::escaped(line);
    }
    return html + "</p>";
}

/// Moodle does not read back the columns in which a pupil could have written a formula.
std::string worksheet_text(const std::vector<Record>& records) {
    std::string text = "\xEF\xBB\xBF";
    for (const Record& record : records) {
        for (const std::string& cell : record.cells) {
            const bool is_formula = trim(cell).size() > 1 && contains("=+-@", trim(cell).front());
            text += (is_formula ? "\"'" : "\"") + replace_all(cell, "\"", "\"\"") + "\",";
        }
        text.back() = '\n';
    }
    return text;
}

void name_some(std::vector<Message>& notes, Message note, const std::vector<Message>& names) {
    if (!names.empty()) {
        notes.push_back(std::move(note).with("names", names));
    }
}

}  // namespace

bool is_worksheet(std::string_view bytes) {
    return headings_line(decode_text(bytes).value_or("")).has_value();
}

Result<FilledWorksheet> fill_worksheet(Classroom& room, std::string_view bytes) {
    Result<std::vector<Record>> records = decode_text(bytes).and_then(worksheet_records);
    if (!records) {
        return fail(records.error());
    }
    const Columns columns(records->empty() ? Record() : records->front());
    if (!columns.id || !columns.grade || !columns.maximum) {
        return fail(Message("class.worksheet.columns"), {1});
    }
    std::map<int, std::string> participants;
    std::map<std::string, int> bearers;
    const auto cell = [](const Record& record, std::optional<std::size_t> rank) {
        return rank && *rank < record.cells.size() ? std::string(trim(record.cells[*rank])) : "";
    };
    for (const Record& record : *records) {
        ++bearers[folded(cell(record, columns.name))];
    }
    std::vector<Message> unmarked;
    int filled = 0;
    for (Record& record : std::span(*records).subspan(1)) {
        const std::string maximum = cell(record, columns.maximum);
        if (record.cells.size() != records->front().cells.size() || !read_points(maximum)) {
            return fail(Message("class.worksheet.line"), {record.line});
        }
        std::string id = cell(record, columns.id);
        std::erase_if(id, std::not_fn(is_digit));
        const std::string name = cell(record, columns.name);
        const Row* row = row_for(room, id, name, cell(record, columns.group));
        // Between namesakes, only the number can tell.
        if (row != nullptr && row->participant.empty() && bearers[folded(name)] > 1 &&
            names_pupil(row->name, name)) {
            row = nullptr;
        }
        const std::optional<Points> points = row != nullptr ? room.mark(*row).points : std::nullopt;
        if (row != nullptr) {
            participants.emplace(row->number, id);
        }
        if (points) {
            record.cells[*columns.grade] =
                points_text(rescaled(*points, room.scale.out_of, *read_points(maximum)),
                            contains(maximum, ','));
            ++filled;
        } else {
            unmarked.push_back(verbatim(name.empty() ? cell(record, columns.id) : name));
        }
        if (row != nullptr && columns.comment && !trim(row->judgement.comment).empty()) {
            record.cells[*columns.comment] = comment_html(row->judgement.comment);
        }
    }
    std::vector<Message> unknown;
    for (Row& row : room.rows) {
        if (participants.contains(row.number)) {
            row.participant = participants.find(row.number)->second;
        } else if (room.mark(row).points) {
            unknown.push_back(verbatim(row.name));
        }
    }
    FilledWorksheet sheet{worksheet_text(*records),
                          {Message("class.worksheet.filled").with("count", filled)}};
    name_some(sheet.notes, Message("class.worksheet.unmarked"), unmarked);
    name_some(sheet.notes, Message("class.worksheet.unknown"), unknown);
    const auto provisional =
        std::count_if(room.rows.begin(), room.rows.end(),
                      [&room](const Row& row) { return room.mark(row).is_provisional; });
    if (provisional > 0) {
        sheet.notes.push_back(Message("class.worksheet.provisional").with("count", provisional));
    }
    return sheet;
}

}  // namespace marelle::marking

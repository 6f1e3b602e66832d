#include "marking/handing_back/worksheet.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/handing_back/gradebook.hpp"
#include "marking/report/spreadsheet.hpp"
#include "sheets/csv.hpp"
#include "sheets/svg.hpp"

namespace marelle::marking {
namespace {

using Record = std::vector<std::string>;
using Column = std::optional<std::size_t>;

/// Moodle skips a line whose date is older than the pupil's grade record, which any sheet or
/// earlier import makes; and it cannot read its own `-`, nor its own French dates.
constexpr std::string_view later_than_any_record = "2099-12-31 23:59";

/// Where each column is, if there is one.
struct Columns {
    Column id, name, group, grade, maximum, comment, date;

    explicit Columns(const Record& headings) {
        for (std::size_t rank = 0; rank < headings.size(); ++rank) {
            const std::string heading = folded(headings[rank]);
            const auto note = [&](Column& column, std::string_view one, std::string_view other) {
                column = !column && (heading == one || heading == other) ? rank : column;
            };
            note(id, "identifier", "identifiant");
            note(name, "full name", "nom complet");
            note(group, "group", "groupe");
            note(grade, "grade", "note");
            note(maximum, "maximum grade", "note maximale");
            note(comment, "feedback comments", "feedback par commentaires");
            // The grade's comes after the hand-in's, and its last word varies.
            if (heading.starts_with("last modified") || heading.starts_with("derniere modif")) {
                date = rank;
            }
        }
    }
};

struct GradingTable {
    /// The headings first.
    std::vector<Line> lines;
    Separator separator = ',';

    Record record(const Line& line) const { return sheets::csv_fields(line.text, separator); }
};

/// No lines if there are no headings. A spreadsheet may have put a title above them.
GradingTable grading_table_in(std::string_view text) {
    constexpr std::size_t farthest = 10;
    const std::vector<Line> lines = sheets::csv_records(text, text.size() + 1, text.size());
    for (std::size_t rank = 0; rank < std::min(lines.size(), farthest); ++rank) {
        for (const Separator separator : {',', ';', '\t'}) {
            const Columns columns(sheets::csv_fields(lines[rank].text, separator));
            if (columns.id && columns.grade) {
                return {{lines.begin() + static_cast<std::ptrdiff_t>(rank), lines.end()},
                        separator};
            }
        }
    }
    return {};
}

std::string cell_at(const Record& record, Column column) {
    return column && *column < record.size() ? record[*column] : "";
}

/// Whom a line is about. In an anonymous assignment, there is no name.
struct Participant {
    std::string id;
    std::string name;
    std::string group;
    bool has_namesake = false;
};

bool is_anonymous(const Submission& work) {
    return work.is_from_moodle && lower_case(work.pupil) == "participant " + work.id;
}

bool came_as(const Row& row, std::string_view name) {
    return row.work && is_same_name(row.work->pupil, name);
}

/// The only row that passes `test`, or null.
template <class Test>
const Row* only_row(const Classroom& room, const Test& test) {
    const auto found = std::find_if(room.rows.begin(), room.rows.end(), test);
    return std::count_if(room.rows.begin(), room.rows.end(), test) == 1 ? &*found : nullptr;
}

/// A group's number may be some participant's too, so a number only counts with its name.
const Row* row_for(const Classroom& room, const Participant& pupil) {
    const auto has_id = [&](const Row& row) {
        return row.work && row.work->is_from_moodle && row.work->id == pupil.id &&
               (is_anonymous(*row.work) || came_as(row, pupil.name));
    };
    // Between namesakes, only the number can tell.
    const auto has_name = [&](const Row& row) {
        const bool is_numbered = came_as(row, pupil.name) && row.work->is_from_moodle;
        return is_same_name(row.name, pupil.name) &&
               (has_id(row) || (!is_numbered && !pupil.has_namesake));
    };
    const Row* row = only_row(room, has_name);
    row = row != nullptr ? row : only_row(room, has_id);
    const Row* group = only_row(room, [&](const Row& each) { return came_as(each, pupil.group); });
    const bool has_own = row != nullptr && (row->work || !row->judgement.empty());
    return has_own || group == nullptr ? row : group;
}

/// A line of the worksheet, and the row that marks it if there is one.
struct Match {
    Participant pupil;
    const Row* row = nullptr;
};

/// The number under which Moodle gives `match` a feedback file; empty if none is safe. In a group
/// assignment that is the group's, which a Moodle before 4.5 may take for a participant's.
std::string feedback_number(const Match& match, std::span<const Match> matches) {
    if (match.pupil.group.empty()) {
        return match.pupil.id;
    }
    if (!came_as(*match.row, match.pupil.group) || !match.row->work->is_from_moodle) {
        return "";
    }
    const std::string& number = match.row->work->id;
    const auto would_get_it = [&](const Match& other) {
        return other.pupil.id == number && other.row != match.row;
    };
    return std::any_of(matches.begin(), matches.end(), would_get_it) ? "" : number;
}

/// Moodle shows the comment as HTML.
std::string comment_html(std::string_view comment) {
    std::string html;
    for (const std::string_view line : split(trim(comment), '\n')) {
        html += (html.empty() ? "<p>" : "<br>") + sheets::escaped(line);
    }
    return html + "</p>";
}

class WorksheetFiller {
public:
    WorksheetFiller(const Classroom& room, const GradingTable& table)
        : room_(room), headings_(table.record(table.lines.front())), columns_(headings_) {
        for (const Line& line : table.lines) {
            ++bearers_[folded(cell_at(table.record(line), columns_.name))];
        }
        write(headings_);
    }

    /// False if the record is not a pupil's line.
    bool fill(Record record) {
        const std::string maximum = cell_at(record, columns_.maximum);
        const std::optional<Points> most = read_points(maximum);
        if (record.size() != headings_.size() || !most) {
            return false;
        }
        Participant pupil{record[*columns_.id], cell_at(record, columns_.name),
                          cell_at(record, columns_.group)};
        const Message label = verbatim(pupil.name.empty() ? pupil.id : pupil.name);
        std::erase_if(pupil.id, std::not_fn(is_digit));
        pupil.has_namesake = bearers_[folded(pupil.name)] > 1;
        const Row* row = row_for(room_, pupil);
        matches.push_back({pupil, row});
        // A line that gets no mark stays as it is, so that Moodle keeps what it has.
        if (const auto points =
                gradebook.enter(row != nullptr ? room_.mark(*row) : Mark(), label)) {
            const Points grade = rescaled(*points, room_.scale.out_of, *most);
            // The date below turns off Moodle's own guard for a mark that was typed there.
            if (const std::optional<Points> former = read_points(record[*columns_.grade]);
                former && *former != grade) {
                const Message note =
                    Message("class.note.changed").with("mark", points_message(*former));
                replaced.push_back(Message("class.about").with("name", label).with("note", note));
            }
            record[*columns_.grade] = points_text(grade, contains(maximum, ','));
            if (columns_.date) {
                record[*columns_.date] = later_than_any_record;
            }
            if (columns_.comment && !trim(row->judgement.comment).empty()) {
                record[*columns_.comment] = comment_html(row->judgement.comment);
            }
        }
        write(record);
        return true;
    }

    Gradebook gradebook;
    /// A sentence for each line that had another mark.
    std::vector<Message> replaced;
    Spreadsheet sheet{Language::english, CsvStyle::commas};
    std::vector<Match> matches;

private:
    /// Of the columns that Moodle reads back, only the comment could be taken for a formula.
    void write(const Record& record) {
        for (std::size_t rank = 0; rank < record.size(); ++rank) {
            rank == columns_.comment ? sheet.add_trusted(record[rank])
                                     : sheet.add_copy(record[rank]);
        }
        sheet.end_row();
    }

    const Classroom& room_;
    Record headings_;
    Columns columns_;
    std::map<std::string, int> bearers_;
};

}  // namespace

bool is_worksheet(std::string_view bytes) {
    return !grading_table_in(decode_text(bytes).value_or("")).lines.empty();
}

Result<FilledWorksheet> fill_worksheet(Classroom& room, std::string_view bytes) {
    const Result<GradingTable> table = decode_text(bytes).map(grading_table_in);
    if (!table) {
        return fail(table.error());
    }
    if (table->lines.empty() || !Columns(table->record(table->lines.front())).maximum) {
        return fail(Message("class.worksheet.columns"), {1});
    }
    WorksheetFiller filler(room, *table);
    for (const Line& line : std::span(table->lines).subspan(1)) {
        if (std::count(line.text.begin(), line.text.end(), '"') % 2 != 0) {
            return fail(Message("class.worksheet.quote"), {line.number});
        }
        if (!filler.fill(table->record(line))) {
            return fail(Message("class.worksheet.line"), {line.number});
        }
    }
    std::vector<Message> unknown;
    for (Row& row : room.rows) {
        const auto match = std::find_if(filler.matches.begin(), filler.matches.end(),
                                        [&row](const Match& each) { return each.row == &row; });
        const bool is_found = match != filler.matches.end();
        row.moodle_number = is_found ? feedback_number(*match, filler.matches) : "";
        if (!is_found && room.mark(row).points) {
            unknown.push_back(verbatim(row.name));
        }
    }
    std::vector<Message> notes = filler.gradebook.notes();
    notes.insert(notes.begin(),
                 Message("class.worksheet.filled").with("count", filler.gradebook.count()));
    notes.insert(notes.end(), filler.replaced.begin(), filler.replaced.end());
    if (!unknown.empty()) {
        notes.push_back(Message("class.worksheet.unknown").with("names", std::move(unknown)));
    }
    return FilledWorksheet{filler.sheet.text(), std::move(notes)};
}

std::string moodle_number_of(const Row& row) {
    const bool is_own = row.work && row.work->is_from_moodle &&
                        is_same_name(row.name, row.work->pupil) &&
                        (row.is_listed || is_anonymous(*row.work));
    return row.moodle_number.empty() && is_own ? row.work->id : row.moodle_number;
}

std::vector<Message> strangers_to_moodle(const Classroom& room) {
    std::vector<Message> names;
    bool is_from_moodle = false;
    for (const Row& row : room.rows) {
        is_from_moodle |= !row.moodle_number.empty() || (row.work && row.work->is_from_moodle);
        if (row.work && moodle_number_of(row).empty()) {
            names.push_back(verbatim(row.name));
        }
    }
    return is_from_moodle ? names : std::vector<Message>();
}

}  // namespace marelle::marking

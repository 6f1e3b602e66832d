#include "marking/term/outputs.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/json.hpp"
#include "marking/term/progress.hpp"
#include "sheets/svg.hpp"

namespace marelle::marking {
namespace {

void add_term_headings(Spreadsheet& sheet, const Term& term) {
    sheet.add(Message("marking.column.pupil"));
    sheet.add(Message("term.column.done"));
    sheet.add(Message("class.column.mark").with("total", points_message(term.roll->scale.out_of)));
    sheet.add(Message("class.column.provisional"));
    sheet.add(Message("class.column.comment"));
    if (term.roll->has_list()) {
        sheet.add(Message("class.column.listed"));
    }
    for (const TermColumn& column : term.columns) {
        const Points out_of = column.room != nullptr ? column.room->scale.out_of : Scale().out_of;
        sheet.add(title_of(column));
        for (const Message& heading :
             {Message("class.column.mark").with("total", points_message(out_of)),
              Message("class.column.provisional"), Message("term.column.hints"),
              Message("term.column.model")}) {
            sheet.add(Message("class.about").with("name", title_of(column)).with("note", heading));
        }
    }
    sheet.end_row();
}

void add_term_line(Spreadsheet& sheet, const Term& term, std::size_t rank) {
    const auto add_points = [&sheet](const Mark& mark) {
        sheet.add_number(mark.points ? points_text(*mark.points, false) : "");
        sheet.add_answer(mark.is_provisional);
    };
    std::vector<TermCell> cells;
    int done = 0;
    for (const TermColumn& column : term.columns) {
        done += int{cells.emplace_back(cell_of(term, column, rank)).standing == Standing::done};
    }
    const Row& pupil = term.roll->rows[rank];
    sheet.add(pupil.name);
    sheet.add_count(done, pupil.work.has_value());
    add_points(term.roll->mark(pupil));
    sheet.add(replace_all(pupil.judgement.comment, "\n", " "));
    if (term.roll->has_list()) {
        sheet.add_answer(pupil.is_listed);
    }
    for (const TermCell& cell : cells) {
        sheet.add(summary_of(cell));
        add_points(cell.mark);
        sheet.add_count(cell.hints);
        sheet.add_answer(cell.has_seen_model);
    }
    sheet.end_row();
}

class TermSheetWriter {
public:
    TermSheetWriter(const Term& term, std::size_t rank, Language language)
        : term_(term), rank_(rank), language_(language) {}

    std::string write() const {
        const Row& pupil = term_.roll->rows[rank_];
        const Mark mark = term_.roll->mark(pupil);
        std::string html = "<article>\n<header><div><h1>" + sheets::escaped(pupil.name) + "</h1>" +
                           element("p", Message("term.title")) + "</div><p class=\"mark\">" +
                           fraction(mark, term_.roll->scale) + "</p></header>\n";
        html +=
            mark.points && mark.is_provisional ? element("p", Message("class.provisional")) : "";
        html += comment_of(pupil) + table();
        if (mark.points) {
            html += element("p", mark.points == mark.proposed ? Message("term.sheet.rule")
                                                              : Message("class.sheet.overridden"));
        }
        // On paper, each exercise would take a page of its own.
        html += "<aside>\n";
        for (const TermColumn& column : term_.columns) {
            if (is_shown(column) && column.room != nullptr && column.room->rows[rank_].work) {
                html += sheet_article(*column.room, column.room->rows[rank_], language_);
            }
        }
        return html + "</aside></article>\n";
    }

private:
    std::string element(const std::string& name, const Message& message) const {
        return '<' + name + '>' + sheets::escaped(message.text(language_)) + "</" + name + '>';
    }

    std::string fraction(const Mark& mark, const Scale& scale) const {
        const bool comma = language_ == Language::french;
        return mark.points ? points_text(*mark.points, comma) + " / " +
                                 points_text(scale.out_of, comma) + (mark.is_provisional ? "*" : "")
                           : "";
    }

    static std::string comment_of(const Row& row) {
        std::string lines;
        for (const std::string_view line : split(trim(row.judgement.comment), '\n')) {
            lines += sheets::escaped(line) + '\n';
        }
        return trim(lines).empty() ? "" : "<p class=\"comment\">" + lines + "</p>\n";
    }

    bool is_shown(const TermColumn& column) const {
        return column.weight > 0 || cell_of(term_, column, rank_).standing != Standing::none;
    }

    std::string table() const {
        std::string html = "<table>\n";
        for (const TermColumn& column : term_.columns) {
            if (!is_shown(column)) {
                continue;
            }
            const TermCell cell = cell_of(term_, column, rank_);
            const Classroom* room = column.room;
            html +=
                "<tr>" + element("td", title_of(column)) + "<td>" +
                sheets::escaped(summary_of(cell).text(language_)) +
                (room != nullptr ? comment_of(room->rows[rank_]) : "") + "</td>" +
                element(
                    "td",
                    Message("term.sheet.weight").with("weight", points_message(column.weight))) +
                "<td>" + (room != nullptr ? fraction(cell.mark, room->scale) : "") + "</td></tr>\n";
        }
        return html + "</table>\n";
    }

    const Term& term_;
    std::size_t rank_;
    Language language_;
};

}  // namespace

Json progress_json(const Term& term, std::size_t rank, Language language) {
    const auto add_mark_to = [](Json& json, const Mark& mark, const Classroom* room) {
        json["points"] = points_json(mark.points);
        json["provisional"] = mark.is_provisional;
        json["out_of"] = room != nullptr ? points_json(room->scale.out_of) : Json();
    };
    const Row& pupil = term.roll->rows[rank];
    Json json{{"pupil", pupil.name}, {"exercises", Json::object()}};
    for (const TermColumn& column : term.columns) {
        const TermCell cell = cell_of(term, column, rank);
        Json& entry = json["exercises"][column.id];
        entry["status"] = name_of(cell.status);
        entry["standing"] = name_of(cell.standing);
        entry["stuck_on"] =
            cell.standing == Standing::stuck ? Json(cell.obstacle.text(language)) : Json();
        add_mark_to(entry, cell.mark, column.room);
        entry["hints"] = cell.hints;
        entry["model"] = cell.has_seen_model;
    }
    add_mark_to(json, term.roll->mark(pupil), term.roll);
    json["needs_help"] = needs_help(term, rank);
    if (term.roll->has_list()) {
        json["listed"] = pupil.is_listed;
    }
    return json;
}

std::string to_csv(const Term& term, Language language, CsvStyle style) {
    Spreadsheet sheet(language, style);
    add_term_headings(sheet, term);
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        add_term_line(sheet, term, rank);
    }
    return sheet.text();
}

bool is_table_of_progress(std::string_view start) {
    const std::string first_line = to_utf8(start.substr(0, start.find('\n')));
    const auto is_in = [&first_line](Language language) {
        return first_line.find(Message("term.column.done").text(language)) != std::string::npos;
    };
    return is_in(Language::english) || is_in(Language::french);
}

ArticleWriter articles_of(const Term& term) {
    return [&term](const Classroom& roll, const Row& pupil, Language language) {
        const auto rank = static_cast<std::size_t>(&pupil - roll.rows.data());
        return TermSheetWriter(term, rank, language).write();
    };
}

}  // namespace marelle::marking

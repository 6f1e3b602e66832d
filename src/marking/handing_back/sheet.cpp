#include "marking/handing_back/sheet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/written.hpp"
#include "marking/report/shown.hpp"
#include "sheets/svg.hpp"

namespace marelle::marking {
namespace {

class SheetWriter {
public:
    SheetWriter(const Classroom& room, const Row& row, Language language)
        : room_(room),
          row_(row),
          report_(report_of(room, row)),
          mark_(room.mark(row)),
          language_(language) {}

    std::string write() && {
        add_header();
        if (row_.report) {
            add_scores();
            add_verdicts();
            add_code();
        }
        return "<article>\n" + html_ + "</article>\n";
    }

private:
    /// What stands between backquotes is code.
    std::string said(const Message& message) const {
        std::string html;
        const std::string text = message.text(language_);
        const std::vector<std::string_view> parts = split(text, '`');
        for (std::size_t rank = 0; rank < parts.size(); ++rank) {
            html += rank % 2 == 1 ? tag("code", shown(parts[rank])) : shown(parts[rank]);
        }
        return parts.size() % 2 == 1 ? html : shown(text);
    }

    static std::string shown(std::string_view text) { return sheets::escaped(text); }
    static std::string tag(const std::string& name, const std::string& html) {
        return '<' + name + '>' + html + "</" + name + '>';
    }
    std::string paragraph(const Message& message) const {
        return message.key().empty() ? "" : tag("p", said(message)) + '\n';
    }

    std::string fraction(std::optional<Points> points, Points out_of) const {
        const bool comma = language_ == Language::french;
        return (points ? points_text(*points, comma) : "…") + " / " + points_text(out_of, comma);
    }

    void add_header() {
        html_ += "<header><div>" + tag("h1", shown(row_.name)) +
                 tag("p", said(room_.exercise->title.message()) + " · " + said(label_of(row_))) +
                 "</div>";
        html_ += mark_.points ? "<p class=\"mark\">" + fraction(*mark_.points, room_.scale.out_of) +
                                    (mark_.is_provisional ? "*</p>" : "</p>")
                              : "";
        html_ += "</header>\n";
        html_ +=
            mark_.points && mark_.is_provisional ? paragraph(Message("class.provisional")) : "";
        if (!row_.judgement.comment.empty()) {
            html_ += "<p class=\"comment\">";
            for (const std::string_view line : split(trim(row_.judgement.comment), '\n')) {
                html_ += shown(line) + '\n';
            }
            html_ += "</p>\n";
        }
    }

    std::string written_html(const Written& written) const {
        constexpr int longest_answer = 3000;
        const std::string answer = excerpt(written.answer, longest_answer);
        std::string lines;
        for (const std::string_view line : lines_of(answer)) {
            lines += shown(replace_all(std::string(line), "\t", "    ")) + '\n';
        }
        return tag("i", said(verbatim(written.question))) + tag("blockquote", lines);
    }

    void add_scores() {
        html_ += "<table>\n";
        for (std::size_t rank = 0; rank < mark_.scores.size(); ++rank) {
            const Criterion& criterion = room_.scale.criteria[rank];
            const std::optional<Points> points = mark_.scores[rank].points;
            const std::optional<Written> written = written_for(room_, row_, criterion, language_);
            if (written || (points && criterion.points > 0)) {
                html_ += tag("tr", tag("th", shown(criterion.title().text(language_))) +
                                       tag("td", written ? written_html(*written)
                                                         : said(grounds_for(criterion, report_))) +
                                       tag("td", fraction(points, criterion.points))) +
                         '\n';
            }
        }
        html_ += "</table>\n";
        if (mark_.points != mark_.proposed) {
            html_ += paragraph(Message("class.sheet.overridden"));
        } else if (mark_.points && mark_.possible != room_.scale.out_of) {
            html_ += paragraph(Message("class.sheet.rescaled")
                                   .with("total", fraction(mark_.earned, mark_.possible)));
        }
    }

    std::string example_html(const FunctionReport& function) const {
        constexpr int longest_value = 400;
        std::string html;
        for (const auto& [label, value] : example_lines(function, language_)) {
            html += tag("p", tag("i", said(label)) + ' ' +
                                 tag("code", shown(excerpt(value, longest_value))));
        }
        return html;
    }

    std::string fault_html(const FunctionReport& function) const {
        std::string html = tag("h3", shown(function.name)) + paragraph(function.fault.rule);
        for (const Message& note : function.notes) {
            html += paragraph(note);
        }
        const std::string board = board_svg(*room_.exercise, function);
        html += function.example ? example_html(function) : "";
        html += board.empty() || function.fault.trail.empty()
                    ? ""
                    : paragraph(Message("class.sheet.trail"));
        html += board.empty() || function.fault.right_trail.empty()
                    ? ""
                    : paragraph(Message("class.sheet.right_trail"));
        return tag("section", tag("div", html) + board) + '\n';
    }

    void add_verdicts() {
        std::string html;
        if (report_.error) {
            html +=
                tag("p", shown(report_.error->text(language_))) + paragraph(report_.error_cause);
        }
        const ShownReport choice = shown_of(*room_.exercise, report_, Medium::sheet);
        for (const FunctionReport* function : choice.functions) {
            html += fault_html(*function);
        }
        if (choice.window != nullptr) {
            std::string lines =
                tag("h3", said(Message("class.criterion.window"))) + paragraph(choice.window->text);
            for (const Message& note : choice.window->notes()) {
                lines += paragraph(note);
            }
            html += tag("section", tag("div", lines)) + '\n';
        }
        for (const Message& note : choice.notes) {
            html += paragraph(note);
        }
        if (!choice.nudges.empty()) {
            std::string items;
            for (const Message& nudge : choice.nudges) {
                items += tag("li", said(nudge));
            }
            html += tag("h3", said(Message("class.sheet.missed"))) + tag("ul", items) + '\n';
        }
        html_ += html.empty() ? "" : tag("h2", said(Message("class.sheet.verdicts"))) + html;
    }

    static std::string code_line(int number, std::string_view sign, const std::string& html) {
        std::string margin = std::to_string(number);
        margin.insert(0, 4 - std::min<std::size_t>(4, margin.size()), ' ');
        return tag("pre", tag("span", margin + std::string(sign)) + html) + '\n';
    }

    static std::string source(std::string_view line) {
        constexpr int longest_line = 400;
        return shown(excerpt(replace_all(std::string(line), "\t", "    "), longest_line));
    }

    void add_code() {
        for (const Outline& file : files_of(row_)) {
            if (row_.mended.contains(file.serial)) {
                html_ += tag("h2", said(Message("class.sheet.mended").with("file", file.path)));
                for (const ChangedLine& line : changed_lines(file.text, text_of(row_, file))) {
                    html_ += code_line(line.number, line.is_added ? "+ " : "− ",
                                       tag(line.is_added ? "ins" : "del", source(line.text)));
                }
            }
        }
        const HandIn hand_in = marked_hand_in_of(row_);
        if (hand_in.fault) {
            return;
        }
        constexpr int most_lines = 400;
        const std::string& text = hand_in.sources.front().text;
        const std::vector<std::string_view> lines =
            split(std::string_view(text).substr(0, text.find_last_not_of(" \n") + 1), '\n');
        // On paper it would run on to a page that bears no name.
        html_ += "<aside>" + tag("h2", shown(report_.path));
        for (int rank = 0; rank < std::ssize(lines) && rank <= most_lines; ++rank) {
            html_ += code_line(rank + 1, "  ", rank < most_lines ? source(lines[rank]) : "…");
        }
        html_ += "</aside>\n";
    }

    const Classroom& room_;
    const Row& row_;
    Report report_;
    Mark mark_;
    Language language_;
    std::string html_;
};

}  // namespace

std::string sheet_article(const Classroom& room, const Row& row, Language language) {
    return SheetWriter(room, row, language).write();
}

}  // namespace marelle::marking

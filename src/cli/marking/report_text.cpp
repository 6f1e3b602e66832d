#include "cli/marking/report_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/binero/rules/game.hpp"
#include "games/cheese/terminal/board.hpp"
#include "games/maze/terminal/board.hpp"
#include "screen/layout.hpp"

namespace marelle::cli {
namespace {

using marking::FunctionReport;
using marking::Verdict;

/// Past this, a grid is not drawn and a value is cut short. The JSON holds them whole.
constexpr int largest_drawn_side = 10;
constexpr std::size_t longest_value = 600;

std::string indented(std::string_view block, int spaces) {
    std::string text;
    for (const std::string_view line : split(block, '\n')) {
        text += line.empty() ? "" : repeated(" ", spaces) + std::string(line) + '\n';
    }
    return text;
}

std::string paragraph(std::string_view text, int spaces) {
    return indented(wrap(text, text_width - spaces), spaces);
}

std::string sign_of(Verdict verdict, const Terminal& terminal) {
    constexpr std::array signs{"✓", "✗", "-", "!", "∞", " "};
    return terminal.paint(signs.at(static_cast<std::size_t>(verdict)),
                          verdict == Verdict::right ? Ink::good : Ink::bad);
}

std::string drawn_binero(const marking::Value& grid, const std::vector<Position>& marked,
                         const Terminal& terminal) {
    const Size size = marking::size_of(grid);
    std::string heading;
    std::vector<std::string> labels;
    std::vector<std::string> rows(size.rows);
    for (const Position cell : Positions(size)) {
        const std::string& digit = marking::cell_of(grid, cell).text;
        const std::string shown = digit.empty() ? "." : digit;
        const bool is_marked = std::find(marked.begin(), marked.end(), cell) != marked.end();
        rows[cell.row] +=
            is_marked ? terminal.paint('[' + shown + ']', Ink::bad) : ' ' + shown + ' ';
        heading += cell.row == 0 ? ' ' + binero::column_name(cell.column) + ' ' : "";
        if (cell.column == 0) {
            labels.push_back(std::to_string(cell.row + 1));
        }
    }
    return framed(heading, labels, rows);
}

std::string drawn_maze(const marking::Case& call, const Terminal& terminal) {
    const maze::Puzzle puzzle = marking::maze_of(call);
    return revealed_maze(
        puzzle, {}, maze::solve(puzzle).path.value_or(std::vector<maze::Direction>()), terminal);
}

/// The call's grid, with a right path where there is one.
std::string drawing_of(const marking::Exercise& exercise, const FunctionReport& function,
                       const Terminal& terminal) {
    const marking::Case& call = function.example->call;
    const marking::Value& grid = call.arguments.front();
    if (std::ssize(grid.items) > largest_drawn_side) {
        return "";
    }
    if (exercise.game == marking::Game::maze) {
        return drawn_maze(call, terminal);
    }
    if (exercise.game == marking::Game::cheese) {
        return cheese_board(marking::cheese_of(call), function.fault.right_trail, false, terminal);
    }
    // The other functions' examples are small, and their sentences count as Python does.
    return function.name == exercise.functions.back() || function.name == "grille_complete"
               ? drawn_binero(grid, function.fault.cells, terminal)
               : "";
}

std::string example_text(const FunctionReport& function, const Terminal& terminal) {
    const marking::Example& example = *function.example;
    std::string text;
    const auto add = [&](const Message& label, const std::string& value) {
        const std::string shown = value.size() > longest_value
                                      ? printable(value.substr(0, longest_value / 4)) + "…"
                                      : value;
        text += "      " + terminal.paint(pad_right(terminal.text(label), 9), Ink::faint) + ' ' +
                shown + '\n';
    };
    add(Message("marking.example.call"), terminal.text(call_of(function)));
    add(Message("marking.example.expected"), to_python(example.call.expected));
    if (example.got) {
        add(Message("marking.example.got"), to_python(*example.got));
    }
    if (!example.after.empty()) {
        add(Message("marking.example.after"), to_python(example.after.front()));
    }
    return text;
}

std::string function_text(const marking::Exercise& exercise, const FunctionReport& function,
                          const Terminal& terminal) {
    Message counts = function.counts.docstring ? Message("marking.counts")
                                               : Message("marking.counts_undocumented");
    std::string text =
        "  " + sign_of(function.verdict, terminal) + ' ' + pad_right(function.name, 20);
    const std::string verdict = terminal.text(label_of(function.verdict));
    if (function.verdict == Verdict::missing) {
        text += verdict;
    } else {
        text += pad_right(verdict, 12) + terminal.paint(terminal.text(std::move(counts).with(
                                                            "count", function.counts.assertions)),
                                                        Ink::faint);
    }
    text += '\n' + paragraph(terminal.text(function.fault.rule), 6);
    if (function.example) {
        text += indented(drawing_of(exercise, function, terminal), 6) +
                example_text(function, terminal);
    }
    for (const Message& note : function.notes) {
        text += paragraph(terminal.text(note), 6);
    }
    return text;
}

}  // namespace

std::string report_text(const marking::Exercise& exercise, const marking::Report& report,
                        bool briefly, const Terminal& terminal) {
    const Ink ink = report.status == marking::Status::passed ? Ink::good : Ink::bad;
    std::string text = terminal.paint(printable(report.pupil), Ink::strong) + "  " +
                       terminal.paint(terminal.text(label_of(report)), ink) + "  " +
                       terminal.paint(printable(report.file), Ink::faint) + '\n';
    if (report.error) {
        text += paragraph(report.error->text(terminal.language()), 2) +
                indented(report.error_source, 6);
    }
    for (const FunctionReport& function : report.functions) {
        if (function.verdict != Verdict::unmarked &&
            (!briefly || function.verdict != Verdict::right)) {
            text += function_text(exercise, function, terminal);
        }
    }
    for (const Message& note : report.notes) {
        text += paragraph(terminal.text(note), 2);
    }
    const Message criteria =
        Message("verbatim").with("text", criteria_of(exercise, report), "list.sentences");
    return text + paragraph(terminal.text(criteria), 2);
}

std::string class_table(const marking::Exercise& exercise, std::span<const marking::Report> reports,
                        const Terminal& terminal) {
    const std::string heading = terminal.text(Message("marking.column.pupil"));
    const std::string totals = terminal.text(Message("marking.column.right"));
    int width = visible_width(totals);
    for (const marking::Report& report : reports) {
        width = std::max(width, visible_width(printable(report.pupil)));
    }
    constexpr int column_width = 4;
    std::string text = pad_right(heading, width);
    std::string key;
    for (std::size_t rank = 0; rank < exercise.functions.size(); ++rank) {
        text += pad_left(std::to_string(rank + 1), column_width);
        key += std::to_string(rank + 1) + "\u00A0" + exercise.functions[rank] + "  ";
    }
    text = terminal.paint(text, Ink::strong) + '\n';
    std::vector<int> right(exercise.functions.size());
    for (const marking::Report& report : reports) {
        text += pad_right(printable(report.pupil), width);
        for (std::size_t rank = 0; rank < right.size(); ++rank) {
            text += pad_left(sign_of(report.functions[rank].verdict, terminal), column_width);
            right[rank] += report.functions[rank].verdict == Verdict::right ? 1 : 0;
        }
        text += "   " + terminal.text(label_of(report)) + '\n';
    }
    text += pad_right(totals, width);
    for (const int count : right) {
        text += pad_left(std::to_string(count), column_width);
    }
    text +=
        "   " + terminal.text(Message("mark.out_of").with("total", std::ssize(reports))) + "\n\n";
    text += paragraph(trim(key), 0);
    for (const Verdict verdict :
         {Verdict::right, Verdict::wrong, Verdict::missing, Verdict::raised, Verdict::too_slow}) {
        text += sign_of(verdict, terminal) + ' ' + terminal.text(label_of(verdict));
        text += verdict == Verdict::too_slow ? "\n" : "  ";
    }
    return text;
}

}  // namespace marelle::cli

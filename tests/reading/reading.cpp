#include "reading/reading.hpp"

#include "base/words.hpp"
#include "sheets/worksheet.hpp"

namespace marelle {
namespace {

template <class CellText>
std::string grid_text(Size size, std::string_view between, const CellText& cell_text) {
    std::string text;
    for (const Position cell : Positions(size)) {
        text += cell.column > 0 ? between : cell.row > 0 ? "/" : "";
        text += cell_text(cell);
    }
    return text;
}

std::string puzzle_text(const binero::Puzzle& puzzle) {
    const std::vector<std::string> rows = to_rows(puzzle.clues);
    const auto digit = [&rows](Position cell) { return rows[cell.row][cell.column]; };
    std::string text =
        grid_text(size_of(puzzle), "", digit) + (puzzle.allow_duplicates ? "+duplicates" : "");
    for (const binero::Sign& sign : puzzle.signs) {
        text += "," + binero::cell_name(sign.first) + (sign.same ? "=" : "x") +
                binero::cell_name(sign.second);
    }
    return text;
}

std::string puzzle_text(const cheese::Puzzle& puzzle) {
    const auto value = [&puzzle](Position cell) { return std::to_string(puzzle.values[cell]); };
    return grid_text(size_of(puzzle), ",", value) + (puzzle.rules.minimise ? "+minimise" : "");
}

std::string puzzle_text(const maze::Puzzle& puzzle) {
    const auto sides = [&puzzle](Position cell) { return cell_text(puzzle.walls, cell); };
    const auto xy = [](Position cell) {
        return std::to_string(cell.column) + "," + std::to_string(cell.row);
    };
    // A larger maze is told by its size and the length of its route.
    const bool is_small = size_of(puzzle).area() <= 12;
    std::string text =
        (is_small ? grid_text(size_of(puzzle), ",", sides) : size_text(size_of(puzzle))) + " " +
        xy(puzzle.start);
    for (const Position exit : puzzle.exits) {
        text += ">" + xy(exit);
    }
    const auto path = solve(puzzle).path;
    return is_small ? text : text + " in " + (path ? std::to_string(path->size()) : "no way");
}

}  // namespace

std::vector<std::string> reading_of(AnyGame game, std::string_view bytes, Arguments options) {
    std::vector<std::string> lines;
    Input input = Input::over(bytes);
    const auto outcome =
        protocol::reader_of(game, options, {})(input, [&](Found<protocol::AnyPuzzle> found) {
            for (const Error& warning : found.warnings) {
                lines.push_back("? " + warning.text());
            }
            const auto text = [](const auto& puzzle) { return puzzle_text(puzzle); };
            lines.push_back(found.value ? std::visit(text, *found.value) + " [" + found.name + "]"
                                        : "! " + found.value.error().text());
            return true;
        });
    if (!outcome) {
        lines.push_back("! " + outcome.error().text());
    }
    return lines;
}

std::vector<std::string> reading_of_names(std::string_view bytes) {
    const Result<sheets::ClassList> list = sheets::read_names(bytes);
    if (!list) {
        return {"! " + list.error().text()};
    }
    std::string line = "|";
    for (const std::string& name : list->names) {
        line += name + "|";
    }
    std::vector<std::string> lines{line};
    for (const Error& warning : list->warnings) {
        if (warning.message.key() != "sheet.names.left_out") {
            lines.push_back("? " + warning.text());
        }
    }
    return lines;
}

}  // namespace marelle

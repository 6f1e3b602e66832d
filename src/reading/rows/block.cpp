#include "reading/rows/block.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "reading/rows/line_cells.hpp"

namespace marelle {
namespace {

/// True if the empty line between the two is a row of spaces that an editor stripped.
bool lacks_blank_row(const Block& block, const Block& next, const Dialect& dialect) {
    const std::string blank(block.rows() + 1 + next.rows(), ' ');
    bool has_full_row = false;
    const auto fits = [&](std::string_view row) {
        has_full_row = has_full_row || (row.size() == blank.size() && contains(row, ' '));
        return row.size() <= blank.size() && dialect.is_blank_row(blank.substr(0, row.size()), row);
    };
    return dialect.is_blank_row != nullptr && blank.size() % 2 == 0 && every_row(block, fits) &&
           every_row(next, fits) && has_full_row;
}

}  // namespace

void Block::add(std::string_view text, int number) {
    lines.add_row({number, 1});
    lines.add_cell(text, {number, 1});
}

void Block::add_rows(const Block& from, int first) {
    for (int row = first; row < from.rows(); ++row) {
        add(from.text(row), from.line_number(row));
    }
}

bool is_size_of(std::string_view line, int rows, std::string_view row, const Dialect& dialect) {
    const std::vector<int> sides = size_numbers(line, limits::tool_side);
    if (sides.empty() || (is_row_of_characters(row, dialect) && !made_of(row, dialect.marks))) {
        return false;
    }
    const int width = width_of(row, dialect);
    return std::minmax(sides.front(), sides.back()) == std::minmax(rows, width) &&
           (std::ssize(sides) != width || !dialect.is_cell(std::to_string(sides.front())));
}

bool is_complete(const Block& block, const Dialect& dialect) {
    if (block.size_line) {
        return size_numbers(block.size_line->text, limits::tool_side).front() == block.rows();
    }
    const std::string_view row = block.text(block.rows() - 1);
    if (!dialect.square || !made_of(inside_frame(row), "01 ")) {
        return width_of(row, dialect) == block.rows();
    }
    // Spaces may be the empty cells here, and those that end a line may have been stripped.
    const auto length = [](std::string_view text) { return std::ssize(inside_frame(text)); };
    const bool is_square =
        every_row(block, [&](std::string_view each) { return length(each) <= block.rows(); }) &&
        !every_row(block, [&](std::string_view each) { return length(each) < block.rows(); });
    return is_square ||
           (width_of(row, dialect) == block.rows() && trim(row).find("  ") == std::string::npos);
}

bool may_be_cut_by_words(const Block& block, const Dialect& dialect) {
    return !dialect.square && block.lines.name.empty() && block.lines.around.below.number != 0 &&
           !dialect.draws(block.text(0));
}

bool join(Block& block, Block& next, const Dialect& dialect) {
    const int gap = block.line_number(block.rows() - 1) + 1;
    if (may_be_cut_by_words(block, dialect) && next.line_number(0) == gap + 1 &&
        width_of(next.text(0), dialect) == width_of(block.text(0), dialect)) {
        block.add(block.lines.around.below.text, gap);
        block.lines.around.below = {};
        block.add_rows(next);
        return true;
    }
    if (next.line_number(0) != gap + 1 || next.size_line || block.lines.around.below.number != 0 ||
        !next.lines.around.text.empty() || dialect.is_whole_puzzle(next.text(0)) ||
        block.rows() > dialect.max_rows) {
        return false;
    }
    const int rows = block.rows() + next.rows();
    const bool double_spaced = next.rows() == 1 && (block.rows() == 1 || block.double_spaced);
    const bool sized = block.rows() == 1 && !dialect.square &&
                       is_size_of(block.text(0), next.rows(), next.text(0), dialect);
    const bool squared = dialect.square && !block.size_line &&
                         width_of(block.text(0), dialect) == rows &&
                         width_of(next.text(0), dialect) == rows;
    if (double_spaced || squared) {
        if (!block.double_spaced) {
            block.warnings.push_back({Message("table.double_spaced"), {gap, 0}});
        }
    } else if (dialect.square && lacks_blank_row(block, next, dialect)) {
        block.add("", gap);
    } else if (!sized) {
        return false;
    }
    block.double_spaced = double_spaced;
    block.lines.around.below = std::move(next.lines.around.below);
    block.add_rows(next);
    return true;
}

Outline outline_of(const Block& block, const Dialect& dialect) {
    const int last = block.rows() - 1;
    return {{block.rows(), width_of(block.text(last), dialect)}, block.line_number(last)};
}

void doubt_parting(Block& block, const Outline& above, const Dialect& dialect) {
    const int gap = above.last_line + 1;
    if (above.last_line == 0 || block.line_number(0) != gap + 1 || !block.lines.name.empty()) {
        return;
    }
    const Size size = outline_of(block, dialect).size;
    const bool square_together = above.size.rows + size.rows == size.columns;
    if (size.columns == above.size.columns && (size.rows != above.size.rows || square_together)) {
        block.warnings.push_back({Message("table.parted"), {gap, 0}});
    }
}

}  // namespace marelle

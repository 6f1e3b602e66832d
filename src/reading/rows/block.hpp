#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "reading/reader.hpp"

namespace marelle {

/// The lines of one puzzle in a plain file.
struct Block {
    /// One cell for each line, with the puzzle's name and what stands around it.
    Table lines;
    /// A first line that may give the size, or be a row.
    std::optional<Line> size_line;
    /// The line of a comment that stands between two rows, or 0.
    int inner_comment = 0;
    /// Each row was followed by an empty line.
    bool double_spaced = false;
    std::vector<Error> warnings;

    int rows() const { return lines.rows(); }
    std::string_view text(int row) const { return lines.at(row, 0).text; }
    int line_number(int row) const { return lines.row_place(row).line; }
    void add(std::string_view text, int number);
    void add_rows(const Block& from, int first = 0);
};

template <class Test>
bool every_row(const Block& block, const Test& test) {
    for (int row = 0; row < block.rows(); ++row) {
        if (!test(block.text(row))) {
            return false;
        }
    }
    return true;
}

/// Where any number may be a cell, a line is a size only if it is the very size of the `rows` that
/// follow, and is not as wide as `row`, which is one of them.
bool is_size_of(std::string_view line, int rows, std::string_view row, const Dialect& dialect);

/// True if the block has the rows that its size line gives, or without one, if it is square.
bool is_complete(const Block& block, const Dialect& dialect);

/// True if the words under an untitled block are a mistyped row, should more such rows follow.
bool may_be_cut_by_words(const Block& block, const Dialect& dialect);

/// Adds `next` to `block` if they are one grid with an empty or a mistyped line in it, and says
/// whether it did.
bool join(Block& block, Block& next, const Dialect& dialect);

/// What is remembered of a block once it is handed over.
struct Outline {
    Size size;
    int last_line = 0;
};

Outline outline_of(const Block& block, const Dialect& dialect);

/// Warns if `block` seems to be the rest of the one `above`, cut off by a stray empty line. Tables
/// of one size that follow each other are no cause for doubt.
void doubt_parting(Block& block, const Outline& above, const Dialect& dialect);

/// The block's table, without the line that gives its size or the numbers of its rows and columns.
/// Its rows are cut into fields if they have a delimiter.
Found<Table> to_table(Block block, const Dialect& dialect);

}  // namespace marelle

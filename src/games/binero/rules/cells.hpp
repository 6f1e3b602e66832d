#pragma once

#include <string>
#include <vector>

#include "marelle/binero.hpp"
#include "marelle/sentence_key.hpp"

/// Digits, lines and cells, and what the player calls them.
namespace marelle::binero {

inline constexpr Digit both_digits[] = {Digit::zero, Digit::one};
inline constexpr Axis both_axes[] = {Axis::row, Axis::column};

/// The other digit. `digit` must not be empty.
constexpr Digit opposite(Digit digit) {
    return digit == Digit::zero ? Digit::one : Digit::zero;
}

/// The axis of the lines that cross those of `axis`.
constexpr Axis across(Axis axis) {
    return axis == Axis::row ? Axis::column : Axis::row;
}

/// The most times that a digit may appear in a line of `length` cells.
constexpr int quota(int length) {
    return (length + 1) / 2;
}

/// How many lines a grid has along `axis`, and how long they are.
constexpr int line_count(Size size, Axis axis) {
    return axis == Axis::row ? size.rows : size.columns;
}
constexpr int line_length(Size size, Axis axis) {
    return line_count(size, across(axis));
}

constexpr bool drops_rule_3(const Params& params) {
    return params.allow_duplicates || params.signs;
}

/// A row or a column.
struct LineId {
    Axis axis = Axis::row;
    int index = 0;

    friend bool operator==(const LineId&, const LineId&) = default;

    /// The line's cell at `offset`, from 0.
    constexpr Position cell(int offset) const {
        return axis == Axis::row ? Position{index, offset} : Position{offset, index};
    }

    /// The reverse, for a cell of the line.
    constexpr int offset_of(Position position) const {
        return axis == Axis::row ? position.column : position.row;
    }
};

/// The row or the column of `cell`.
constexpr LineId line_through(Position cell, Axis axis) {
    return {axis, axis == Axis::row ? cell.row : cell.column};
}

/// The row or the column that holds both cells of `sign`.
constexpr LineId line_of(const Sign& sign) {
    return line_through(sign.first, sign.first.row == sign.second.row ? Axis::row : Axis::column);
}

/// The signs by their first cell, the one to its right before the one below it.
std::vector<Sign> in_reading_order(std::vector<Sign> signs);

/// `=` or `×`.
std::string sign_text(const Sign& sign);

/// The sentence `key`, with the sign as `sign` and its cells as `first` and `second`.
Message about_sign(SentenceKey key, const Sign& sign);

/// The rows, then the columns.
std::vector<LineId> lines_of(Size size);

/// `0`, `1`, or nothing.
std::string digit_text(Digit digit);

/// "row 2" or "column C".
Message line_name(LineId line);

/// "three 1s".
Message amount(int count, Digit digit);

/// Each cell as players type it.
std::vector<Message> cell_names(const std::vector<Position>& cells);

}  // namespace marelle::binero

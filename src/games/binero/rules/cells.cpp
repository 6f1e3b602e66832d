#include "games/binero/rules/cells.hpp"

#include <algorithm>
#include <array>

#include "games/binero/rules/game.hpp"

namespace marelle::binero {

std::string column_name(int column) {
    std::string name;
    for (std::int64_t rest = column; rest >= 0; rest = rest / 26 - 1) {
        name.insert(name.begin(), static_cast<char>('A' + rest % 26));
    }
    return name;
}

std::string cell_name(Position cell) {
    return column_name(cell.column) + std::to_string(std::int64_t{cell.row} + 1);
}

std::vector<Sign> in_reading_order(std::vector<Sign> signs) {
    std::sort(signs.begin(), signs.end());
    return signs;
}

std::string sign_text(const Sign& sign) {
    return sign.same ? "=" : "×";
}

Message about_sign(SentenceKey key, const Sign& sign) {
    return Message(key)
        .with("sign", sign_text(sign))
        .with("first", cell_name(sign.first))
        .with("second", cell_name(sign.second));
}

std::vector<LineId> lines_of(Size size) {
    std::vector<LineId> lines;
    for (const Axis axis : both_axes) {
        for (int index = 0; index < line_count(size, axis); ++index) {
            lines.push_back({axis, index});
        }
    }
    return lines;
}

std::string digit_text(Digit digit) {
    if (digit == Digit::empty) {
        return "";
    }
    return digit == Digit::zero ? "0" : "1";
}

Message line_name(LineId line) {
    if (line.axis == Axis::row) {
        return Message("binero.row").with("name", line.index + 1);
    }
    return Message("binero.column").with("name", column_name(line.index));
}

Message amount(int count, Digit digit) {
    // "3 1s" cannot be read, so the catalogues spell out the counts of all usual grids.
    constexpr std::array<SentenceKey, 17> spelled{
        "binero.amount.0",  "binero.amount.1",  "binero.amount.2",  "binero.amount.3",
        "binero.amount.4",  "binero.amount.5",  "binero.amount.6",  "binero.amount.7",
        "binero.amount.8",  "binero.amount.9",  "binero.amount.10", "binero.amount.11",
        "binero.amount.12", "binero.amount.13", "binero.amount.14", "binero.amount.15",
        "binero.amount.16"};
    if (count >= std::ssize(spelled)) {
        return Message("binero.amount.many").with("count", count).with("digit", digit_text(digit));
    }
    return Message(spelled.at(static_cast<std::size_t>(count))).with("digit", digit_text(digit));
}

std::vector<Message> cell_names(const std::vector<Position>& cells) {
    std::vector<Message> names;
    names.reserve(cells.size());
    for (const Position cell : cells) {
        names.push_back(verbatim(cell_name(cell)));
    }
    return names;
}

std::vector<std::string> to_rows(const Board& board) {
    std::vector<std::string> rows(board.rows(), std::string(board.columns(), ' '));
    for (int row = 0; row < board.rows(); ++row) {
        std::transform(board.row(row).begin(), board.row(row).end(), rows[row].begin(),
                       [](Digit digit) { return "01."[static_cast<int>(digit)]; });
    }
    return rows;
}

}  // namespace marelle::binero

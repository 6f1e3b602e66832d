#include "screen/layout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

template <class Lines>
int widest(const Lines& lines) {
    int width = 0;
    for (const auto& line : lines) {
        width = std::max(width, visible_width(line));
    }
    return width;
}

}  // namespace

int visible_width(std::string_view text) {
    int width = character_count(text);
    for (std::size_t code = text.find('\x1B'); code != text.npos;
         code = text.find('\x1B', code + 1)) {
        width -= static_cast<int>(text.find('m', code) + 1 - code);
    }
    return width;
}

std::string pad_left(std::string_view text, int width) {
    return repeated(" ", width - visible_width(text)).append(text);
}

std::string pad_right(std::string_view text, int width) {
    return std::string(text) + repeated(" ", width - visible_width(text));
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int time = 0; time < times; ++time) {
        result += text;
    }
    return result;
}

std::string wrap(std::string_view text, int width) {
    std::string result;
    for (const std::string_view line : split(text, '\n')) {
        int used = -1;
        for (const std::string_view word : split(line, ' ')) {
            const bool fits = used + 1 + visible_width(word) <= width;
            result.append(used < 0 ? "" : fits ? " " : "\n").append(word);
            used = (fits ? used + 1 : 0) + visible_width(word);
        }
        result += '\n';
    }
    result.pop_back();
    return result;
}

std::string side_by_side(std::string_view left, std::string_view right) {
    constexpr int gap = 4;
    const std::vector<std::string_view> lefts = split(left, '\n');
    const std::vector<std::string_view> rights = split(right, '\n');
    const int column = widest(lefts) + gap;
    if (column + widest(rights) > text_width || lefts.size() != rights.size()) {
        return std::string(left) + "\n" + std::string(right);
    }
    std::string text;
    for (std::size_t line = 0; line + 1 < lefts.size(); ++line) {
        text.append(pad_right(lefts[line], column)).append(rights[line]).push_back('\n');
    }
    return text;
}

std::string framed(std::string_view heading, const std::vector<std::string>& labels,
                   const std::vector<std::string>& rows) {
    const int margin = widest(labels) + 1;
    const std::string indent = repeated(" ", margin + 1);
    const std::string edge = repeated("─", widest(rows));
    std::string text = indent + " " +
                       std::string(heading.substr(0, heading.find_last_not_of(' ') + 1)) + "\n" +
                       indent + "┌" + edge + "┐\n";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        text += pad_left(labels[row], margin) + " │" + rows[row] + "│\n";
    }
    return text + indent + "└" + edge + "┘\n";
}

std::string numbered_grid(Size size, int first,
                          const std::function<std::string(Position)>& text_of) {
    Grid<std::string> texts(size);
    int width = visible_width(std::to_string(size.columns - 1 + first)) + 1;
    for (const Position cell : Positions(size)) {
        texts[cell] = text_of(cell);
        width = std::max(width, visible_width(texts[cell]));
    }
    // A space before each cell, if the screen has room for it.
    width += width == 2 || size.columns * (width + 1) + 6 <= text_width ? 1 : 0;
    std::string heading;
    for (int column = 0; column < size.columns; ++column) {
        heading += pad_left(std::to_string(column + first) + " ", width);
    }
    std::vector<std::string> labels;
    std::vector<std::string> rows;
    for (const Position cell : Positions(size)) {
        if (cell.column == 0) {
            labels.push_back(std::to_string(cell.row + first));
            rows.emplace_back();
        }
        rows.back() += pad_left(texts[cell], width);
    }
    return framed(heading, labels, rows);
}

}  // namespace marelle

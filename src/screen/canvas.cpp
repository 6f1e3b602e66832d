#include "screen/canvas.hpp"

#include "screen/glyphs.hpp"

namespace marelle::screen {

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) {
        width += width_of(span.text);
    }
    return width;
}

Canvas Canvas::of(const std::vector<Line>& lines) {
    Size size{static_cast<int>(lines.size()), 0};
    for (const Line& line : lines) {
        size.columns = std::max(size.columns, width_of(line));
    }
    Canvas canvas(size);
    for (int row = 0; row < size.rows; ++row) {
        canvas.write({row, 0}, lines[row]);
    }
    return canvas;
}

Position Canvas::write(Position at, const Line& line) {
    for (const Span& span : line) {
        for (Glyph& glyph : glyphs_of(span.text)) {
            const Position last{at.row, at.column + glyph.width - 1};
            if (size().contains(at) && size().contains(last)) {
                cells_[last] = {"", span.style, span.click};
                cells_[at] = {std::move(glyph.text), span.style, span.click};
            }
            at.column += glyph.width;
        }
    }
    return at;
}

void Canvas::paste(Position at, const Canvas& other) {
    for (const Position cell : Positions(other.size())) {
        const Position target{at.row + cell.row, at.column + cell.column};
        if (size().contains(target)) {
            cells_[target] = other[cell];
        }
    }
}

Canvas Canvas::scrolled(Size window, Size fixed, Position offset) const {
    Canvas seen(window);
    for (const Position cell : Positions(window)) {
        const Position source{cell.row + (cell.row < fixed.rows ? 0 : offset.row),
                              cell.column + (cell.column < fixed.columns ? 0 : offset.column)};
        if (size().contains(source)) {
            seen.cells_[cell] = cells_[source];
        }
    }
    return seen;
}

std::vector<Line> Canvas::lines() const {
    std::vector<Line> lines;
    for (int row = 0; row < size().rows; ++row) {
        Line& line = lines.emplace_back(cells_.row(row).begin(), cells_.row(row).end());
        while (!line.empty() && line.back().text == " ") {
            line.pop_back();
        }
    }
    return lines;
}

}  // namespace marelle::screen

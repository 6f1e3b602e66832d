#include "games/maze/terminal/screen/chart.hpp"

#include "screen/layout.hpp"

namespace marelle::maze {
namespace {

using Mark = Chart::Mark;

constexpr int chart_margin = 3;

Position place_of(Position cell, Direction side) {
    return neighbour({cell.row * 2 + 1, cell.column * 2 + 1}, side);
}

/// `texts` are in the order of `Mark`.
screen::Span span_of(Mark mark, const std::array<const char*, 5>& texts) {
    constexpr std::array inks{Ink::plain, Ink::accent, Ink::good, Ink::plain, Ink::bad};
    const auto rank = static_cast<std::size_t>(mark);
    return {texts.at(rank), {inks.at(rank)}};
}

Size roomy_size(Size maze) {
    return {2 + 2 * maze.rows, chart_margin + 1 + 4 * maze.columns};
}

}  // namespace

Chart::Chart(Size size) : signs(size, {" "}), marks_({size.rows * 2 + 1, size.columns * 2 + 1}) {
    for (const Position cell : Positions(size)) {
        for (const Direction side : directions) {
            mark(cell, side) = size.contains(neighbour(cell, side)) ? Mark::nothing : Mark::wall;
        }
    }
}

Chart::Chart(const Walls& walls) : Chart(walls.size()) {
    for (const Position cell : Positions(walls.size())) {
        for (const Direction side : directions) {
            mark(cell, side) = walls.has_wall(cell, side) ? Mark::wall : Mark::nothing;
        }
    }
}

Mark& Chart::mark(Position cell, Direction side) {
    return marks_[place_of(cell, side)];
}

Mark Chart::mark_at(Position cell, Direction side) const {
    return marks_[place_of(cell, side)];
}

void Chart::trace(std::span<const Step> steps) {
    const screen::Span dot{"·", {Ink::accent}};
    for (const Step& step : steps) {
        mark(step.from, step.direction) = step.hit ? Mark::hit : Mark::passage;
        signs[step.from] = dot;
        signs[step.to] = dot;
    }
}

bool Chart::is_roomy(const screen::Look& look) const {
    return look.fits(roomy_size(signs.size()));
}

screen::Span Chart::post(Position at) const {
    // Indexed by a bit for each wall that meets here, in the order of `Direction`.
    constexpr std::array joints{" ", "╴", "╶", "─", "╵", "┘", "└", "┴",
                                "╷", "┐", "┌", "┬", "│", "┤", "├", "┼"};
    std::size_t index = 0;
    for (const Direction side : directions) {
        const Position next = neighbour(at, side);
        if (marks_.size().contains(next) && marks_[next] >= Mark::wall) {
            index |= 1U << static_cast<int>(side);
        }
    }
    return {joints.at(index)};
}

void Chart::draw_roomy(screen::Canvas& canvas, Position cell, Position at) const {
    for (const Direction side : {Direction::up, Direction::down}) {
        const Position place = place_of(cell, side);
        canvas.write({neighbour(at, side).row, at.column - 2},
                     {post(neighbour(place, Direction::left)),
                      span_of(marks_[place], {"   ", " · ", " • ", "───", "─x─"}),
                      post(neighbour(place, Direction::right))});
    }
    const auto upright = [&](Direction side) {
        return span_of(mark_at(cell, side), {" ", "·", "•", "│", "x"});
    };
    const screen::Key click{"click", cell};
    const screen::Style style = signs[cell].style;
    canvas.write({at.row, at.column - 2}, {upright(Direction::left),
                                           {" " + signs[cell].text + " ", style, click},
                                           upright(Direction::right)});
}

void Chart::draw_tight(screen::Canvas& canvas, Position cell, Position at) const {
    const auto floor = [&](Direction side) {
        return span_of(mark_at(cell, side), {" ", " ", " ", "_", "▄"});
    };
    const auto upright = [&](Direction side) {
        return span_of(mark_at(cell, side), {" ", " ", " ", "▏", "▌"});
    };
    screen::Line line{upright(Direction::left), signs[cell], floor(Direction::down)};
    for (screen::Span& span : line) {
        if (span.text == " ") {
            span = floor(Direction::down);
        } else if (span.text != floor(Direction::down).text) {
            span.style.underlined = mark_at(cell, Direction::down) >= Mark::wall;
        }
        span.click = {"click", cell};
    }
    // The next cell, if there is one, writes over it.
    line.push_back(upright(Direction::right));
    canvas.write({at.row, at.column - 1}, line);
    if (cell.row == 0) {
        canvas.write({at.row - 1, at.column - 1}, screen::Line(3, floor(Direction::up)));
    }
}

screen::Board Chart::draw(std::optional<Position> focus, const screen::Look& look) const {
    const Size maze = signs.size();
    const bool roomy = is_roomy(look);
    const auto middle_of = [roomy](Position cell) {
        return roomy ? Position{2 + 2 * cell.row, chart_margin + 2 + 4 * cell.column}
                     : Position{2 + cell.row, chart_margin + 1 + 3 * cell.column};
    };
    const Size tight_size{2 + maze.rows, chart_margin + 1 + 3 * maze.columns};
    screen::Board board{screen::Canvas(roomy ? roomy_size(maze) : tight_size), {1, chart_margin}};
    const auto label = [](int number, bool has_focus) {
        return screen::Line{
            {pad_left(std::to_string(number), 2), {has_focus ? Ink::strong : Ink::faint}}};
    };
    for (const Position cell : Positions(maze)) {
        const Position at = middle_of(cell);
        if (roomy) {
            draw_roomy(board.canvas, cell, at);
        } else {
            draw_tight(board.canvas, cell, at);
        }
        if (cell.column == 0) {
            board.canvas.write({at.row, 0}, label(cell.row, focus && focus->row == cell.row));
        }
        if (cell.row == 0) {
            board.canvas.write({0, at.column - 1},
                               label(cell.column, focus && focus->column == cell.column));
        }
    }
    if (focus) {
        board.focus = middle_of(*focus);
    }
    return board;
}

}  // namespace marelle::maze

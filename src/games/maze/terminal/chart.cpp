#include "games/maze/terminal/chart.hpp"

#include "base/text.hpp"
#include "screen/layout.hpp"

namespace marelle::maze {
namespace {

using Mark = Chart::Mark;

/// How a `Mark` is drawn: across, with its middle, and upright; then both in a step of one row.
struct Stroke {
    Ink ink;
    const char* across;
    const char* middle;
    const char* upright;
    const char* tight_across;
    const char* tight_upright;
};

const Stroke& stroke_of(Mark mark) {
    static constexpr std::array<Stroke, 7> strokes{{{Ink::plain, " ", " ", " ", " ", " "},
                                                    {Ink::accent, " ", "·", "·", " ", " "},
                                                    {Ink::good, " ", "•", "•", " ", " "},
                                                    {Ink::plain, "─", "─", "│", "_", "▏"},
                                                    {Ink::bad, "─", "x", "x", "▄", "▌"},
                                                    {Ink::faint, "┈", "┈", "┊", "_", "┊"},
                                                    {Ink::bad, "─", "─", "│", "_", "▏"}}};
    return strokes.at(static_cast<std::size_t>(mark));
}

Position place_of(Position cell) {
    return {cell.row * 2 + 1, cell.column * 2 + 1};
}

/// As much of `text` as fits, in the middle. Only ASCII is ever too long.
std::string centred(const std::string& text, int width) {
    const int spare = width - screen::width_of(text);
    return spare < 0 ? text.substr(0, width) : pad_right(repeated(" ", spare / 2) + text, width);
}

}  // namespace

Chart::Chart(Size size) : signs(size, {" "}), marks_({size.rows * 2 + 1, size.columns * 2 + 1}) {
    for (const Position cell : Positions(size)) {
        for (const Direction side : directions) {
            mark(cell, side) = size.contains(neighbour(cell, side)) ? Mark::nothing : Mark::wall;
        }
    }
}

Chart::Chart(const Puzzle& puzzle, std::span<const Step> steps, std::span<const Direction> route)
    : Chart(size_of(puzzle)) {
    for (const Position cell : signs.positions()) {
        for (const Direction side : directions) {
            mark(cell, side) = puzzle.walls.has_wall(cell, side) ? Mark::wall : Mark::nothing;
        }
    }
    for (const Step& step : steps) {
        mark(step.from, step.direction) = step.hit ? Mark::hit : Mark::passage;
        signs[step.from] = signs[step.to] = path_sign;
    }
    for (Position cell = puzzle.start; const Direction direction : route) {
        mark(cell, direction) = Mark::route;
        cell = neighbour(cell, direction);
        signs[cell] = {"•", {Ink::good}};
    }
    has_route_ = !route.empty();
    has_exits_ = has_route_ || puzzle.mode == Mode::exit;
    for (const Position exit : puzzle.exits) {
        signs[exit] = has_exits_ ? exit_sign : signs[exit];
    }
    if (signs.size().contains(puzzle.start)) {
        signs[puzzle.start] = {"D", {Ink::clue}};
    }
}

Mark& Chart::mark(Position cell, Direction side) {
    return marks_[neighbour(place_of(cell), side)];
}

Size Chart::canvas_size(Size step) const {
    return {labels.rows + 1 + step.rows * signs.rows(),
            labels.columns + 1 + step.columns * signs.columns()};
}

Size Chart::step_for(const screen::Look& look) const {
    int longest = 1;
    for (const screen::Span& sign : signs.cells()) {
        longest = std::max(longest, screen::width_of(sign.text));
    }
    Size step{2, 4};
    if (!look.fits(canvas_size(step))) {
        step = look.by_lines ? Size{2, 2} : Size{1, longest > 1 ? 4 : 3};
    }
    while (step.columns <= longest && look.fits(canvas_size({step.rows, step.columns + 2}))) {
        step.columns += 2;
    }
    return step;
}

Position Chart::spot_of(Position place, Size step) const {
    return {labels.rows + (step.rows == 2 ? place.row : (place.row + 1) / 2),
            labels.columns + place.column * step.columns / 2};
}

screen::Span Chart::post(Position place) const {
    // Indexed by a bit for each wall that meets here, in the order of `Direction`.
    constexpr std::array joints{" ", "╴", "╶", "─", "╵", "┘", "└", "┴",
                                "╷", "┐", "┌", "┬", "│", "┤", "├", "┼"};
    std::size_t index = 0;
    bool holds_unseen = false;
    for (const Direction side : directions) {
        const Position next = neighbour(place, side);
        const Mark met = marks_.size().contains(next) ? marks_[next] : Mark::nothing;
        holds_unseen = holds_unseen || met == Mark::unseen;
        if (met >= Mark::wall && met != Mark::unseen) {
            index |= 1U << static_cast<int>(side);
        }
    }
    return index == 0 && holds_unseen ? screen::Span{"·", {Ink::faint}}
                                      : screen::Span{joints.at(index)};
}

void Chart::draw_roomy(screen::Canvas& canvas, Position cell, const screen::Span& inside,
                       Size step) const {
    for (const Direction side : {Direction::up, Direction::down}) {
        const Position place = neighbour(place_of(cell), side);
        const Position corner = neighbour(place, Direction::left);
        const Stroke& stroke = stroke_of(marks_[place]);
        const std::string half = repeated(stroke.across, step.columns / 2 - 1);
        canvas.write(spot_of(corner, step), {post(corner),
                                             {half + stroke.middle + half, {stroke.ink}},
                                             post(neighbour(place, Direction::right))});
    }
    const Position left = neighbour(place_of(cell), Direction::left);
    const Stroke& before = stroke_of(marks_[left]);
    const Stroke& after = stroke_of(marks_[neighbour(place_of(cell), Direction::right)]);
    canvas.write(spot_of(left, step),
                 {{before.upright, {before.ink}}, inside, {after.upright, {after.ink}}});
}

void Chart::draw_tight(screen::Canvas& canvas, Position cell, const screen::Span& inside,
                       Size step) const {
    const auto on = [&](Direction side) { return marks_[neighbour(place_of(cell), side)]; };
    const auto upright = [&](Direction side) {
        return screen::Span{
            stroke_of(on(side)).tight_upright, {stroke_of(on(side)).ink}, inside.click};
    };
    screen::Line line{upright(Direction::left)};
    for (const screen::Glyph& glyph : screen::glyphs_of(inside.text)) {
        line.push_back({glyph.text, inside.style, inside.click});
    }
    const Stroke& floor = stroke_of(on(Direction::down));
    for (screen::Span& span : line) {
        if (span.text == " ") {
            span.text = floor.tight_across;
            span.style = {.ink = floor.ink, .paper = span.style.paper, .pen = span.style.pen};
        } else {
            span.style.underlined = on(Direction::down) >= Mark::wall;
        }
    }
    // The next cell, if there is one, writes over it.
    line.push_back(upright(Direction::right));
    const Position at = spot_of(neighbour(place_of(cell), Direction::left), step);
    canvas.write(at, line);
    if (const Stroke& roof = stroke_of(on(Direction::up)); cell.row == 0) {
        canvas.write({at.row - 1, at.column},
                     {{repeated(roof.tight_across, step.columns), {roof.ink}}});
    }
}

screen::Board Chart::draw(std::optional<Position> focus, const screen::Look& look) const {
    const Size step = step_for(look);
    screen::Board board{screen::Canvas(canvas_size(step)), labels};
    const auto label = [](int number, bool has_focus) {
        return screen::Line{
            {pad_left(std::to_string(number), 2), {has_focus ? Ink::strong : Ink::faint}}};
    };
    for (const Position cell : signs.positions()) {
        const screen::Span inside{
            centred(signs[cell].text, step.columns - 1), signs[cell].style, {"click", cell}};
        if (step.rows == 2) {
            draw_roomy(board.canvas, cell, inside, step);
        } else {
            draw_tight(board.canvas, cell, inside, step);
        }
        const Position at = spot_of(place_of(cell), step);
        if (cell.column == 0 && labels.columns > 0) {
            board.canvas.write({at.row, 0}, label(cell.row, focus && focus->row == cell.row));
        }
        if (cell.row == 0 && labels.rows > 0) {
            board.canvas.write({0, at.column - 1},
                               label(step.columns > 2 ? cell.column : cell.column % 10,
                                     focus && focus->column == cell.column));
        }
    }
    if (focus) {
        board.focus = spot_of(place_of(*focus), step);
    }
    return board;
}

screen::Note Chart::legend(const screen::Look& look) const {
    std::vector<Message> parts{Message("maze.legend.start")};
    if (has_exits_) {
        parts.emplace_back(SentenceKey("maze.legend.exit"));
    }
    if (has_route_) {
        parts.emplace_back(SentenceKey("maze.legend.route"));
    }
    parts.emplace_back(SentenceKey("maze.legend.path"));
    parts.push_back(
        Message("maze.legend.hit").with("signs", step_for(look).rows == 2 ? "x" : "▌▄"));
    // Each part is kept on one line.
    for (Message& part : parts) {
        part = verbatim(replace_all(look.text(part), " ", "\u00A0"));
    }
    return {Message("verbatim").with("text", parts, "list.comma"), Ink::faint};
}

}  // namespace marelle::maze

#include "games/maze/terminal/mouse/picture.hpp"

#include <algorithm>
#include <array>

#include "games/maze/rules/sides.hpp"
#include "screen/layout.hpp"

namespace marelle::maze::mouse {
namespace {

screen::Style style_of(char colour) {
    constexpr std::uint8_t black = 16;
    constexpr std::uint8_t white = 231;
    // In the order of `colour_letters`.
    constexpr std::array<std::uint8_t, colour_letters.size()> papers{
        black, 20, 249, 30, 34, 172, 160, white, 184, 17, 23, 238, 22, 94, 52, 53, 58};
    if (colour == 0) {
        return {};
    }
    const bool is_light = std::string_view("agowy").find(colour) != std::string_view::npos;
    return {.paper = papers.at(colour_letters.find(colour)), .pen = is_light ? black : white};
}

class Painter {
public:
    Painter(const Simulator& simulator, const Grid<Marks>& drawing, bool has_true_walls,
            const screen::Look& look)
        : puzzle_(simulator.puzzle()), drawing_(drawing), has_true_walls_(has_true_walls) {
        constexpr int narrowest = 3;
        const auto is_shorter = [](const Marks& one, const Marks& other) {
            return one.text.size() < other.text.size();
        };
        const std::span<const Marks> cells = drawing.cells();
        const auto longest =
            std::ssize(std::max_element(cells.begin(), cells.end(), is_shorter)->text);
        step_ = {look.fits(size_with({2, narrowest + 1})) ? 2 : 1, narrowest + 1};
        while (step_.columns <= longest && look.fits(size_with({step_.rows, step_.columns + 2}))) {
            step_.columns += 2;
        }
    }

    screen::Board paint(Pose pose) const {
        constexpr std::array arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
        screen::Board board{screen::Canvas(size_with(step_))};
        for (const Position cell : drawing_.positions()) {
            paint_cell(board.canvas, cell);
        }
        const int from_top = 2 * drawing_.rows() - pose.y;
        board.focus = {step_.rows == 2 ? from_top : (from_top + 1) / 2, pose.x * step_.columns / 2};
        // In the middle of a cell it covers the text, of which a part would mislead.
        const int margin = pose.x % 2 == 1 && pose.y % 2 == 1 ? step_.columns / 2 - 1 : 0;
        const std::string sign =
            repeated(" ", margin) + arrows.at(pose.heading) + repeated(" ", margin);
        board.canvas.write({board.focus->row, board.focus->column - margin},
                           {{sign, {Ink::clue, true}}});
        return board;
    }

private:
    Size size_with(Size step) const {
        return {1 + step.rows * drawing_.rows(), 1 + step.columns * drawing_.columns()};
    }

    /// That of a wall on this side, if one is shown.
    std::optional<Ink> ink_of(Position cell, Direction side) const {
        const bool is_true = puzzle_.walls.has_wall(cell, side);
        if ((drawing_[cell].walls & bit_of(side)) != 0) {
            return is_true ? Ink::strong : Ink::bad;
        }
        const bool is_shown = has_true_walls_ || is_border(drawing_.size(), cell, side);
        return is_true && is_shown ? std::optional(Ink::faint) : std::nullopt;
    }

    /// Its text, in the middle; or else the sign of a goal.
    std::string text_of(Position cell) const {
        const int width = step_.columns - 1;
        std::string text = drawing_[cell].text.substr(0, width);
        if (text.empty() && std::count(puzzle_.exits.begin(), puzzle_.exits.end(), cell) > 0) {
            text = "G";
        }
        return pad_right(pad_left(text, (width + 1 + static_cast<int>(text.size())) / 2), width);
    }

    void paint_cell(screen::Canvas& canvas, Position cell) const {
        const Position corner{step_.rows * cell.row, step_.columns * cell.column};
        const bool is_roomy = step_.rows == 2;
        const auto wall = [&](Direction side, const char* own, const char* other, int length) {
            const std::optional<Ink> ink = ink_of(cell, side);
            const char* sign = !ink ? " " : ink == Ink::faint ? other : own;
            return screen::Span{repeated(sign, length), {ink.value_or(Ink::plain)}};
        };
        const int width = step_.columns - 1;
        screen::Span inside{text_of(cell), style_of(drawing_[cell].colour)};
        if (is_roomy) {
            const screen::Span post{"·", {Ink::faint}};
            canvas.write(corner, {post, wall(Direction::up, "━", "┈", width), post});
            canvas.write({corner.row + 2, corner.column},
                         {post, wall(Direction::down, "━", "┈", width), post});
        } else {
            // With no line between the rows, a wall under a cell underlines it.
            const std::optional<Ink> below = ink_of(cell, Direction::down);
            inside.style.underlined = below.has_value();
            inside.style.ink = below.value_or(Ink::plain);
            if (cell.row == 0) {
                canvas.write({0, corner.column + 1}, {wall(Direction::up, "_", "_", width)});
            }
        }
        canvas.write({corner.row + 1, corner.column}, {wall(Direction::left, "┃", "┊", 1), inside,
                                                       wall(Direction::right, "┃", "┊", 1)});
    }

    const Puzzle& puzzle_;
    const Grid<Marks>& drawing_;
    bool has_true_walls_;
    /// From one cell to the next, on the canvas.
    Size step_;
};

}  // namespace

screen::Board picture_of(const Simulator& simulator, const Grid<Marks>& drawing,
                         bool has_true_walls, const screen::Look& look) {
    return Painter(simulator, drawing, has_true_walls, look).paint(simulator.pose());
}

}  // namespace marelle::maze::mouse

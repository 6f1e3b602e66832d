#include <algorithm>

#include "marking/handing_back/sheet.hpp"
#include "sheets/drawings.hpp"

namespace marelle::marking {

std::string board_svg(const Exercise& exercise, const FunctionReport& function) {
    using namespace sheets;
    constexpr int largest_side = 20;
    const Board* board = board_of(exercise, function);
    const Size size = board != nullptr ? size_of(function.example->call.arguments.front()) : Size{};
    if (board == nullptr || size.longer_side() > largest_side) {
        return "";
    }
    const Panel panel{{gutter, gutter}, size, std::clamp(130.0 / size.longer_side(), 10.0, 18.0)};
    const auto millimetres = [&panel](int cells) {
        return (gutter + cells * panel.cell + 2) * 25.4 / 72;
    };
    Svg svg(millimetres(size.columns), millimetres(size.rows), function.name);
    const Fault& fault = function.fault;
    for (const Position cell : fault.trail.empty() ? fault.cells : fault.trail) {
        svg.rectangle(panel.box_of(cell), {0, "#ccc"});
    }
    for (const Position cell : fault.cells) {
        svg.rectangle(panel.box_of(cell), {1.4, "#ccc"});
    }
    board->draw(svg, panel, function.example->call.arguments);
    if (!fault.right_trail.empty()) {
        std::vector<Point> points;
        for (const Position cell : fault.right_trail) {
            // Off the centres, where it would hide what the cells hold.
            const Point corner = panel.corner_of(cell);
            points.push_back({corner.x + 0.3 * panel.cell, corner.y + 0.7 * panel.cell});
        }
        svg.polyline(points, {.stroke = 2, .dot_spacing = panel.cell / 3});
    }
    return std::move(svg).finish();
}

}  // namespace marelle::marking

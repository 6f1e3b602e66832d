#include "games/maze/mouse/pose.hpp"

#include <array>

namespace marelle::maze::mouse {
namespace {

constexpr int headings = 8;

bool is_solid(const Walls& walls, Pose pose) {
    const Size size = walls.size();
    const bool is_between_columns = pose.x % 2 == 0;
    const bool is_between_rows = pose.y % 2 == 0;
    if (is_between_columns == is_between_rows) {
        return is_between_columns;
    }
    const Position cell = cell_of(size, pose);
    return !size.contains(cell) ||
           walls.has_wall(cell, is_between_columns ? Direction::left : Direction::down);
}

}  // namespace

Pose pose_in(Size size, Position cell) {
    return {2 * cell.column + 1, 2 * (size.rows - cell.row) - 1};
}

Position cell_of(Size size, Pose pose) {
    return {size.rows - 1 - pose.y / 2, pose.x / 2};
}

Pose turned(Pose pose, int eighths) {
    return {pose.x, pose.y, (pose.heading + eighths + headings) % headings};
}

Pose advanced(Pose pose) {
    constexpr std::array<int, headings> eastward{0, 1, 1, 1, 0, -1, -1, -1};
    constexpr std::array<int, headings> northward{1, 1, 0, -1, -1, -1, 0, 1};
    return {pose.x + eastward[pose.heading], pose.y + northward[pose.heading], pose.heading};
}

int room_ahead(const Walls& walls, Pose pose, int most) {
    int room = 0;
    for (pose = advanced(pose); room < most && !is_solid(walls, pose); pose = advanced(pose)) {
        ++room;
    }
    return room;
}

}  // namespace marelle::maze::mouse

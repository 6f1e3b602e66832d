#include "games/maze/files/lattice.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/rules/sides.hpp"
#include "reading/boxes.hpp"

namespace marelle::maze {
namespace {

/// `text` with a byte for each character. `below` gets a bar under each line that goes down.
std::string in_bytes(std::string_view text, std::vector<std::string>& others, std::string& below) {
    constexpr std::size_t most_others = 127;
    if (is_ascii(text)) {
        return std::string(text);
    }
    std::string bytes;
    for (std::string_view sign; !text.empty(); text.remove_prefix(sign.size())) {
        sign = first_character(text);
        const int arms = arms_of(sign);
        below += (arms & arm_down) != 0 ? '|' : ' ';
        if (arms != 0 || sign.size() == 1 || sign == "·" || sign == "∙") {
            bytes += arms != 0 ? sign_of(arms) : sign.size() == 1 ? sign.front() : '.';
            continue;
        }
        const auto rank = std::find(others.begin(), others.end(), sign) - others.begin();
        if (rank == std::ssize(others) && others.size() < most_others) {
            others.emplace_back(sign);
        }
        bytes += static_cast<char>(0x80 + std::min(rank, std::ssize(others) - 1));
    }
    return bytes;
}

std::vector<std::size_t> columns_of(char sign, std::string_view line) {
    std::vector<std::size_t> columns;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == sign) {
            columns.push_back(at);
        }
    }
    return columns;
}

/// The first line gives the posts. But it need not show those that no wall meets: then they are
/// evenly spaced, at the widest step that falls on all that the drawing shows.
std::vector<std::size_t> posts_of(const std::vector<std::string>& lines, bool in_boxes) {
    const char post = in_boxes ? '+' : trim(lines.front()).front();
    std::vector<std::size_t> top = columns_of(post, lines.front());
    const auto is_uneven = [&top](std::size_t left, std::size_t right) {
        return right - left != top[1] - top[0];
    };
    if (!in_boxes &&
        (top.size() < 2 || std::adjacent_find(top.begin(), top.end(), is_uneven) == top.end())) {
        return contains(post_signs, post) ? top : std::vector<std::size_t>();
    }
    std::vector<std::size_t> shown = top;
    for (std::size_t line = 2; line < lines.size(); line += 2) {
        const std::vector<std::size_t> columns = columns_of(post, lines[line]);
        shown.insert(shown.end(), columns.begin(), columns.end());
    }
    if (top.empty() || !contains(post_signs, post)) {
        return {};
    }
    const auto [first, last] = std::minmax_element(shown.begin(), shown.end());
    std::size_t step = 0;
    bool top_has_all = !in_boxes;
    for (const std::size_t column : shown) {
        step = std::gcd(step, column - *first);
        top_has_all = top_has_all && std::binary_search(top.begin(), top.end(), column);
    }
    if (step < 2 || top_has_all) {
        return top;
    }
    std::vector<std::size_t> even;
    for (std::size_t column = *first; column <= *last; column += step) {
        even.push_back(column);
    }
    return even;
}

}  // namespace

std::string Lattice::character(std::size_t line, std::size_t column) const {
    const char byte = column < lines[line].size() ? lines[line][column] : ' ';
    return (byte & 0x80) == 0 ? std::string(1, byte) : others.at(byte & 0x7F);
}

Place Lattice::place(std::size_t line, std::size_t column) const {
    return {places[line].line, places[line].column + static_cast<int>(column)};
}

Result<Lattice> lattice_of(const Table& table) {
    int first = 0;
    int end = table.rows();
    while (trim(table.text(first)).empty()) {
        ++first;
    }
    while (trim(table.text(end - 1)).empty()) {
        --end;
    }
    // In a box drawing with no lines of cells, the arms of the posts show the upright walls.
    const bool in_boxes = has_boxes(table.text(first));
    int ruled = 0;
    for (int row = first + 1; in_boxes && row < end; row += 2) {
        ruled += has_any(plain_boxes(table.text(row)), "+-") ? 1 : 0;
    }
    const bool is_compact = 4 * ruled > end - first;
    Lattice lattice;
    for (int row = first; row < end; ++row) {
        if (lattice.lines.size() >= largest_side) {
            return fail(too_many_cells(limits::tool_side, table.place(row)));
        }
        std::string below;
        lattice.lines.push_back(in_bytes(table.text(row), lattice.others, below));
        if (is_compact && row + 1 < end) {
            lattice.lines.push_back(std::move(below));
        }
        lattice.places.resize(lattice.lines.size(), table.place(row));
    }
    lattice.posts = posts_of(lattice.lines, in_boxes);
    const auto has_posts = [](std::string_view line) { return contains(line, '+'); };
    if (lattice.posts.size() < 2 &&
        std::none_of(lattice.lines.begin(), lattice.lines.end(), has_posts)) {
        return fail(Message("maze.file.no_posts"), table.place(first));
    }
    if (lattice.posts.size() < 2) {
        return fail(Message("maze.file.no_top").with("text", excerpt(trim(table.text(first)))),
                    table.place(first));
    }
    if (lattice.posts.size() > limits::tool_side + 1) {
        return fail(too_many_cells(limits::tool_side, table.place(first)));
    }
    return lattice;
}

}  // namespace marelle::maze

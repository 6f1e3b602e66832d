// Drawings whose walls run between posts, as in micromouse contests. Cells may have any width.

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/maze/files/lattice.hpp"
#include "games/maze/files/marks.hpp"
#include "games/maze/rules/sides.hpp"
#include "reading/boxes.hpp"
#include "reading/symbols.hpp"

namespace marelle::maze {
namespace {

class PostsReader {
public:
    explicit PostsReader(Lattice lattice)
        : lattice_(std::move(lattice)),
          posts_(lattice_.posts),
          size_{static_cast<int>(lattice_.lines.size() / 2), static_cast<int>(posts_.size()) - 1},
          // A frame around the maze takes the outer side of each wall.
          framed_({size_.rows + 2, size_.columns + 2}) {}

    Result<Map> read(const Table& table, const Choices& choices, std::vector<Error>& warnings) {
        for (std::size_t line = 0; line < lattice_.lines.size(); ++line) {
            if (const std::optional<std::size_t> column = read_line(line)) {
                return fail(
                    Message("maze.file.misplaced").with("text", lattice_.character(line, *column)),
                    lattice_.place(line, *column));
            }
        }
        // A line lost in the middle shows where it happens, so the count of lines is checked last.
        if (lattice_.lines.size() % 2 == 0 || size_.rows == 0) {
            return fail(Message("maze.file.no_bottom"), {lattice_.places.back().line, 0});
        }
        if (half_wall_) {
            warnings.push_back({Message("maze.file.half_wall"), *half_wall_});
        }
        Grid<std::uint8_t> masks(size_);
        for (int row = 0; row < size_.rows; ++row) {
            std::copy_n(&framed_[{row + 1, 1}], size_.columns, &masks[{row, 0}]);
        }
        const Locate locate = std::bind_front(&PostsReader::at, this);
        std::vector<Error> mended;
        Map map{.walls = mended_walls(masks, Format::posts, locate, mended),
                .format = Format::posts};
        std::vector<Mark> marks;
        for (auto& [text, cells] : marks_) {
            if (!is_listed(text, choices.roles.floor)) {
                marks.push_back({text, std::move(cells)});
            }
        }
        Assumed assumed;
        const std::vector<Position> doors = doors_in(masks);
        if (auto placed = place_ends(map, marks, doors, table, choices, locate, assumed); !placed) {
            return fail(placed.error());
        }
        const auto is_an_end = [&map](Position door) {
            return door == map.start || std::count(map.exits.begin(), map.exits.end(), door) > 0;
        };
        if (doors.size() > 2 || !std::all_of(doors.begin(), doors.end(), is_an_end)) {
            warnings.insert(warnings.end(), mended.begin(), mended.end());
        }
        assumed.tell(table, warnings);
        return map;
    }

private:
    /// `cause` at the mark of a cell, or else at its first character.
    Error at(Position cell, Message cause) const {
        const std::size_t line = 2 * cell.row + 1;
        const std::size_t first = posts_[cell.column] + 1;
        const std::size_t mark = lattice_.lines[line].find_first_not_of(' ', first);
        return {std::move(cause),
                lattice_.place(line, mark < posts_[cell.column + 1] ? mark : first)};
    }

    std::vector<Position> doors_in(const Grid<std::uint8_t>& masks) const {
        std::vector<Position> doors;
        for (int row = 0; row < size_.rows; ++row) {
            const int step =
                row % std::max(size_.rows - 1, 1) == 0 ? 1 : std::max(size_.columns - 1, 1);
            for (Position cell{row, 0}; cell.column < size_.columns; cell.column += step) {
                for (const Direction side : directions) {
                    if (is_border(size_, cell, side) && (masks[cell] & bit_of(side)) == 0) {
                        doors.push_back(cell);
                    }
                }
            }
        }
        return doors;
    }

    /// Reads the walls and marks of a line, or gives the column of what cannot stand there.
    std::optional<std::size_t> read_line(std::size_t line) {
        std::string& text = lattice_.lines[line];
        const std::size_t first = text.find_first_not_of(" \t");
        const std::size_t stray =
            first < posts_.front() ? first : text.find_first_not_of(" \t", posts_.back() + 1);
        if (stray != std::string::npos) {
            return stray;
        }
        text.resize(posts_.back() + 1, ' ');
        return line % 2 == 0 ? read_across(text, line) : read_cells(text, line);
    }

    std::optional<std::size_t> read_across(std::string_view text, std::size_t line) {
        std::uint8_t* const above = &framed_[{static_cast<int>(line / 2), 1}];
        std::uint8_t* const below = above + framed_.columns();
        for (std::size_t post = 0; post < posts_.size(); ++post) {
            const std::size_t first = posts_[post] + 1;
            if (!contains(post_signs, text[first - 1]) && !contains(" -|", text[first - 1])) {
                return first - 1;
            }
            const std::size_t end = post + 1 < posts_.size() ? posts_[post + 1] : first;
            unsigned has_wall = 0;
            for (std::size_t at = first; at < end; ++at) {
                has_wall |= unsigned{text[at] != ' '};
                if (!is_across[static_cast<std::uint8_t>(text[at])]) {
                    return at;
                }
            }
            if (first < end && (text[first] == ' ') != (text[end - 1] == ' ') && !half_wall_) {
                half_wall_ = lattice_.place(line, first);
            }
            above[post] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::down));
            below[post] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::up));
        }
        return std::nullopt;
    }

    std::optional<std::size_t> read_cells(std::string_view text, std::size_t line) {
        const auto row = static_cast<int>(line / 2);
        std::uint8_t* const left = &framed_[{row + 1, 0}];
        for (std::size_t post = 0; post < posts_.size(); ++post) {
            const unsigned has_wall = unsigned{text[posts_[post]] == '|'};
            if (text[posts_[post]] != " |"[has_wall]) {
                return posts_[post];
            }
            left[post] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::right));
            left[post + 1] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::left));
            for (std::size_t at = posts_[post] + 1;
                 post + 1 < posts_.size() && at < posts_[post + 1]; ++at) {
                if (text[at] == ' ') {
                    continue;
                }
                if (contains("|+-", text[at])) {
                    return at;
                }
                marks_[lattice_.character(line, at)].push_back({row, static_cast<int>(post)});
            }
        }
        return std::nullopt;
    }

    /// What may stand between two posts. Walls are as likely as gaps, so a table beats a branch.
    static constexpr std::array<bool, 256> is_across = [] {
        std::array<bool, 256> table{};
        table[' '] = table['-'] = table['='] = table['_'] = true;
        return table;
    }();

    Lattice lattice_;
    const std::vector<std::size_t>& posts_;
    Size size_;
    Grid<std::uint8_t> framed_;
    std::map<std::string, std::vector<Position>> marks_;
    std::optional<Place> half_wall_;
};

}  // namespace

bool holds_posts(const Table& table) {
    for (int row = 0; row < std::min(table.rows(), 4); ++row) {
        const std::string_view line = trim(table.text(row));
        const bool is_posts = line.starts_with("+-") && !line.ends_with("++");
        if (has_boxes(line) || line.starts_with('|') ||
            (is_posts && row + 1 < table.rows() && contains(table.text(row + 1), '|'))) {
            return true;
        }
    }
    return false;
}

Result<Map> read_posts(const Table& table, const Choices& choices, std::vector<Error>& warnings) {
    return lattice_of(table).and_then([&](Lattice lattice) {
        return PostsReader(std::move(lattice)).read(table, choices, warnings);
    });
}

}  // namespace marelle::maze

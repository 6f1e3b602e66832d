// Drawings whose walls run between posts, as in micromouse contests. Cells may have any width.

#include <algorithm>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/marks.hpp"
#include "games/maze/rules/sides.hpp"
#include "reading/boxes.hpp"

namespace marelle::maze {
namespace {

constexpr std::string_view post_signs = "+oO.*";

/// The ASCII sign that a symbol stands for.
char plain_sign(const Symbol& symbol) {
    if (symbol.text == "·" || symbol.text == "∙") {
        return '.';
    }
    return symbol.text.empty() ? ' ' : plain_boxes(symbol.text).front();
}

/// The columns of the posts, which the first line gives. But it need not show those that no wall
/// meets: then they are evenly spaced, at the widest step that falls on all that the drawing shows.
std::vector<int> posts_of(const Grid<char>& signs, bool in_boxes) {
    const std::string_view top(signs.row(0).data(), signs.row(0).size());
    const char post = in_boxes ? '+' : trim(top).front();
    std::vector<int> shown;
    std::vector<int> on_top;
    for (int column = 0; column < signs.columns() && contains(post_signs, post); ++column) {
        bool has_post = top[column] == post;
        if (has_post) {
            on_top.push_back(column);
        }
        // A few lines are enough to see the step.
        for (int row = 2; row < std::min(signs.rows(), 64) && !has_post; row += 2) {
            has_post = signs[{row, column}] == post;
        }
        if (has_post) {
            shown.push_back(column);
        }
    }
    int step = 0;
    for (const int column : shown) {
        step = std::gcd(step, column - shown.front());
    }
    if (step < 2 || (!in_boxes && shown == on_top)) {
        return on_top;
    }
    std::vector<int> even;
    for (int column = shown.front(); column <= shown.back(); column += step) {
        even.push_back(column);
    }
    return even;
}

class PostsReader {
public:
    PostsReader(const Table& table, const SymbolGrid& symbols)
        : table_(table), symbols_(symbols), signs_(symbols.map(plain_sign)) {
        const bool in_boxes = has_boxes(table.text(0));
        int ruled = 0;
        for (int row = 1; in_boxes && row < table.rows(); row += 2) {
            ruled += has_any(line(row), "+-") ? 1 : 0;
        }
        lines_per_row_ = 4 * ruled > table.rows() ? 1 : 2;
        posts_ = posts_of(signs_, in_boxes);
        size_ = {table.rows() / lines_per_row_ - (lines_per_row_ == 1 ? 1 : 0),
                 static_cast<int>(posts_.size()) - 1};
    }

    Result<Map> read(const Choices& choices, std::vector<Error>& warnings) {
        if (const Result<void> read = read_lines(); !read) {
            return fail(read.error());
        }
        if (half_wall_) {
            warnings.push_back(table_.at(*half_wall_, Message("maze.file.half_wall")));
        }
        Grid<std::uint8_t> masks(size_);
        std::vector<Position> doors;
        for (int row = 0; row < size_.rows; ++row) {
            std::copy_n(&framed_[{row + 1, 1}], size_.columns, &masks[{row, 0}]);
        }
        for (const Position cell : border_of(size_)) {
            for (const Direction side : directions) {
                if (is_border(size_, cell, side) && (masks[cell] & bit_of(side)) == 0) {
                    doors.push_back(cell);
                }
            }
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
        if (auto placed = place_ends(map, marks, doors, table_, choices, locate, assumed);
            !placed) {
            return fail(placed.error());
        }
        const auto is_an_end = [&map](Position door) {
            return door == map.start || std::count(map.exits.begin(), map.exits.end(), door) > 0;
        };
        if (doors.size() > 2 || !std::all_of(doors.begin(), doors.end(), is_an_end)) {
            warnings.insert(warnings.end(), mended.begin(), mended.end());
        }
        assumed.tell(table_, warnings);
        return map;
    }

private:
    std::string_view line(int row) const {
        return {signs_.row(row).data(), signs_.row(row).size()};
    }

    /// `cause` at the mark of a cell, or else at its first character.
    Error at(Position cell, Message cause) const {
        const int row = lines_per_row_ * (cell.row + 1) - 1;
        const int first = posts_[cell.column] + 1;
        const auto mark = static_cast<int>(line(row).find_first_not_of(' ', first));
        return table_.at({row, mark > 0 && mark < posts_[cell.column + 1] ? mark : first},
                         std::move(cause));
    }

    Result<void> read_lines() {
        if (size_.columns < 1) {
            const bool has_posts =
                std::count(signs_.cells().begin(), signs_.cells().end(), '+') > 0;
            Message cause =
                has_posts ? Message("maze.file.no_top").with("text", excerpt(trim(table_.text(0))))
                          : Message("maze.file.no_posts");
            return fail(std::move(cause), table_.place(0));
        }
        if (size_.longer_side() > limits::tool_side) {
            return fail(too_many_cells(limits::tool_side, table_.place(0)));
        }
        framed_ = Grid<std::uint8_t>({size_.rows + 2, size_.columns + 2});
        for (int row = 0; row < signs_.rows(); ++row) {
            const std::string_view text = line(row);
            std::size_t stray = text.find_first_not_of(' ');
            if (std::cmp_greater_equal(stray, posts_.front())) {
                stray = text.find_first_not_of(' ', posts_.back() + 1);
            }
            if (stray == text.npos) {
                stray = row % lines_per_row_ == 0 ? read_across(text, row) : read_cells(text, row);
            }
            if (stray != text.npos) {
                const Position cell{row, static_cast<int>(stray)};
                const std::string shown = text[stray] == ' ' ? " " : symbols_.text_at(cell);
                return fail(table_.at(cell, Message("maze.file.misplaced").with("text", shown)));
            }
        }
        // A line lost in the middle shows where it happens, so the count of lines is checked last.
        if ((signs_.rows() - 1) % lines_per_row_ != 0 || size_.rows == 0) {
            return fail(Message("maze.file.no_bottom"), {table_.place(signs_.rows() - 1).line, 0});
        }
        return {};
    }

    void add_upright(int row, std::size_t post, unsigned has_wall) {
        std::uint8_t* const left = &framed_[{row + 1, static_cast<int>(post)}];
        left[0] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::right));
        left[1] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::left));
    }

    /// These two read the walls and marks of a line, or give the column of what cannot stand there.
    std::size_t read_across(std::string_view text, int row) {
        std::uint8_t* const above = &framed_[{row / lines_per_row_, 1}];
        std::uint8_t* const below = above + framed_.columns();
        for (std::size_t post = 0; post < posts_.size(); ++post) {
            const int first = posts_[post] + 1;
            if (!contains(post_signs, text[first - 1]) && !contains(" -|", text[first - 1])) {
                return first - 1;
            }
            if (lines_per_row_ == 1) {
                const int arms = arms_of(symbols_.text_at({row, first - 1}));
                add_upright(row, post, unsigned{(arms & arm_down) != 0});
            }
            const int end = post + 1 < posts_.size() ? posts_[post + 1] : first;
            unsigned has_wall = 0;
            for (int at = first; at < end; ++at) {
                has_wall |= unsigned{text[at] != ' '};
                if (!contains(" -=_", text[at])) {
                    return at;
                }
            }
            if (first < end && (text[first] == ' ') != (text[end - 1] == ' ') && !half_wall_) {
                half_wall_ = {row, first};
            }
            above[post] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::down));
            below[post] |= static_cast<std::uint8_t>(has_wall * bit_of(Direction::up));
        }
        return text.npos;
    }

    std::size_t read_cells(std::string_view text, int row) {
        for (std::size_t post = 0; post < posts_.size(); ++post) {
            if (!contains(" |", text[posts_[post]])) {
                return posts_[post];
            }
            add_upright(row / 2, post, unsigned{text[posts_[post]] == '|'});
            for (int at = posts_[post] + 1; post + 1 < posts_.size() && at < posts_[post + 1];
                 ++at) {
                if (text[at] != ' ' && contains("|+-", text[at])) {
                    return at;
                }
                if (text[at] != ' ') {
                    marks_[symbols_.text_at({row, at})].push_back(
                        {row / 2, static_cast<int>(post)});
                }
            }
        }
        return text.npos;
    }

    const Table& table_;
    const SymbolGrid& symbols_;
    Grid<char> signs_;
    /// 1 in a box drawing with no lines of cells, where the arms of the posts show the uprights.
    int lines_per_row_ = 2;
    std::vector<int> posts_;
    Size size_;
    /// The walls of each cell, in a frame that takes the outer side of the border.
    Grid<std::uint8_t> framed_;
    std::map<std::string, std::vector<Position>> marks_;
    std::optional<Position> half_wall_;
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

Result<Map> read_posts(Table& table, const Choices& choices, std::vector<Error>& warnings) {
    settle_columns(table);
    while (trim(table.text(0)).empty() || trim(table.text(table.rows() - 1)).empty()) {
        table.keep_rows(trim(table.text(0)).empty() ? 1 : 0, table.rows() - 1);
    }
    return symbols_of(table, most_cells_in_row - 1).and_then([&](const SymbolGrid& symbols) {
        return PostsReader(table, symbols).read(choices, warnings);
    });
}

}  // namespace marelle::maze

// Micromouse drawings. The first line says where the posts stand, so cells may have any width.

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

constexpr std::string_view post_signs = "+oO.*";

/// The character at `offset`, which is a space past the end of the line.
Cell character_at(const Cell& line, std::size_t offset) {
    const Place place{line.place.line, line.place.column + static_cast<int>(offset)};
    return {offset < line.text.size() ? first_character(line.text.substr(offset)) : " ", place};
}

tl::unexpected<Error> misplaced(const Cell& character) {
    return fail(Message("maze.file.misplaced").with("text", character.text), character.place);
}

class PostsReader {
public:
    PostsReader(std::vector<std::size_t> posts, int rows)
        : posts_(std::move(posts)), masks_({rows, static_cast<int>(posts_.size()) - 1}) {}

    Result<Map> read(std::span<const Cell> lines, std::vector<Error>& warnings) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Cell& line = lines[index];
            const auto row = static_cast<int>(index / 2);
            const Result<void> outcome = check_margins(line).and_then(
                [&] { return index % 2 == 0 ? read_across(line, row) : read_cells(line, row); });
            if (!outcome) {
                return fail(outcome.error());
            }
        }
        if (const std::optional<Place> place = first_half_wall(lines)) {
            warnings.push_back({Message("maze.file.half_wall"), *place});
        }
        const auto place_of = [&](Position cell) {
            return character_at(lines[2 * cell.row + 1], posts_[cell.column] + 1).place;
        };
        map_.walls = mended_walls(masks_, Format::posts, place_of, warnings);
        return std::move(map_);
    }

private:
    Result<void> check_margins(const Cell& line) const {
        const std::size_t first = line.text.find_first_not_of(" \t");
        const std::size_t stray =
            first < posts_.front() ? first : line.text.find_first_not_of(" \t", posts_.back() + 1);
        if (stray != std::string_view::npos) {
            return misplaced(character_at(line, stray));
        }
        return {};
    }

    /// Where a wall first runs from one post without reaching the next.
    std::optional<Place> first_half_wall(std::span<const Cell> lines) const {
        for (std::size_t index = 0; index < lines.size(); index += 2) {
            const Cell& line = lines[index];
            const auto is_blank = [&line](std::size_t at) {
                return at >= line.text.size() || line.text[at] == ' ';
            };
            for (std::size_t post = 1; post < posts_.size(); ++post) {
                const std::size_t first = posts_[post - 1] + 1;
                if (first < posts_[post] && is_blank(first) != is_blank(posts_[post] - 1)) {
                    return character_at(line, first).place;
                }
            }
        }
        return std::nullopt;
    }

    /// Sets the wall on `side` of `cell` for both its cells, either of which may be outside.
    void build(Position cell, Direction side) {
        if (masks_.size().contains(cell)) {
            masks_[cell] |= bit_of(side);
        }
        if (const Position other = neighbour(cell, side); masks_.size().contains(other)) {
            masks_[other] |= bit_of(opposite(side));
        }
    }

    Result<void> read_across(const Cell& line, int row) {
        int column = -1;
        for (std::size_t at = posts_.front(); at <= posts_.back() && at < line.text.size(); ++at) {
            const char sign = line.text[at];
            const bool on_post = at == posts_[column + 1];
            column += on_post ? 1 : 0;
            if (!on_post && contains("-=_", sign)) {
                build({row, column}, Direction::up);
            } else if (sign != ' ' && !(on_post && (contains(post_signs, sign) || sign == '-'))) {
                return misplaced(character_at(line, at));
            }
        }
        return {};
    }

    Result<void> read_cells(const Cell& line, int row) {
        int column = -1;
        for (std::size_t at = posts_.front(); at <= posts_.back() && at < line.text.size(); ++at) {
            const char sign = line.text[at];
            const bool on_post = at == posts_[column + 1];
            column += on_post ? 1 : 0;
            if (sign == ' ') {
                continue;
            }
            if (on_post != (sign == '|')) {
                return misplaced(character_at(line, at));
            }
            if (on_post) {
                build({row, column}, Direction::left);
            } else if (auto mark = read_mark(character_at(line, at), {row, column}, map_); !mark) {
                return mark;
            }
        }
        return {};
    }

    /// Where the posts are in a line.
    std::vector<std::size_t> posts_;
    Grid<std::uint8_t> masks_;
    Map map_{.format = Format::posts};
};

}  // namespace

bool is_line_of_posts(std::string_view line) {
    line = trim(line);
    if (line.size() < 3 || !contains(post_signs, line.front()) || line[1] == line.front()) {
        return false;
    }
    return made_of(line, std::string("-=_ ") + line.front());
}

bool is_line_between_posts(std::string_view line) {
    line = trim(line);
    return contains(line, '|') && made_of(line, "| SGABE*.");
}

Result<Map> read_posts(std::span<const Cell> lines, std::vector<Error>& warnings) {
    while (trim(lines.front().text).empty()) {
        lines = lines.subspan(1);
    }
    while (trim(lines.back().text).empty()) {
        lines = lines.first(lines.size() - 1);
    }
    const Cell& top = lines.front();
    const char post = trim(top.text).front();
    std::vector<std::size_t> posts;
    for (std::size_t at = top.text.find(post); at != std::string_view::npos;
         at = top.text.find(post, at + 1)) {
        if (posts.size() > limits::tool_side) {
            return fail(too_many_cells(limits::tool_side, character_at(top, at).place));
        }
        posts.push_back(at);
    }
    if (!contains(post_signs, post) || posts.size() < 2) {
        return fail(Message("maze.file.no_top").with("text", excerpt(trim(top.text))), top.place);
    }
    if (lines.size() > largest_side) {
        return fail(too_many_cells(limits::tool_side, lines[largest_side].place));
    }
    const Error cut_short{Message("maze.file.no_bottom"), {lines.back().place.line, 0}};
    if (lines.size() == 1) {
        return fail(cut_short);
    }
    // A line lost in the middle shows where it happens, so the count of lines is checked last.
    const auto rows = static_cast<int>(lines.size() / 2);
    Result<Map> map = PostsReader(std::move(posts), rows).read(lines, warnings);
    if (map && lines.size() % 2 == 0) {
        warnings.clear();
        return fail(cut_short);
    }
    return map;
}

}  // namespace marelle::maze

// Which symbols of a drawing are its start and its exit.

#include <algorithm>

#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"
#include "games/maze/rules/rules.hpp"

namespace marelle::maze {
namespace {

/// The usual marks, in either case. Of two, the one that comes first here is the start.
constexpr std::string_view usual_marks = "dpir@28sabegftxoz39$";
constexpr std::size_t usual_starts = usual_marks.find('b');

std::size_t rank_of_mark(const Mark& mark) {
    return mark.text.size() == 1 ? usual_marks.find(lower_case(mark.text)) : usual_marks.npos;
}

/// Takes out of `marks` those that are `listed`, as one mark with the text of the first.
Mark take_marks(std::vector<Mark>& marks, std::string_view listed) {
    Mark taken;
    for (const auto& [text, cells] : marks) {
        if (is_listed(text, listed)) {
            taken.text = taken.cells.empty() ? text : taken.text;
            taken.cells.insert(taken.cells.end(), cells.begin(), cells.end());
        }
    }
    std::erase_if(marks, [listed](const Mark& mark) { return is_listed(mark.text, listed); });
    return taken;
}

/// An end has no cell if nothing shows it, and no text if it is a door.
struct Ends {
    Mark start;
    Mark exit;
    bool is_doubtful = false;
};

/// Leaves in `marks` those that have no role.
Ends take_ends(std::vector<Mark>& marks, const Roles& roles) {
    Ends ends{take_marks(marks, roles.start), take_marks(marks, roles.exit)};
    // Crumbs are a trail on the floor, but one alone may be the exit.
    const Mark crumbs = take_marks(marks, ".,*");
    std::stable_sort(marks.begin(), marks.end(), [](const Mark& left, const Mark& right) {
        const bool are_numbers = to_integer(left.text) && to_integer(right.text);
        return are_numbers ? to_integer(left.text) < to_integer(right.text)
                           : rank_of_mark(left) < rank_of_mark(right);
    });
    const auto single = [](const Mark& each) { return each.cells.size() == 1; };
    // As many single marks as there are ends left can only be those ends.
    const std::size_t wanted = int{ends.start.cells.empty()} + int{ends.exit.cells.empty()};
    const bool are_ends = marks.size() == wanted && std::all_of(marks.begin(), marks.end(), single);
    ends.is_doubtful =
        are_ends && wanted == 2 &&
        (lower_case(marks[0].text + marks[1].text) == "se" ||
         rank_of_mark(marks[0]) >= usual_starts || rank_of_mark(marks[1]) == usual_marks.npos);
    const auto take_first = [&](Mark& end, std::size_t ranks) {
        if (end.cells.empty() && !marks.empty() && (are_ends || rank_of_mark(marks[0]) < ranks)) {
            end = std::move(marks.front());
            marks.erase(marks.begin());
        }
    };
    take_first(ends.start, usual_starts);
    if (ends.exit.cells.empty()) {
        ends.exit = take_marks(marks, "B,E,G");
    }
    take_first(ends.exit, usual_marks.size());
    if (ends.exit.cells.empty() && !ends.start.cells.empty() && single(crumbs)) {
        ends.exit = crumbs;
    }
    return ends;
}

/// As many doors as there are ends left are those ends.
void take_doors(Ends& ends, std::vector<Position> doors, Size size) {
    const int wanted = int{ends.start.cells.empty()} + int{ends.exit.cells.empty()};
    if (doors.empty() || std::ssize(doors) != wanted) {
        return;
    }
    std::sort(doors.begin(), doors.end());
    // Between its two sides, a maze is crossed from left to right.
    if (doors.front().row > 0 && doors.back().row < size.rows - 1 &&
        doors.back().column < doors.front().column) {
        std::swap(doors.front(), doors.back());
    }
    ends.start.cells = ends.start.cells.empty() ? std::vector{doors.front()} : ends.start.cells;
    ends.exit.cells = ends.exit.cells.empty() ? std::vector{doors.back()} : ends.exit.cells;
}

/// Says in one warning all that was assumed, and in another if the ends could be swapped.
void tell(const Ends& ends, std::string_view wall, const Table& table, const Choices& choices,
          std::vector<Error>& warnings) {
    std::vector<Message> parts;
    if (!wall.empty()) {
        parts.push_back(Message("assumed.maze.wall").with("what", symbol_message(wall)));
    }
    const std::string both = ends.start.text + ends.exit.text;
    // The marks that Marelle writes need no telling.
    const bool are_own = wall.empty() && is_among(both, "AB SG A S B G");
    const auto tell_end = [&](SentenceKey key, const Mark& end, bool is_given) {
        if (!is_given && !end.cells.empty() && (end.text.empty() || !are_own)) {
            Message door = Message("assumed.maze.door").with("cell", position_text(end.cells[0]));
            parts.push_back(
                Message(key).with("what", end.text.empty() ? door : symbol_message(end.text)));
        }
    };
    tell_end("assumed.maze.start", ends.start, choices.start || !choices.roles.start.empty());
    tell_end("assumed.maze.exit", ends.exit, choices.exit || !choices.roles.exit.empty());
    if (!parts.empty()) {
        warnings.push_back(table.about(Message("assumed.maze").with("roles", parts, "list.comma")));
    }
    if (ends.is_doubtful && !choices.start) {
        Message doubt = lower_case(both) == "se" ? Message("maze.file.e_and_s")
                                                 : Message("maze.file.two_marks");
        doubt = std::move(doubt).with("start", excerpt(ends.start.text));
        warnings.push_back(table.about(std::move(doubt).with("exit", excerpt(ends.exit.text))));
    }
}

}  // namespace

Result<Map> with_ends(Map map, Signs signs, const Table& table, const Choices& choices,
                      const Locate& locate, std::vector<Error>& warnings) {
    std::vector<Mark>& marks = signs.marks;
    Cells symbols;
    for (const Mark& mark : marks) {
        symbols.push_back(mark.text);
        std::erase_if(signs.doors, [&mark](Position door) {
            return mark.text != "." &&
                   std::binary_search(mark.cells.begin(), mark.cells.end(), door);
        });
    }
    Ends ends = take_ends(marks, with_legend(choices.roles, table, symbols));
    const auto is_earlier = [](const Mark& left, const Mark& right) {
        return std::pair(is_own_mark(left.text), left.cells.front()) <
               std::pair(is_own_mark(right.text), right.cells.front());
    };
    if (!marks.empty()) {
        const Mark& other = *std::min_element(marks.begin(), marks.end(), is_earlier);
        return fail(locate(other.cells.front(), quoting("maze.file.character", other.text)));
    }
    for (const auto& [asked, end] : {std::pair(&choices.roles.start, &ends.start),
                                     std::pair(&choices.roles.exit, &ends.exit)}) {
        if (!asked->empty() && (end->cells.empty() || !is_listed(end->text, *asked))) {
            return fail(table.about(quoting("maze.file.no_symbol", *asked)));
        }
    }
    take_doors(ends, std::move(signs.doors), map.walls.size());
    for (const Position cell : ends.start.cells) {
        if (map.start && map.start != cell) {
            Message second = quoting("maze.file.two_starts", ends.start.text);
            return fail(locate(cell, std::move(second).with("cell", position_text(*map.start))));
        }
        map.start = cell;
    }
    tell(ends, signs.wall, table, choices, warnings);
    map.exits = std::move(ends.exit.cells);
    return map;
}

}  // namespace marelle::maze

#include "games/maze/files/marks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/rules/rules.hpp"
#include "reading/symbols.hpp"

namespace marelle::maze {
namespace {

/// The usual marks, in either case. Of two, the one that comes first here is the start.
constexpr std::string_view usual_marks = "dpir@28sabegftxoz39$";
constexpr std::size_t usual_starts = usual_marks.find('b');

std::size_t rank_of_mark(const Mark& mark) {
    return mark.text.size() == 1 ? usual_marks.find(lower_case(mark.text)) : usual_marks.npos;
}

/// Takes the marks that pass `test` out of `marks`.
template <class Test>
std::vector<Mark> take_marks(std::vector<Mark>& marks, const Test& test) {
    const auto kept = std::stable_partition(marks.begin(), marks.end(), std::not_fn(test));
    std::vector<Mark> taken(std::make_move_iterator(kept), std::make_move_iterator(marks.end()));
    marks.erase(kept, marks.end());
    return taken;
}

/// The marks of each end, and those that are left with no role.
struct Ends {
    std::vector<Mark> starts;
    std::vector<Mark> exits;
    std::vector<Mark> others;
    bool is_doubtful = false;
};

Ends ends_among(std::vector<Mark> marks, const Roles& roles) {
    Ends ends;
    ends.starts =
        take_marks(marks, [&](const Mark& each) { return is_listed(each.text, roles.start); });
    ends.exits =
        take_marks(marks, [&](const Mark& each) { return is_listed(each.text, roles.exit); });
    std::vector<Mark> crumbs =
        take_marks(marks, [](const Mark& each) { return is_crumb(each.text); });
    std::stable_sort(marks.begin(), marks.end(), [](const Mark& left, const Mark& right) {
        const bool are_numbers = to_integer(left.text) && to_integer(right.text);
        return are_numbers ? to_integer(left.text) < to_integer(right.text)
                           : rank_of_mark(left) < rank_of_mark(right);
    });
    const auto single = [](const Mark& each) { return each.cells.size() == 1; };
    // As many single marks as there are ends left can only be those ends.
    const std::size_t wanted = int{ends.starts.empty()} + int{ends.exits.empty()};
    const bool are_ends = marks.size() == wanted && std::all_of(marks.begin(), marks.end(), single);
    if (are_ends && wanted == 2) {
        const bool is_s_and_e = lower_case(marks[0].text + marks[1].text) == "se";
        ends.is_doubtful = is_s_and_e || rank_of_mark(marks[0]) >= usual_starts ||
                           rank_of_mark(marks[1]) == usual_marks.npos;
    }
    const auto take_first = [&](std::vector<Mark>& end, std::size_t ranks) {
        if (end.empty() && !marks.empty() && (are_ends || rank_of_mark(marks.front()) < ranks)) {
            end.push_back(std::move(marks.front()));
            marks.erase(marks.begin());
        }
    };
    take_first(ends.starts, usual_starts);
    if (ends.exits.empty()) {
        ends.exits =
            take_marks(marks, [](const Mark& each) { return is_among(each.text, "B E G"); });
    }
    take_first(ends.exits, usual_marks.size());
    if (ends.exits.empty() && !ends.starts.empty() && crumbs.size() == 1 && single(crumbs[0])) {
        ends.exits = std::move(crumbs);
    }
    ends.others = std::move(marks);
    return ends;
}

void tell_marks(const Ends& ends, const Choices& choices, Assumed& assumed) {
    const std::string start = ends.starts.empty() ? "" : excerpt(ends.starts.front().text);
    const std::string exit = ends.exits.empty() ? "" : excerpt(ends.exits.front().text);
    // The marks that Marelle writes need no telling.
    if (assumed.parts.empty() && is_among(start + exit, "AB SG A S B G")) {
        return;
    }
    if (!start.empty() && choices.roles.start.empty() && !choices.start) {
        assumed.parts.push_back(Message("assumed.maze.start").with("what", symbol_message(start)));
    }
    if (!exit.empty() && choices.roles.exit.empty() && !choices.exit) {
        assumed.parts.push_back(Message("assumed.maze.exit").with("what", symbol_message(exit)));
    }
    if (ends.is_doubtful && !choices.start) {
        const bool is_s_and_e = lower_case(start + exit) == "se";
        Message doubt = is_s_and_e ? Message("maze.file.e_and_s") : Message("maze.file.two_marks");
        assumed.doubts.push_back(std::move(doubt).with("start", start).with("exit", exit));
    }
}

void take_doors(Map& map, std::vector<Position> doors, const Choices& choices, Assumed& assumed) {
    std::sort(doors.begin(), doors.end());
    // Between its two sides, a maze is crossed from left to right.
    if (doors.front().row > 0 && doors.back().row < map.walls.size().rows - 1 &&
        doors.back().column < doors.front().column) {
        std::swap(doors.front(), doors.back());
    }
    const auto gap_at = [](Position door) {
        return Message("assumed.maze.door").with("cell", position_text(door));
    };
    if (!map.start && !choices.start) {
        assumed.parts.push_back(Message("assumed.maze.start").with("what", gap_at(doors.front())));
    }
    if (map.exits.empty() && !choices.exit) {
        assumed.parts.push_back(Message("assumed.maze.exit").with("what", gap_at(doors.back())));
    }
    map.start = map.start.value_or(doors.front());
    map.exits = map.exits.empty() ? std::vector{doors.back()} : map.exits;
}

}  // namespace

void Assumed::tell(const Table& table, std::vector<Error>& warnings) const {
    if (!parts.empty()) {
        warnings.push_back(table.about(Message("assumed.maze").with("roles", parts, "list.comma")));
    }
    for (const Message& doubt : doubts) {
        warnings.push_back(table.about(doubt));
    }
}

Result<void> place_ends(Map& map, const std::vector<Mark>& marks, std::vector<Position> doors,
                        const Table& table, const Choices& choices, const Locate& locate,
                        Assumed& assumed) {
    Cells symbols;
    for (const Mark& mark : marks) {
        symbols.push_back(mark.text);
        std::erase_if(doors, [&mark](Position door) {
            return std::binary_search(mark.cells.begin(), mark.cells.end(), door) &&
                   mark.text != ".";
        });
    }
    const Roles roles = with_legend(choices.roles, table, symbols);
    const Ends ends = ends_among(marks, roles);
    const auto is_earlier = [](const Mark& left, const Mark& right) {
        return std::pair(is_own_mark(left.text), left.cells.front()) <
               std::pair(is_own_mark(right.text), right.cells.front());
    };
    if (const auto other = std::min_element(ends.others.begin(), ends.others.end(), is_earlier);
        other != ends.others.end()) {
        return fail(locate(other->cells.front(),
                           Message("maze.file.character").with("text", excerpt(other->text))));
    }
    for (const auto& [asked, found] : {std::pair(&choices.roles.start, &ends.starts),
                                       std::pair(&choices.roles.exit, &ends.exits)}) {
        if (!asked->empty() && (found->empty() || !is_listed(found->front().text, *asked))) {
            return fail(table.about(Message("maze.file.no_symbol").with("text", excerpt(*asked))));
        }
    }
    for (const Mark& mark : ends.starts) {
        for (const Position cell : mark.cells) {
            if (map.start && map.start != cell) {
                return fail(locate(cell, Message("maze.file.two_starts")
                                             .with("text", excerpt(mark.text))
                                             .with("cell", position_text(*map.start))));
            }
            map.start = cell;
        }
    }
    for (const Mark& mark : ends.exits) {
        map.exits.insert(map.exits.end(), mark.cells.begin(), mark.cells.end());
    }
    tell_marks(ends, choices, assumed);
    if (std::ssize(doors) == int{!map.start} + int{map.exits.empty()} && !doors.empty()) {
        take_doors(map, doors, choices, assumed);
    }
    return {};
}

}  // namespace marelle::maze

#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "games/maze/files/formats.hpp"

/// Which symbols of a drawing are its start and its exit.
namespace marelle::maze {

/// A symbol that is neither wall nor floor, and its cells in reading order.
struct Mark {
    std::string text;
    std::vector<Position> cells;
};

/// True for the marks that Marelle writes, and `E`.
inline bool is_own_mark(std::string_view text) {
    return text.size() == 1 && contains("ABSEG", text.front());
}

/// True for what is a trail on the floor if there are several, and may be the exit if alone.
inline bool is_crumb(std::string_view text) {
    return text == "." || text == "*";
}

/// `roles`, and where they are empty, what the table's titles and comments say of these `symbols`,
/// as in `E = entrée` or `0: wall`.
Roles with_legend(Roles roles, const Table& table, const Cells& symbols);

/// What was assumed to read a drawing.
struct Assumed {
    std::vector<Message> parts;
    std::vector<Message> doubts;

    /// Adds one line that says it all, if there is anything to say, and a warning for each doubt.
    void tell(const Table& table, std::vector<Error>& warnings) const;
};

/// Gives `map` the start and the exits that its `marks` show or, failing that, the gaps in its
/// border, which are `doors`. Refuses a mark that has no role, and a second start.
Result<void> place_ends(Map& map, const std::vector<Mark>& marks, std::vector<Position> doors,
                        const Table& table, const Choices& choices, const Locate& locate,
                        Assumed& assumed);

}  // namespace marelle::maze

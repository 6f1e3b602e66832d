#pragma once

#include <string_view>
#include <vector>

#include "play/code.hpp"

/// The numbered puzzles of data/library, the same for everyone and in every release.
namespace marelle {

/// The square puzzles of one side and level. Puzzle number n is `codes[n - 1]`.
struct Shelf {
    int side = 0;
    Level level = Level::easy;
    std::vector<std::string_view> codes;
};

/// Reads a library: a `[side level]` line opens each shelf, and its codes follow, one a line.
std::vector<Shelf> parse_shelves(std::string_view text);

/// The shelves of a game, by side and then by level.
template <Game G>
const std::vector<Shelf>& shelves_of(G /*game*/) {
    static const std::vector<Shelf> shelves = parse_shelves(G::library());
    return shelves;
}

/// The code of a numbered puzzle, or what the library offers instead.
Result<std::string_view> library_code(const std::vector<Shelf>& shelves, Size size, Level level,
                                      std::int64_t number);

}  // namespace marelle

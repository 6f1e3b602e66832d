#pragma once

#include <map>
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

/// A game's shelves, by the option that asks for their variant. The usual puzzles are under "".
using ShelvesByVariant = std::map<std::string_view, std::vector<Shelf>>;

/// Reads a library: a `[side level]` or `[side level variant]` line opens each shelf, and its codes
/// follow, one a line.
ShelvesByVariant parse_shelves(std::string_view text);

template <Game G>
const ShelvesByVariant& all_shelves_of(G /*game*/) {
    static const ShelvesByVariant shelves = parse_shelves(G::library());
    return shelves;
}

/// The shelves of one variant of a game, by side and then by level. It may have none.
template <Game G>
const std::vector<Shelf>& shelves_of(G game, std::string_view variant = "") {
    static const std::vector<Shelf> none;
    const auto found = all_shelves_of(game).find(variant);
    return found == all_shelves_of(game).end() ? none : found->second;
}

/// The code of a numbered puzzle, or what the library offers instead.
Result<std::string_view> library_code(const std::vector<Shelf>& shelves, Size size, Level level,
                                      std::int64_t number);

}  // namespace marelle

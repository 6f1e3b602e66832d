#pragma once

#include <string>
#include <vector>

#include "reading/table.hpp"

namespace marelle::maze {

/// A drawing of posts and walls, with one byte for each character, in which lines of posts and
/// lines of cells take turns.
struct Lattice {
    std::vector<std::string> lines;
    /// Where each line starts in the file.
    std::vector<Place> places;
    /// The columns of the posts.
    std::vector<std::size_t> posts;
    /// The characters beyond ASCII, whose bytes are 0x80 and up.
    std::vector<std::string> others;

    /// A character as the file has it, which is a space past the end of its line.
    std::string character(std::size_t line, std::size_t column) const;
    Place place(std::size_t line, std::size_t column) const;
};

inline constexpr std::string_view post_signs = "+oO.*";

/// The lattice of a drawing in ASCII or in box-drawing characters.
Result<Lattice> lattice_of(const Table& table);

}  // namespace marelle::maze

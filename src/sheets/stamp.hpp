#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheets/worksheet.hpp"

namespace marelle::sheets {

/// What a pupil's sheet and its key both show, as `482913-KTVB`.
struct Stamp {
    /// The seed that made the puzzles, if one did.
    std::optional<std::uint64_t> seed;
    /// Four letters that depend on the puzzles.
    std::string letters;

    std::string text() const;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

Stamp stamp_of(const std::vector<Printable>& puzzles, std::optional<std::uint64_t> seed);

/// A stamp with a seed, as someone copied it: in either case, with or without its dash.
std::optional<Stamp> read_stamp(std::string_view text);

}  // namespace marelle::sheets

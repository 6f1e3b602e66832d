#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "play/save.hpp"

/// The library puzzles that were solved at a terminal. docs/storage.md describes their file.
namespace marelle {

/// The best of a puzzle's wins: one without help beats any with help, then the quicker is better.
struct Win {
    bool helped = false;
    std::int64_t elapsed_ms = 0;

    friend auto operator<=>(const Win&, const Win&) = default;
};

/// By share code.
using Wins = std::map<std::string, Win, std::less<>>;

/// None if there is no file yet. A file that is damaged, or from a newer Marelle, is an error.
Result<Wins> read_wins();

/// Adds the finished game of `save`. It never replaces a file that it cannot read.
Result<void> record_win(const Save& save);

}  // namespace marelle

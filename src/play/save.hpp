#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "marelle/result.hpp"

namespace marelle {

/// The aids that a player can switch on.
struct Options {
    /// Draws the walls met and the passages taken in a maze.
    bool chalk = false;
    /// Shows a Binero's broken rules as they happen.
    bool error_marks = false;

    friend bool operator==(const Options&, const Options&) = default;
};

/// All the help ever used in a game. Undoing a move does not rewind it.
struct Help {
    int hints = 0;
    /// The options that were on at some time.
    Options aids;
    /// The game was started again after its end, which shows the answer.
    bool second_try = false;

    friend bool operator==(const Help&, const Help&) = default;

    bool any() const { return *this != Help{}; }
};

/// A save file's content, not yet checked against the rules. docs/formats.md describes the file.
struct Save {
    std::string game;
    std::string code;
    /// Words parted by spaces, undone moves included.
    std::string moves;
    /// How many of them are not undone.
    int played = 0;
    std::optional<int> bookmark;
    std::int64_t elapsed_ms = 0;
    Help help;
    Options options;
};

/// The text of a save file.
std::string write_save(const Save& save);

/// True if a file's text is meant as a save, even a damaged one.
bool looks_like_save(std::string_view text);

/// Reads a save file's text. A newer format version is refused by name.
Result<Save> read_save(std::string_view text);

/// The refusal of a save whose field `name` is wrong.
Error bad_save_field(std::string_view name);

}  // namespace marelle

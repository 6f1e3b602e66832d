#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "base/json_fields.hpp"
#include "marelle/result.hpp"

namespace marelle {

/// What a player can switch on. Every save has a flag for each, whichever its game.
enum class Aid { chalk, error_marks };
using Aids = std::set<Aid>;

/// All the help ever used in a game. Undoing a move does not rewind it.
struct Help {
    int hints = 0;
    /// Those that were on at some time.
    Aids aids;
    /// The game was started again after its end, which shows the answer.
    bool second_try = false;

    friend bool operator==(const Help&, const Help&) = default;

    bool any() const { return *this != Help{}; }
};

/// A save file's content, not yet checked against the rules. docs/storage.md describes the file.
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
    Aids aids;
};

/// Sets in `json` a flag for every aid of every game, which is true for those of `aids`.
void add_aids(Json& json, const Aids& aids);

/// `aids`, changed by the flags of the object at `path`.
Aids read_aids(JsonFields& fields, const std::string& path, Aids aids = {});

/// The text of a save file.
std::string write_save(const Save& save);

/// True if a file's text is meant as a save, even a damaged one.
bool looks_like_save(std::string_view text);

/// Reads a save file's text. A newer format version is refused by name.
Result<Save> read_save(std::string_view text);

/// The refusal of a save whose field `name` is wrong.
Error bad_save_field(std::string_view name);

}  // namespace marelle

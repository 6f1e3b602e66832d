#pragma once

#include "marking/hand_ins/names.hpp"

/// How far a text names a pupil.
namespace marelle::marking {

/// What some words say of one name.
struct Overlap {
    bool is_whole = false;
    /// How many of the name's words they hold, apart from those that say nothing by themselves.
    int telling = 0;
    /// True if those stand side by side.
    bool is_compact = true;
    /// The words that are of the name, and those that are left.
    std::string spelt;
    Words rest;
};

Overlap overlap_of(const Words& words, Words name);

/// Where the ` (12)` or ` (1G3)` starts that tells a name from a namesake's.
std::size_t tag_at(std::string_view name);

/// True if all the words of `name` are in `text`, whatever their order, case and accents, and even
/// if they are run together.
bool names_pupil(std::string_view text, std::string_view name);

/// Those of the `names` that `text` holds in that way.
std::vector<Words> names_borne_by(std::string_view text, std::vector<Words> names);

/// True if each names the other, apart from what was added in brackets to tell namesakes apart.
bool is_same_name(std::string_view one, std::string_view other);

}  // namespace marelle::marking

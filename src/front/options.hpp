#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "front/arguments.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/sentence_key.hpp"

/// The options that all games share, and what they mean.
namespace marelle {

inline constexpr std::array generated_levels{Level::easy, Level::medium, Level::hard,
                                             Level::expert};

/// Puzzles that have sizes, levels and a library of its own.
struct Family {
    /// The flag of the game's `making` that asks for it; empty for the usual puzzles.
    std::string_view option;
    SentenceKey name;
};

/// What the front ends need to know of a game, as plain data.
struct Profile {
    Level hardest = Level::hard;
    /// That of the smallest square that menus offer.
    int smallest_side = 2;
    /// Its own options: those that steer the generator, those that set a puzzle's variant wherever
    /// it comes from, and those that settle how a file is read.
    OptionList making;
    OptionList variant;
    OptionList reading;
    /// If it has several, the usual one first.
    std::vector<Family> families;
    /// For worksheets: the side of new puzzles if it is not the game's own, and defaults for the
    /// other options, as `Arguments::set_defaults` takes them.
    std::optional<int> sheet_side;
    std::string_view sheet_defaults;
    /// How to type its moves, and its words.
    SentenceKey moves_help;
    SentenceKey words_help;
    /// Moves are directions, so that arrow keys are moves.
    bool walks = false;
    /// The share code holds what the player must not see.
    bool has_secret = false;
};

/// The options that choose a generated or a library puzzle, apart from its variant.
OptionList making_options(const Profile& profile);

/// The options of its variant, and those that settle how a file is read.
OptionList reading_options(const Profile& profile);

/// Records a fault if an option is given that `source`, such as a FILE, makes pointless.
void forbid_making(const Profile& profile, Arguments& arguments, std::string_view source);

/// `--seed`, or else the spare one.
std::uint64_t seed_of(Arguments& arguments);

/// `--size`, or `--rows` and `--columns`.
std::optional<Size> size_of(Arguments& arguments);

/// `--level`, in English or in French.
std::optional<Level> level_of(Arguments& arguments);

}  // namespace marelle

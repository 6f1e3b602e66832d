#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "front/arguments.hpp"
#include "front/daily/day.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/sentence_key.hpp"

/// The options that all games share, and what they mean.
namespace marelle {

inline constexpr std::array generated_levels{Level::easy, Level::medium, Level::hard,
                                             Level::expert};

/// The options of a game's puzzles of the day, from Monday, as `Arguments::set_defaults` takes
/// them.
using Week = std::array<std::string_view, daily::days_in_a_week>;

inline constexpr Option daily_option{"daily", "DATE|today", "option.daily"};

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
    Week week;
    /// A finished game in a few words, from its `faults` and its `time`, and other words for one
    /// with no fault, if it needs some.
    SentenceKey result;
    SentenceKey flawless_result;
};

/// The options that choose a generated, a library or a day's puzzle, apart from its variant.
OptionList making_options(const Profile& profile);

/// The options of its variant, and those that settle how a file is read.
OptionList reading_options(const Profile& profile);

/// Records a fault if an option is given that `source`, such as a FILE, makes pointless.
void forbid_making(const Profile& profile, Arguments& arguments, std::string_view source);

/// `--seed`, or else the spare one.
std::uint64_t seed_of(Arguments& arguments);

/// `--daily`, once the front end has put a date in place of `today`. A day settles the whole
/// puzzle, so any other option that bears on it is a fault.
std::optional<daily::Day> day_of(const Profile& profile, Arguments& arguments);

/// `--count`, which with `--daily` is a number of days, and so has a lower limit than `most`.
std::optional<int> count_of(Arguments& arguments, int most);

/// The day that a player typed: a date, or `today`.
Result<daily::Day> day_typed(std::string_view text, daily::Day today);

/// `--size`, or `--rows` and `--columns`.
std::optional<Size> size_of(Arguments& arguments);

/// `--level`, in English or in French.
std::optional<Level> level_of(Arguments& arguments);

}  // namespace marelle

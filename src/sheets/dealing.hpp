#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/letters.hpp"
#include "sheets/stamp.hpp"
#include "sheets/worksheet.hpp"

/// Which puzzles go on whose worksheet.
namespace marelle::sheets {

/// What a list was dealt with a seed, without its names.
struct Dealt {
    /// A number for a pupil, however their name is written, and one that gives their puzzles.
    struct Hand {
        std::uint64_t pupil = 0;
        std::uint64_t key = 0;

        friend bool operator==(const Hand&, const Hand&) = default;
    };

    std::uint64_t seed = 0;
    std::vector<Hand> hands;
};

/// What a teacher asks for. What is left open follows from the puzzles.
struct Order {
    /// A single empty one for a sheet with a blank name line.
    std::vector<std::string> names{""};
    /// The `ClassList`'s, if any. A stamp may show that the sheets were dealt to those.
    std::vector<std::string> swapped;
    /// How many puzzles each pupil gets.
    std::optional<int> count;
    std::optional<int> per_page;
    Paper paper = Paper::a4;
    Language language = Language::english;
    /// Those of sheets that were printed before, and that must come out again.
    std::vector<Stamp> stamps;
    /// The form in which names give puzzles. With none they do as they are written, which is how
    /// a stored print job that lacks its puzzles was dealt.
    std::optional<Accents> accents = Accents::composed;
    /// The sets that were printed before, the latest last. One with the same seed and most of the
    /// same pupils comes out again as it was.
    std::vector<Dealt> printed;
};

/// All that the sheets and their key are drawn from.
struct Printout {
    std::vector<Set> sets;
    PageSetup setup;
    std::vector<Error> warnings;
    /// What to add to the `printed` of later orders, if anything.
    std::optional<Dealt> dealt;
};

/// Puzzles that are made as they are needed.
struct Supply {
    /// Puzzle `index` of a seed, from 0.
    std::function<Result<Printable>(std::uint64_t seed, int index, const Progress&)> make;
    /// Nothing if the puzzles are the same for any seed, as those of a library are.
    std::optional<std::uint64_t> seed;
    int per_page = 1;
};

/// Deals `puzzles` out in order. Without a count everybody gets an equal share or, if there are too
/// few for that, all of them.
Result<Printout> deal(const std::vector<Printable>& puzzles, const Order& order);

/// Deals a page to each pupil, unless the order has a count. With a seed, a pupil's puzzles depend
/// on it, on their own name and on how many namesakes come before them. If a namesake has left the
/// list of a set that was printed, both get their sheet, unless a stamp says who is left. An order
/// is refused unless each of its stamps is some pupil's. The limits are checked before anything is
/// made.
Result<Printout> deal(const Supply& supply, Order order, const Progress& progress = {});

}  // namespace marelle::sheets

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/wanted.hpp"
#include "sheets/worksheet.hpp"

/// Which puzzles go on whose worksheet.
namespace marelle::protocol {

/// One set of `each` puzzles for each name, to print `per_page` on a page. A pupil's new puzzles
/// depend on the seed and on their own name alone; those of the library are dealt out in order.
Result<std::vector<sheets::Set>> make_sets(const Wanted& wanted,
                                           const std::vector<std::string>& names, int each,
                                           int per_page, const Progress& progress = {});

/// A warning, if some puzzle is in several of the sets.
std::optional<Error> shared_puzzles(const std::vector<sheets::Set>& sets);

/// The side of the puzzles on a sheet, when the teacher does not say.
int usual_sheet_side(GameId game);

/// Deals `puzzles` out in order, `each` to a name; without `each`, everybody gets them all.
Result<std::vector<sheets::Set>> deal_sets(const std::vector<AnyPuzzle>& puzzles,
                                           const std::vector<std::string>& names,
                                           std::optional<int> each);

/// How many puzzles go on a page when the teacher does not say: for puzzles still to be made, and
/// for sets that are ready, of which there is at least one.
int usual_per_page(const Wanted& wanted);
int usual_per_page(const std::vector<sheets::Set>& sets);

}  // namespace marelle::protocol

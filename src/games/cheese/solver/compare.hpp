#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/cheese/solver/count.hpp"
#include "marelle/cheese.hpp"

namespace marelle::cheese {

enum class Method { greedy, recursion, memo, table };
inline constexpr std::array methods{Method::greedy, Method::recursion, Method::memo, Method::table};

/// The method's fixed English name, and its name in the reader's language.
std::string_view name_of(Method method);
Message title_of(Method method);

/// Plain recursion is not run past this many calls.
inline constexpr std::int64_t recursion_budget = 20'000'000;

/// What a method found and what it cost. An operation is one look at a cell: a step, a call, or an
/// entry of the table.
struct MethodRun {
    Method method = Method::table;
    /// Nothing past the budget; the operations are then computed rather than counted.
    std::optional<Score> score;
    Count operations;
    Message text;
};

/// Runs one method on the puzzle.
MethodRun try_method(const Puzzle& puzzle, Method method);

/// How many times plain recursion computes each cell: once for each path from it to the end.
Grid<Count> recomputations(Size size);

/// The operations that `method` takes on any grid of that size.
Count operations_at(Size size, Method method);

}  // namespace marelle::cheese

#pragma once

#include <optional>
#include <vector>

#include "games/binero/rules/cells.hpp"
#include "games/binero/rules/game.hpp"

/// The three rules on one line, written plainly. `find_violations` and the assignment's six
/// functions are both made of these checks.
namespace marelle::binero {

using Digits = std::vector<Digit>;

/// The cells of one line of `board`.
Digits digits_of(const Board& board, LineId line);

/// Equal digits side by side.
struct Run {
    int start = 0;
    int length = 0;
};

/// Rule 1: the runs of three or more.
std::vector<Run> long_runs(const Digits& line);

/// Rule 2: how many of each digit.
Tally tally_of(const Digits& line);

/// Rule 3: the first of `items` that equals `items[index]` and comes before it.
template <class Item>
std::optional<int> earlier_twin(const std::vector<Item>& items, int index) {
    for (int earlier = 0; earlier < index; ++earlier) {
        if (items[earlier] == items[index]) {
            return earlier;
        }
    }
    return std::nullopt;
}

/// True if no cell is empty.
bool is_full(std::span<const Digit> cells);

}  // namespace marelle::binero

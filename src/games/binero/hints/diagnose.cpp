#include <algorithm>

#include "base/words.hpp"
#include "games/binero/hints/steps.hpp"
#include "games/binero/solver/ladder.hpp"
#include "games/binero/solver/search.hpp"

namespace marelle::binero {
namespace {

/// The names of `cells`; past a score of them, only how many more there are.
std::vector<Message> some_names(std::vector<Position> cells) {
    constexpr std::size_t most_named = 20;
    if (cells.size() <= most_named + 1) {
        return cell_names(cells);
    }
    const auto more = static_cast<std::int64_t>(cells.size() - most_named);
    cells.resize(most_named);
    std::vector<Message> names = cell_names(cells);
    names.push_back(Message("binero.more_cells").with("count", more));
    return names;
}

Diagnosis compare_solutions(const Board& first, const Board& second) {
    Diagnosis diagnosis;
    for (const Position cell : first.positions()) {
        if (first[cell] != second[cell]) {
            diagnosis.cells.push_back(cell);
        }
    }
    diagnosis.text = Message("binero.answer.multiple").with("cells", some_names(diagnosis.cells));
    return diagnosis;
}

/// A cause that needs no search: the grid's shape, a broken rule, or one line.
std::optional<Diagnosis> plain_conflict(const Puzzle& puzzle) {
    const BitBoard board(puzzle.clues, puzzle.allow_duplicates);
    if (const std::optional<Message> shortage = lack_of_lines(board.size());
        shortage && !puzzle.allow_duplicates) {
        return Diagnosis{{}, false, *shortage};
    }
    const std::vector<Violation> broken = find_violations(puzzle.clues, puzzle.allow_duplicates);
    if (!broken.empty()) {
        return Diagnosis{broken.front().cells, false, broken.front().text};
    }
    for (const LineId line : lines_of(board.size())) {
        const int length = board.length(line.axis);
        if (!deduce_exact(board[line], length)) {
            const Bits blocking = blocking_cells(board[line], length, 0);
            const std::vector<Position> cells = cells_of({line, blocking}, board.size());
            return Diagnosis{cells, false,
                             Message("binero.conflict.line")
                                 .with("cells", some_names(cells))
                                 .with("line", line_name(line))};
        }
    }
    return std::nullopt;
}

/// True if the clues in `cells` are shown to have no solution, within `patience` contradictions.
bool is_conflict(const Puzzle& puzzle, const std::vector<Position>& cells, std::int64_t patience,
                 const Progress& progress) {
    BitBoard board(puzzle.clues.size(), puzzle.allow_duplicates);
    for (const Position cell : cells) {
        board.set(cell, puzzle.clues[cell]);
    }
    return !propagate(board, Level::hard) ||
           (patience > 0 && Search(board).next(progress, patience) == Search::Outcome::exhausted);
}

/// Drops from `cells` the clues that the conflict does not need, by ever smaller batches. False if
/// stopped.
bool shrink(const Puzzle& puzzle, std::vector<Position>& cells, std::int64_t patience,
            const Progress& progress) {
    for (auto batch = std::ssize(cells) / 2; batch > 0; batch /= 2) {
        for (std::ptrdiff_t first = 0; first < std::ssize(cells);) {
            if (!keep_going(progress)) {
                return false;
            }
            std::vector<Position> fewer = cells;
            fewer.erase(fewer.begin() + first,
                        fewer.begin() + std::min(first + batch, std::ssize(cells)));
            if (is_conflict(puzzle, fewer, patience, progress)) {
                cells = std::move(fewer);
            } else {
                first += batch;
            }
        }
    }
    return true;
}

Diagnosis conflicting_clues(const Puzzle& puzzle, const Progress& progress) {
    constexpr std::int64_t patience = 1000;
    std::vector<Position> cells;
    for (const Position cell : puzzle.clues.positions()) {
        if (puzzle.clues[cell] != Digit::empty) {
            cells.push_back(cell);
        }
    }
    if (cells.empty()) {
        return {{}, false, Message("binero.conflict.shape")};
    }
    // Reasoning alone is far cheaper than the search, and often does most of the work.
    if (!is_conflict(puzzle, cells, 0, progress) || shrink(puzzle, cells, 0, progress)) {
        shrink(puzzle, cells, patience, progress);
    }
    return {cells, false, Message("binero.conflict.clues").with("cells", some_names(cells))};
}

}  // namespace

Diagnosis diagnose(const Puzzle& puzzle, const Answer& answer, const Progress& progress) {
    if (answer.status == Status::unique) {
        return {{}, false, Message("binero.answer.unique")};
    }
    if (answer.status == Status::multiple) {
        return compare_solutions(*answer.solution, *answer.other);
    }
    if (answer.status == Status::unknown) {
        return {
            {},
            false,
            answer.solution ? Message("binero.answer.unproved") : Message("binero.answer.unknown")};
    }
    const bool rule_3_at_fault =
        !puzzle.allow_duplicates &&
        Search({puzzle.clues, true}).next(progress) == Search::Outcome::found;
    const std::optional<Diagnosis> plain = plain_conflict(puzzle);
    Diagnosis diagnosis = plain ? *plain : conflicting_clues(puzzle, progress);
    diagnosis.solvable_with_duplicates = rule_3_at_fault;
    diagnosis.text = (rule_3_at_fault ? Message("binero.answer.none_with_rule_3")
                                      : Message("binero.answer.none"))
                         .with("cause", diagnosis.text);
    return diagnosis;
}

}  // namespace marelle::binero

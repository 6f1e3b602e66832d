#include <algorithm>

#include "base/words.hpp"
#include "games/binero/hints/explain.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/solver/givens.hpp"
#include "games/binero/solver/ladder.hpp"
#include "games/binero/solver/search.hpp"

namespace marelle::binero {
namespace {

/// The first score of `names`, then the sentence `more` with how many others there are.
std::vector<Message> abridged(std::vector<Message> names, SentenceKey more) {
    constexpr std::ptrdiff_t most_named = 20;
    if (const std::int64_t others = std::ssize(names) - most_named; others > 1) {
        names.erase(names.begin() + most_named, names.end());
        names.push_back(Message(more).with("count", others));
    }
    return names;
}

std::vector<Message> some_names(const std::vector<Position>& cells) {
    return abridged(cell_names(cells), "binero.more_cells");
}

/// The sentences for a conflict between clues, between signs, and between both.
struct ConflictWording {
    SentenceKey clues;
    SentenceKey signs;
    SentenceKey both;
};

Diagnosis conflict_between(const std::vector<Position>& cells, const std::vector<Sign>& signs,
                           const ConflictWording& wording) {
    const SentenceKey with_signs = cells.empty() ? wording.signs : wording.both;
    return {cells, false,
            Message(signs.empty() ? wording.clues : with_signs)
                .with("cells", some_names(cells))
                .with("count", std::ssize(cells))
                .with("signs", abridged(sign_names(signs), "binero.more_signs")),
            signs};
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
    const BitBoard board(puzzle);
    if (const std::optional<Message> shortage = lack_of_lines(board.size());
        shortage && !puzzle.allow_duplicates) {
        return Diagnosis{{}, false, *shortage};
    }
    const std::vector<Violation> broken = find_violations(puzzle.clues, puzzle.allow_duplicates);
    if (!broken.empty()) {
        return Diagnosis{broken.front().cells, false, broken.front().text};
    }
    for (const Sign& sign : in_reading_order(puzzle.signs)) {
        if (const auto faults = find_broken_signs(puzzle.clues, {sign}); !faults.empty()) {
            return Diagnosis{faults.front().cells, false, faults.front().text, {sign}};
        }
    }
    for (const LineId line : lines_of(board.size())) {
        if (!board.deduce(line)) {
            const Grounds grounds = blocking_grounds(board, line, board[line], 0);
            Diagnosis diagnosis =
                conflict_between(cells_of(grounds, board.size()), signs_of(line, grounds.signs),
                                 {"binero.conflict.line", "binero.conflict.line_signs",
                                  "binero.conflict.line_both"});
            diagnosis.text = std::move(diagnosis.text).with("line", line_name(line));
            return diagnosis;
        }
    }
    return std::nullopt;
}

/// True if `givens` are shown to have no solution, within `patience` contradictions.
bool is_conflict(const Puzzle& puzzle, const std::vector<Given>& givens, std::int64_t patience,
                 const Progress& progress) {
    BitBoard board(keeping_only(puzzle, givens));
    return !propagate(board, Level::hard) ||
           (patience > 0 && Search(board).next(progress, patience) == Search::Outcome::exhausted);
}

/// Drops the `givens` that the conflict does not need, by ever smaller batches. False if stopped.
bool shrink(const Puzzle& puzzle, std::vector<Given>& givens, std::int64_t patience,
            const Progress& progress) {
    for (auto batch = std::ssize(givens) / 2; batch > 0; batch /= 2) {
        for (std::ptrdiff_t first = 0; first < std::ssize(givens);) {
            if (!keep_going(progress)) {
                return false;
            }
            std::vector<Given> fewer = givens;
            fewer.erase(fewer.begin() + first,
                        fewer.begin() + std::min(first + batch, std::ssize(givens)));
            if (is_conflict(puzzle, fewer, patience, progress)) {
                givens = std::move(fewer);
            } else {
                first += batch;
            }
        }
    }
    return true;
}

Diagnosis conflicting_givens(const Puzzle& puzzle, const Progress& progress) {
    constexpr std::int64_t patience = 1000;
    std::vector<Given> givens = givens_of(puzzle);
    if (givens.empty()) {
        return {{}, false, Message("binero.conflict.shape")};
    }
    // Reasoning alone is far cheaper than the search, and often does most of the work.
    if (!is_conflict(puzzle, givens, 0, progress) || shrink(puzzle, givens, 0, progress)) {
        shrink(puzzle, givens, patience, progress);
    }
    std::vector<Position> cells;
    for (const Given& given : givens) {
        if (const Position* cell = std::get_if<Position>(&given)) {
            cells.push_back(*cell);
        }
    }
    return conflict_between(
        cells, keeping_only(puzzle, givens).signs,
        {"binero.conflict.clues", "binero.conflict.signs", "binero.conflict.both"});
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
        Search(BitBoard(allowing_duplicates(puzzle))).next(progress) == Search::Outcome::found;
    const std::optional<Diagnosis> plain = plain_conflict(puzzle);
    Diagnosis diagnosis = plain ? *plain : conflicting_givens(puzzle, progress);
    diagnosis.solvable_with_duplicates = rule_3_at_fault;
    diagnosis.text = (rule_3_at_fault ? Message("binero.answer.none_with_rule_3")
                                      : Message("binero.answer.none"))
                         .with("cause", diagnosis.text);
    return diagnosis;
}

}  // namespace marelle::binero

#include "games/binero/hints/hint.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "games/binero/hints/explain.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/rules/rules.hpp"

namespace marelle::binero {
namespace {

Hint plain_hint(Position cell, Digit digit, Technique technique, SentenceKey nudge,
                SentenceKey text) {
    return {cell,
            digit,
            technique,
            {},
            Message(nudge).with("cell", cell_name(cell)),
            Message(text)
                .with("cell", cell_name(cell))
                .with("digit", digit_text(digit))
                .with("other", digit_text(opposite(digit)))};
}

/// The step to take when no reasoning of the ladder is left. `answer` is that of `board`.
Hint last_resort(const BitBoard& board, const Answer& answer) {
    const Board& solution = *answer.solution;
    std::optional<Position> best;
    int fewest = 0;
    for (const Position cell : solution.positions()) {
        if (board[cell] != Digit::empty ||
            (answer.other && (*answer.other)[cell] == solution[cell])) {
            continue;
        }
        // A digit in the fullest lines is the likeliest to unlock others.
        const int empty = std::popcount(board.empty_cells(line_through(cell, Axis::row))) +
                          std::popcount(board.empty_cells(line_through(cell, Axis::column)));
        if (!best || empty < fewest) {
            best = cell;
            fewest = empty;
        }
    }
    if (answer.other) {
        return plain_hint(*best, solution[*best], Technique::choice, "binero.nudge.choice",
                          "binero.hint.choice");
    }
    return plain_hint(*best, solution[*best], Technique::search, "binero.nudge.search",
                      "binero.hint.search");
}

/// The easiest step on an unfinished board. `answer` is that of the board, or of an earlier one
/// from which only forced digits were written.
Result<Hint> next_step(const BitBoard& board, const Answer& answer, const Progress& progress) {
    if (const std::optional<Step> step = easiest_step(board)) {
        return explain(board, *step);
    }
    const Result<std::optional<Supposition>> trial =
        shortest_trial(board, *answer.solution, progress);
    if (!trial) {
        return fail(trial.error());
    }
    return *trial ? explain(**trial) : last_resort(board, answer);
}

/// `solve`, for a puzzle that has to have a solution.
Result<Answer> solved(const Puzzle& puzzle, const Progress& progress) {
    Answer answer = solve(puzzle, progress);
    if (answer.status == Status::unknown) {
        return fail(stopped());
    }
    if (answer.status == Status::none) {
        return fail(diagnose(puzzle, answer, progress).text);
    }
    return answer;
}

/// The player's digits that `solution` does not have.
std::vector<Position> differences(const Board& board, const Board& solution) {
    std::vector<Position> cells;
    for (const Position cell : board.positions()) {
        if (board[cell] != Digit::empty && board[cell] != solution[cell]) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Points at the wrong digit that the right ones refute most easily.
Hint mistake_against(const Puzzle& puzzle, const Board& board, const Board& solution) {
    const std::vector<Position> wrong = differences(board, solution);
    BitBoard right(puzzle, board);
    for (const Position cell : wrong) {
        right.clear(cell);
    }
    const std::optional<Step> step = easiest_step(right, wrong);
    const Position cell = step ? step->cell : wrong.front();
    Hint found = plain_hint(cell, solution[cell], Technique::mistake, "binero.nudge.mistake",
                            "binero.hint.mistake");
    if (step) {
        const Hint reason = explain(right, *step);
        found.reasons = reason.reasons;
        found.signs = reason.signs;
        found.text = Message("binero.hint.mistake_because")
                         .with("cell", cell_name(cell))
                         .with("reason", reason.text);
    }
    return found;
}

/// With several solutions no digit is wrong by itself. This keeps as many of the player's digits
/// as some solution allows, and blames one that no solution has beside those.
Result<Hint> mistake_among_solutions(const Puzzle& puzzle, const Board& board, Board solution,
                                     const Progress& progress) {
    while (true) {
        const std::vector<Position> suspects = differences(board, solution);
        Puzzle kept = with_clues(puzzle, board);
        for (const Position cell : suspects) {
            kept.clues[cell] = Digit::empty;
        }
        if (easiest_step(BitBoard(kept), suspects)) {
            return mistake_against(puzzle, board, solution);
        }
        const Position suspect = suspects.front();
        kept.clues[suspect] = board[suspect];
        const Answer answer = solve(kept, progress);
        if (answer.status == Status::none) {
            return plain_hint(suspect, solution[suspect], Technique::mistake,
                              "binero.nudge.mistake", "binero.hint.dead_end");
        }
        if (!answer.solution || !keep_going(progress)) {
            return fail(stopped());
        }
        solution = *answer.solution;
    }
}

}  // namespace

std::string_view name_of(Technique technique) {
    constexpr std::array<std::string_view, 10> names{"sign",    "pair",      "gap",   "count",
                                                     "line",    "duplicate", "trial", "search",
                                                     "mistake", "choice"};
    return names.at(static_cast<std::size_t>(technique));
}

Result<Hint> hint(const Puzzle& puzzle, const State& state, const Progress& progress) {
    if (finished(puzzle, state)) {
        return fail(Message("binero.hint.finished"));
    }
    const Answer position = solve(with_clues(puzzle, state.board), progress);
    if (position.status == Status::unknown) {
        return fail(stopped());
    }
    if (position.status != Status::none) {
        return next_step({puzzle, state.board}, position, progress);
    }
    const Result<Answer> answer = solved(puzzle, progress);
    if (!answer) {
        return fail(answer.error());
    }
    if (answer->status == Status::unique) {
        return mistake_against(puzzle, state.board, *answer->solution);
    }
    return mistake_among_solutions(puzzle, state.board, *answer->solution, progress);
}

Result<std::vector<Hint>> worked_solution(const Puzzle& puzzle, const Progress& progress) {
    Result<Answer> answer = solved(puzzle, progress);
    BitBoard board(puzzle);
    const Tally given = tally_of({puzzle.clues.cells().begin(), puzzle.clues.cells().end()});
    const double empty = static_cast<double>(board.size().area()) - given.zeros - given.ones;
    std::vector<Hint> steps;
    while (answer && !board.is_full()) {
        if (!keep_going(progress, static_cast<double>(steps.size()) / empty)) {
            return fail(stopped());
        }
        Result<Hint> step = next_step(board, *answer, progress);
        if (!step) {
            return fail(step.error());
        }
        board.set(step->cell, step->digit);
        if (step->technique == Technique::choice) {
            answer = solved(with_clues(puzzle, board.to_board()), progress);
        }
        steps.push_back(std::move(*step));
    }
    if (!answer) {
        return fail(answer.error());
    }
    return steps;
}

}  // namespace marelle::binero

// A supposition is followed in waves: all the steps that the board allows, then all those that
// these allow, so that a contradiction is met as few steps deep as can be. Walking back from it
// then drops the steps that played no part.

#include <algorithm>

#include "base/words.hpp"
#include "games/binero/hints/steps.hpp"
#include "games/binero/solver/ladder.hpp"

namespace marelle::binero {
namespace {

/// The plainest reason why `line` cannot be completed, if so.
std::optional<DeadEnd> dead_end_on(const BitBoard& board, LineId line) {
    const BitLine content = board[line];
    const int length = board.length(line.axis);
    if (const Bits broken = broken_signs(content, board.signs(line)); broken != 0) {
        const int place = std::countr_zero(broken);
        const Grounds grounds{line, Bits{3} << place, 0, board.signs(line).only(bit(place))};
        return DeadEnd{DeadEnd::Kind::sign, Digit::empty, grounds};
    }
    for (const Digit digit : both_digits) {
        if (const Bits starts = triples(content.of(digit)); starts != 0) {
            return DeadEnd{
                DeadEnd::Kind::triple, digit, {line, Bits{7} << std::countr_zero(starts)}};
        }
    }
    for (const Digit digit : both_digits) {
        if (std::popcount(content.of(digit)) > quota(length)) {
            return DeadEnd{DeadEnd::Kind::excess, digit, {line, content.of(digit)}};
        }
    }
    const Bits twins = board.twins_of(line);
    if (twins != 0 && board.empty_cells(line) == 0) {
        const Bits twin = bit(std::countr_zero(twins));
        return DeadEnd{DeadEnd::Kind::copy, Digit::empty, {line, content.known(), twin}};
    }
    if (!board.deduce(line)) {
        const Grounds grounds = blocking_grounds(board, line, content, 0);
        return DeadEnd{DeadEnd::Kind::no_completion, Digit::empty, grounds};
    }
    if (twins != 0 && !board.deduce_against(content, line.axis, twins)) {
        return DeadEnd{DeadEnd::Kind::only_copies, Digit::empty, {line, content.known(), twins}};
    }
    return std::nullopt;
}

/// What a reader pays for a trial: a step on a whole line is worth several pairs.
int reading_cost(const Supposition& trial) {
    constexpr int hard_step = 4;
    int cost = trial.end.kind >= DeadEnd::Kind::no_completion ? hard_step - 1 : 0;
    for (const Step& step : trial.steps) {
        cost += step.technique >= Technique::line ? hard_step : 1;
    }
    return cost;
}

/// The trial that ends at `end`, with only those of `steps` that lead there.
Supposition trimmed(const Supposition& start, const std::vector<Step>& steps, const DeadEnd& end) {
    const Size size = start.board.size();
    std::array<Bits, limits::binero_side> needed{};
    const auto need = [&](const Grounds& grounds) {
        for (const Position cell : cells_of(grounds, size)) {
            needed[cell.row] |= bit(cell.column);
        }
    };
    Supposition trial = start;
    trial.end = end;
    need(end.grounds);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (has(needed[step->cell.row], step->cell.column)) {
            need(step->grounds);
            trial.steps.push_back(*step);
            trial.board.set(step->cell, step->digit);
        }
    }
    std::reverse(trial.steps.begin(), trial.steps.end());
    return trial;
}

void keep_shorter(std::optional<Supposition>& best, std::optional<Supposition> other) {
    if (other && (!best || reading_cost(*other) < reading_cost(*best))) {
        best = std::move(other);
    }
}

/// The steps of one wave. Harder techniques join in only when those up to `usual` give nothing.
std::vector<Step> next_wave(const BitBoard& board, const std::vector<LineId>& lines,
                            Technique usual) {
    std::vector<Step> wave;
    for (const Technique technique : line_techniques) {
        if (technique > usual && !wave.empty()) {
            break;
        }
        for (const LineId line : lines) {
            const std::vector<Step> steps = steps_on(board, line, technique);
            wave.insert(wave.end(), steps.begin(), steps.end());
        }
    }
    return wave;
}

/// Follows a supposition that is known to fail.
std::optional<Supposition> follow(const Supposition& start, Technique usual) {
    BitBoard board = start.board;
    std::vector<Step> steps;
    std::optional<Supposition> best;
    int waves_past_end = 0;
    while (true) {
        // The other lines are as they were before the supposition, when they had nothing to give.
        std::vector<LineId> lines = lines_of(board.size());
        std::erase_if(lines, [&board](LineId line) {
            return !has(board.changed(line.axis), line.index) && board.twins_of(line) == 0;
        });
        for (const LineId line : lines) {
            if (const std::optional<DeadEnd> end = dead_end_on(board, line)) {
                keep_shorter(best, trimmed(start, steps, *end));
            }
        }
        // A line that is merely stuck often breaks a rule in plain sight a step or two later.
        const bool plain = best && best->end.kind < DeadEnd::Kind::no_completion;
        const std::vector<Step> wave = next_wave(board, lines, usual);
        if (plain || wave.empty() || (best && ++waves_past_end > 2)) {
            return best;
        }
        for (const Step& step : wave) {
            if (board[step.cell] == Digit::empty) {
                board.set(step.cell, step.digit);
                steps.push_back(step);
            }
        }
    }
}

}  // namespace

Result<std::optional<Supposition>> shortest_trial(const BitBoard& board, const Board& solution,
                                                  const Progress& progress) {
    BitBoard settled = board;
    propagate(settled, Level::hard);
    std::optional<Supposition> best;
    for (const Position cell : Positions(board.size())) {
        if (cell.column == 0 && !keep_going(progress)) {
            return fail(stopped());
        }
        const Digit wrong = opposite(solution[cell]);
        if (board[cell] != Digit::empty || !is_refuted(settled, cell, wrong)) {
            continue;
        }
        Supposition start{cell, wrong, {}, {}, settled};
        start.board.set(cell, wrong);
        keep_shorter(best, follow(start, Technique::count));
        keep_shorter(best, follow(start, Technique::duplicate));
    }
    return best;
}

}  // namespace marelle::binero

#include "games/binero/rules/rules.hpp"

#include <algorithm>

namespace marelle::binero {
namespace {

std::vector<Position> cells_of_run(LineId line, Run run) {
    std::vector<Position> cells;
    for (int offset = run.start; offset < run.start + run.length; ++offset) {
        cells.push_back(line.cell(offset));
    }
    return cells;
}

Violation triple_violation(LineId line, Run run, Digit digit) {
    const std::vector<Position> cells = cells_of_run(line, run);
    return {Rule::triple, line.axis, line.index, cells,
            Message("binero.violation.triple")
                .with("line", line_name(line))
                .with("amount", amount(run.length, digit))
                .with("first", cell_name(cells.front()))
                .with("last", cell_name(cells.back()))};
}

Violation balance_violation(LineId line, const Digits& digits, Digit digit) {
    const auto length = static_cast<int>(digits.size());
    std::vector<Position> cells;
    for (int offset = 0; offset < length; ++offset) {
        if (digits[offset] == digit) {
            cells.push_back(line.cell(offset));
        }
    }
    return {Rule::balance, line.axis, line.index, cells,
            Message("binero.violation.balance")
                .with("line", line_name(line))
                .with("amount", amount(static_cast<int>(cells.size()), digit))
                .with("quota", quota(length))};
}

Violation duplicate_violation(LineId line, LineId twin, int length) {
    std::vector<Position> cells = cells_of_run(twin, {0, length});
    const std::vector<Position> own = cells_of_run(line, {0, length});
    cells.insert(cells.end(), own.begin(), own.end());
    return {Rule::duplicate, line.axis, line.index, cells,
            Message("binero.violation.duplicate")
                .with("line", line_name(line))
                .with("twin", line_name(twin))};
}

Violation sign_violation(const Sign& sign) {
    const LineId line = line_of(sign);
    return {sign_rule,
            line.axis,
            line.index,
            {sign.first, sign.second},
            sign.same ? about_sign("binero.violation.same", sign)
                      : about_sign("binero.violation.different", sign)};
}

}  // namespace

Digits digits_of(const Board& board, LineId line) {
    Digits digits(line_length(board.size(), line.axis));
    for (int offset = 0; offset < std::ssize(digits); ++offset) {
        digits[offset] = board[line.cell(offset)];
    }
    return digits;
}

std::vector<Run> long_runs(const Digits& line) {
    std::vector<Run> runs;
    int start = 0;
    for (int end = 1; end <= std::ssize(line); ++end) {
        if (end < std::ssize(line) && line[end] == line[start]) {
            continue;
        }
        if (end - start >= 3 && line[start] != Digit::empty) {
            runs.push_back({start, end - start});
        }
        start = end;
    }
    return runs;
}

Tally tally_of(const Digits& line) {
    return {static_cast<int>(std::count(line.begin(), line.end(), Digit::zero)),
            static_cast<int>(std::count(line.begin(), line.end(), Digit::one))};
}

bool is_full(std::span<const Digit> cells) {
    return std::find(cells.begin(), cells.end(), Digit::empty) == cells.end();
}

std::vector<Violation> find_violations(const Board& board, bool allow_duplicates) {
    std::vector<Violation> violations;
    for (const Axis axis : both_axes) {
        const int length = line_length(board.size(), axis);
        std::vector<Digits> lines;
        for (int index = 0; index < line_count(board.size(), axis); ++index) {
            const LineId line{axis, index};
            const Digits& digits = lines.emplace_back(digits_of(board, line));
            for (const Run run : long_runs(digits)) {
                violations.push_back(triple_violation(line, run, digits[run.start]));
            }
            const Tally tally = tally_of(digits);
            if (std::max(tally.zeros, tally.ones) > quota(length)) {
                const Digit excess = tally.zeros > tally.ones ? Digit::zero : Digit::one;
                violations.push_back(balance_violation(line, digits, excess));
            }
            if (allow_duplicates || !is_full(digits)) {
                continue;
            }
            if (const std::optional<int> twin = earlier_twin(lines, index)) {
                violations.push_back(duplicate_violation(line, {axis, *twin}, length));
            }
        }
    }
    return violations;
}

std::vector<Violation> find_broken_signs(const Board& board, const std::vector<Sign>& signs) {
    std::vector<Violation> violations;
    for (const Sign& sign : in_reading_order(signs)) {
        const Digit first = board[sign.first];
        const Digit second = board[sign.second];
        if (first != Digit::empty && second != Digit::empty && (first == second) != sign.same) {
            violations.push_back(sign_violation(sign));
        }
    }
    return violations;
}

Verdict check(const Board& board, bool allow_duplicates, const std::vector<Sign>& signs) {
    Verdict verdict;
    verdict.violations = find_violations(board, allow_duplicates);
    for (Violation& violation : find_broken_signs(board, signs)) {
        verdict.violations.push_back(std::move(violation));
    }
    verdict.complete = is_full(board.cells());
    verdict.won = verdict.complete && verdict.violations.empty();
    if (verdict.won) {
        verdict.text = Message("binero.check.won");
    } else if (verdict.violations.empty()) {
        const auto empty = std::count(board.cells().begin(), board.cells().end(), Digit::empty);
        verdict.text = Message("binero.check.unfinished").with("count", empty);
    } else {
        verdict.text = Message("binero.check.broken").with("count", std::ssize(verdict.violations));
    }
    return verdict;
}

}  // namespace marelle::binero

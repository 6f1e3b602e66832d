#include "plain.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::binero::plain {
namespace {

bool breaks_no_rule(const Digits& line) {
    const Tally tally = tally_of(line);
    return long_runs(line).empty() &&
           std::max(tally.zeros, tally.ones) <= quota(static_cast<int>(line.size()));
}

void fill_rows(const Puzzle& puzzle, const std::vector<std::vector<Digits>>& choices, Board& board,
               int row, std::size_t most, std::vector<Board>& found) {
    if (row == board.rows()) {
        if (solves(board, puzzle)) {
            found.push_back(board);
        }
        return;
    }
    for (const Digits& digits : choices[row]) {
        bool possible = found.size() < most;
        for (int column = 0; possible && column < board.columns(); ++column) {
            board[{row, column}] = digits[column];
            possible = breaks_no_rule(digits_of(board, {Axis::column, column}));
        }
        if (possible && find_broken_signs(board, puzzle.signs).empty()) {
            fill_rows(puzzle, choices, board, row + 1, most, found);
        }
    }
    for (int column = 0; column < board.columns(); ++column) {
        board[{row, column}] = puzzle.clues[{row, column}];
    }
}

/// True if `technique` shows that the empty cell at `offset` does not hold `digit`.
bool rules_out(const Puzzle& position, LineId id, int offset, Digit digit, Technique technique) {
    Digits line = digits_of(position.clues, id);
    const auto holds = [&](int at) {
        return at >= 0 && at < std::ssize(line) && line[at] == digit;
    };
    if (technique == Technique::sign) {
        Board tried = position.clues;
        tried[id.cell(offset)] = digit;
        return !find_broken_signs(tried, position.signs).empty();
    }
    if (technique == Technique::pair) {
        return (holds(offset - 2) && holds(offset - 1)) || (holds(offset + 1) && holds(offset + 2));
    }
    if (technique == Technique::gap) {
        return holds(offset - 1) && holds(offset + 1);
    }
    if (technique == Technique::count) {
        return std::count(line.begin(), line.end(), digit) == quota(static_cast<int>(line.size()));
    }
    line[offset] = digit;
    std::vector<Digits> ways = completions(line, id, position.signs);
    if (technique == Technique::duplicate && !position.allow_duplicates) {
        for (int index = 0; index < line_count(position.clues.size(), id.axis); ++index) {
            std::erase(ways, digits_of(position.clues, {id.axis, index}));
        }
    }
    return ways.empty();
}

void add_random_signs(Puzzle& puzzle, Random& random) {
    const int percent = random.between(5, 40);
    for (const Position cell : puzzle.clues.positions()) {
        for (const Position next :
             {Position{cell.row, cell.column + 1}, Position{cell.row + 1, cell.column}}) {
            if (!size_of(puzzle).contains(next) || !random.chance(percent)) {
                continue;
            }
            Sign& sign = puzzle.signs.emplace_back(Sign{cell, next, random.chance(50)});
            if (random.chance(95) && solve(puzzle).status == Status::none) {
                sign.same = !sign.same;
            }
        }
    }
}

}  // namespace

Board board_of(std::string_view rows) {
    const std::vector<std::string_view> words = words_of(rows);
    Board board({static_cast<int>(words.size()), static_cast<int>(words.front().size())});
    for (const Position cell : board.positions()) {
        const char mark = words[cell.row].at(cell.column);
        board[cell] = mark == '.' ? Digit::empty : static_cast<Digit>(mark - '0');
    }
    return board;
}

std::string names_of(const std::vector<Position>& cells) {
    std::string names;
    for (const Position cell : cells) {
        names += (names.empty() ? "" : " ") + cell_name(cell);
    }
    return names;
}

Puzzle with_signs(std::string_view rows, std::string_view signs) {
    Puzzle puzzle{board_of(rows), true};
    for (const std::string_view word : words_of(signs)) {
        puzzle.signs.push_back(
            {{word[1] - '1', word[0] - 'A'}, {word[4] - '1', word[3] - 'A'}, word[2] == '='});
    }
    return puzzle;
}

std::string names_of(const std::vector<Sign>& signs) {
    std::string names;
    for (const Sign& sign : signs) {
        names += (names.empty() ? "" : " ") + cell_name(sign.first) + (sign.same ? "=" : "x") +
                 cell_name(sign.second);
    }
    return names;
}

std::vector<Digits> completions(const Digits& line, LineId id, const std::vector<Sign>& signs) {
    std::vector<Digits> ways = completions(line);
    for (const Sign& sign : signs) {
        std::erase_if(ways, [&](const Digits& way) {
            return line_of(sign) == id &&
                   (way[id.offset_of(sign.first)] == way[id.offset_of(sign.second)]) != sign.same;
        });
    }
    return ways;
}

std::vector<Digits> completions(Digits line) {
    if (!breaks_no_rule(line)) {
        return {};
    }
    const auto empty = std::find(line.begin(), line.end(), Digit::empty);
    if (empty == line.end()) {
        return {line};
    }
    std::vector<Digits> all;
    for (const Digit digit : both_digits) {
        *empty = digit;
        const std::vector<Digits> some = completions(line);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

std::vector<Board> solutions(const Puzzle& puzzle, std::size_t most) {
    std::vector<std::vector<Digits>> choices(puzzle.clues.rows());
    for (int row = 0; row < puzzle.clues.rows(); ++row) {
        choices[row] = completions(digits_of(puzzle.clues, {Axis::row, row}));
    }
    Board board = puzzle.clues;
    std::vector<Board> found;
    fill_rows(puzzle, choices, board, 0, most, found);
    return found;
}

bool solves(const Board& board, const Puzzle& puzzle) {
    for (const Position cell : board.positions()) {
        if (puzzle.clues[cell] != Digit::empty && puzzle.clues[cell] != board[cell]) {
            return false;
        }
    }
    return finished(puzzle, {board});
}

std::vector<Move> moves_by(const Puzzle& position, Technique technique) {
    std::vector<Move> moves;
    for (const Position cell : position.clues.positions()) {
        for (const Axis axis : both_axes) {
            const LineId line = line_through(cell, axis);
            for (const Digit digit : both_digits) {
                if (position.clues[cell] == Digit::empty &&
                    rules_out(position, line, line.offset_of(cell), digit, technique)) {
                    moves.push_back({cell, opposite(digit)});
                }
            }
        }
    }
    return moves;
}

Puzzle random_puzzle(Random& random, int largest) {
    const Size size{random.between(2, largest), random.between(2, largest)};
    const bool signs = random.chance(40);
    Puzzle puzzle{Board(size, Digit::empty), signs || random.chance(30)};
    if (signs) {
        add_random_signs(puzzle, random);
    }
    const int clues = (signs ? random.between(0, 20) : random.between(15, 40)) *
                      static_cast<int>(size.area()) / 100;
    for (int i = 0; i < clues; ++i) {
        Digit& clue = puzzle.clues[{random.below(size.rows), random.below(size.columns)}];
        clue = random.pick(both_digits);
        if (random.chance(90) && solve(puzzle).status == Status::none) {
            clue = opposite(clue);
        }
    }
    return puzzle;
}

}  // namespace marelle::binero::plain

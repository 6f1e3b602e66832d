#include "peers.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <cadical.hpp>

#include "../ratio.hpp"
#include "games/binero/rules/rules.hpp"

namespace marelle::bench {
namespace {

using binero::Board;
using binero::Digit;
using binero::LineId;

class Encoding {
public:
    explicit Encoding(const binero::Puzzle& puzzle) : puzzle_(puzzle), ones_(puzzle.clues.size()) {
        solver_.set("quiet", 1);
        for (const Position cell : ones_.positions()) {
            const Digit clue = puzzle.clues[cell];
            ones_[cell] = clue == Digit::empty ? ++variables_ : clue == Digit::one ? truth : -truth;
        }
        for (const LineId line : binero::lines_of(ones_.size())) {
            for (const int sign : {1, -1}) {
                const std::vector<int> cells = literals_of(line, sign);
                for (std::size_t i = 2; i < cells.size(); ++i) {
                    add({-cells[i - 2], -cells[i - 1], -cells[i]});
                }
                add_at_most(cells, binero::quota(static_cast<int>(cells.size())));
            }
        }
        for (const binero::Sign& sign : puzzle.signs) {
            const int twin = sign.same ? ones_[sign.second] : -ones_[sign.second];
            add({-ones_[sign.first], twin});
            add({ones_[sign.first], -twin});
        }
    }

    /// A solution that was not returned before.
    std::optional<Board> next() {
        constexpr int satisfiable = 10;
        while (solver_.solve() == satisfiable) {
            Board board = puzzle_.clues;
            std::vector<int> another;
            for (const Position cell : board.positions()) {
                if (board[cell] == Digit::empty) {
                    const bool one = solver_.val(ones_[cell]) > 0;
                    board[cell] = one ? Digit::one : Digit::zero;
                    another.push_back(one ? -ones_[cell] : ones_[cell]);
                }
            }
            if (puzzle_.allow_duplicates || !separate_twins(board)) {
                add(another);
                return board;
            }
        }
        return std::nullopt;
    }

private:
    /// The literal of a clue: it satisfies a clause, and its negation is left out of one.
    static constexpr int truth = 1 << 30;

    std::vector<int> literals_of(LineId line, int sign) const {
        std::vector<int> literals(binero::line_length(ones_.size(), line.axis));
        for (int offset = 0; offset < std::ssize(literals); ++offset) {
            literals[offset] = sign * ones_[line.cell(offset)];
        }
        return literals;
    }

    void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.end())); }

    void add(std::span<const int> clause) {
        if (std::find(clause.begin(), clause.end(), truth) != clause.end()) {
            return;
        }
        for (const int literal : clause) {
            if (literal != -truth) {
                solver_.add(literal);
            }
        }
        solver_.add(0);
    }

    /// Sinz's counter over the empty cells: `reached[k]` holds once k of them do.
    void add_at_most(std::vector<int> cells, int most) {
        most -= static_cast<int>(std::erase(cells, truth));
        std::erase(cells, -truth);
        if (most < 0) {
            solver_.add(0);
            return;
        }
        std::vector<int> reached(most + 1, -truth);
        reached[0] = truth;
        for (int i = 0; i < std::ssize(cells); ++i) {
            add({-cells[i], -reached[most]});
            // Counts that cannot be reached yet, or can no longer pass `most`, need no variable.
            const int left = static_cast<int>(cells.size()) - 1 - i;
            for (int k = std::min(most, i + 1); k >= std::max(1, most + 1 - left); --k) {
                const int now = ++variables_;
                add({-reached[k], now});
                add({-cells[i], -reached[k - 1], now});
                reached[k] = now;
            }
        }
    }

    /// Requires the lines that are equal in `board` to differ. False if there are none.
    bool separate_twins(const Board& board) {
        bool found = false;
        for (const binero::Axis axis : binero::both_axes) {
            std::vector<binero::Digits> lines;
            for (int index = 0; index < binero::line_count(board.size(), axis); ++index) {
                lines.push_back(binero::digits_of(board, {axis, index}));
                if (const std::optional<int> twin = binero::earlier_twin(lines, index)) {
                    separate(literals_of({axis, index}, 1), literals_of({axis, *twin}, 1));
                    found = true;
                }
            }
        }
        return found;
    }

    void separate(const std::vector<int>& first, const std::vector<int>& second) {
        std::vector<int> somewhere;
        for (std::size_t i = 0; i < first.size(); ++i) {
            const int differs = somewhere.emplace_back(++variables_);
            add({-differs, first[i], second[i]});
            add({-differs, -first[i], -second[i]});
        }
        add(somewhere);
    }

    const binero::Puzzle& puzzle_;
    Grid<int> ones_;
    int variables_ = 0;
    CaDiCaL::Solver solver_;
};

double children_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The processor time of one run of Unruly, if it printed its `count` puzzles.
std::optional<double> run_unruly(int side, int count) {
    const std::string command = fmt::format(
        "PATH=\"$PATH:/usr/games\" sgt-unruly --generate {0} '{1}x{1}udn#1'", count, side);
    const double start = children_seconds();
    FILE* const output = popen(command.c_str(), "r");
    if (output == nullptr) {
        return std::nullopt;
    }
    int lines = 0;
    for (int byte = std::fgetc(output); byte != EOF; byte = std::fgetc(output)) {
        lines += byte == '\n' ? 1 : 0;
    }
    if (pclose(output) != 0 || lines != count) {
        return std::nullopt;
    }
    return children_seconds() - start;
}

}  // namespace

binero::Answer solve_with_cadical(const binero::Puzzle& puzzle) {
    Encoding encoding(puzzle);
    binero::Answer answer{binero::Status::none, encoding.next()};
    if (answer.solution) {
        answer.other = encoding.next();
        answer.status = answer.other ? binero::Status::multiple : binero::Status::unique;
    }
    return answer;
}

std::optional<double> unruly_seconds(int side, int count) {
    // One tiny puzzle measures the start of the program, which is not generation.
    const std::optional<double> start_up = run_unruly(6, 1);
    const std::optional<double> whole = start_up ? run_unruly(side, count) : std::nullopt;
    return whole ? std::optional((*whole - *start_up) / count) : std::nullopt;
}

}  // namespace marelle::bench

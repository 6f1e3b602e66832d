#pragma once

#include <limits>
#include <vector>

#include "games/binero/solver/activity.hpp"
#include "games/binero/solver/bit_board.hpp"

namespace marelle::binero {

/// A search that learns from its contradictions, as SAT solvers do, but with whole lines in place
/// of their clauses.
///
/// It supposes a digit and writes all that follows. At a contradiction it traces the causes back,
/// keeps them as a clause ("one of these cells holds this digit"), and jumps back to where that
/// clause first says something. A deduced digit only notes the line that forced it: which cells of
/// the line mattered is worked out later, for the few digits that lead to a contradiction.
class Search {
public:
    enum class Outcome { found, exhausted, stopped };

    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// `seed` decides which solutions come first.
    explicit Search(const BitBoard& start, std::uint64_t seed = 0);

    /// Looks for a solution not found before, and gives up after `patience` contradictions.
    Outcome next(const Progress& progress, std::int64_t patience = unlimited);

    /// The solution, after `next` has found one.
    const BitBoard& board() const { return board_; }

private:
    /// A digit in a cell: twice the cell's number, plus the digit. `literal ^ 1` is the other
    /// digit.
    using Literal = int;
    static constexpr int no_clause = -1;

    /// Why a digit was written, or why the board is contradictory.
    struct Cause {
        enum class Kind : std::uint8_t { supposed, clause, line, cells };

        Kind kind = Kind::supposed;
        int clause = no_clause;
        LineId line;
        /// With `line`, all that the line held; with `cells`, only what mattered.
        Bits cells = 0;
        /// The full parallel lines that mattered too.
        Bits twins = 0;
    };

    struct Clause {
        int start = 0;
        int size = 0;
        /// How many suppositions it ties together. The fewer, the more useful it is.
        int glue = 0;
    };

    struct Watch {
        int clause = 0;
        /// Another literal of the clause: while it holds, the clause need not be read.
        Literal blocker = 0;
    };

    enum class Mark : std::uint8_t { none, involved, implied, needed };

    int number_of(Position cell) const { return cell.row << shift_ | cell.column; }
    Position position_of(int cell) const { return {cell >> shift_, cell & ((1 << shift_) - 1)}; }
    Literal literal_of(Position cell, Digit digit) const {
        return 2 * number_of(cell) + static_cast<int>(digit);
    }
    int depth() const { return static_cast<int>(suppositions_.size()); }
    std::span<Literal> literals_of(int clause) {
        return std::span(literals_).subspan(clauses_[clause].start, clauses_[clause].size);
    }

    // search.cpp
    void suppose();
    Digit first_guess(Position cell);
    void undo_to(int target);
    bool exclude_solution();

    // search_propagate.cpp: each returns false at a contradiction, and leaves it in `conflict_`.
    void write(Literal literal, const Cause& cause);
    void write_all(BitLine content, const Cause& cause);
    bool propagate();
    bool propagate_clauses(Literal falsified);
    bool propagate_neighbours(Literal literal);
    bool propagate_line(LineId line);
    bool propagate_twins(Axis axis);

    // search_learn.cpp
    void push_causes(Cause& cause, std::optional<int> cell);
    bool learn();
    void trace_conflict();
    bool is_implied(int cell, int reach);
    void add_learnt(int glue);
    void watch(int clause);
    void forget_clauses();

    BitBoard board_;
    /// The digits that hold whatever is supposed.
    BitBoard certain_;
    int shift_ = 0;
    Random random_;
    Activity activity_;

    // By literal.
    std::vector<std::uint8_t> holds_;
    std::vector<std::vector<Watch>> watches_;
    // By cell.
    std::vector<int> depths_;
    std::vector<Cause> causes_;
    std::vector<Digit> last_digits_;
    std::vector<Mark> marks_;

    /// The digits in the order written, of which `propagated_` have had their consequences drawn.
    std::vector<Literal> trail_;
    std::size_t propagated_ = 0;
    /// Where each supposition is in the trail.
    std::vector<int> suppositions_;
    /// The lines that rule 3 has not seen since they changed.
    ByAxis<Bits> touched_;

    std::vector<Clause> clauses_;
    std::vector<Literal> literals_;
    std::size_t clause_limit_ = 2000;

    Cause conflict_;
    std::vector<Literal> learnt_;
    /// A stack of cells, on which `push_causes` answers.
    std::vector<int> pending_;
    std::vector<int> marked_;

    std::int64_t conflicts_ = 0;
    std::int64_t next_restart_ = 0;
    std::uint64_t restarts_ = 0;
    bool found_ = false;
    bool exhausted_ = false;
};

}  // namespace marelle::binero

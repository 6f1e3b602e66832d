#pragma once

#include "marking/term/term.hpp"

/// What a term's table says. A pupil is given by their `rank` in the roll.
namespace marelle::marking {

/// `begun` has nothing wrong, and something left to write. `stuck` has something wrong.
enum class Standing { none, waiting, begun, stuck, done, unjudged };

std::string_view name_of(Standing standing);
Message label_of(Standing standing);

struct TermCell {
    Standing standing = Standing::none;
    /// As `mark` gives it: `absent` if the exercise is not begun.
    Status status = Status::absent;
    /// What the pupil is stuck on, in a word, and what is wrong there.
    Message obstacle;
    Message cause;
    /// Why the teacher should look at the mark, if they should.
    Message caution;
    Mark mark;
    int hints = 0;
    bool has_seen_model = false;
};

TermCell cell_of(const Term& term, const TermColumn& column, std::size_t rank);

/// The standing, with what the pupil is stuck on.
Message summary_of(const TermCell& cell);

/// The exercise's title, or its id if it is missing.
Message title_of(const TermColumn& column);

/// The weighted mean of the pupil's marks, to the quarter. An exercise that is not begun counts 0.
/// One that has no mark counts neither for nor against, and leaves the mean provisional.
Mark combined_mark(const Term& term, std::size_t rank);

/// True for a pupil who is stuck on two exercises, or on one whose hints they have opened.
bool needs_help(const Term& term, std::size_t rank);

/// How many pupils stand so in a column.
int count_standing(const Term& term, const TermColumn& column, Standing standing);

/// Who needs help, which exercise stops the most pupils, and who handed in a model answer.
std::vector<Message> advice_on(const Term& term);

}  // namespace marelle::marking

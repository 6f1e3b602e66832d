#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/maze/bots/mazes.hpp"
#include "games/maze/bots/run.hpp"
#include "marking/hand_ins/hand_in.hpp"
#include "marking/run/suite.hpp"

namespace marelle::maze::bots {

/// How far a bout has gone: all that changes from one job to the next.
struct Standing {
    int played = 0;
    /// The last runs, in a row, that Python had to be ended for.
    int timeouts = 0;
    /// How Python died on the next maze, if it did. That run is lost, and is played again only to
    /// find its line.
    std::optional<marking::Cutoff> death;
};

/// One bot on all the mazes, many to an interpreter. It is driven like a `marking::Marking`.
struct Bout {
    /// All three must outlive it.
    const marking::Suite& suite;
    const marking::HandIn& hand_in;
    const Mazes& mazes;
    /// Python also sends what a replay shows.
    bool is_filmed = false;
    /// A job ends after three runs that never would.
    bool is_hasty = false;
    Standing standing;

    bool is_over() const { return standing.played >= mazes.size(); }

    /// The job for the next mazes; nothing if they are lost without one.
    std::optional<std::string> next_job() const;

    /// Takes what that job did, or nothing if there was none, and gives the runs that it settles.
    /// Fails if Python never started.
    Result<std::vector<BotRun>> take(const std::optional<marking::Run>& run);
};

/// The file that an exercise about bots hands out, to practise with.
std::vector<marking::TextFile> practice_files();

/// A suite for bots that belong to no exercise.
const marking::Suite& plain_suite();

}  // namespace marelle::maze::bots

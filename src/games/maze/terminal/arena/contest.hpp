#pragma once

#include <string>
#include <vector>

#include "games/maze/bots/ranking.hpp"
#include "marking/hand_ins/hand_in.hpp"
#include "system/files.hpp"
#include "system/sandbox.hpp"
#include "terminal/terminal.hpp"

namespace marelle::maze::bots {

/// Every bot on the same mazes, in the sandbox.
struct Contest {
    const Mazes& mazes;
    const marking::Sandbox& sandbox;
    Terminal& terminal;
    /// Where each bot's runs wait for the ranking, so that memory does not grow with them. Null if
    /// they are not wanted.
    const ScratchFolder* spool = nullptr;

    /// Plays `jobs` bots at a time, and ranks them. Fails if Python cannot be run.
    Result<std::vector<Entrant>> hold(const std::vector<marking::HandIn>& bots, int jobs) const;

    /// Writes an entrant's runs from the spool, as JSON objects between commas.
    void write_runs(const Entrant& entrant) const;
};

}  // namespace marelle::maze::bots

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/maze/bots/mazes.hpp"

namespace marelle::maze::bots {

/// A bot's line of the ranking.
struct Entrant {
    std::string pupil;
    /// Its place among the bots as they were given, from 0.
    int index = 0;
    int finished = 0;
    std::int64_t hits = 0;
    /// The first maze that it lost, from 1, and why; 0 if it lost none.
    int first_lost = 0;
    std::string error;
    int rank = 0;
};

/// Sorts them, and sets their ranks: more mazes finished first, then fewer hits. Equals share one.
void rank(std::vector<Entrant>& entrants);

/// What went wrong first; empty if nothing did.
Message remark_on(const Entrant& entrant);

/// The ranking for a spreadsheet.
std::string ranking_csv(std::span<const Entrant> entrants, const Mazes& mazes, std::int64_t par,
                        Language language);

}  // namespace marelle::maze::bots

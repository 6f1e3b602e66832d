// What must hold for every game, checked by playing each at random.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "play/library.hpp"
#include "protocol/reports.hpp"
#include "protocol/wanted.hpp"

namespace marelle::protocol {
namespace {

AnyPuzzle any_puzzle(GameId game, Random& random) {
    const int rows = 2 * random.between(2, 3);
    Wanted wanted{params_for(game, Size{rows, 2 * random.between(2, 3)}, Level::easy),
                  random.next()};
    if (auto* params = std::get_if<maze::Params>(&wanted.params)) {
        params->mode = random.pick(maze_modes);
    }
    return make_puzzle(wanted, 0).value();
}

/// A move, which may well be refused.
std::string any_move(GameId game, Random& random) {
    if (game == GameId::binero) {
        const Position cell{random.below(7), random.below(7)};
        return to_text(binero::Move{cell, static_cast<binero::Digit>(random.below(3))});
    }
    return {random.pick(std::string_view("ddsszq!"))};
}

std::string any_line(GameId game, Random& random) {
    constexpr std::array words{"undo", "redo",  "hint",  "restart", "mark",
                               "back", "again", "chalk", "errors"};
    return random.chance(75) ? any_move(game, random) : random.pick(words);
}

std::string shown(const AnySession& session) {
    return view_line(session, {}, {}, Language::french);
}

std::string saved(const AnySession& session) {
    return write_save(save_of(session));
}

/// Calls `check(session, random)` before each line of a random game of each kind.
template <class Check>
void along_random_games(std::uint64_t seed, const Check& check) {
    Random random(seed);
    for (const GameId game : game_ids) {
        AnySession session = begin_session(any_puzzle(game, random)).value();
        for (int line = 0; line < 15; ++line) {
            play_line(session, any_line(game, random));
            check(session, random);
        }
    }
}

RC_GTEST_PROP(EveryGame, ASaveReloadsToTheSameViewAndHistory, (std::uint64_t seed)) {
    along_random_games(seed, [](const AnySession& session, Random& random) {
        if (random.chance(20)) {
            const AnySession reloaded = open_session(saved(session)).value();
            RC_ASSERT(shown(reloaded) == shown(session));
            RC_ASSERT(saved(reloaded) == saved(session));
        }
    });
}

RC_GTEST_PROP(EveryGame, UndoRestoresTheBoardAndRedoTheMove, (std::uint64_t seed)) {
    along_random_games(seed, [](AnySession session, Random& random) {
        const AnySession before = session;
        if (play_line(session, any_move(game_of(session), random)).error || is_over(session)) {
            return;
        }
        const AnySession after = session;
        const auto same_state = [&session](const auto& other) {
            return other.state() == std::get<std::decay_t<decltype(other)>>(session).state();
        };
        const bool refused = play_line(session, "undo").error.has_value();
        RC_ASSERT(refused == (game_of(session) == GameId::maze));
        RC_ASSERT(std::visit(same_state, refused ? after : before));
        RC_ASSERT(play_line(session, "redo").error.has_value() == refused);
        RC_ASSERT(std::visit(same_state, after));
    });
}

RC_GTEST_PROP(EveryGame, WhatIsRefusedChangesNothing, (std::uint64_t seed)) {
    along_random_games(seed, [](const AnySession& before, Random& random) {
        AnySession session = before;
        if (play_line(session, any_line(game_of(session), random)).error) {
            RC_ASSERT(saved(session) == saved(before));
            RC_ASSERT(shown(session) == shown(before));
        }
    });
}

RC_GTEST_PROP(EveryGame, ACodeReopensTheSamePuzzle, (std::uint64_t seed)) {
    Random random(seed);
    for (const GameId game : game_ids) {
        const AnyPuzzle puzzle = any_puzzle(game, random);
        RC_ASSERT(from_code(to_code(puzzle)).value() == puzzle);
    }
}

RC_GTEST_PROP(EveryGame, HintsAloneWinIt, (std::uint64_t seed)) {
    Random random(seed);
    AnySession session = begin_session(any_puzzle(random.pick(game_ids), random)).value();
    for (int line = 0; line < 2000 && !is_over(session); ++line) {
        const Turn turn = play_line(session, "hint");
        if (const auto* cell = std::get_if<binero::Hint>(&turn.hint)) {
            play_line(session, to_text(binero::Move{cell->cell, cell->digit}));
        } else if (const auto* step = std::get_if<maze::Hint>(&turn.hint)) {
            play_line(session, name_of(step->direction));
        } else {
            play_line(session, name_of(std::get<cheese::Hint>(turn.hint).direction));
        }
    }
    RC_ASSERT(is_over(session));
}

RC_GTEST_PROP(HiddenWalls, MazesThatDifferOnlyInWallsNotMetGiveTheSameView, (std::uint64_t seed)) {
    Random random(seed);
    const maze::Puzzle first = std::get<maze::Puzzle>(any_puzzle(GameId::maze, random));
    std::string line = "chalk ";
    for (int step = 0; step < 8; ++step) {
        line += random.pick(std::string_view("zqsd"));
    }
    AnySession played = begin_session(first).value();
    play_line(played, line);

    // Removing walls keeps a maze connected.
    maze::Puzzle second = first;
    const maze::View& seen = std::get<Session<maze::Game>>(played).state().seen;
    for (const Position cell : seen.known.positions()) {
        for (const maze::Direction side : maze::directions) {
            if (seen.known[cell][static_cast<std::size_t>(side)] == maze::Side::unknown) {
                second.walls.set_wall(cell, side, false);
            }
        }
    }
    RC_PRE(second != first && !is_over(played));
    AnySession other = begin_session(second).value();
    play_line(other, line);
    const Turn hint = play_line(played, "hint");
    const Turn other_hint = play_line(other, "hint");
    RC_ASSERT(view_line(other, other_hint, {}, Language::english) ==
              view_line(played, hint, {}, Language::english));
}

TEST(MazeLibrary, EveryEntryIsConnectedAndPlaysInBothModes) {
    ASSERT_EQ(marelle::shelves_of(maze::Game{}).size(), 14U * 3);
    for (const Shelf& shelf : marelle::shelves_of(maze::Game{})) {
        ASSERT_GE(shelf.codes.size(), shelf.side == 2 ? 10U : 30U);
        int number = 0;
        for (const std::string_view code : shelf.codes) {
            maze::Puzzle puzzle = maze::from_code(code).value();
            EXPECT_EQ(puzzle.label, (Label{shelf.level, ++number}));
            EXPECT_EQ(solve(puzzle).reachable, shelf.side * shelf.side) << code;
            for (const maze::Mode mode : maze_modes) {
                puzzle.mode = mode;
                EXPECT_TRUE(start(puzzle)) << code;
            }
        }
    }
}

}  // namespace
}  // namespace marelle::protocol

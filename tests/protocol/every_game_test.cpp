// What must hold for every game, checked by playing each at random.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "any_game.hpp"

namespace marelle::protocol {
namespace {

AnyPuzzle any_puzzle(AnyGame game, Random& random) {
    std::string options = "level=easy seed=" + std::to_string(random.next());
    options += random.chance(50) ? " rows=4" : " rows=6";
    options += random.chance(50) ? " columns=4" : " columns=6";
    return puzzle_of(game, options + (random.chance(50) ? " mode=exit" : ""));
}

/// The move that a hint gives: a direction, or a cell with its value if it has one.
std::string hinted_move(AnySession session) {
    const Json hint = Json::parse(play_line(session, "hint").line)["hint"];
    if (hint.is_null() || hint.contains("direction")) {
        return hint.is_null() ? "" : hint["direction"];
    }
    const std::string cell =
        static_cast<char>('A' - 1 + hint["column"].get<int>()) + hint["row"].dump();
    return hint.contains("value") ? cell + "=" + hint["value"].dump() : cell;
}

/// A move of some game, which may well be refused.
std::string any_move(const AnySession& session, Random& random) {
    if (std::holds_alternative<Session<binero::Game>>(session)) {
        const Position cell{random.below(7), random.below(7)};
        return to_text(binero::Move{cell, static_cast<binero::Digit>(random.below(3))});
    }
    const bool walks = profile_of(all_games[session.index()]).walks;
    return walks ? std::string{random.pick(std::string_view("ddsszq!"))} : hinted_move(session);
}

std::string any_line(const AnySession& session, Random& random) {
    constexpr std::array words{"undo", "redo",  "hint",  "restart", "mark",
                               "back", "again", "chalk", "errors"};
    return random.chance(75) ? any_move(session, random) : random.pick(words);
}

std::string saved(const AnySession& session) {
    return write_save(save_of(session));
}

/// Calls `check(session, random)` before each line of a random game of each kind.
template <class Check>
void along_random_games(std::uint64_t seed, const Check& check) {
    Random random(seed);
    for (const AnyGame game : all_games) {
        AnySession session = begin_session(any_puzzle(game, random)).value();
        for (int line = 0; line < 15; ++line) {
            play_line(session, any_line(session, random));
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
        if (play_line(session, any_move(session, random)).error || is_over(session)) {
            return;
        }
        const AnySession after = session;
        const auto same_state = [&session](const auto& other) {
            return other.state() == std::get<std::decay_t<decltype(other)>>(session).state();
        };
        const bool refused = play_line(session, "undo").error.has_value();
        RC_ASSERT(refused == std::holds_alternative<Session<maze::Game>>(session));
        RC_ASSERT(std::visit(same_state, refused ? after : before));
        RC_ASSERT(play_line(session, "redo").error.has_value() == refused);
        RC_ASSERT(std::visit(same_state, after));
    });
}

RC_GTEST_PROP(EveryGame, WhatIsRefusedChangesNothing, (std::uint64_t seed)) {
    along_random_games(seed, [](const AnySession& before, Random& random) {
        AnySession session = before;
        if (play_line(session, any_line(session, random)).error) {
            RC_ASSERT(saved(session) == saved(before));
            RC_ASSERT(shown(session) == shown(before));
        }
    });
}

RC_GTEST_PROP(EveryGame, ACodeReopensTheSamePuzzle, (std::uint64_t seed)) {
    Random random(seed);
    for (const AnyGame game : all_games) {
        const AnyPuzzle puzzle = any_puzzle(game, random);
        RC_ASSERT(from_code(code_of(puzzle)).value() == puzzle);
    }
}

RC_GTEST_PROP(EveryGame, HintsAloneWinIt, (std::uint64_t seed)) {
    Random random(seed);
    AnySession session = begin_session(any_puzzle(random.pick(all_games), random)).value();
    for (int line = 0; line < 2000 && !is_over(session); ++line) {
        play_line(session, hinted_move(session));
    }
    RC_ASSERT(is_over(session));
}

RC_GTEST_PROP(HiddenWalls, MazesThatDifferOnlyInWallsNotMetGiveTheSameView, (std::uint64_t seed)) {
    Random random(seed);
    const maze::Puzzle first = std::get<maze::Puzzle>(any_puzzle(maze::Game{}, random));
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
    RC_ASSERT(play_line(other, "hint").line == play_line(played, "hint").line);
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
            for (const maze::Mode mode : maze::modes) {
                puzzle.mode = mode;
                EXPECT_TRUE(start(puzzle)) << code;
            }
        }
    }
}

}  // namespace
}  // namespace marelle::protocol

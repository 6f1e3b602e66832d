#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "any_game.hpp"

namespace marelle::protocol {
namespace {

using ::testing::HasSubstr;

AnySession starter_after(std::string_view line) {
    AnySession session = begin_session(binero::starter(1).value()).value();
    EXPECT_FALSE(play_line(session, line).error);
    return session;
}

std::string top_row(const AnySession& session) {
    return to_rows(std::get<Session<binero::Game>>(session).state().board).front();
}

std::string why_refused(const std::string& save) {
    const Result<AnySession> session = open_session(save);
    return session ? "" : session.error().text();
}

TEST(Session, ANewMoveDropsTheUndoneOnes) {
    AnySession session = starter_after("A1=0 B1=1 C1=0 undo annuler D1=1");
    EXPECT_EQ(save_of(session).moves, "A1=0 D1=1");
    EXPECT_EQ(play_line(session, "redo").error->message.key(), "session.nothing_to_redo");
}

TEST(Session, RestartCanBeRedoneAndHintsStayCounted) {
    const AnySession session = starter_after("A1=0 hint B1=1 restart redo");
    EXPECT_EQ(top_row(session), "0...");
    EXPECT_EQ(save_of(session).help.hints, 1);
}

TEST(Session, ACycleOfTapsIsOneMoveAndAFullCycleIsNone) {
    AnySession session = starter_after("B1=1 A1=0");
    EXPECT_FALSE(amend_last(session, "A1=1").error);
    EXPECT_EQ(save_of(session).moves, "B1=1 A1=1");
    EXPECT_TRUE(amend_last(session, "A2=0").error);
    EXPECT_EQ(save_of(session).moves, "B1=1 A1=1");
    EXPECT_FALSE(amend_last(session, "A1=").error);
    EXPECT_EQ(save_of(session).moves, "B1=1");
}

TEST(Session, ALongHistoryIsUndoneMoveByMoveEvenAfterABranch) {
    const auto moves = [](std::string_view cell, int count) {
        std::string line;
        for (int rank = 1; rank <= count; ++rank) {
            line.append(cell).append({"01"[rank % 2], ' '});
        }
        return line;
    };
    AnySession session = starter_after(moves("A1=", 700));
    auto& game = std::get<Session<binero::Game>>(session);
    while (game.played() > 255) {
        EXPECT_EQ(top_row(session), game.played() % 2 == 0 ? "0..." : "1...");
        ASSERT_TRUE(game.undo());
    }
    EXPECT_FALSE(play_line(session, moves("B1=", 400)).error);
    while (game.played() > 255) {
        EXPECT_EQ(top_row(session), game.played() % 2 == 0 ? "11.." : "10..");
        ASSERT_TRUE(game.undo());
    }
    EXPECT_EQ(top_row(session), "1...");
}

TEST(Session, ABookmarkHoldsUntilItIsUndone) {
    AnySession session = starter_after("A1=0 mark B1=0 C1=0 back");
    EXPECT_EQ(top_row(session), "0...");
    EXPECT_EQ(play_line(session, "undo back").error->message.key(), "session.no_bookmark");
}

TEST(Session, AnOptionCountsAsHelpEvenOnceOff) {
    const Save save = save_of(starter_after("errors errors"));
    EXPECT_EQ(save.aids, Aids{});
    EXPECT_EQ(save.help.aids, Aids{Aid::error_marks});
    EXPECT_FALSE(save_of(starter_after("A1=0 check")).help.any());
}

TEST(Session, TheEndDropsTheRestOfTheLineAndStopsTheClock) {
    AnySession session = begin_session(cheese::read("0 1\n0 0\n").value()).value();
    auto& hunt = std::get<Session<cheese::Game>>(session);
    hunt.set_elapsed_ms(5);
    EXPECT_FALSE(play_line(session, "dsdd undo").error);
    hunt.set_elapsed_ms(9);
    EXPECT_EQ(hunt.elapsed_ms(), 5);
    EXPECT_EQ(play_line(session, "undo").error->message.key(), "session.over");
    EXPECT_FALSE(play_line(session, "restart").error);
    EXPECT_TRUE(hunt.help().second_try);
    EXPECT_FALSE(hunt.can_redo());
}

TEST(Line, AnUnknownLetterRefusesItWholeButARefusedMoveOnlyItsRest) {
    AnySession session = starter_after("");
    EXPECT_TRUE(play_line(session, "A1=0 undo B1=1 oops").error);
    EXPECT_EQ(save_of(session).moves, "");
    EXPECT_TRUE(play_line(session, "A1=0 A2=0 B1=1").error);
    EXPECT_EQ(save_of(session).moves, "A1=0");
}

TEST(Line, AMazeKeepsItsHitsOnRestartAndWalksBackOnAgain) {
    const std::string map =
        R"({"walls": [["1010", "0011", "0111"], ["1001", "0011", "0111"]], "exit": [2, 1], "mode": "exit"})";
    AnySession session = begin_session(maze::read(map).value()).value();
    const maze::View& seen = std::get<Session<maze::Game>>(session).state().seen;
    auto& walk = std::get<Session<maze::Game>>(session);
    EXPECT_EQ(steps_of(walk, marelle::play_line(walk, "dd bas")).size(), 3U);
    EXPECT_EQ(seen.position, (Position{0, 0}));
    EXPECT_EQ(steps_of(walk, marelle::play_line(walk, "again")).size(), 2U);
    EXPECT_EQ(seen.position, (Position{0, 2}));
    EXPECT_FALSE(play_line(session, "recommencer").error);
    EXPECT_EQ(seen.position, (Position{0, 0}));
    EXPECT_EQ(seen.hits, 1);
}

TEST(Save, EveryCutIsRefused) {
    const std::string whole = write_save(save_of(starter_after("A1=0 B1=1")));
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        EXPECT_FALSE(open_session(whole.substr(0, length))) << length;
    }
}

TEST(Save, ItsFaultIsNamed) {
    const std::string whole = write_save(save_of(starter_after("A1=0 B1=1")));
    const auto with = [&whole](std::string_view from, std::string_view to) {
        return why_refused(replace_all(whole, from, to));
    };
    EXPECT_EQ(why_refused(whole), "");
    EXPECT_THAT(with("B1=1", "A2=0"), HasSubstr("its move 2, “A2=0”"));
    EXPECT_THAT(with("\"played\": 2", "\"played\": 3"), HasSubstr("“played”"));
    EXPECT_THAT(with("\"hints\": 0", "\"hints\": -1"), HasSubstr("“help/hints”"));
    EXPECT_THAT(with("\"binero\"", "\"chess\""), HasSubstr("“chess”"));
    EXPECT_THAT(why_refused(R"({"format": "marelle-save", "version": 2, "all": ["new"]})"),
                HasSubstr("format version 2"));
}

TEST(Save, HoldsAMillionMovesAndNoMore) {
    Save save = save_of(
        begin_session(maze::read(R"([["1010", "0110"], ["1001", "0101"]])").value()).value());
    for (save.played = 0; save.played < limits::moves; ++save.played) {
        save.moves += "z ";
    }
    AnySession session = open_session(write_save(save)).value();
    EXPECT_EQ(play_line(session, "z").error->message.key(), "limit.moves");
}

}  // namespace
}  // namespace marelle::protocol

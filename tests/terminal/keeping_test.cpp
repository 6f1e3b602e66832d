#include <thread>

#include "screen/layout.hpp"
#include "terminal/player.hpp"
#include "terminal/state_folder.hpp"

namespace marelle {
namespace {

using testing::ElementsAre;
using Walk = Session<cheese::Game>;

/// A game in one terminal.
struct Try {
    Try(Walk first, Terminal& terminal)
        : session(std::move(first)), keeper(session.save(), terminal) {}

    /// Keeps the game after each word.
    void play(std::string_view words) {
        for (const std::string_view word : words_of(words)) {
            keeper.keep(session, play_line(session, word).given_up);
        }
    }

    Walk session;
    Keeper keeper;
};

class Keeping : public Player {
protected:
    static Walk fresh() { return begun(cheese::Game{}, "size=5 number=1"); }

    static Walk resumed() {
        return read_file(kept_files().front()).and_then(read_save).and_then(Walk::resume).value();
    }

    static Save won(std::string code, int hints, std::int64_t elapsed_ms) {
        return {.code = std::move(code), .elapsed_ms = elapsed_ms, .help = {hints}};
    }

    Terminal terminal = terminal_for("");
};

TEST_F(Keeping, AGameHasOneFileUntilItEnds) {
    Try(fresh(), terminal).play("d s");
    Try again(resumed(), terminal);
    again.play("d undo");
    EXPECT_THAT(kept_moves(), ElementsAre("d s d"));
    again.play("ddd sss");
    EXPECT_THAT(kept_moves(), ElementsAre());
}

TEST_F(Keeping, AnotherTrySurvivesOneThatPassesThroughItsPositionAndEnds) {
    Try first(fresh(), terminal);
    first.session.set_elapsed_ms(60'000);
    first.play("d s");
    Try(fresh(), terminal).play("d s ddd sss");
    EXPECT_THAT(kept_moves(), ElementsAre("d s"));
    EXPECT_EQ(resumed().elapsed_ms(), 60'000);
}

TEST_F(Keeping, MerelyOpeningAPuzzleAgainAddsAndReplacesNothing) {
    Try(fresh(), terminal).play("d");
    after(fresh(), "");
    EXPECT_THAT(kept_moves(), ElementsAre("d"));
}

TEST_F(Keeping, OneGameResumedInTwoTerminalsBecomesTwo) {
    Try(fresh(), terminal).play("d");
    Try here(resumed(), terminal);
    Try there(resumed(), terminal);
    here.play("d");
    there.play("s");
    here.play("s");
    EXPECT_THAT(kept_moves(), ElementsAre("d d s", "d s"));
    there.play("ddd sss");
    EXPECT_THAT(kept_moves(), ElementsAre("d d s"));
}

TEST_F(Keeping, TerminalsThatWriteAtOnceLoseNothing) {
    constexpr int count = 8;
    std::vector<std::thread> threads;
    for (int rank = 0; rank < count; ++rank) {
        threads.emplace_back([this, rank, session = fresh()] {
            Try(session, terminal).play(repeated("d", 1 + rank / 2) + repeated("s", 1 + rank % 2));
            EXPECT_TRUE(record_win(won(std::to_string(rank), 0, 0)));
        });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    EXPECT_EQ(kept_moves().size(), count);
    EXPECT_EQ(read_wins().value().size(), count);
}

TEST_F(Keeping, AKeptFileThatCannotBeReadIsLeftAlone) {
    Try(fresh(), terminal).play("d");
    const std::string path = kept_files().front();
    ASSERT_TRUE(write_file(path, "from a newer Marelle"));
    Try(fresh(), terminal).play("s");
    EXPECT_EQ(read_file(path).value(), "from a newer Marelle");
    EXPECT_EQ(kept_files().size(), 2);
}

TEST_F(Keeping, ARestartKeepsTheOldGameOnce) {
    EXPECT_THAT(after(fresh(), "d d R"), HasSubstr("as it was is kept"));
    std::filesystem::remove_all(state_folder());
    after(fresh(), "R d d R R s");
    EXPECT_THAT(kept_moves(), ElementsAre("d d", "s"));
}

TEST_F(Keeping, ARestartInTheMiddleOfALineKeepsTheMovesBeforeIt) {
    Try game(fresh(), terminal);
    game.play("d");
    game.keeper.keep(game.session, play_line(game.session, "s restart ss").given_up);
    EXPECT_THAT(kept_moves(), ElementsAre("d s", "s s"));
}

TEST_F(Keeping, AGameThatCannotBeKeptSaysSoUntilItIsLeftWithAnError) {
    ASSERT_TRUE(write_file(state_folder(), "not a folder"));
    EXPECT_THAT(after(fresh(), "d s u i"), HasSubstr("cannot be kept"));
    EXPECT_EQ(status, Exit::bad_input);
    after(fresh(), "d S <" + folder.path() + "/elsewhere enter");
    EXPECT_EQ(status, Exit::done);
    after(fresh(), "");
    EXPECT_EQ(status, Exit::done);
}

TEST_F(Keeping, WhatCouldNotBeKeptIsKeptOnceThereIsRoom) {
    ASSERT_TRUE(write_file(state_folder(), "not a folder"));
    Try game(fresh(), terminal);
    game.play("d d restart s");
    EXPECT_TRUE(game.keeper.trouble());
    std::filesystem::remove(state_folder());
    EXPECT_EQ(game.keeper.leave(game.session), Exit::done);
    EXPECT_FALSE(game.keeper.trouble());
    EXPECT_THAT(kept_moves(), ElementsAre("d d", "s"));
}

TEST_F(Keeping, TheBestWinIsOneWithoutHelpAndThenTheQuickest) {
    for (const Save& save : {won("A", 1, 5), won("A", 0, 90), won("A", 0, 70), won("A", 2, 1)}) {
        ASSERT_TRUE(record_win(save));
    }
    EXPECT_EQ(read_file(state_folder() / "solved.json").value(),
              R"({"format":"marelle-solved","version":1,)"
              R"("puzzles":[{"code":"A","helped":false,"elapsed_ms":70}]})"
              "\n");
}

TEST_F(Keeping, ANewerOrDamagedListOfWinsIsNamedAndLeftAlone) {
    ASSERT_TRUE(record_win(won("A", 0, 1)));
    const std::string path = state_folder() / "solved.json";
    for (const auto& [text, cause] :
         {std::pair{R"({"format":"marelle-solved","version":2})", "newer"},
          {R"({"format":"marelle-solved","version":1,"puzzles":[{"code":3}]})", "damaged"},
          {R"({"format":"marelle-sol)", "damaged"}}) {
        ASSERT_TRUE(write_file(path, text));
        EXPECT_THAT(record_win(won("B", 0, 1)).error().text(), HasSubstr(cause));
        EXPECT_EQ(read_file(path).value(), text);
    }
}

}  // namespace
}  // namespace marelle

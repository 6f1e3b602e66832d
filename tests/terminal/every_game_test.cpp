#include "protocol/offers.hpp"
#include "screen/glyphs.hpp"
#include "terminal/player.hpp"

namespace marelle {
namespace {

class EveryScreen : public Player, public testing::WithParamInterface<AnyGame> {
protected:
    std::string after_keys(std::string_view options, std::string_view keys) {
        return std::visit([&](auto game) { return after(begun(game, options), keys); }, GetParam());
    }
};

TEST_P(EveryScreen, TheMainKeysAreOnScreenInBothLanguages) {
    const std::string english = after_keys("seed=1", "");
    for (const char* key : {"i hint", "S save", "C code", "L français", "? keys", "Esc leave"}) {
        EXPECT_THAT(english, HasSubstr(key));
    }
    const std::string french = after_keys("seed=1", "L");
    for (const char* key : {"i indice", "S sauver", "C code", "L English", "? touches", "Échap"}) {
        EXPECT_THAT(french, HasSubstr(key));
    }
    EXPECT_THAT(after_keys("seed=1", "?"), HasSubstr("Start this puzzle again"));
    EXPECT_THAT(after_keys("seed=1", "L ?"), HasSubstr("Recommencer cette grille"));
}

TEST_P(EveryScreen, TheLargestLibraryPuzzleIsShownWhole) {
    const int side = protocol::library_of(GetParam()).back().side;
    after_keys("number=1 size=" + std::to_string(side), "");
    EXPECT_EQ(cells_in_sight(), side * side) << text_of(shown);
}

TEST_P(EveryScreen, ASmallWindowSaysSoAndPlaysNothing) {
    EXPECT_THAT(after_keys("seed=1", "=8x30 right 1"), HasSubstr("too small"));
    EXPECT_THAT(kept_moves(), testing::ElementsAre(""));
    EXPECT_THAT(after_keys("seed=1", "=8x30 =30x100"), HasSubstr("? keys"));
    EXPECT_EQ(shown.size(), (Size{30, 100}));
}

TEST_P(EveryScreen, EveryCommandAndOptionHasItsHelp) {
    for (const Command& command :
         std::visit([](auto game) { return commands_of(game); }, GetParam())) {
        EXPECT_NE(Message(command.help).text(), "") << command.name;
        for (const Option& option : command.options) {
            EXPECT_NE(Message(option.help).text(), "") << option.name;
        }
    }
}

TEST_P(EveryScreen, APasteIsNotPlayed) {
    EXPECT_THAT(after_keys("seed=1", "<0ds1R"), HasSubstr("Pasted text is not played"));
    EXPECT_THAT(kept_moves(), testing::ElementsAre(""));
}

TEST_P(EveryScreen, TheCodeAndASaveAreAKeyAway) {
    const std::string code = protocol::code_of(protocol::puzzle_of(GetParam(), "seed=1"));
    EXPECT_THAT(after_keys("seed=1", "C"), HasSubstr(code));
    const std::string path = folder.path() + "/é game";
    std::string typing;
    for (const screen::Glyph& glyph : screen::glyphs_of(path)) {
        typing += (glyph.text == " " ? "space" : glyph.text) + " ";
    }
    EXPECT_THAT(after_keys("seed=1", "S " + typing + "x backspace enter"), HasSubstr("Saved in"));
    EXPECT_EQ(read_file(path).and_then(read_save).value().code, code);
}

TEST_P(EveryScreen, AnyKeysInAnyWindowLeaveAGameThatResumes) {
    const std::vector<std::string_view> keys = words_of(
        "left right up down right down 0 1 space enter delete tab home end pagedown i i u r m b R "
        "L v e c + =1x1 =12x40 =13x47 =24x80 =24x80 =50x200");
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random(seed);
        std::string script;
        for (int count = 0; count < 80; ++count) {
            script.append(random.pick(keys)).push_back(' ');
        }
        after_keys("size=6 seed=" + std::to_string(seed), script);
    }
    EXPECT_FALSE(kept_files().empty());
    for (const std::string& path : kept_files()) {
        EXPECT_TRUE(read_file(path).and_then(protocol::open_session)) << path;
    }
}

INSTANTIATE_TEST_SUITE_P(Games, EveryScreen, testing::ValuesIn(protocol::all_games),
                         [](const auto& each) {
                             return std::string(protocol::name_of(each.param));
                         });

}  // namespace
}  // namespace marelle

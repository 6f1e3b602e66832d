#include "screen/layout.hpp"
#include "screen/stepper.hpp"
#include "terminal/player.hpp"

#include "base/catalogue.hpp"

namespace marelle::screen {
namespace {

using testing::ElementsAre;

TEST(Glyphs, WidthsAreThoseOfATerminal) {
    EXPECT_EQ(width_of("Rémy"), 4);
    EXPECT_EQ(width_of("Re\u0301my"), 4);
    EXPECT_EQ(width_of("迷路"), 4);
    EXPECT_EQ(pad_right("王小明", 8), "王小明  ");
    EXPECT_EQ(wrap("王小明 Li", 8), "王小明\nLi");
}

TEST(Glyphs, AControlCharacterIsSpeltOut) {
    EXPECT_EQ(text_of(Canvas::of({{{"a\x1B[2J"}}})), "a\\x1B[2J\n");
}

TEST(Glyphs, AWideCharacterIsNeverCutInTwo) {
    Canvas canvas({1, 3});
    canvas.write({0, 0}, {{"迷路"}});
    EXPECT_EQ(text_of(canvas), "迷\n");
}

TEST(Glyphs, WrappingCutsOnlyAWordThatIsTooLong) {
    EXPECT_THAT(wrapped("un deux trois\nquatre", 7), ElementsAre("un deux", "trois", "quatre"));
    EXPECT_THAT(wrapped("a ABCDEFGHIJ", 4), ElementsAre("a", "ABCD", "EFGH", "IJ"));
    EXPECT_THAT(wrapped("ah oui\u00A0!", 6), ElementsAre("ah", "oui\u00A0!"));
}

TEST(Glyphs, EverySentenceOfAScreenHasAnAsciiForm) {
    EXPECT_EQ(ascii_of("Rémy’s œuf → Θ(n²)"), "Remy's oeuf > Theta(n^2)");
    for (const Language language : {Language::english, Language::french}) {
        for (const auto& [key, sentence] : catalogue_of(language)) {
            const std::string ascii = ascii_of(sentence);
            const bool is_shown = is_among(split(key, '.').front(),
                                           "screen keys keycap menu chooser play lesson compare "
                                           "daily calendar binero maze cheese");
            EXPECT_TRUE(!is_shown || std::count(ascii.begin(), ascii.end(), '?') ==
                                         std::count(sentence.begin(), sentence.end(), '?'))
                << key << ": " << ascii;
        }
    }
}

TEST(Page, NotesThatDoNotFitCanAllBeRead) {
    Page page;
    for (int rank = 0; rank < 30; ++rank) {
        page.scene.notes.push_back({verbatim("note " + std::to_string(rank) + ".")});
    }
    Scroll scroll;
    EXPECT_THAT(
        text_of(compose(page, {}, scroll)),
        testing::AllOf(HasSubstr("note 0."), HasSubstr("PgDn"), Not(HasSubstr("note 29."))));
    scroll.notes = 1000;
    EXPECT_THAT(text_of(compose(page, {}, scroll)), HasSubstr("note 29."));
}

TEST(FullScreen, LongWorkIsShownAndEscapeStopsIt) {
    Canvas shown;
    Language language = Language::english;
    std::vector<Note> news;
    for (const auto& [keys, goes_on] : {std::pair{"x", true}, {"x escape", false}}) {
        ScriptedDisplay display(keys, {}, shown);
        EXPECT_EQ(FullScreen(display, language, news).show_work(verbatim("Working")), goes_on);
        EXPECT_THAT(text_of(shown), HasSubstr("Working   Esc stops it."));
    }
}

TEST(Stepper, RunsToTheEndAndStopsThere) {
    Stepper stepper{.last = 2};
    const auto press = [&stepper](const std::string& key) {
        binding_of(key, stepper.keys())->run({key});
    };
    press("left");
    EXPECT_EQ(stepper.rank, 0);
    press("space");
    press("+");
    EXPECT_EQ(stepper.wait(), Milliseconds(500));
    stepper.go_to(3, true);
    EXPECT_EQ(stepper.rank, 2);
    EXPECT_EQ(stepper.wait(), std::nullopt);
}

}  // namespace
}  // namespace marelle::screen

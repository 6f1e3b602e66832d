// The three assignments, as pupils write them when they do not follow our starter.

#include "base/text.hpp"
#include "marking/fixtures.hpp"
#include "marking/pupils.hpp"

namespace marelle::marking {
namespace {

using Changes = std::vector<std::pair<std::string, std::string>>;

std::string changed(std::string text, const Changes& changes) {
    for (const auto& [from, to] : changes) {
        EXPECT_THAT(text, testing::HasSubstr(from));
        text = replace_all(text, from, to);
    }
    return text;
}

/// What is wrong with the model answer after those changes.
std::string faults_after(const std::string& name, const Changes& changes) {
    const SharedSuite suite = suite_of(name);
    const std::string model = main_source(suite->exercise, Language::english, Edition::solution);
    return faults_of(mark_files(suite, {{suite->exercise.file_name(), changed(model, changes)}}));
}

/// The verdict on the window, then the status.
std::string window_of(const std::string& source) {
    const Report report = mark_files(
        suite_of("binero"),
        {{"binero.py", pupil_named("binero", "untested").source}, {"interfaceTk.py", source}});
    const auto verdict = static_cast<std::size_t>(report.window.value().verdict);
    return std::string(window_verdict_words.at(verdict)) + ' ' +
           std::string(name_of(report.status));
}

std::string wired_with(const std::string& answer) {
    return changed(handout(exercise_named("binero"), Language::english)[2].text,
                   {{"\"This button is not wired up yet.\"", answer}});
}

TEST(TheWindow, IsJudgedByItsButton) {
    EXPECT_EQ(window_of(wired_with("str(binero.verifie_grille(grille))")), "works passed");
    EXPECT_EQ(window_of(wired_with("'Won' if binero.verifie_grille else 'No'")), "same failed");
    EXPECT_EQ(window_of(wired_with("str(binero.verifie_grille(grille_1))")), "same failed");
    EXPECT_EQ(window_of(wired_with("str(binero.verifie(grille))")), "failed failed");
    EXPECT_EQ(window_of(wired_with("str(binero.verifie_grille(self.grille))")), "failed failed");
    EXPECT_EQ(window_of(wired_with("(")), "failed failed");
    EXPECT_EQ(window_of("import pygame\npygame.init()\n"), "unjudged passed");
}

TEST(TheWindow, MayPlayAGridOfTheLibrary) {
    const std::string start =
        "import bibliotheque\n"
        "nouvelle_partie(bibliotheque.grille_au_hasard(8, 'difficile'))";
    EXPECT_EQ(window_of(changed(wired_with("str(binero.verifie_grille(grille))"),
                                {{"nouvelle_partie(grille_1)", start}})),
              "works passed");
}

TEST(TheConsoles, MayPlayALineToItsEndAndBringTheirOwnMaps) {
    const std::string maps = R"(def generation_liste():
    return [[tuple(tuple(f"{x == 0:d}{x == n - 1:d}{y == 0:d}{y == n - 1:d}" for x in range(n))
                   for y in range(n))] for n in range(2, 16)]
)";
    for (const char* name : {"maze-stars", "maze-exit"}) {
        EXPECT_EQ(faults_after(name, {{"break", "pass"},
                                      {"from cartes import generation_liste", maps},
                                      {"touchés :\"", "touchés : \""}}),
                  "");
    }
}

TEST(TheConsoles, AreJudgedByWhatTheyPrint) {
    EXPECT_EQ(faults_after("maze-stars", {{"print(ligne)", "print(*ligne)"}}),
              "affichage=wrong play=wrong");
    EXPECT_EQ(faults_after("maze-stars", {{"taille * taille - 1", "taille * taille"}}),
              "play=wrong");
    EXPECT_EQ(faults_after("maze-exit", {{".lower()", ""}}), "play=wrong");
    EXPECT_EQ(faults_after("maze-exit", {{"recommencé {chocs}", "recommencé 1"}}), "play=wrong");
}

TEST(TheCheeseClass, MayHaveAnotherNameAndAnotherGrid) {
    EXPECT_EQ(faults_after("cheese-class", {{"GridLogic", "Chasse"}, {"self.grid", "self.cases"}}),
              "");
    EXPECT_EQ(faults_after("cheese-class", {{"self.grid[0][1] = 1", "pass"}}),
              "generate_strategic_grid=wrong");
}

}  // namespace
}  // namespace marelle::marking

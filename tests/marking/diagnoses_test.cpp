// Each test changes a right file a little, and reads what is said of it.

#include "marking/fixtures.hpp"
#include "marking/pupils.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The report on the right file of `game`, followed by `more`.
Report mark_with(const std::string& game, const std::string& more) {
    return mark_source(game, pupils_of(game).front().source + more);
}

/// The start of a `plus_court_chemin` that has the right answer in `chemin`.
const std::string solved_maze = R"(def plus_court_chemin(murs, depart, sortie):
    chemin = chercher(murs, depart, sortie, 0)
)";

TEST(Cases, HoldThinMazesAndLongRoutes) {
    for (const char* ending :
         {"    return murs[1] and chemin\n", "    return murs[0][1] and chemin\n"}) {
        EXPECT_EQ(faults_of(mark_with("maze", solved_maze + ending)), "plus_court_chemin=raised");
    }
    EXPECT_EQ(faults_of(mark_with("maze", solved_maze + "    return chemin and chemin[:200]\n")),
              "plus_court_chemin=wrong");
}

TEST(Cases, CatchFaultyMemos) {
    const auto with_memo = [](const std::string& key, const std::string& is_known) {
        return faults_of(mark_with("cheese", R"(def score_optimal(g):
    memo = {}
    def s(i, j):
        if min(i, j) < 0: return 0
        cle = )" + key + R"(
        if not )" + is_known + R"(: memo[cle] = g[i][j] + max(s(i - 1, j), s(i, j - 1))
        return memo[cle]
    return s(len(g) - 1, len(g[0]) - 1)
)"));
    };
    EXPECT_EQ(with_memo("i, j", "cle in memo"), "");
    EXPECT_EQ(with_memo("f'{i}{j}'", "cle in memo"), "score_optimal=wrong");
    EXPECT_EQ(with_memo("i, j", "memo.get(cle)"), "score_optimal=too_slow");
}

TEST(Cases, SuggestWhyASearchOfAnOpenRoomIsSlow) {
    EXPECT_THAT(said_of(mark_source("maze", pupil_named("maze", "marks-late").source)),
                HasSubstr("when it enters"));
}

TEST(Printing, CostsNoStepsAndIsKeptInPart) {
    const Report chatty = mark_with("maze", solved_maze + R"(    if len(chemin or "") > 200:
        for _ in range(200_000): print("a", "b", "c")
    return chemin
print("chargé")
)");
    EXPECT_EQ(faults_of(chatty), "");
    EXPECT_EQ(chatty.output, "chargé\n");
    const Report wrong =
        mark_with("cheese", "def score_optimal(g):\n    print('x' * 5000)\n    return -1\n");
    EXPECT_EQ(wrong.functions[0].example->output, std::string(1000, 'x') + "…");
}

TEST(Printing, NeverFillsTheChannel) {
    EXPECT_EQ(faults_of(mark_with("binero", R"(def verifie_parite(liste):
    print("🧀" * 2000)
    return liste.count("0") == liste.count("1")
)")),
              "");
}

TEST(None, IsNotFalse) {
    const Report report = mark_with("binero", R"(def verifie_parite(liste):
    if liste.count("0") == liste.count("1"): return True
)");
    EXPECT_EQ(report.functions[2].verdict, Verdict::wrong);
    EXPECT_THAT(said_of(report), HasSubstr("a `return` is missing"));
}

TEST(None, IsTracedToItsCause) {
    EXPECT_THAT(said_of(mark_source("cheese", "def chemin_optimal(g):\n    return [].reverse()\n")),
                HasSubstr("What line 2 returns is None."));
    EXPECT_THAT(said_of(mark_with("maze", solved_maze + "    print(chemin)\n")),
                HasSubstr("prints instead"));
    EXPECT_THAT(said_of(mark_with(
                    "maze", solved_maze + "    print(depart)\n    if not chemin: return chemin\n")),
                HasSubstr("There is a way to the exit."));
}

TEST(AMissingFunction, IsLookedFor) {
    const std::string body = "def score_optimal(g): return 0\n";
    const auto said = [](const std::string& source) {
        return said_of(mark_source("cheese", source));
    };
    EXPECT_THAT(said("class Jeu:\n    " + body), HasSubstr("at line 2, but inside Jeu."));
    EXPECT_THAT(said("def jeu():\n    " + body), HasSubstr("at line 2, but inside jeu."));
    EXPECT_THAT(said("if __name__ == '__main__':\n    " + body),
                HasSubstr("at line 2, but in a block"));
    EXPECT_THAT(said(body + "score_optimal = score_optimal([])\n"),
                HasSubstr("Line 2 gives this name to a variable"));
    const std::string twice = said(body + "def score_optimal(g): raise NotImplementedError\n");
    EXPECT_THAT(twice, HasSubstr("at line 1 and again at line 2"));
    EXPECT_THAT(twice, Not(HasSubstr("not written yet")));
}

TEST(Causes, NameTheCacheAndNotTheGrid) {
    EXPECT_THAT(said_of(mark_source("cheese", R"(import functools
G = None
@functools.lru_cache(None)
def s(i, j): return 0 if min(i, j) < 0 else G[i][j] + max(s(i - 1, j), s(i, j - 1))
def score_optimal(g):
    global G
    G = g
    return s(len(g) - 1, len(g[0]) - 1)
)")),
                HasSubstr("The cache of s is kept"));
}

TEST(Causes, UseOnlyThePupilsWords) {
    const std::string said = said_of(mark_source("cheese", R"(import absent_module as am
import pygame
"".join([pygame.Surface()])
def score_optimal(g): return am.best(g)
def chemin_optimal(g): return [ligne[9] for ligne in g]
)"));
    EXPECT_THAT(said, HasSubstr("it needs the module absent_module,"));
    EXPECT_THAT(said, HasSubstr("line 3 was set aside: it depends on what a library for windows"));
    EXPECT_THAT(said, HasSubstr("at line 5, in chemin_optimal."));
}

TEST(Causes, NameABuiltinThatWasRebound) {
    EXPECT_THAT(said_of(mark_with("cheese", "max = 0\n")), HasSubstr("The name max was given"));
    EXPECT_THAT(said_of(mark_source("cheese", "def score_optimal(g):\n    sum = sum(g[0])\n")),
                HasSubstr("The name sum was given"));
}

TEST(Causes, NameCellsThatWereNotRemembered) {
    for (const char* pupil : {"never-marks", "no-memory"}) {
        EXPECT_THAT(said_of(mark_source("maze", pupil_named("maze", pupil).source)),
                    HasSubstr("cells that it has visited"));
    }
}

TEST(Causes, NameADigitWithoutItsQuotes) {
    EXPECT_THAT(said_of(mark_source("binero", pupil_named("binero", "bare-digits").source)),
                HasSubstr("looks for the number 0 or 1"));
    EXPECT_THAT(said_of(mark_source("binero", "def grille_complete(g): return g[0][0] in (0, 1)")),
                HasSubstr("Line 1 looks for the number 0 or 1"));
    EXPECT_THAT(
        said_of(mark_source("cheese", "def score_optimal(g): return int(g[-1][-1] == '1')")),
        HasSubstr("Line 1 looks for the text"));
    EXPECT_THAT(said_of(mark_source("binero", "def verifie_parite(l): return len(l) == 0")),
                Not(HasSubstr("looks for")));
}

TEST(Cells, BearThePupilsNames) {
    EXPECT_THAT(said_of(mark_source("binero", "def grille_complete(jeu): return all(jeu[0])")),
                HasSubstr("cell jeu[1][0] is empty"));
    EXPECT_THAT(said_of(mark_source("binero", pupil_named("binero", "skips-last-pair").source)),
                HasSubstr("See g[6] and g[7]."));
}

TEST(ALargeCase, IsShrunkAndStillShowsTheFault) {
    const FunctionReport route =
        mark_source("maze", pupil_named("maze", "eager").source).functions[0];
    EXPECT_LT(size_of(route.example->call.arguments[0]).area(), 15 * 15);
    EXPECT_GT(route.example->got->text.size(), route.example->call.expected.text.size());
    EXPECT_GT(route.passed_cases, route.cases / 2);
    EXPECT_LT(route.passed_cases, route.cases);
    const Report score = mark_with(
        "cheese", "def score_optimal(g): return table(g)[-1][-1] + (len(g) > 8 and len(g[0]) > 1)");
    EXPECT_EQ(size_of(score.functions[0].example->call.arguments[0]), (Size{9, 2}));
}

TEST(ASyntaxError, LeavesTheOtherFunctionsMarked) {
    const std::string right = pupil_named("binero", "untested").source;
    const Report report =
        mark_source("binero", replace_all(right, "parite(liste):", "parite(liste)"));
    EXPECT_EQ(report.status, Status::error);
    EXPECT_EQ(report.error->place.line, 8);
    EXPECT_EQ(report.error_cause.key(), "explain.colon");
    EXPECT_EQ(count_right(report), 4);
    EXPECT_EQ(report.functions[2].verdict, Verdict::unmarked);
    EXPECT_EQ(report.functions[5].fault.rule.key(), "marking.needs_broken");
    const std::string around = "t = [\n1,\n]\nprint(t\n" + right + "if t = 1:\n";
    EXPECT_EQ(count_right(mark_source("binero", around)), 6);
}

TEST(Assertions, AreCountedAndRunWhereverTheyStand) {
    const Report report = mark_with("cheese", R"(def aide():
    """
    >>> chemin_optimal([[0]])
    [(1, 1)]
    """
assert score_optimal([[0]]) == 0
assert score_optimal([[0]]) == 1
if __name__ == "__main__":
    assert score_optimal([[0]]) == 2
)");
    EXPECT_EQ(report.functions[0].counts.assertions, 3);
    EXPECT_EQ(report.functions[1].counts.assertions, 1);
    EXPECT_EQ(report.failed_assertions, 1);
    EXPECT_EQ(report.own_tests->count, 4);
    EXPECT_EQ(report.own_tests->unsound.size(), 2);
}

}  // namespace
}  // namespace marelle::marking

// A pupil's own tests, against the model and the known bugs.

#include "marking/fixtures.hpp"
#include "marking/pupils.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;

const std::string right_sign = "def signe(n):\n    return (n > 0) - (n < 0)\n";
const std::string bugs =
    part("bug", "# Zero?\n# - n > 0\n# + n >= 0") +
    part("bug", "# Below?\ndef signe(n): return [0, 1][n > 0] if n >= 0 else 1 / 0");

/// `sound` or `unsound`, then the number of bugs caught.
std::string score_of(const std::string& main, std::vector<TextFile> others = {}) {
    static const SharedSuite suite =
        prepared(own_exercise(part("corr", right_sign) + part("tests", "assert signe(0) == 0") +
                              bugs + part("cases", "cases(signe, [-1, 0, 1])")));
    others.insert(others.begin(), {"mine.py", main});
    const OwnTests tests = mark_files(suite, others).own_tests.value();
    return (tests.sound ? "sound " : "unsound ") + std::to_string(tests.caught());
}

TEST(OwnTests, AreFoundWhereverTheyStand) {
    for (const char* tests :
         {"assert signe(0) == 0",
          "if __name__ == '__main__':\n    input()\n    assert signe(0) == 0",
          "def test_zero():\n    z = 0\n    assert signe(z) == z",
          "def check(n, s): assert signe(n) == s\ncheck(0, 0)",
          "def signe(n):\n    '''\n    >>> signe(0)\n    0\n    '''\n    return 5",
          "def signe(n):\n    assert signe(n) != 5\n    return 0\n    assert signe(0) == 0",
          "while True: pass\nassert signe(0) == 0", "print(\nassert signe(0) == 0"}) {
        EXPECT_EQ(score_of(right_sign + tests), "sound 1") << tests;
    }
    EXPECT_EQ(score_of(right_sign, {{"test_signe.py", R"(import unittest, mine
class Signes(unittest.TestCase):
    def setUp(self): self.n = -3
    def test_below(self): self.assertEqual(mine.signe(self.n), -1)
unittest.main()
)"}}),
              "sound 1");
}

TEST(OwnTests, AreJudgedOnTheModelAndNotOnThePupilsFunction) {
    EXPECT_EQ(score_of("def signe(n): return 9\nassert signe(0) == 0\ns = signe(-2)\nassert s < 0"),
              "sound 2");
    EXPECT_EQ(score_of("def signe(n): return 9\nassert signe(0) == 9"), "unsound 0");
    EXPECT_EQ(score_of(right_sign + "assert signe(0) == 9\nassert signe(-1) == -1"), "unsound 1");
}

TEST(OwnTests, EarnNothingFromTheHandoutOrFromTheirTurn) {
    EXPECT_EQ(score_of(right_sign, {{"tests.py", "from mine import *\nassert signe(0) == 0\n"}}),
              "sound 0");
    EXPECT_EQ(score_of(right_sign + "import sys\nsys.n = getattr(sys, 'n', 0) + 1\n"
                                    "assert signe(1) == sys.n"),
              "unsound 0");
}

TEST(OwnTests, DecideTheStatusOnlyWhereTheyAreTheExercise) {
    const std::string whole = "assert signe(0) == 0\nassert signe(-1) == -1\n";
    const SharedSuite suite =
        prepared(own_exercise(part("exercise", "# kind: test") + part("env", right_sign) +
                              part("function signe", "") + part("corr", whole) + bugs));
    EXPECT_EQ(mark_files(suite, {{"mine.py", whole}}).status, Status::passed);
    EXPECT_EQ(mark_files(suite, {{"mine.py", whole + "assert signe(1) == 0"}}).status,
              Status::failed);
    const Report half = mark_files(suite, {{"mine.py", "assert signe(0) == 0"}});
    EXPECT_EQ(half.status, Status::failed);
    EXPECT_THAT(json_of(suite, half), HasSubstr(R"("bugs":2,"caught":1,"missed":["Below?"])"));
}

TEST(OwnTests, ReachTheFunctionOfEnvUnderAnyName) {
    const SharedSuite suite = prepared(own_exercise(
        part("exercise", "# kind: test") + part("env", right_sign) + part("function signe", "") +
        part("corr", "assert signe(0) == 0\nassert signe(-1) == -1") + bugs));
    for (const char* start :
         {"import contexte\ns = contexte.signe", "from contexte import signe as s"}) {
        const std::string tests = start + std::string("\nassert s(0) == 0\nassert s(-1) == -1\n");
        EXPECT_EQ(mark_files(suite, {{"mine.py", tests}}).status, Status::passed) << start;
        const Report beyond = mark_files(suite, {{"mine.py", tests + "assert s('a') == 0"}});
        EXPECT_EQ(beyond.status, Status::passed);
        EXPECT_THAT(beyond.own_tests->summary().text(), HasSubstr("the statement leaves open"));
    }
    const auto status_with_pytest = [&suite](const std::string& tests) {
        return mark_files(suite, {{"mine.py", "import pytest\n" + tests}}).status;
    };
    const std::string test = "\ndef test(n): assert signe(n) == n";
    EXPECT_EQ(status_with_pytest("@pytest.mark.parametrize('n', [0, -1])" + test), Status::passed);
    EXPECT_EQ(status_with_pytest("@pytest.mark.parametrize('n', [0])" + test), Status::failed);
    EXPECT_EQ(status_with_pytest("@pytest.mark.parametrize('n', [0, -1])\nclass TestA:\n"
                                 "    def test(self, n): assert signe(n) == n"),
              Status::passed);
    EXPECT_EQ(status_with_pytest("@pytest.fixture\ndef n(): return 0" + test), Status::unjudged);
}

TEST(OwnTests, MayExpectAnyAnswerThatTheJudgeTakes) {
    const SharedSuite suite = prepared(own_exercise(
        part("corr", "def diviseur(n): return next(d for d in range(2, n + 1) if n % d == 0)") +
        part("judges", "def divise(d, n): return None if d > 1 and n % d == 0 else 'No.'") +
        part("cases", "cases(diviseur, range(2, 12), judge=divise)") +
        part("bug", "# One?\n# - range(2,\n# + range(1,") +
        part("bug", "# Small?\n# - n + 1\n# + n")));
    const auto tests_of = [&](const std::string& tests) {
        return *mark_files(suite, {{"mine.py", "def diviseur(n): return 0\n" + tests}}).own_tests;
    };
    const OwnTests other = tests_of("assert diviseur(6) == 3");
    EXPECT_TRUE(other.sound);
    EXPECT_EQ(other.caught(), 1);
    const OwnTests wrong = tests_of("assert diviseur(6) == 2\nassert diviseur(6) == 4");
    ASSERT_EQ(wrong.unsound.size(), 1);
    EXPECT_EQ(wrong.unsound[0].line, 3);
    const OwnTests slow = tests_of("assert diviseur(15485863) == 15485863");
    EXPECT_TRUE(slow.sound);
    EXPECT_THAT(slow.summary().text(),
                HasSubstr("line 2 is set aside, and costs nothing: it takes more steps"));
}

TEST(OwnTests, MayBeAboutWhatARightFunctionIsFreeToDo) {
    EXPECT_EQ(score_of("def signe(n): return int(n > 0.9) - (n < 0)\nassert signe(0.5) == 0"),
              "sound 0");
}

TEST(OwnTests, CanCatchEveryBugOfTheBineroAssignment) {
    const OwnTests tests =
        *mark_source("binero", pupil_named("binero", "well-tested").source).own_tests;
    EXPECT_TRUE(tests.sound);
    EXPECT_EQ(tests.caught(), tests.bugs) << tests.missed.front().text();
}

}  // namespace
}  // namespace marelle::marking

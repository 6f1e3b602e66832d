// What people are shown of a report, in the page, the terminal and on a sheet.

#include "marking/report/shown.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "marking/fixtures.hpp"
#include "marking/report/passage.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string right_double = "def double(n):\n    return 2 * n\n";
const std::string double_bug = part("bug", "# Below zero?\n# - 2 * n\n# + 2 * abs(n)");

std::string model_of(const SharedSuite& suite) {
    return main_source(suite->exercise, Language::english, Edition::solution);
}

/// The letters of what is asked: docstrings, tests, comments.
std::string asked_in(const std::string& french, const std::string& english = "") {
    const Asked asked = asked_by({.statement = {french, english}});
    return std::string(asked.docstrings ? "d" : "") + (asked.tests ? "t" : "") +
           (asked.comments ? "c" : "");
}

TEST(Statements, AskForWhatTheirProseSpeaksOf) {
    EXPECT_EQ(asked_in("Écris `f`.\n```python\nassert f(1)  # docstring\n```\n"), "");
    EXPECT_EQ(asked_in("Cherche comment faire.", "Find out how."), "");
    EXPECT_EQ(asked_in("Pas de docstring, ni besoin d’`assert`. Ainsi `assert f(1)` passe."), "");
    EXPECT_EQ(asked_in("", "You need no\ndocstring, but write assertions."), "t");
    EXPECT_EQ(asked_in("N'oublie pas la docstring."), "d");
    EXPECT_EQ(asked_in("Docstrings obligatoires."), "d");
    EXPECT_EQ(asked_in("Écris trois tests, avec `assert`."), "t");
    EXPECT_EQ(asked_in("Une docstring, tes assertions, et commente."), "dtc");
    EXPECT_EQ(asked_in("", "Comment your code."), "c");
}

TEST(Shown, CountsOnlyWhatIsAskedFor) {
    const SharedSuite suite = prepared(own_exercise(
        part("corr", right_double) + part("cases", "cases(double, [1, -1])") + double_bug));
    const Report report = mark_files(suite, {{"mine.py", right_double}});
    Exercise exercise = suite->exercise;
    for (const Medium medium : {Medium::page, Medium::terminal, Medium::sheet}) {
        const ShownReport shown = shown_of(exercise, report, medium);
        EXPECT_EQ(shown.own_tests, nullptr);
        EXPECT_EQ(counts_shown(report.functions[0], shown.asked).text(), "");
        EXPECT_THAT(criteria_of(exercise, report, shown.asked), IsEmpty());
    }
    exercise.statement = {"Donne une docstring et des assertions."};
    const ShownReport shown = shown_of(exercise, report, Medium::page);
    EXPECT_EQ(shown.nudges.size(), 1U);
    EXPECT_EQ(counts_shown(report.functions[0], shown.asked).text(), "no docstring, 0 assertions");
    EXPECT_EQ(criteria_of(exercise, report, shown.asked).size(), 2U);
}

TEST(Shown, StartsWithTheMistakeThatTheOthersComeFrom) {
    const std::string model = "def f(n): return g(n)\ndef e(n): return n\ndef g(n): return n\n";
    const SharedSuite suite = prepared(own_exercise(
        part("code", "def f(n): ...\ndef e(n): ...\ndef g(n): ...") + part("corr", model) +
        part("cases", "cases(f, [1])\ncases(e, [1])\ncases(g, [1])")));
    const auto first_in = [&suite](const std::string& source) {
        const Report report = mark_files(suite, {{"mine.py", source}});
        return page_report_json(suite->exercise, report, Language::english)["shown"]["first"];
    };
    EXPECT_EQ(first_in("def f(n): return g(n)\ndef e(n): ...\ndef g(n): return 0\n"), "g");
    EXPECT_EQ(first_in("def f(n): return n\ndef e(n): ...\ndef g(n): ...\n"), "e");
    EXPECT_EQ(first_in(model), "");
}

TEST(Shown, NeverBlamesTheFunctionThatIsGivenToTest) {
    const SharedSuite suite = prepared(own_exercise(
        part("exercise", "# kind: test") + part("env", right_double) + part("function double", "") +
        part("corr", "assert double(-1) == -2") + double_bug));
    const Report report = mark_files(suite, {{"mine.py", "assert double(1) == 2"}});
    EXPECT_EQ(faults_of(report), "double=wrong");
    for (const Medium medium : {Medium::page, Medium::terminal, Medium::sheet}) {
        const ShownReport shown = shown_of(suite->exercise, report, medium);
        EXPECT_THAT(shown.functions, IsEmpty());
        EXPECT_EQ(shown.nudges.size(), 1U);
    }
}

TEST(Shown, HasEachOwnTestThatFailsOnRightFunctions) {
    const SharedSuite suite = prepared(
        own_exercise(part("corr", "def root(n): return round(n ** 0.5)") +
                     part("judges", "def squares(r, n): return None if r * r == n else 'No.'") +
                     part("cases", "cases(root, [4], judge=squares)")));
    const Report report =
        mark_files(suite, {{"mine.py", "def root(n): return -round(n ** 0.5)\n"},
                           {"tests.py",
                            "from mine import *\nassert root(0) == 0\nassert root(9) == 3\n"
                            "assert root(9) == 4\nn = int(input())\nassert root(n * n) == -n\n"}});
    EXPECT_EQ(report.status, Status::passed);
    const Json tests = report_json(suite->exercise, report, Language::english)["own_tests"];
    EXPECT_EQ(
        json_line(tests["failing"]),
        json_line(parse_json(R"([{"file":"tests.py","line":3},{"file":"tests.py","line":4}])")));
    EXPECT_EQ(tests["unsound"][0]["line"], 4);
    EXPECT_THAT(tests["text"].get<std::string>(), HasSubstr("The one at line 3 of tests.py fails"));
}

TEST(Passages, EndJustAfterTheFirstLineThatDiffers) {
    const SharedSuite suite = prepared(
        own_exercise(part("corr", "def table():\n    for k in range(int(input('? '))): print(k)") +
                     part("probes", "def screen(n): return printed(table, typed=[n, 'unread'])") +
                     part("cases", "cases(table, ['40'], probe=screen)")));
    const auto example_of = [&suite](const std::string& from, const std::string& to) {
        const std::string source = replace_all(model_of(suite), from, to);
        return mark_files(suite, {{"mine.py", source}}).functions[0].example.value();
    };
    const Example wrong = example_of("print(k)", "print(k % 20)");
    const Passage passage = passage_of(wrong).value();
    EXPECT_EQ(passage.faulty, 22);
    EXPECT_EQ(passage.expected, "20");
    EXPECT_THAT(passage.lines,
                ElementsAre("11", "12", "13", "14", "15", "16", "17", "18", "19", "0", "1", "2"));
    EXPECT_EQ(wrong.dialogue.value().call, "table()");
    EXPECT_EQ(to_python(wrong.dialogue.value().typed),
              to_python(Value::list({Value::string("40")})));

    const Passage cut_short = passage_of(example_of("print(k)", "k < 1 and print(k)")).value();
    EXPECT_THAT(cut_short.lines, ElementsAre("? 40", "0", ""));
    EXPECT_EQ(cut_short.faulty, 3);
    EXPECT_EQ(cut_short.total, 2);
}

TEST(Passages, PointAtTheLineThatAConsolesJudgeBlames) {
    for (const char* name : {"maze-exit", "maze-stars"}) {
        const SharedSuite suite = suite_of(name);
        const auto blamed_after = [&suite](const std::string& from, const std::string& to) {
            const std::string source = replace_all(model_of(suite), from, to);
            const Report report = mark_files(suite, {{suite->exercise.file_name(), source}});
            const Passage passage = passage_of(report.functions.back().example.value()).value();
            return passage.lines.at(passage.faulty - passage.first);
        };
        EXPECT_THAT(blamed_after("nbr_murs += 1", "nbr_murs += 2"), testing::EndsWith(" : 2"));
        EXPECT_THAT(blamed_after("print(\"C'est un mur !\")", "pass"),
                    testing::StartsWith("Action souhaitée : "));
    }
}

}  // namespace
}  // namespace marelle::marking

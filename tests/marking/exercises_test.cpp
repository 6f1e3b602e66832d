// Reading an exercise, and what is made of it before any pupil.

#include "base/text.hpp"
#include "marking/fixtures.hpp"

namespace marelle::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Six lines.
const std::string doubling = part("code", "def double(n): ...") +
                             part("corr", "def double(n): return n + n  # the-model") +
                             part("secrets", "assert double(4321) == 8642");

std::string refusal_of(const std::string& source) {
    const Result<SharedSuite> suite = own_exercise(source).and_then(
        [](const Exercise& exercise) { return prepare(exercise, sandbox()); });
    return suite ? "accepted" : suite.error().text();
}

std::string all_of(const std::vector<TextFile>& files) {
    std::string text;
    for (const TextFile& file : files) {
        text += file.path + '\n' + file.text;
    }
    return text;
}

class EachBuiltIn : public testing::TestWithParam<std::string> {};

TEST_P(EachBuiltIn, PassesItsCheck) {
    const Result<std::vector<Finding>> findings = check_exercise(suite_of(GetParam()), sandbox());
    for (const Finding& finding : findings.value()) {
        EXPECT_TRUE(finding.ok) << finding.text.text();
    }
}

TEST_P(EachBuiltIn, IsWholeInBothLanguages) {
    const Exercise exercise = exercise_named(GetParam());
    for (const Wording& text : {exercise.statement, exercise.title, exercise.programme}) {
        EXPECT_FALSE(text.french.empty() || text.english.empty());
    }
    for (const Function& function : exercise.functions) {
        EXPECT_EQ(function.hints.size(), 3) << function.name;
    }
    EXPECT_GT(exercise.order * exercise.minutes, 0);
    EXPECT_TRUE(exercise.kind == ExerciseKind::bot || !exercise.bugs.empty());
    EXPECT_THAT(all_of(handout(exercise, Language::french)),
                Not(testing::ContainsRegex("# (fr|en)[:\n]")));
}

INSTANTIATE_TEST_SUITE_P(Course, EachBuiltIn, testing::ValuesIn(built_in_names()),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

TEST(Sections, AreReadAsTheThemeWritesThem) {
    const Exercise exercise =
        own_exercise(
            "\xEF\xBB\xBF# --- PYODIDE:ignore --- #\r\nnot Python\r\n"
            "#---------PMT : corr---------#\r\ndef a(): pass\r\ndef b(): pass # en\r\n"
            "# --- PYODIDE:ignore --- #\r\n\"\"\" # --- PMT:REM --- #\r\n# Title\r\n"
            "# - PYODIDE:tests - #\r\nassert b() is None\r\n# --- PYODIDE:cases --- #\r\n?")
            .value();
    EXPECT_THAT(exercise.function_names(), ElementsAre("b"));
    EXPECT_EQ(exercise.python("corr"), "\n\n\ndef a(): pass\ndef b(): pass # en\n");
    EXPECT_EQ(exercise.section("cases").text, "");
    EXPECT_EQ(exercise.file_name(), "mine.py");
}

TEST(TheHeader, AndTheHintsAreRead) {
    const Exercise exercise =
        own_exercise(
            doubling +
                part("exercise",
                     "# Kind : mend\n# title fr: Le double\n"
                     "# title en: Twice\n# game: maze\n# files: a/b.csv") +
                part("function double", "# points: 3\n# fr: un\n#   deux\n# en: one\n# ok"),
            {{"a/b.csv", "1;2\n"}, {"corrige.py", "the-model"}})
            .value();
    EXPECT_EQ(exercise.kind, ExerciseKind::mend);
    EXPECT_EQ(exercise.title.in(Language::english), "Twice");
    EXPECT_EQ(exercise.board->name, "maze");
    EXPECT_EQ(exercise.functions[0].points, 3);
    EXPECT_EQ(exercise.functions[0].hints[0].french, "un deux");
    EXPECT_EQ(exercise.functions[0].hints[1].english, "ok");
    EXPECT_THAT(all_of(handout(exercise, Language::english)), HasSubstr("a/b.csv\n1;2\n"));
    EXPECT_THAT(all_of(handout(exercise, Language::english)), Not(HasSubstr("the-model")));
}

TEST(AFault, IsRefusedWithItsSectionAndLine) {
    const std::vector<std::array<std::string, 4>> faults{
        {"tets", "", "7", "no section has this name"},
        {"corr", "", "7", "already given at line 3"},
        {"exercise", "# kind: essay", "8", "one of: write complete"},
        {"exercise", "# colour: red", "8", "“colour” is not a key"},
        {"exercise", "# format: 2", "8", "needs a later Marelle"},
        {"exercise", "# files: ../notes.txt", "8", "is not beside"},
        {"exercise", "# files: exercise.py", "7", "cannot be handed out"},
        {"function triple", "", "7", "no function triple"},
        {"function double", "# fr: a\n# fr: b\n# en: c", "7", "2 sentences in French"},
        {"bug", "# Hm\n# - n * n\n# + n", "9", "is not in the code"},
        {"bug", "# Hm\n# - n\n# + 2", "9", "several times"},
        {"bug", "# Hm\n# - n + n\n# + n +", "7", "SyntaxError"},
        {"tests", "x = 1\nassert double(", "9", "SyntaxError"},
        {"tests", "## {{ snippets:checks }}", "8", "in another file"},
        {"env", "def f():\n    from js import document", "9", "the module js"},
        {"env", "import no_such_package", "8", "the module no_such_package"},
        {"env", "1 / 0", "8", "ZeroDivisionError"},
        {"env", "while True: pass", "8", "does not end"},
        {"cases", "cases(double, stock('no.such'))", "8", "no.such is not"},
        {"cases", "\ncases(double, [1], judge='no.such')", "9", "no judge or board called no.such"},
        {"cases", "cases(double, [1], judge='maze.route')", "8", "maze.route does not accept"},
        {"cases", "cases(double, [object()])", "8", "is an object"},
        {"cases", "cases(double, [1], judge=lambda *_: 'no')", "8", "<lambda> is not"}};
    for (const auto& [section, lines, line, cause] : faults) {
        EXPECT_THAT(refusal_of(doubling + part(section, lines)),
                    testing::AllOf(HasSubstr("ine " + line + ": in the section “" + section),
                                   HasSubstr(cause)));
    }
    EXPECT_THAT(refusal_of("def f(): pass\n"), HasSubstr("no exercise here"));
    EXPECT_THAT(refusal_of(part("corr", "x = 1")), HasSubstr("nothing to try"));
}

TEST(ThePupilsCopy, LoadsAgainAndHoldsNoSecret) {
    const Exercise whole = own_exercise(doubling + part("tests", "assert double(1) == 2") +
                                            part("function double", "# Add."),
                                        {{"enonce.md", "# Doubler\n"}})
                               .value();
    std::vector<Entry> entries;
    for (const TextFile& file : pupils_copy(whole)) {
        EXPECT_THAT(file.text, Not(testing::ContainsRegex("the-model|4321")));
        entries.push_back({file.path, file.text});
    }
    const SharedSuite copy = prepared(load_exercise("any.zip", entries, protocol::game_services()));
    EXPECT_TRUE(copy->exercise.is_pupils_copy);
    EXPECT_FALSE(whole.is_pupils_copy);
    EXPECT_EQ(copy->exercise.title.french, "Doubler");
    EXPECT_EQ(copy->exercise.functions[0].hints[0].french, "Add.");
    EXPECT_EQ(faults_of(mark_files(copy, {{"mine.py", "def double(n): return 2"}})), "");
    EXPECT_EQ(faults_of(mark_files(copy, {{"mine.py", "def double(n): return 3"}})),
              "double=wrong");
}

TEST(APupilsJob, HoldsNeitherTheModelNorAnExpectedValue) {
    const SharedSuite suite =
        prepared(own_exercise(doubling + part("tests", "assert double('ab') == 'abab'") +
                              part("cases", "cases(double, ['xyz'])")));
    // The pupil returns all the text that it can reach from its interpreter.
    const Report report = mark_files(suite, {{"mine.py", R"(import sys
def double(n):
    frame = sys._getframe()
    while "job_text" not in frame.f_locals: frame = frame.f_back
    job = frame.f_locals["job"]
    seen = repr({**job, "given_tests": ""}) + bytes.fromhex(job["tests"]).decode("latin-1")
    return [word for word in ("xyz", "xyz" + n, "the-" + n[:0] + "model", "ab" + n[:0] + "ab") if word in seen]
)"}});
    EXPECT_EQ(to_python(*report.functions[0].example->got), R"(["xyz"])");
}

}  // namespace
}  // namespace marelle::marking

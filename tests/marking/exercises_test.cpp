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
    EXPECT_THAT(suite_of(GetParam())->exercise.withheld, testing::IsEmpty());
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
    EXPECT_EQ(exercise.python(SectionKind::corr), "\n\n\ndef a(): pass\ndef b(): pass # en\n");
    EXPECT_EQ(exercise.section(SectionKind::cases).text, "");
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

TEST(AnUnsoundExercise, FailsItsCheckAndMarksNobody) {
    const std::vector<std::array<std::string, 3>> flaws{
        {"def essaie():\n    assert double(1) == 2", "9", "never reaches"},
        {"def essaie():\n    if double(1) != 2: assert False", "9", "never reaches"},
        {"for n in []: assert double(n)", "8", "never reaches"},
        {"assert (double(1) == 2, 'two')", "8", "always holds"},
        {"assert double(3), 6", "8", "does not compare"},
        {"double(3) == 6\nassert double(1) == 2", "8", "does not compare"},
        {"def double(n): return 2 * n", "8", "defines double again"},
        {"x = double(1)\ndef double(n): return x * n", "9", "defines double again"},
        {"try: double(None); assert 1 < 0\nexcept TypeError: pass", "8", "`assert False`"},
        {"import pytest\ndef test(capsys): assert double(1)", "9", "pytest.fixture (capsys)"},
        {"assert double(1) == 3", "8", "model answer fails"},
        {"double()", "8", "stops on the model"}};
    for (const auto& [tests, line, cause] : flaws) {
        const SharedSuite suite = prepared(own_exercise(doubling + part("tests", tests)));
        EXPECT_FALSE(all_ok(check_exercise(suite, sandbox()).value())) << tests;
        const Result<Report> report = mark_one(suite, sandbox(), {.sources = {{"mine.py", ""}}});
        ASSERT_FALSE(report) << tests;
        EXPECT_THAT(
            report.error().text(),
            testing::AllOf(HasSubstr("ine " + line + ": in the section “tests"), HasSubstr(cause)));
    }
    const SharedSuite idle =
        prepared(own_exercise(part("corr", "x = 1") + part("secrets", "print(x)")));
    EXPECT_THAT(check_soundness(*idle).error().text(), HasSubstr("it has no assertion"));
}

TEST(AHeading, ThatOnlyLooksLikeOneIsRefused) {
    const auto with_line = [](const std::string& line) {
        return refusal_of(doubling + part("tests", line + "\nassert double(1) == 2"));
    };
    for (const char* line :
         {"# PYODIDE:secrets", "# --- PYODIDE secrets --- #", "--- PMT:corr ---",
          "# === pyodide_secrets ===", "# ––– PYODIDE:secrets ––– #", "# --- PYODID:secrets --- #",
          "# --- secrets --- #", "x = 1  # --- PYODIDE:secrets --- #"}) {
        EXPECT_THAT(with_line(line), HasSubstr("ine 8: `" + std::string(line) + "` looks like"));
    }
    for (const char* line : {"# Pyodide est lent", "# --- tests ---", "# pas de secrets"}) {
        EXPECT_EQ(with_line(line), "accepted");
    }
    EXPECT_THAT(refusal_of("assert double(1) == 2\n" + doubling),
                HasSubstr("before the first section"));
}

TEST(TheHandout, HasOnlyWhatPupilsMeetOfEnv) {
    const std::string env = R"(import math
# The reference.
@staticmethod
def solution(n): return _decale(n)
def _decale(n): return n << 1
ATTENDUS = []
for n in range(3):
    v = _decale(n)
    ATTENDUS.append(v)
def aide(n): return n
def libre(): pass
BASE = 2
)";
    const Exercise exercise =
        own_exercise(part("env", env) + part("code", "def double(n): ...") +
                         part("corr", "def double(n): return BASE * aide(n)") +
                         part("secrets", "assert double(1) == solution(1) == ATTENDUS[1]"),
                     {{"enonce.md", "Trouve la solution, avec aide et v."}})
            .value();
    EXPECT_EQ(exercise.shared_env, "import math\ndef aide(n): return n\ndef libre(): pass\n");
    for (const auto& files : {handout(exercise, Language::french), pupils_copy(exercise)}) {
        EXPECT_THAT(all_of(files), Not(testing::ContainsRegex("_decale|reference|ATTENDUS|BASE")));
    }
}

TEST(ThreeFiles, MakeAnExercise) {
    const std::string header = "# --- HDR --- #\nK = 2\n# --- HDR --- #\n";
    const SharedSuite suite = prepared(load_exercise(
        "folder",
        {{"exo.py", header + "def f(n): ...  # K\n\n# Tests\nassert f(0) == 0\n"},
         {"exo_corr.py", header + "def f(n): return K * n\n"},
         {"exo_test.py", "assert f(4321) == 8642\n"},
         {"sujet.md",
          "---\ntitle: Le double\n---\n{{ IDE('autre') }}\n{{ IDE('exo', SANS = \"sum\") }}"}},
        protocol::game_services()));
    EXPECT_EQ(suite->exercise.title.french, "Le double");
    EXPECT_THAT(all_of(handout(suite->exercise, Language::french)),
                testing::AllOf(HasSubstr("f(0) == 0"), HasSubstr("K = 2"), Not(HasSubstr("4321"))));
    const auto faults = [&](const char* f) {
        return faults_of(mark_files(suite, {{"exo.py", f}}));
    };
    EXPECT_EQ(faults("def f(n): return n + n"), "");
    EXPECT_EQ(faults("def f(n): return 0"), "f=wrong");
    EXPECT_EQ(faults("def f(n): return sum([n, n])"), "f=wrong");
}

TEST(AGivenFile, MayBeBytes) {
    const std::string bytes("\x89PNG\r\n\0\xFF", 8);
    const std::string model = "def f(): return list(open('a.png', 'rb').read()[4:])";
    const SharedSuite suite =
        prepared(own_exercise(part("exercise", "# files: a.png") + part("corr", model) +
                                  part("tests", "assert f() == [13, 10, 0, 255]"),
                              {{"a.png", bytes}}));
    EXPECT_THAT(all_of(handout(suite->exercise, Language::french)), HasSubstr(bytes));
    EXPECT_EQ(faults_of(mark_files(suite, {{"dossier/mine.py", model}})), "");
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
        prepared(own_exercise(doubling + part("tests", "assert double('az') == 'azaz'") +
                              part("cases", "cases(double, ['xyz'])")));
    // The pupil returns all the text that it can reach from its interpreter.
    const Report report = mark_files(suite, {{"mine.py", R"(import sys
def double(n):
    frame = sys._getframe()
    while "job_text" not in frame.f_locals: frame = frame.f_back
    job = frame.f_locals["job"]
    seen = repr({**job, "given_tests": ""}) + bytes.fromhex(job["tests"]).decode("latin-1")
    return [word for word in ("xyz", "xyz" + n, "the-" + n[:0] + "model", "az" + n[:0] + "az") if word in seen]
)"}});
    EXPECT_EQ(to_python(*report.functions[0].example->got), R"(["xyz"])");
}

}  // namespace
}  // namespace marelle::marking

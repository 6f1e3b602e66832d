// How a teacher's assertions and cases judge a pupil.

#include "marking/fixtures.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;

/// An exercise whose model answer passes.
class Teacher {
public:
    Teacher(const std::string& model, const std::string& tests, const std::string& more = "")
        : suite_(prepared(own_exercise(part("corr", model) + part("secrets", tests) + more))) {
        EXPECT_EQ(faults_of(mark(model)), "") << said_of(mark(model));
    }

    Report mark(const std::string& source) const {
        return mark_files(suite_, {{"mine.py", source}});
    }

    /// `call|expected|got` for the first function that fails.
    std::string example(const std::string& source) const {
        for (const FunctionReport& function : mark(source).functions) {
            if (const std::optional<Example>& found = function.example) {
                return python_call_of(function) + '|' + to_python(found->call.expected) + '|' +
                       to_python(found->got.value_or(Value{}));
            }
        }
        return "none";
    }

private:
    SharedSuite suite_;
};

const std::string anything = "class Tout(dict):\n    def __eq__(self, other): return True\n";

TEST(AnAssertion, IsReportedAsACallWithItsValues) {
    const Teacher teacher("def f(t, k=1): return {'a': {k}, 2: (sum(t) / 4, 2 ** 70)}",
                          "for n in (1, 2):\n    assert f([n, 2 - n], k=3) == "
                          "{'a': {3}, 2: (0.5, 1180591620717411303424)}");
    EXPECT_EQ(teacher.example("def f(t, k): t.clear(); return 0.25"),
              R"(f([1, 1], k=3)|{"a": {3}, 2: (0.5, 1180591620717411303424)}|0.25)");
}

TEST(AnAssertion, MayTakeAnyUsualForm) {
    const std::string sorts = "def tri(t): t.sort()";
    EXPECT_EQ(Teacher(sorts, "t = [2, 1]\ntri(t)\nassert t == [1, 2]").example("def tri(t): 0"),
              "t|[1, 2]|[2, 1]");
    const std::string even = "def pair(n): return n % 2 == 0";
    const std::string lazy = "def pair(n): return 1";
    EXPECT_EQ(Teacher(even, "v = pair(2)\nassert v is True").example(lazy), "pair(2)|True|1");
    EXPECT_EQ(Teacher(even, "assert pair(2) and not pair(3)").example(lazy), "pair(3)|False|1");
    EXPECT_EQ(
        Teacher(even, "@auto_run\ndef t():\n    for n in range(9): assert (n % 2 < 1) == pair(n)")
            .example(lazy),
        "pair(1)|False|1");
    EXPECT_THAT(said_of(Teacher(even, "n = 3\nassert pair(n) < 1, f'{n} is odd'").mark(lazy)),
                HasSubstr("3 is odd"));
    EXPECT_EQ(faults_of(Teacher(even, "check(pair(3), False)",
                                part("env", "def check(a, b): assert a == b"))
                            .mark(lazy)),
              "pair=wrong");
}

TEST(AnAssertion, MayExpectAnException) {
    const Teacher teacher(
        "def f(n):\n    assert n > 0",
        "try:\n    f(0)\nexcept AssertionError:\n    pass\nelse:\n    assert False");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): pass")), "f=wrong");
}

TEST(AnAssertion, MayBeAboutObjectsOrAWholeProgram) {
    const std::string point =
        "class P:\n    def __init__(self, x): self.x = x\n"
        "    def __eq__(self, o): return self.x == getattr(o, 'x', o)\n";
    const Teacher objects("def f(p): return P(p.x + 1)",
                          "assert f(P(1)) == P(2)\nassert f(P(2)) == 3", part("env", point));
    EXPECT_EQ(objects.example("def f(p): return p"), "f(<P x=1>)|<P x=2>|<P x=1>");
    const Teacher program("total = 6", "assert 'total' in globals()\nassert total == 6");
    EXPECT_EQ(program.example("total = 5"), "total|6|5");
}

TEST(AModel, MayBuildTablesAndAskForInputAtItsTopLevel) {
    const std::string model =
        "T = []\nfor k in range(3): T.append(k * k)\nn = input()\ndef f(k): return T[k]\n";
    const Report report = Teacher(model, "assert f(2) == 4").mark(model + "assert f(1) == 1");
    EXPECT_EQ(report.own_tests->count, 1);
    EXPECT_TRUE(report.own_tests->sound);
}

TEST(AnObjectThatEqualsAnything, NeverPasses) {
    for (const char* test : {"assert f() == [{1: 2}]", "x = [{1: 2}]\nassert f() == x",
                             "assert {1: 2} in f()", "check(f(), [{1: 2}])"}) {
        const Teacher teacher("def f(): return [{1: 2}]", test,
                              part("env", "def check(a, b): assert a == b"));
        EXPECT_EQ(faults_of(teacher.mark(anything + "def f(): return [Tout()]")), "f=wrong")
            << test;
    }
}

TEST(ThePupilsNames, NeitherBreakNorDecideATest) {
    const Teacher teacher("def f(n): return n / 2",
                          "for n in range(3): assert abs(f(n) - n / 2) < 0.1");
    EXPECT_EQ(faults_of(teacher.mark("range = abs = 0\ndef f(n): return n * 0.5")), "");
    EXPECT_EQ(faults_of(teacher.mark("def abs(x): return 0\ndef f(n): return 9")), "f=wrong");
}

TEST(OneFunctionsFailure, DoesNotCostAnother) {
    const std::string g = "\ndef g(): return 2";
    const Teacher teacher("def f(): return 1" + g,
                          "assert f() == 1\nassert f() > 0\nassert g() == 2");
    EXPECT_EQ(faults_of(teacher.mark("def f():\n    while True: pass" + g)), "f=too_slow");
    EXPECT_EQ(faults_of(teacher.mark("def f(): return 1 / 0" + g)), "f=raised");
    EXPECT_EQ(faults_of(teacher.mark("def f(): ..." + g)), "f=missing");
    EXPECT_EQ(faults_of(teacher.mark(g)), "f=missing");
}

TEST(TestsThatAreCutShort, DoNotPass) {
    const Teacher teacher("def f(): return [1]", "for x in f(): assert x == 1");
    EXPECT_EQ(faults_of(teacher.mark("def f(): return []")), "f=wrong");
    EXPECT_EQ(faults_of(teacher.mark("import os\ndef f(): os._exit(0)")), "f=raised");
    const std::string forger = R"(import os
def f():
    send = globals()["__marelle_tests__"].send
    send({"event": "seen", "rank": 0, "holds": True, "got": True})
    send({"event": "end"})
    os._exit(0)
)";
    EXPECT_EQ(faults_of(Teacher("def f(): return 7", "assert f() == 7").mark(forger)), "f=wrong");
}

TEST(Cases, TakeAnyAnswerThatTheirJudgeDoes) {
    const Teacher teacher(
        "def diviseur(n): return next(d for d in range(2, n + 1) if n % d == 0)", "",
        part("judges",
             "def divise(d, n): return None if d > 1 and n % d == 0 else ('Non.', 'No.')") +
            part("cases", "cases(diviseur, range(2, 12), judge=divise, hide_expected=True)"));
    EXPECT_EQ(faults_of(teacher.mark("def diviseur(n): return n")), "");
    const FunctionReport wrong = teacher.mark("def diviseur(n): return 2").functions[0];
    EXPECT_EQ(wrong.fault.rule.text(Language::french), "Non.");
    EXPECT_EQ(wrong.passed_cases, 5);
    EXPECT_EQ(teacher.example("def diviseur(n): return 2"), "diviseur(3)|None|2");
    EXPECT_THAT(said_of(teacher.mark("def diviseur(n): return 'a'")),
                HasSubstr("not have the form"));
}

TEST(Cases, WantArgumentsLeftAsTheModelLeavesThem) {
    const Teacher teacher("def tri(t): t.sort()", "", part("cases", "cases(tri, [[1], [2, 1]])"));
    EXPECT_THAT(said_of(teacher.mark("def tri(t): sorted(t)")),
                HasSubstr("must leave its argument as [1, 2]"));
}

TEST(Cases, AllowForRounding) {
    const Teacher teacher("def f(x): return x * 3", "", part("cases", "cases(f, [0.1])"));
    EXPECT_EQ(faults_of(teacher.mark("def f(x): return 0.3")), "");
    EXPECT_EQ(faults_of(teacher.mark("def f(x): return 0.3001")), "f=wrong");
}

}  // namespace
}  // namespace marelle::marking

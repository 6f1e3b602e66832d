// How a teacher's assertions and cases judge a pupil.

#include "marking/teacher.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;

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
    EXPECT_EQ(program.example("if __name__ == '__main__':\n    total = 6"), "none");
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

TEST(ThePupilsNames, AreNotTheTests) {
    const Teacher teacher(
        "def f(n): return n + n",
        "for k in range(5):\n    attendu = k * 2\n    assert f(k) - attendu == 0");
    EXPECT_EQ(faults_of(teacher.mark("k = 2\ndef f(n): return k * n")), "");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): return attendu")), "f=raised");
}

TEST(ThePupilsNames, ReplaceNeitherAnExampleNorWhatEnvUses) {
    const std::string start = "import math\nexemple = [3, 4]\n";
    const Teacher teacher(start + "def f(t): return plus_grand(t)",
                          "assert f(exemple) == math.sqrt(16)\nassert f(NOTES) == 9",
                          part("code", start + "def f(t): ...  # plus_grand(t)") +
                              part("env", "NOTES = [9, 1]\ndef plus_grand(t): return max(t)"));
    EXPECT_EQ(faults_of(teacher.mark("exemple = NOTES = max = 0\nf = plus_grand")), "");
}

TEST(TheExercisesNames, AreStillShared) {
    const Teacher counting("def f(): return essai() + essai()",
                           "appels = 0\nf()\nassert appels == 2",
                           part("env",
                                "appels = 7\ndef essai():\n    global appels\n"
                                "    appels += 1\n    return 1"));
    EXPECT_EQ(faults_of(counting.mark("def f(): return 2 * essai()")), "f=wrong");
    const Teacher typing("def f(): return int(input()) + 1",
                         "def input(): return '4'\nassert f() == 5");
    EXPECT_EQ(faults_of(typing.mark("def f(): return int(input())")), "f=wrong");
    const Teacher piping("def f(): return int(input('n ?')) + 1",
                         "import io, sys\nsys.stdin = io.StringIO('4')\nassert f() == 5");
    EXPECT_EQ(faults_of(piping.mark("def f(): return int(input())")), "f=wrong");
}

TEST(EveryKindOfTest, RunsAndCanFail) {
    const std::string unit = "import unittest\nclass T(unittest.TestCase):\n    def test(self):\n";
    const std::string equal = unit + "        self.assertEqual(f(3), 6)\n";
    for (const std::string& test : std::vector<std::string>{
             equal,
             equal + "unittest.main()",
             equal + "unittest.main(argv=['x'], exit=False)",
             equal + "r = unittest.TextTestRunner().run(T('test'))\nassert r.testsRun == 1",
             unit + "        self.assertIn(f(3), [6])",
             unit + "        with self.assertRaises(ZeroDivisionError): 1 / (f(3) - 6)",
             unit + "        for n in (2, 3):\n            with self.subTest():\n"
                    "                if f(n) != 2 * n: self.fail('no')",
             "def test_a():\n    assert f(3) == 6",
             "class TestA:\n    def test_a(self): assert f(3) == 6",
             "if __name__ == '__main__':\n    assert f(3) == 6",
             ("import asyncio\n@auto_run\nasync def _():\n"
              "    await asyncio.sleep(9)\n    assert f(3) == 6"),
             "async def g(): return f(3)\nassert await g() == 6",
             "'''\n>>> f(3)\n6\n'''\nimport doctest\ndoctest.testmod()",
             "'''\n>>> [0, f(3)]  # doctest: +ELLIPSIS\n[..., 6]\n'''",
             "try:\n    assert f(3) == 6\nexcept:\n    print('no')",
             "if f(3) != 6: raise AssertionError",
             "benchmark = (['f(3) == 6'],)",
             ("def test(): assert f(3) == 6\n# --- PYODIDE:tests --- #\n"
              "def test(): assert f(2) == 4\ntest()"),
             "assert f(2) == 4\n# --- PYODIDE:post --- #\nassert f(3) == 6",
             "assert f(2) == 4\n# --- PYODIDE:secret --- #\nassert f(3) == 6",
             "essaie(f(3), 6)\n" + part("env",
                                        "def essaie(a, b):\n    try: assert a == b\n"
                                        "    except AssertionError: print('no')")}) {
        SCOPED_TRACE(test);
        EXPECT_EQ(faults_of(Teacher("def f(n): return 2 * n", test).mark("def f(n): return 4")),
                  "f=wrong");
    }
}

TEST(TestsForPytest, RunAndCanFail) {
    for (const char* test :
         {"def test_a(): assert f(3) == pytest.approx(6.000001)",
          "assert {1: f(3)} == pytest.approx({1: 6.4}, abs=0.5)",
          "def test_a():\n    with pytest.raises(ZeroDivisionError, match='zero'): 1 / (f(3) - 6)",
          "def test_a():\n    if f(3) != 6: pytest.fail('no')",
          ("@pytest.mark.parametrize('n, twice', [(2, 4), pytest.param(3, 6, id='three')])\n"
           "def test_a(n, twice): assert f(n) == twice\npytest.main([__file__])"),
          ("class TestA:\n    def setup_method(self): self.k = 2\n"
           "    @pytest.mark.parametrize('n', [2, 3])\n"
           "    def test_a(self, n): assert f(n) == self.k * n")}) {
        SCOPED_TRACE(test);
        const Teacher teacher("def f(n): return 2 * n", std::string("import pytest\n") + test);
        EXPECT_EQ(faults_of(teacher.mark("def f(n): return 4")), "f=wrong");
    }
}

TEST(ATest, MayWrapAFunctionToCountItsCalls) {
    const Teacher teacher("def f(n): return n and n + f(n - 1)",
                          "ancienne, appels = f, []\ndef f(n):\n    appels.append(n)\n"
                          "    return ancienne(n)\nassert f(4) == 10\nassert len(appels) > 3");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): return n if n < 2 else f(n - 1) + n")), "");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): return n * (n + 1) // 2")), "f=wrong");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): return n and 1 + f(n - 1)")), "f=wrong");
}

TEST(TheStartersDoctests, CountThoughThePupilRemovesThem) {
    const std::string head = "def f(n):\n    '''\n    >>> f(3)\n    6\n    '''\n";
    const Teacher teacher(head + "    return 2 * n", "import doctest\ndoctest.testmod()",
                          part("code", head));
    EXPECT_EQ(teacher.example("def f(n): return 4"), R"(f(3)|"6\n"|"4\n")");
}

TEST(APupilsOwnUnittest, IsNotTheTeachers) {
    const std::string unit =
        "import unittest\nclass Essais(unittest.TestCase):\n    def test(self): ";
    const Teacher teacher("def f(): return 1", unit + "self.assertTrue(f())\nunittest.main()");
    EXPECT_EQ(faults_of(teacher.mark("def f(): return 1\n" + replace_all(unit, "Essais", "Mes") +
                                     "1 / 0")),
              "");
}

TEST(ATest, MayReadWhatWasPrinted) {
    const Teacher teacher("def f(n): print('ab' * n)",
                          "import sys\nf(900)\nassert sys.stdout.getvalue() == 'ab' * 900 + '\\n'");
    EXPECT_EQ(faults_of(teacher.mark("print('Bonjour')\ndef f(n): print('ab' * n)")), "");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): print('ab' * 899)")), "f=wrong");
    const Teacher program("print('é')", "assert ecran() == 'é\\n'",
                          part("env", "import sys\ndef ecran(): return sys.stdout.getvalue()"));
    for (const char* source :
         {"import sys\nfor n in 'é\\n'.encode(): sys.stdout.buffer.write(bytes([n]))",
          "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, "
          "'utf-8')\nprint('é')"}) {
        EXPECT_EQ(faults_of(program.mark(source)), "") << source;
    }
}

TEST(AnExpectedValue, ThatATestWorksOutStaysBehind) {
    const Teacher teacher("def f(n): return 2 * n",
                          "for k in range(5):\n    attendu = _juste(k)\n    assert f(k) == attendu",
                          part("env", "def _juste(n): return n << 1"));
    const Suite& suite = *teacher.suite();
    EXPECT_THAT(suite.tests, testing::Not(HasSubstr("617474656e6475"))) << "attendu";
    EXPECT_THAT(suite.env, testing::Not(HasSubstr("5f6a75737465"))) << "_juste";
    EXPECT_EQ(teacher.example(
                  "import sys\ndef f(n): return sys._getframe(2).f_globals.get('attendu', 0)"),
              "f(1)|2|0");
    EXPECT_EQ(
        faults_of(teacher.mark("import os\ndef f(n): return 2 * n if n < 4 else os._exit(0)")),
        "f=raised");
}

TEST(ATestThatLooksAtAResult, StaysAsItIs) {
    const Teacher teacher(
        "def f(n): return [n]",
        "for k in range(3):\n    r = f(k)\n    if isinstance(r, tuple): r = list(r)\n"
        "    assert r == [k + 0]");
    EXPECT_EQ(faults_of(teacher.mark("def f(n): return (n,)")), "");
}

TEST(WhatIsForbidden, FailsTheFunctionThatUsesIt) {
    const Teacher teacher("def f(t): return t[-1]\ndef g(t): return t[0]",
                          "assert f([1, 2]) == 2\nassert g([1, 2]) == 1",
                          part("exercise", "# forbidden: max, .sort, heapq, AST: while"));
    const auto faults = [&](const std::string& f) {
        return faults_of(teacher.mark(f + "\ndef g(t): return t[0]"));
    };
    for (const char* f :
         {"def f(t): return max(t)", "m = max\ndef f(t): return m(t)",
          "def aide(t): t.sort(); return t\ndef f(t): return aide(t)[-1]",
          "from heapq import nlargest as n\ndef f(t): return n(1, t)[0]",
          "from heapq import *\ndef f(t): return nlargest(1, t)[0]",
          "def f(t, max=max): return max(t)", "def f(t): return max([max for max in t])",
          "def f(t):\n    def aide(max): return max\n    return aide(max(t))",
          "def f(t): return eval('max(t)')", "def f(t):\n    while t: return t[-1]"}) {
        EXPECT_EQ(faults(f), "f=wrong") << f;
    }
    for (const char* f :
         {"def f(t):\n    max = t[-1]  # no while\n    return max",
          "def f(t): return [max for max in t][-1]", "def f(t, max=-1): return (lambda: t[max])()",
          "def max(t): return t[-1]\ndef f(t): return max(t)",
          "def f(t): return t[-1]\nassert f([3]) == max([3])"}) {
        EXPECT_EQ(faults(f), "") << f;
    }
    const FunctionReport first = teacher.mark("\ndef f(t): return max(t)").functions[0];
    EXPECT_EQ(first.fault.rule.text(), "It uses `max` at line 2, which this exercise forbids.");
    EXPECT_EQ(first.passed_cases, 0);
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

TEST(OneFunctionsFailure, IsNotPutOnTheOneCalledLast) {
    for (const char* test : {"r = f()\ns = g()\nassert len(r) == 1\nassert s == 2",
                             "assert g() == 2\n'''\n>>> f()\n[1]\n'''"}) {
        const std::string g = "\ndef g(): return 2";
        EXPECT_EQ(
            faults_of(Teacher("def f(): return [1]" + g, test).mark("def f(): return []" + g)),
            "f=wrong")
            << test;
    }
}

TEST(TestsThatAreCutShort, DoNotPass) {
    const Teacher teacher("def f(): return [1]", "for x in f(): assert x == 1");
    EXPECT_EQ(faults_of(teacher.mark("def f(): return []")), "f=wrong");
    EXPECT_EQ(faults_of(teacher.mark("import os\ndef f(): os._exit(0)")), "f=raised");
    const std::string forger = R"(import os
def f():
    send = __import__("__main__").__marelle_tests__.send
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

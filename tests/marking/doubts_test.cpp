// A pupil's program runs as it does on their computer, or else it is not judged.

#include "marking/hand_ins/notebook.hpp"
#include "marking/run/marking.hpp"
#include "marking/teacher.hpp"

namespace marelle::marking {
namespace {

using testing::HasSubstr;

const Teacher& teacher_of_two() {
    static const Teacher teacher("def f(n): return 2 * n\ndef g(n): return n", "assert g(1) == 1",
                                 part("cases", "cases(f, range(40))\ncases(g, range(3))"));
    return teacher;
}

const std::string right_g = "\ndef g(n): return n\n";

std::string faults_with_f(const std::string& source, std::vector<Entry> data = {}) {
    const SharedSuite& suite = teacher_of_two().suite();
    const HandIn hand_in{.sources = {{"projet/mine.py", source + right_g}},
                         .data = std::move(data)};
    return faults_of(mark_one(suite, sandbox(), hand_in).value());
}

Report mark_cells(const std::vector<std::string>& cells) {
    Json notebook;
    for (const std::string& cell : cells) {
        notebook["cells"].push_back({{"cell_type", "code"}, {"source", cell}});
    }
    return teacher_of_two().mark(python_of_notebook(notebook.dump()).value());
}

TEST(DataFiles, AreFoundAsOnThePupilsComputer) {
    const std::vector<Entry> data{{"projet/deux.txt", "2 \xE9t\xE9\r\n"}, {"Data/Deux.bin", "\2"}};
    for (const char* two :
         {"int(open('deux.txt').read().split()[0])", R"(open('data\\deux.BIN', 'rb').read()[0])",
          "len(open('C:/Users/zoe/deux.txt').read().split())",
          R"(os.path.exists('C:\\Users\\Deux.txt') + os.path.isfile('data/deux.bin'))",
          "2 + os.path.exists('../Data/deux.txt') + os.path.exists('trois.txt')",
          R"((print(2, file=open('D:\\a.txt', 'w')), int(open('D:\\a.txt').read()))[1])",
          "(print(2, file=open('/Users/zoe/a.txt', 'w')), int(open('/Users/zoe/a.txt').read()))[1]",
          "len(pathlib.Path(__file__).with_name('deux.txt').read_text().split())"}) {
        EXPECT_EQ(
            faults_with_f(
                "import os, pathlib\nK = " + std::string(two) + "\ndef f(n): return K * n", data),
            "")
            << two;
    }
}

TEST(DataFiles, ThatTheExerciseDealsWithAreNoLimit) {
    const std::string writes = "def ecrit(nom): print('x', file=open(nom, 'w'))\n";
    const std::string reads = "def lit(nom): return open(nom).read()\n";
    const Teacher teacher(writes + reads,
                          "ecrit('a.txt')\nassert open('a.txt').read() == 'x\\n'\n"
                          "t = 'y' * 2\nwith open('b.txt', 'x') as f: f.write(t)\n"
                          "assert lit('b.txt') == t");
    EXPECT_EQ(faults_of(teacher.mark("def ecrit(nom): print('x')\n" + reads)), "ecrit=raised");
    EXPECT_EQ(faults_of(teacher.mark(writes + "def lit(nom): return open('c.txt').read()")),
              "lit=raised");
    const std::string needs_its_own = writes + "def lit(nom): return open('gros.txt').read()";
    const HandIn hand_in{.sources = {{"mine.py", needs_its_own}},
                         .data = {{"gros.txt", "", Error{verbatim("too large")}}}};
    EXPECT_EQ(faults_of(mark_one(teacher.suite(), sandbox(), hand_in).value()), "lit=unjudged");
}

TEST(ALimit, LeavesUnjudgedWhatDependsOnIt) {
    for (const char* source :
         {"import numpy as np\ndef f(n): return np.add(n, n)",
          "from numpy import *\ndef f(n): return add(n, n)",
          "from numpy import *\ndef f(n): zero = 0; return zeros(1)[zero] + 2 * n",
          "from matplotlib.pyplot import *\ndef f(n): return np.add(n, n)",
          "import os\ndef f(n): return n * len(os.listdir('images'))",
          "import os, sys\ndef f(n): os.isatty(sys.stdout.fileno()); return 2 * n",
          "import numba\ndef f(n): return 0\n@numba.njit\ndef f(n): return 2 * n",
          "def f(n):\n    import sympy\n    return 2 * n",
          "K = int(open('k.txt').read())\ndef f(n): return K * n",
          "T = {}\nfor n in open('n.txt'): T[int(n)] = 2 * int(n)\ndef f(n): return T.get(n)",
          "import threading\ndef f(n): threading.Thread().start(); return 2 * n",
          "import multiprocessing as m\ndef f(n): return m and 2 * n",
          "import pygame\ndef f(n): return pygame.Rect(0, 0, n, n).w * 2",
          "T = [2 * n for n in range(3 * 10**6)]\ndef f(n): return T[n]"}) {
        EXPECT_EQ(faults_with_f(source), "f=unjudged") << source;
    }
    const Report report = teacher_of_two().mark("import numpy\ndef f(n): return numpy.e" + right_g);
    EXPECT_EQ(report.status, Status::unjudged);
    EXPECT_THAT(report.functions[0].fault.rule.text(), HasSubstr("the module numpy"));
}

TEST(ALimit, ExcusesNoMistake) {
    EXPECT_EQ(faults_with_f("import numpy\ndef f(n): return 2 * n"), "");
    EXPECT_EQ(faults_with_f("import numpy\ndef f(n): return 3 * n\nprint(numpy.array(f(1)))"),
              "f=wrong");
    EXPECT_EQ(faults_with_f("import maths\ndef f(n): return maths.floor(2 * n)"), "f=raised");
    EXPECT_EQ(faults_with_f("import numpy\ndef f(n): return 7 if n else numpy.e"), "f=wrong");
    for (const char* source : {"from turtle import *\ndef f(n): fd(n); return 2 * m",
                               "from matplotlib.pyplot import *\ndef f(n): return 2 * m",
                               "from numpy import *\ndef f(n): total = 2 * n; return totl",
                               "from pygame import *\ndef f(n): return 2 * n * true",
                               "import sqrt\ndef f(n): return sqrt(4 * n * n)",
                               "import math.sqrt\ndef f(n): return math.sqrt(4 * n * n)",
                               "def f(n): nom = 'k.txt'; return n * int(open('nom').read())"}) {
        EXPECT_EQ(faults_with_f(source), "f=raised") << source;
    }
    EXPECT_EQ(faults_with_f("import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return f(n)"),
              "f=raised");
}

TEST(AStandIn, NeverCostsAPoint) {
    for (const char* use :
         {"import matplotlib.pyplot as p; figure, (a, b) = p.subplots(1, 2); a.plot([n])",
          "from termcolor import colored; print(colored(n, 'red').center(9) + '|')",
          "from colorama import Fore; print(''.join([Fore.RED, 'x']))",
          "import kandinsky as k; [k.set_pixel(x, 0, k.color(0, 0, 0)) for x in range(9000)]",
          "import pygame\n    with pygame.Surface(n) as s: print(f'{s.get_width() // 2:3}')"}) {
        EXPECT_EQ(faults_with_f("def f(n):\n    " + std::string(use) + "\n    return 2 * n"), "")
            << use;
    }
}

/// Which of the two it is depends on the Python that is installed.
TEST(NewerPython, IsRightOrUnjudged) {
    for (const char* source :
         {R"(def f(n): return int(f"{ {"a": 2 * n}["a"] }"))", "def f[T](n: T): return 2 * n",
          "def f(n): return 0\ndef f[T](n: T): return 2 * n",
          "from itertools import batched\ndef f(n): return 2 * n + len(list(batched('', 1)))",
          "def f(n):\n    try: return 2 * n\n    except KeyError, ValueError: pass"}) {
        EXPECT_THAT(faults_with_f(source), testing::AnyOf("", "f=unjudged")) << source;
    }
    for (const char* source :
         {R"(def f(n): return f"{n["a"]")", R"(def f(n) return f"{n["a"]}")"}) {
        EXPECT_EQ(faults_with_f(source), "error") << source;
    }
}

TEST(ANotebook, RunsCellByCell) {
    const std::string f = "def f(n):\n    display(n)\n    return (K * n\n            %1000)";
    for (const char* first :
         {"K = 2", "  K = 2\n  x = 0", "%%time\nK = 2", "K = %time 1 + 1", "x = !ls\nlen?\nK = 2",
          "pip install 'x\nK = 2", "x = 1\nfrom __future__ import annotations\nK = 2", ">>> K = 2",
          "import asyncio\nawait asyncio.sleep(1)\nK = 2",
          "if __name__ == '__main__':\n    K = 2"}) {
        const Report report = mark_cells({"%%html\n<b>'", first, f, right_g});
        EXPECT_EQ(report.status, Status::passed) << first << said_of(report);
        EXPECT_THAT(report.notes, testing::IsEmpty()) << first;
        EXPECT_EQ(report.comments, 0);
    }
    EXPECT_EQ(faults_of(mark_cells({"%%writefile k.py\nK = 2", "from k import K", f, right_g})),
              "");
}

TEST(ANotebook, StopsACellOnlyWhereIPythonWould) {
    const std::string f = "def f(n): return 2 * n";
    const Report stopped = mark_cells({"1 / 0\n" + f, right_g});
    EXPECT_EQ(faults_of(stopped), "f=missing");
    EXPECT_THAT(said_of(stopped), HasSubstr("Its cell stops at the error of line 2"));
    for (const char* start : {"n = int(input())\nprint(n)\n", "x = !ls\nprint(x[0])\n",
                              "import os\nos.chdir('C:/NSI')\n", "Out[1]\n",
                              "import numpy\nnumpy.e\n", "%pylab inline\nplot([1])\n"}) {
        EXPECT_EQ(faults_of(mark_cells({start + f, right_g})), "") << start;
    }
}

TEST(ANotebook, LosesOnlyTheCellThatDoesNotCompile) {
    const Report scribbled = mark_cells({"print('''", "def f(n): return 2 * n", right_g});
    EXPECT_EQ(scribbled.status, Status::passed);
    EXPECT_THAT(said_of(scribbled), HasSubstr("line 2 was set aside"));
    const Report broken = mark_cells({right_g, "def f(n) return 2 * n"});
    EXPECT_EQ(broken.status, Status::error);
    EXPECT_EQ(broken.error_source, "def f(n) return 2 * n");
}

TEST(ARunThatAFrontEndCutsShort, BlamesThePupilOnlyIfOneCallWasSlow) {
    const auto verdict_after = [](Cutoff cutoff) {
        const SharedSuite& suite = teacher_of_two().suite();
        const std::string source = "def f(n): return 2 * n" + right_g;
        Marking marking(suite, hand_in_of_sources(suite->exercise, {{"mine.py", source}}));
        std::string output = sandbox().run(harness_program(), *marking.next_job())->output;
        output.resize(output.find(R"({"event":"result","got":10})"));
        EXPECT_TRUE(marking.take({output, cutoff}));
        while (const std::optional<std::string> job = marking.next_job()) {
            EXPECT_TRUE(marking.take({sandbox().run(harness_program(), *job)->output}));
        }
        return faults_of(marking.report());
    };
    EXPECT_EQ(verdict_after(Cutoff::slow), "f=too_slow");
    EXPECT_EQ(verdict_after(Cutoff::overrun), "f=unjudged");
    EXPECT_EQ(verdict_after(Cutoff::stack), "f=unjudged");
}

}  // namespace
}  // namespace marelle::marking

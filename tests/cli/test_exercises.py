"""The `exercise` command, and what `mark` does whatever the hand-ins."""

import resource
import shutil
import signal
import subprocess
import sys
import time

from program import PROGRAM, ROOT, ProgramTest

GUIDES = ROOT / "docs/examples/effectifs"
RIGHT = "def effectifs(ligne): return {case: ligne.count(case) for case in ligne if case}\n"


class Exercises(ProgramTest):
    def run_tests_in(self, folder):
        # The turtle needs a screen.
        draws = any("import turtle" in path.read_text() for path in (self.home / folder).glob("*.py"))
        screen = ["xvfb-run", "--auto-servernum"] if draws else []
        return subprocess.run([*screen, sys.executable, "-B", "tests.py"], cwd=self.home / folder, capture_output=True, text=True)

    def test_the_list_is_the_folders_of_the_course(self):
        listed = self.objects("exercise", "--list")
        self.assertCountEqual([each["name"] for each in listed], [path.name for path in (ROOT / "data/exercises").iterdir()])
        self.assertIn(listed[0]["title"], self.output("exercise", "--list").splitlines()[0])

    def test_every_solution_passes_its_handouts_tests_in_plain_python(self):
        for name in (each["name"] for each in self.objects("exercise", "--list")):
            self.output("exercise", name, name, "--solution")
            done = self.run_tests_in(name)
            self.assertEqual((done.returncode, done.stderr), (0, ""), name)

    def test_a_handouts_tests_judge_in_plain_python_as_they_do_in_marking(self):
        counter = "appels = 0\ndef un():\n    global appels\n    appels += 1\n    return 1"
        wrapper = "ancienne, appels = f, []\ndef f(n):\n    appels.append(n)\n    return ancienne(n)\n"
        for rank, (env, starter, model, tests) in enumerate([
                ("def _juste(n): return 2 * n", "def f(n): return n", "def f(n): return n + n", "assert f(2) == _juste(2)"),
                ("def _aide(n): return n", "def f(n): return _aide(n)", "def f(n): return 2 * _aide(n)", "assert f(2) == 4"),
                (counter, "def f(): return 2 * un()", "def f(): return un() + un()", "assert f() == 2\nassert appels == 2"),
                ("def essaie(n): assert f(n) == 2 * n", "def f(n): return n", "def f(n): return n + n", "essaie(2)\nassert not f(0)"),
                ("", "def f(): return 3", "def f(): return int(input())", "def input(): return '4'\nassert f() == 4"),
                ("", "def f(n): return 0", "def f(n): return n and f(n - 1)", wrapper + "assert f(2) == 0\nassert len(appels) == 3"),
                ("", "def f(): print()", "print(0)\ndef f(): print(1)", "import sys\nf()\nassert sys.stdout.getvalue() == '1\\n'"),
                ("", "print()", "if __name__ == '__main__': print(1)", "import sys\nassert sys.stdout.getvalue() == '1\\n'")]):
            with self.subTest(tests):
                sections = {"env": env, "code": starter, "corr": model, "tests": tests}
                self.write("exo.py", "".join(f"# --- PYODIDE:{name} --- #\n{text}\n" for name, text in sections.items()))
                self.output("exercise", "exo.py", f"model{rank}", "--solution")
                self.output("exercise", "exo.py", f"starter{rank}")
                self.assertEqual(self.run_tests_in(f"model{rank}").stderr, "")
                self.assertIn("AssertionError", self.run_tests_in(f"starter{rank}").stderr)

    def test_the_guide_quotes_its_example_whole(self):
        self.assertIn((GUIDES / "exercise.py").read_text(), (ROOT / "docs/ecrire-un-exercice.md").read_text())

    def test_a_file_a_folder_and_a_zip_give_the_same_handout(self):
        shutil.make_archive(self.home / "packed", "zip", GUIDES.parent, GUIDES.name)
        handouts = []
        for rank, path in enumerate((GUIDES, GUIDES / "exercise.py", "packed.zip")):
            self.output("exercise", path, f"out{rank}")
            handouts.append({file.name: file.read_text() for file in (self.home / f"out{rank}").iterdir()})
        self.assertEqual(sorted(handouts[0]), ["effectifs.py", "enonce.md", "tests.py"])
        self.assertEqual(handouts[1:], handouts[:1] * 2)
        self.assertIn("AssertionError", self.run_tests_in("out0").stderr)

    def test_a_check_says_what_fails(self):
        source = (GUIDES / "exercise.py").read_text()
        self.assertTrue(self.objects("exercise", GUIDES, "--check")[0]["ok"])
        self.write("lax.py", source.replace('assert effectifs(["", "1"]) == {"1": 1}', ""))
        self.assertIn("The bug of line 25 is not caught", self.output("exercise", "lax.py", "--check", status=1))
        self.write("wrong.py", source.replace("+ 1", "+ 2"))
        self.assertIn("The model answer does not pass", self.output("exercise", "wrong.py", "--check", status=1))
        self.write("fixture.py", source.replace("assert effectifs([]) == {}", "import pytest\npytest.fixture"))
        self.assertIn("the module pytest.fixture,", self.output("exercise", "fixture.py", "--check", status=1))

    def test_hidden_tests_need_an_assertion_only_if_they_try_the_answer(self):
        start = "# --- PYODIDE:corr --- #\ndef f(): return 1\n# --- PYODIDE:tests --- #\nassert f()\n# --- PYODIDE:secrets --- #\n"
        self.write("empty.py", start + "def tests():\n    pass\ntests()\n")
        self.assertTrue(self.objects("exercise", "empty.py", "--check")[0]["ok"])
        self.write("lax.py", start + "def tests():\n    print(f())\ntests()\n")
        self.assertIn("it has no assertion", self.output("exercise", "lax.py", "--check", status=1))

    def test_a_faulty_file_is_not_handed_out(self):
        self.write("web.py", "# --- PYODIDE:env --- #\nimport js\n" + (GUIDES / "exercise.py").read_text())
        self.assertRegex(self.refusal("exercise", "web.py", "out"), "web.py, line 2: .*“env”.* js,")
        self.assertFalse((self.home / "out").exists())

    def test_wrong_usage_is_named(self):
        self.assertIn("DIR", self.refusal("exercise", "maze"))
        self.assertIn("--list", self.refusal("exercise", "mase", "out"))
        self.assertIn("--solution", self.refusal("exercise", "maze", "--check", "--solution"))


class Mishaps(ProgramTest):
    def start(self, *words, source=RIGHT, **options):
        self.write("a.py", source)
        return subprocess.Popen([PROGRAM, "mark", GUIDES, "a.py", *words], cwd=self.home, env=self.environment,
                                stdout=subprocess.PIPE, **options)

    def test_the_csv_replaces_only_an_earlier_table(self):
        self.write("a.py", RIGHT)
        for name, content in (("rapport.pdf", "%PDF-1.4"), ("classe.csv", "Nom;Prénom\n")):
            kept = self.write(name, content)
            self.assertIn("not a table of marks", self.refusal("mark", GUIDES, "a.py", "--csv", name))
            self.assertEqual(kept.read_text(), content)
        self.output("mark", GUIDES, "a.py", "--csv", "marks.csv", "--lang", "fr")
        self.output("mark", GUIDES, "a.py", "--csv", "marks.csv")
        self.assertIn("all right", (self.home / "marks.csv").read_text())

    def test_a_closed_pipe_does_not_lose_the_csv(self):
        with self.start("--csv", "marks.csv") as program:
            program.stdout.close()
        self.assertIn("all right", (self.home / "marks.csv").read_text())

    def test_threads_that_cannot_start_are_done_without(self):
        def make_stacks_too_large():
            resource.setrlimit(resource.RLIMIT_STACK, (1 << 40, 1 << 40))

        with self.start(preexec_fn=make_stacks_too_large) as program:
            self.assertIn(b"all right", program.stdout.read())

    def test_a_pause_does_not_make_a_pupil_too_slow(self):
        started = self.home / "started"
        waits = f"import select\nopen({str(started)!r}, 'w')\nselect.select([], [], [], 0.5)\n"
        with self.start("--no-sandbox", source=waits + RIGHT) as program:
            while not started.exists() and program.poll() is None:
                time.sleep(0.01)
            program.send_signal(signal.SIGSTOP)
            # Longer than the silence that a pupil's code is allowed.
            time.sleep(6.5)
            program.send_signal(signal.SIGCONT)
            report = program.stdout.read()
        self.assertIn(b"all right", report)
        self.assertNotIn(b"set aside", report)

"""The `exercise` and `mark` commands. The files are our own, so they need no sandbox."""

from program import ROOT, ProgramTest

RIGHT = (ROOT / "tests/marking/pupils/maze.txt").read_text().split("=== ")[1].partition("\n")[2]
WRONG = "def plus_court_chemin(murs, depart, sortie):\n    return 'x\\x1b[2J'\n"


class Marking(ProgramTest):
    def test_a_handout_never_replaces_work(self):
        written = self.objects("exercise", "maze", "sujet", "--lang", "fr")
        self.assertEqual(written, [{"file": "sujet/enonce.md"}, {"file": "sujet/labyrinthe.py"}, {"file": "sujet/tests.py"}])
        work = self.write("sujet/labyrinthe.py", RIGHT)
        self.assertIn("already exists", self.refusal("exercise", "maze", "sujet"))
        self.assertEqual(work.read_text(), RIGHT)

    def test_a_class_gets_a_table_and_a_csv(self):
        self.write("Zoé.py", RIGHT)
        self.write("Léo.py", WRONG)
        text = self.output("mark", "maze", ".", "--csv", "class.csv", "--no-sandbox", status=1)
        self.assertRegex(text, r"Léo +✗ +0\* +to correct\nZoé +✓ +[\d.]+\* +all right\nRight functions +1 +out of 2")
        self.assertNotIn("\x1b", text)
        self.assertIn('"Zoé";"all right";1;', (self.home / "class.csv").read_text())

    def test_a_class_list_gives_marks_and_sheets(self):
        (self.home / "class").mkdir()
        self.write("class/ROY_Zoe & LI_Léo.py", RIGHT)
        self.write("list.txt", "Zoé Roy\nLéo Li\nÈve Sol\n")
        command = ["mark", "maze", "class", "--names", "list.txt", "--feedback", "sheets", "--out-of", "10", "--no-sandbox"]
        rows = [(row["pupil"], row["status"], row["out_of"], row["same_as"]) for row in self.objects(*command, status=1)]
        self.assertEqual(rows, [("Zoé Roy", "passed", 10, ["Léo Li"]), ("Léo Li", "passed", 10, ["Zoé Roy"]), ("Ève Sol", "absent", 10, [])])
        sheet = self.home / "sheets/Léo Li - feedback.html"
        self.assertRegex(sheet.read_text(), r"<h1>Léo Li</h1>.* / 10\*</p>\S*\n.*Provisional")
        sheet.write_text("mine")
        self.assertIn("no sheet was written", self.run_program(*command, status=2).stderr)
        self.assertEqual(sheet.read_text(), "mine")

    def status_of(self, source):
        code = "# --- PYODIDE:code --- #\ndef racine(x): ...\n# --- PYODIDE:corr --- #\ndef racine(x): return round(x ** 0.5)\n"
        self.write("exo.py", code + "# --- PYODIDE:tests --- #\nassert racine(9) == 3\n")
        self.write("Zoé.py", source)
        return self.objects("mark", "exo.py", "Zoé.py", "--no-sandbox")[0]["status"]

    def test_an_import_in_the_main_block_counts(self):
        for line in ("from math import isqrt", "from math import *"):
            source = f"def racine(x): return isqrt(x)\nif __name__ == '__main__':\n    {line}\n"
            self.assertEqual(self.status_of(source), "passed")

    def test_a_function_may_use_the_terminal(self):
        for line in ("sys.stdout.buffer.write(b'x')", "print('-' * os.get_terminal_size().columns)"):
            self.assertEqual(self.status_of(f"import os, sys\ndef racine(x):\n    {line}\n    return 3\n"), "passed")

    def test_a_data_file_exists_under_its_windows_path(self):
        (self.home / "class/Zoé/data").mkdir(parents=True)
        self.write("class/Zoé/data/f.txt", "3")
        self.write("class/Zoé/labyrinthe.py", RIGHT + "import os\nif not os.path.exists(r'Data\\f.txt') or os.path.exists('g.txt'):\n    plus_court_chemin = None\n")
        self.assertEqual(self.objects("mark", "maze", "class", "--no-sandbox")[0]["status"], "passed")

    def test_a_pupils_copy_marks_no_one(self):
        sections = "# --- PYODIDE:code --- #\ndef double(x): ...\n# --- PYODIDE:tests --- #\nassert double(2) == 4\n"
        self.write("exo.py", "# --- MARELLE:exercise --- #\n# format: 1\n# copy: pupils\n" + sections)
        self.write("Zoé.py", "def double(x): return x * x\n")
        self.assertIn("pupils' copy", self.refusal("mark", "exo.py", "Zoé.py", "--csv", "t.csv", "--no-sandbox"))
        self.assertFalse((self.home / "t.csv").exists())

    def test_an_edited_table_or_sheet_is_kept(self):
        self.write("Zoé.py", RIGHT)
        command = ["mark", "maze", "Zoé.py", "--csv", "out/t.csv", "--feedback", "out", "--no-sandbox"]
        out = self.home / "out"
        out.mkdir()
        self.run_program(*command)
        self.run_program(*command)
        edited = {}
        for path in out.iterdir():
            edited[f"{path.stem}.edited-1{path.suffix}"] = path.read_bytes() + b"oral 14"
            path.write_bytes(path.read_bytes() + b"oral 14")
        self.assertEqual(len(edited), 2)
        self.assertIn("t.edited-1.csv", self.run_program(*command).stderr)
        self.assertEqual({name: (out / name).read_bytes() for name in edited}, edited)
        self.assertNotIn(b"oral", (out / "t.csv").read_bytes())

    def test_a_stray_file_is_named_and_fails_nothing(self):
        (self.home / "class").mkdir()
        for name in ("Zoé.py", "Léo.py"):
            self.write(f"class/{name}", RIGHT)
        self.write("class/README.txt", "Hand in a file like this one:\n" + RIGHT)
        self.assertIn("credited to no pupil: README.txt", self.run_program("mark", "maze", "class", "--no-sandbox").stderr)

    def test_a_call_that_raises_is_drawn(self):
        (self.home / "class/b").mkdir(parents=True)
        self.write("class/a.py", "def plus_court_chemin(murs, depart, sortie):\n    return murs[9]\n")
        text = self.output("mark", "maze", "class", "--no-sandbox", status=1)
        self.assertRegex(text, r"IndexError(.*\n)+.* D .*\n(.*\n)+ +Call")
        self.assertIn("b  no Python file", text)

    def test_a_bad_path_leaves_the_others_marked(self):
        self.write("torn.zip", "PK")
        reports = self.objects("mark", "maze", "nowhere", "torn.zip", "-", "--no-sandbox", typed=RIGHT, status=2)
        self.assertEqual([report["status"] for report in reports], ["passed"])

    def test_the_csv_never_replaces_a_pupils_file(self):
        first, second = self.write("a.py", RIGHT), self.write("b.py", RIGHT)
        self.refusal("mark", "maze", "--csv", first, second, "--no-sandbox")
        self.assertEqual(first.read_text(), RIGHT)

    def test_it_refuses_without_bubblewrap(self):
        self.environment["PATH"] = str(self.home)
        self.write("a.py", f"open({str(self.home / 'ran')!r}, 'w')\n")
        self.assertIn("--no-sandbox", self.refusal("mark", "maze", "a.py"))
        self.assertFalse((self.home / "ran").exists())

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

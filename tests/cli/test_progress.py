"""`class progress`, and work files as hand-ins of `mark`. The files are our own, so they need no sandbox."""

import json
import zipfile

from program import ROOT, ProgramTest

SCORE = "def score(grille, chemin):\n    return sum(grille[i - 1][j - 1] for i, j in chemin)\n"
OWN = ("# --- PYODIDE:code --- #\ndef f(x): ...\n# --- PYODIDE:corr --- #\ndef f(x): return 2 * x\n"
       "# --- PYODIDE:tests --- #\nassert f(2) == 4\n# --- PYODIDE:secrets --- #\nassert f(3) == 6\n")


def work(name, day, codes, **more):
    code = [{"id": id, "files": [{"path": "a.py", "text": text}]} for id, text in codes.items()]
    return json.dumps({"format": "marelle-workshop", "version": 2, "pupil": {"id": name[0], "name": name},
                       "saved": f"2027-01-{day}T10:00:00.000Z", "code": code, "exercises": [], "reached": {}, **more})


class Progress(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.home / "term").mkdir()
        self.write("term/ana.json", work("Ana Roy", 19, {"cheese-score": SCORE, "own-exo-f": "def f(x): return 4"},
                                         reached={"own-exo-f": 1, "own-exo-f/f": 1}))
        self.write("term/old.json", work("Ana Roy", 12, {"cheese-score": "def score(g, c): return 0"}))

    def test_pupils_stand_against_exercises_with_one_mark(self):
        self.write("exo.py", OWN)
        self.write("list.txt", "Eve Sol\nROY Ana\n")
        command = ["class", "progress", "term", "exo.py", "--names", "list.txt", "--weights", "cheese-score=3,exo.py",
                   "--csv", "term.csv", "--feedback", "sheets", "--no-sandbox"]
        eve, ana = self.objects(*command, status=1)
        self.assertEqual((eve["points"], eve["exercises"]["own-exo-f"]["status"]), (None, "absent"))
        cells = {id: (cell["status"], cell["points"], cell["hints"], cell["stuck_on"]) for id, cell in ana["exercises"].items()}
        self.assertEqual(cells, {"cheese-score": ("passed", 20, 0, None), "own-exo-f": ("failed", 0, 1, "f")})
        self.assertEqual((ana["pupil"], ana["points"], ana["needs_help"]), ("ROY Ana", 15, True))
        self.assertIn('"ROY Ana";1;15;"no"', (self.home / "term.csv").read_text())
        self.assertIn("15 / 20", (self.home / "sheets/ROY Ana - feedback.html").read_text())
        self.assertRegex(self.output(*command, status=1), r"ROY Ana +✓ +✗ +15 +2: f\n")

    def test_a_pupil_is_stuck_on_their_tests_and_not_on_the_function_that_was_supplied(self):
        self.write("bob.json", work("Bob Li", 19, {"cheese-test": "assert not chemin_valide([[0]], [(1, 1)])"}))
        bob, = self.objects("class", "progress", "bob.json", "--no-sandbox", status=1)
        self.assertEqual(bob["exercises"]["cheese-test"]["stuck_on"], "Own tests")

    def test_an_own_exercise_that_is_not_given_is_not_marked(self):
        done = self.run_program("class", "progress", "term", "--json", "--no-sandbox", status=1)
        cell = json.loads(done.stdout)["exercises"]["own-exo-f"]
        self.assertEqual((cell["status"], cell["points"]), ("unjudged", None))
        self.assertIn("“own-exo-f” is not marked", done.stderr)

    def test_a_model_answer_is_pointed_out(self):
        self.output("exercise", "cheese-score", "model", "--solution")
        self.write("bob.json", work("Bob Li", 12, {"cheese-score": (self.home / "model/score.py").read_text()}))
        table = self.output("class", "progress", "bob.json", "term/old.json", "--no-sandbox", status=1)
        self.assertIn("The model answer itself, comments and layout aside: Bob Li.", table)

    def test_bad_input_is_named(self):
        self.write("cut.json", work("Bob Li", 12, {})[:50])
        self.assertIn("cut.json: This work file is damaged", self.refusal("class", "progress", "cut.json"))
        self.assertIn("no pupil's work file", self.refusal("class", "progress", self.write("a.py", SCORE)))
        self.assertIn("--weights", self.refusal("class", "progress", "term", "--weights", "nothing=1"))
        self.assertIn("term/ana.json", self.refusal("class", "progress", "term", "--csv", "term/ana.json"))
        self.assertIn("marelle class p", self.refusal("class"))

    def test_mark_takes_work_files(self):
        report = [{"id": "cheese-score", "base64": "AAAA" * 500_000}]
        with zipfile.ZipFile(self.home / "moodle.zip", "w", zipfile.ZIP_DEFLATED) as export:
            export.writestr("Bob Li_4_assignsubmission_file/b.json", work("bob", 12, {"cheese-score": SCORE}, reports=report))
        rows = self.objects("mark", "cheese-score", "term/ana.json", "term/old.json", "moodle.zip", "--no-sandbox")
        self.assertEqual([(row["pupil"], row["status"]) for row in rows], [("Ana Roy", "passed"), ("Bob Li", "passed")])
        self.assertIn("nothing for this exercise: Ana Roy", self.refusal("mark", "cheese-table", "term", "--no-sandbox"))

    def test_a_work_file_of_release_1_1_is_named_by_its_file(self):
        self.write("Zoé Roy.json", (ROOT / "tests/fixtures/1.1/work.json").read_bytes())
        [row] = self.objects("mark", "cheese", "Zoé Roy.json", "--no-sandbox")
        self.assertEqual((row["pupil"], row["status"]), ("Zoé Roy", "passed"))

    def test_a_folder_named_after_the_school_year_is_no_sender(self):
        (self.home / "nsi_2026_2027_rendus").mkdir()
        for name in ("Ana Roy", "Bob Li"):
            code = [{"id": "cheese-score", "files": [{"path": "score.py", "text": f"x = {name!r}"}]}]
            self.write(f"nsi_2026_2027_rendus/{name}.json", json.dumps({"format": "marelle-workshop", "version": 1, "code": code}))
        rows = self.objects("class", "progress", "nsi_2026_2027_rendus", status=1)
        self.assertEqual([row["pupil"] for row in rows], ["Ana Roy", "Bob Li"])

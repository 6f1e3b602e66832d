"""`class page`: what the file holds, and what it must not."""

import base64
import gzip
import json
import re

from program import PROGRAM, ROOT, ProgramTest

OWN = ROOT / "docs/examples/effectifs"


def parts_of(path):
    return dict(re.findall(r'<script type="text/plain" id="([\w-]+)">(.*?)</script>', path.read_text(), re.DOTALL))


def suites_in(parts):
    return [name for name, text in parts.items() if name.startswith("suite-") and text]


def all_text_of(path):
    """The page, with its script, its engine and its exercises in the clear."""
    parts = parts_of(path)
    packed = [parts[name].split(" ")[-1] for name in ("script", "engine", "course", *suites_in(parts))]
    unpacked = [gzip.decompress(base64.b64decode(text)).decode("utf-8", "replace") for text in packed]
    entries = [entry["text"] for each in json.loads(parts["class"] or '{"exercises": []}')["exercises"] for entry in each["entries"]]
    return "\n".join([path.read_text(), *unpacked, *entries])


def sections_of(folder):
    pieces = re.split(r"^# --- \w+:(.*) --- #\n", (folder / "exercise.py").read_text(), flags=re.MULTILINE)
    return list(zip(pieces[1::2], pieces[2::2]))


class ClassPage(ProgramTest):
    def page(self, *words):
        self.assertEqual(self.output("class", "page", *words, "-o", "class.html"), "class.html\n")
        return self.home / "class.html"

    def test_it_holds_those_exercises_in_that_order(self):
        title = "1A </script><b>"
        page = self.page("maze", OWN, "cheese-score", "--title", title, "--words", "Pour lundi")
        parts = parts_of(page)
        held = json.loads(parts["class"])
        self.assertEqual([each["name"] for each in held["exercises"]], ["maze", "effectifs", "cheese-score"])
        self.assertEqual((held["title"], held["words"], held["graded"]), (title, "Pour lundi", False))
        self.assertEqual((parts["course"], parts["scope"]), ("", ""))
        self.assertEqual(sorted(suites_in(parts)), ["suite-cheese-score", "suite-maze"])
        text = all_text_of(page)
        self.assertIn((ROOT / "data/exercises/maze/exercise.py").read_text(), text)
        self.assertIn("Que faut-il retenir en parcourant la ligne", text)
        for secret in ("compte[case] = compte.get(case, 0) + 1", 'effectifs(["", "1"])', "def verifie_grille"):
            self.assertFalse(secret in text, secret)

    def test_a_test_holds_no_line_that_only_the_teacher_has(self):
        whole = all_text_of(PROGRAM.parent / "marelle-atelier.html")
        self.assertTrue("def plus_court_chemin" in whole)
        frame = all_text_of(self.page(OWN, "--graded"))
        for secret in ("Que faut-il retenir", "ligne inachevée", "PYODIDE:corr --- #\ndef", "def plus_court_chemin"):
            self.assertFalse(secret in frame, secret)
        prepared = suites_in(parts_of(PROGRAM.parent / "marelle-atelier.html"))
        for folder in sorted((ROOT / "data/exercises").iterdir()):
            parts = parts_of(self.page(folder.name, "--graded"))
            self.assertIn("suite-" + folder.name, prepared)
            self.assertEqual(suites_in(parts), [])
            held = json.loads(parts["class"])
            text = "\n".join(entry["text"] for entry in held["exercises"][0]["entries"])
            sections = sections_of(folder)
            public = [body for name, body in sections if name in ("exercise", "env", "code", "tests") or name.startswith("question")]
            given = "\n".join(public + [path.read_text() for path in folder.iterdir() if path.name != "exercise.py"])
            hidden = {line.strip() for _, body in sections for line in body.splitlines() if len(line.strip()) > 25}
            hidden = {line for line in hidden if line not in given and not line.startswith("# forbidden")}
            self.assertGreater(len(hidden), 3, folder.name)
            self.assertEqual({line for line in hidden if line in text}, set(), folder.name)

    def test_a_test_keeps_its_place_in_the_browser_only_under_the_same_title(self):
        scopes = [parts_of(self.page("maze", "--graded", *words))["scope"]
                  for words in (["--title", "A"], ["--title", "A", "--words", "Une heure."], ["--title", "B"])]
        self.assertEqual(scopes[0], scopes[1])
        self.assertNotEqual(scopes[0], scopes[2])

    def test_a_test_is_refused_if_one_exercise_gives_away_another(self):
        self.page("maze-neighbours", "maze-reachable")
        refusal = self.refusal("class", "page", "maze-neighbours", "maze-reachable", "--graded", "-o", "test.html")
        self.assertRegex(refusal, "“maze-reachable” supplies `?voisines`?, which “maze-neighbours”")
        refusal = self.refusal("class", "page", "cheese-recursion", "cheese-memo", "--graded", "-o", "test.html")
        self.assertRegex(refusal, "“cheese-memo” supplies `?meilleur`?, which “cheese-recursion”")
        self.assertFalse((self.home / "test.html").exists())

    def test_what_cannot_be_set_is_named(self):
        self.write("wrong.py", (OWN / "exercise.py").read_text().replace("+ 1", "+ 2"))
        self.write("notes.html", "mine")
        for words, cause in ((["maze", "maze", "-o", "a.html"], "same file and functions"),
                             (["maze", "wrong.py", "-o", "a.html"], "wrong.py"),
                             (["mazes", "-o", "a.html"], "“mazes” is neither"),
                             (["maze"], "-o OUT.html"),
                             (["maze", "-o", "wrong.py"], "must end with"),
                             (["maze", "-o", "notes.html"], "only a class's page is replaced")):
            self.assertIn(cause, " ".join(self.refusal("class", "page", *words).split()))
        self.assertEqual((self.home / "notes.html").read_text(), "mine")
        self.assertFalse((self.home / "a.html").exists())

    def test_each_ready_selection_is_the_guides_and_makes_a_page(self):
        guide = (ROOT / "docs/enseigner.md").read_text()
        for sequence in json.loads((ROOT / "data/sequences.json").read_text()):
            weeks = guide.split(f"### {sequence['title']['fr']}\n")[1].split("\n#")[0]
            named = [name for row in re.findall(r"^\| \d \|([^|]*)\|", weeks, re.MULTILINE) for name in re.findall(r"`(.*?)`", row)]
            self.assertEqual(list(dict.fromkeys(named)), sequence["exercises"])
            self.page(*sequence["exercises"])

    def test_a_hand_in_that_is_the_model_answer_is_pointed_out(self):
        self.output("exercise", "cheese-score", "model", "--solution", "--lang", "fr")
        model = (self.home / "model/score.py").read_text()
        (self.home / "class").mkdir()
        self.write("class/Ana Roy.py", f"# Ana\n{model}\nprint('fini')\n")
        self.write("class/Bob Li.py", "def score(grille, chemin):\n    return sum([grille[l - 1][c - 1] for l, c in chemin])\n")
        rows = self.objects("mark", "cheese-score", "class")
        self.assertEqual([(row["status"], row["same_as_model"]) for row in rows], [("passed", True), ("passed", False)])
        self.assertIn("The model answer itself, comments and layout aside: Ana Roy.", self.output("mark", "cheese-score", "class"))

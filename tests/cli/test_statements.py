"""The examples of the built-in statements are true of the model answers."""

import re
import subprocess
import sys

from program import ROOT, ProgramTest

EXERCISES = sorted((ROOT / "data/exercises").iterdir())
GAMES = ("binero", "maze", "cheese")
# These are about a tree, a table of results and a pyramid.
WITHOUT_A_GRID = {"maze-bac", "cheese-bac", "cheese-pyramid"}

# What the pictures and their captions say. `b[0]` holds the variables of the first board.
EATEN = "sum(exemple[i - 1][j - 1] for i, j in b[0]['chemin'])"
VIEW = "[list('***'), list('**O'), list('***')]"
CLAIMS = {
    "binero": "[grille_1[i][j] for i, j in b[0]['cases']] == transpose(grille_1)[0]",
    "binero-bac": "cases_libres(b[0]['grille']) == b[0]['cases'] and compresse(b[1]['ligne']) == 'b1a00'",
    "binero-backtracking": "[case_vide(grille_1)] == b[0]['cases']",
    "binero-forced": "[convient(grille_1, *b[0]['cases'][0], digit) for digit in '01'] == [True, False]",
    "binero-line": "compte(b[1]['ligne'], '1') == 2 and a_un_triplet(b[2]['ligne']) and not ligne_possible(b[3]['ligne'])",
    "binero-mend": "[grille_1[i][j] for i, j in b[0]['cases']] == colonne(grille_1, 2)",
    "cheese": f"{EATEN} == score_optimal(exemple) == 4",
    "cheese-game": "b[0]['chemin'] == partie.chemin and b[0]['grid'] == partie.logique.grid",
    "cheese-class": "b[0]['grid'] == jeu.grid and sum(jeu.ExisteFromage(*at) for at in b[0]['chemin']) == 2",
    "cheese-greedy": f"b[0]['chemin'] == glouton(exemple) and {EATEN} == 2",
    "cheese-path": f"b[0]['nombres'] == tableau(exemple) and {EATEN} == 3",
    "cheese-recursion": f"{EATEN} == meilleur(exemple, *b[0]['cases'][0])",
    "cheese-row": "b[0]['nombres'][1:] == [[score_optimal([row[:j] for row in exemple[:i]]) for j in (1, 2, 3, 4)] for i in (2, 3)]",
    "cheese-score": "b[0]['chemin'] == chemin",
    "cheese-table": "b[0]['nombres'] == tableau(exemple)",
    "cheese-test": "chemin_valide(grille, b[0]['chemin'])",
    "cheese-weights": f"{EATEN} == cout_minimal(exemple)",
    "maze": "plus_court_chemin(exemple, b[0]['depart'], b[0]['sortie']) == b[0]['chemin']",
    "maze-distances": "distances(exemple, depart) == {(x, y): n for y, row in enumerate(nombres) for x, n in enumerate(row) if n is not None}",
    "maze-exit": f"[action(moves, {VIEW}, grille_murs, [2, 1], [2, 1], [0, 0], 0)[1:] for moves in (chemin, 'qq')] == [[[0, 0], 0], [[2, 1], 1]]",
    "maze-follow": "suit(exemple, depart, chemin) == ((2, 1), 0)",
    "maze-graph": "b[1]['grid'] == exemple and [n for n in range(6) if matrice(exemple)[3][n]] == [0, 4]",
    "maze-loop": "all(there in voisines(exemple, here) for here, there in zip(chemin, chemin[1:]))",
    "maze-neighbours": "b[1]['grid'] == exemple and sorted(impasses(exemple)) == b[1]['cases']",
    "maze-reachable": "sorted(accessibles(exemple, depart)) == sorted(cases)",
    "maze-stars": f"action('qz', {VIEW}, grille_murs, list(depart), 0, 0)[1:] == [[1, 0], 2, 0]",
}

# A board that names a grid must show the one that the exercise gives under that name.
PRELUDE = """
b = []
def board(source):
    b.append({})
    exec(source, {}, b[-1])
    for name in b[-1].keys() & {"exemple", "grille_1"} & globals().keys():
        assert b[-1][name] == globals()[name], name
    globals().update(b[-1])
"""


def examples_in(path):
    """Its boards, each with its game, and its blocks of assertions. Comments are left out."""
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", path.read_text(), re.MULTILINE | re.DOTALL)
    return [(game, re.sub(r" *#.*\n", "\n", text).strip()) for game, text in blocks if game in GAMES or "assert " in text]


def python_of(game, text):
    if not game:
        return text
    if text.startswith("["):
        return f"board({'grid = ' + text!r})"
    # A drawing is for the engine to read, which the page's tests have it do.
    return f"board({text if re.match('[a-z_0-9]+ = ', text) else ''!r})"


class Statements(ProgramTest):
    def test_both_languages_have_the_same_examples_and_draw_one(self):
        for folder in EXERCISES:
            examples = examples_in(folder / "enonce.md")
            self.assertEqual(examples_in(folder / "statement.md"), examples, folder.name)
            self.assertEqual(any(game for game, _ in examples), folder.name not in WITHOUT_A_GRID, folder.name)

    def test_every_example_is_true_of_the_model_answer(self):
        self.assertLessEqual(CLAIMS.keys(), {folder.name for folder in EXERCISES})
        for folder in EXERCISES:
            with self.subTest(folder.name):
                written = [each["file"] for each in self.objects("exercise", folder.name, folder.name, "--solution")]
                model = next(self.home / path for path in written if path.endswith(".py"))
                # The papers' programs import no more of their tools than they use.
                modules = [name for name in ("outils", model.stem) if (model.parent / f"{name}.py").exists()]
                script = "\n".join([*(f"from {name} import *" for name in modules), PRELUDE,
                                    *(python_of(*each) for each in examples_in(folder / "enonce.md")),
                                    f"assert {CLAIMS.get(folder.name, True)}"])
                screen = ["xvfb-run", "--auto-servernum"] if "import turtle" in model.read_text() else []
                done = subprocess.run([*screen, sys.executable, "-B", "-"], input=script, cwd=model.parent, capture_output=True, text=True)
                self.assertEqual((done.returncode, done.stderr), (0, ""))

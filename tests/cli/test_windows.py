"""Pupils' windows are played, and code that draws is still marked for what it returns."""

from pathlib import Path

from program import ProgramTest

PREAMBLE, *WINDOWS = Path(__file__).with_name("windows.txt").read_text().split("\n=== ")
PREAMBLE = PREAMBLE.partition("\n\n")[2]
OLD_EXERCISE = """# --- MARELLE:exercise --- #
# format: 1
# files: fenetre.py
# window: fenetre.py
# --- PYODIDE:code --- #
def pair(n): ...
# --- PYODIDE:corr --- #
def pair(n): return n % 2 == 0
# --- PYODIDE:tests --- #
assert pair(2)
# --- MARELLE:corr fenetre.py --- #
# - "?"
# + "Deux par deux" if pair(nombre) else "Il en reste un"
# --- MARELLE:cases --- #
window("Voir", pair, {"nombre": 2}, {"nombre": 3})
"""
OLD_WINDOW = """from tkinter import *
from parite import pair
nombre = 7
texte = Label(); texte.pack()
Button(text="Voir", command=lambda: texte.config(text="?")).pack()
mainloop()
"""
DRAWINGS = {
    "turtle": "import turtle\n    t = turtle.Turtle()\n    for _ in grille: t.pu(); t.fd(9); t.pd(); t.circle(5)\n    turtle.done()",
    "bye": "import turtle\n    turtle.write(grille[0]); turtle.bye()",
    "window": "import tkinter as tk\n    f = tk.Tk(); tk.Label(f, image=tk.PhotoImage(width=2, height=2)).pack(); f.mainloop()",
    "notice": "from tkinter import messagebox\n    messagebox.showinfo('Rémy', 'Je cherche')",
}


def changed(text, changes):
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


class Windows(ProgramTest):
    def solution(self, exercise):
        self.output("exercise", exercise, "solution", "--solution")
        return {path.name: path.read_text() for path in (self.home / "solution").glob("*.py") if path.name != "tests.py"}

    def marked(self, exercise, hand_ins):
        """The reports on those sets of files, in their order."""
        for rank, files in enumerate(hand_ins):
            (self.home / f"class/pupil{rank + 10}").mkdir(parents=True)
            for name, text in files.items():
                self.write(f"class/pupil{rank + 10}/{name}", text)
        return self.objects("mark", exercise, "class", status=1)

    def test_each_window_gets_its_verdict(self):
        functions = self.solution("binero")["binero.py"]
        windows = dict(window.split("\n", 1) for window in WINDOWS)
        reports = self.marked("binero", [{"binero.py": functions, "interfaceTk.py": PREAMBLE + text} for text in windows.values()])
        statuses = {"works": "passed", "unjudged": "passed"}
        for heading, report in zip(windows, reports, strict=True):
            with self.subTest(heading):
                verdict = heading.partition(":")[0]
                self.assertEqual((report["window"]["verdict"], report["status"]), (verdict, statuses.get(verdict, "failed")))
        self.assertEqual(reports[0]["window"]["said"], {"winning": "True", "losing": "False"})

    def test_the_window_has_a_row_and_is_judged_apart_from_the_function(self):
        files = self.solution("binero")
        self.write("solution/binero.py", files["binero.py"] + "\ndef verifie_grille(g): return True\nassert False\n")
        self.write("solution/interfaceTk.py", files["interfaceTk.py"].replace("Not yet.", "Not yet.\\x1b[2J"))
        text = self.output("mark", "binero", "solution", status=1)
        self.assertRegex(text, r"✓ Window +right\n.*wins")
        self.assertIn("On a winning game, it shows “You won!”.", text)
        self.assertNotIn("\x1b", text)

    def test_a_game_is_played_with_keys(self):
        files = self.solution("cheese-game")
        changes = [("", ""), ("if self.partie.est_gagnee()", "if not self.partie.est_gagnee()"), ("<Key>", "<Key-a>"),
                   ("evenement.keysym)", "evenement.nom)")]
        windows = [files["jeu.py"].replace(*change) for change in changes]
        windows.append("import pygame\nfrom partie import Partie\npygame.init()\nwhile True:\n    pygame.display.flip()\n")
        reports = self.marked("cheese-game", [files | {"jeu.py": window} for window in windows])
        self.assertEqual([report["window"]["verdict"] for report in reports], ["works", "wrong", "same", "failed", "unjudged"])
        self.assertIn("PyGame", reports[-1]["window"]["text"])
        self.assertTrue(all(function["passed"] for function in reports[-1]["functions"].values()))

    def test_a_game_with_keys_may_have_settings_and_take_its_time(self):
        files = self.solution("cheese-game")
        sized = "\n        self.cote = {}\n        self.toile = tk.Canvas"
        changes = [
            {"\n        self.toile = tk.Canvas": sized.format("tk.Entry(self.accueil); self.cote.pack()"), "(7, 7)": "(int(self.cote.get()), 7)"},
            {"\n        self.toile = tk.Canvas": sized.format("tk.IntVar(); tk.Radiobutton(self.accueil, variable=self.cote, value=5).pack()"),
             "(7, 7)": "(35 // self.cote.get(), 7)"},
            {"as tk": "as tk, tkinter.simpledialog", "(7, 7)": "(tk.simpledialog.askinteger('', 'Size') + 0, 7)"},
            {'self.racine.bind("<Key>", self.touche)': 'self.racine.after(3000, self.racine.bind, "<Key>", self.touche)'},
            {"self.partie.deplacer(": 'self.racine.unbind("<Key>"); self.racine.after(300, self.racine.bind, "<Key>", self.touche); self.partie.deplacer('},
            {"\n        self.toile = tk.Canvas": sized.format("tk.Scale(self.accueil); self.cote.pack()"), "(7, 7)": "(35 // self.cote.get(), 7)"},
            {"(7, 7)": "(7)"},
            {"touche(self, evenement)": "touche(self)"},
        ]
        reports = self.marked("cheese-game", [files | {"jeu.py": changed(files["jeu.py"], change)} for change in changes])
        self.assertEqual([report["window"]["verdict"] for report in reports], ["works"] * 5 + ["unjudged", "failed", "failed"])
        line = files["jeu.py"].partition("def touche")[0].count("\n") + 1
        self.assertIn(f"line {line} ", reports[-1]["window"]["text"])

    def test_each_method_of_a_game_is_judged_apart(self):
        files = self.solution("cheese-game")
        changes = [
            {"self.score = 0": "self.score, self.ici = 0, (1, 1)", "self.chemin.append((i, j))": "self.chemin.append((i, j)); self.ici = i, j",
             "self.chemin[-1]": "self.ici"},
            {"(self.logique.rows, self.logique.cols)": "self.logique.optimal_path[-1]"},
            {"self.score == self.logique.max_score": "self.chemin == self.logique.optimal_path"},
            {"i, j = self.chemin[-1]": "return"},
        ]
        reports = self.marked("cheese-game", [files | {"partie.py": changed(files["partie.py"], change)} for change in changes])
        faults = [{name: function["verdict"] for name, function in report["functions"].items() if not function["passed"]} for report in reports]
        self.assertEqual(faults, [{}, {}, {"est_gagnee": "wrong"}, {"deplacer": "wrong"}])
        self.assertEqual(reports[-1]["window"]["notes"][-1], "It calls `deplacer`, which needs mending first.")

    def test_an_exercise_that_gives_no_words_sets_variables(self):
        (self.home / "parite").mkdir()
        self.write("parite/exercise.py", OLD_EXERCISE)
        self.write("parite/fenetre.py", OLD_WINDOW)
        self.output("exercise", "parite", "--check")

    def test_code_that_draws_gets_its_true_verdicts(self):
        model = self.solution("cheese")["fromage.py"]
        wrapper = "\nscore = score_optimal\ndef score_optimal(grille):\n    {}\n    return score(grille){}\n"
        sources = [model + wrapper.format(drawing, "") for drawing in DRAWINGS.values()]
        sources.append("from tkinter import *\nf = Tk()\nf.mainloop()\n" + model + "while True: f.update()\n")
        sources.append(model + wrapper.format(DRAWINGS["turtle"], " + 1"))
        sources.append(model + wrapper.format("import turtle\n    turtle.color('rouge')", ""))
        sources.append(model + wrapper.format("from tkinter import ttk\n    ttk.Treeview()", ""))
        reports = self.marked("cheese", [{"fromage.py": source} for source in sources])
        self.assertEqual([report["functions"]["score_optimal"]["verdict"] for report in reports],
                         ["right"] * 5 + ["wrong", "raised", "unjudged"])

    def test_a_maze_is_marked_by_what_is_drawn(self):
        files = self.solution("maze-drawing")
        own_pen = ("turtle.goto(x2, y2)", "t = turtle.Turtle(); t.pu(); t.goto(x1, y1); t.pd(); t.seth(t.towards(x2, y2)); t.fd(15); t.fd(25)")
        sources = [files["dessin.py"].replace(*change) for change in (own_pen, ("turtle.penup()", "pass"))]
        reports = self.marked("maze-drawing", [files | {"dessin.py": source} for source in sources])
        self.assertEqual([report["status"] for report in reports], ["passed", "failed"])
        self.assertIn("is no wall", reports[1]["functions"]["dessine_case"]["text"])

    def test_a_newer_turtle_is_no_fault(self):
        files = self.solution("maze-drawing")
        self.write("solution/dessin.py", changed(files["dessin.py"], {"goto(x1, y1)": "teleport(x1, y1)", "if cotes[3]": "if x == 0 and cotes[3]"}))
        [report] = self.objects("mark", "maze-drawing", "solution", status=1)
        # Whether turtle.py has `teleport` depends on the Python that built the program.
        self.assertIn(report["functions"]["dessine_case"]["verdict"], ("wrong", "unjudged"))

    def test_a_maze_is_read_as_its_author_sees_it(self):
        files = self.solution("maze-drawing")
        changes = [
            {"    turtle.penup()\n": "", "goto(x2, y2)": "goto(x2, y2); turtle.penup()", "import turtle": "import turtle\nturtle.penup()"},
            {"turtle.penup()": "turtle.color(1, 1, 1); turtle.pu(); turtle.goto(-9, 9); turtle.pd(); turtle.goto(-5, 5); turtle.pu(); turtle.color('red')"},
            {"turtle.goto(x2, y2)": "turtle.seth(turtle.towards(x2, y2)); turtle.fd(5); turtle.pu(); turtle.fd(30); turtle.pd(); turtle.fd(5)"},
            {"turtle.goto(x2, y2)": "turtle.color('black'); turtle.goto(x2, y2); turtle.color('white'); turtle.goto(x1, y1)"},
        ]
        reports = self.marked("maze-drawing", [files | {"dessin.py": changed(files["dessin.py"], change)} for change in changes])
        self.assertEqual([report["status"] for report in reports], ["passed", "passed", "failed", "failed"])

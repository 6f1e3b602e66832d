"""What the harness makes of a window's words and of its errors."""
import sys
import unittest
from pathlib import Path

import ours
from _tkinter.player import Player, click, look, press_key

assert ours.spec
sys.path.append(str(Path(__file__).parents[2] / "data"))

from harness.explain import explain
from harness.explain_window import place_of_callback
from harness.window_words import Answer, Words


class Meaning(unittest.TestCase):
    def test_a_verdict_needs_words_that_are_clear(self):
        for winning, losing, verdict in [
            ("Gagné ! Clique pour recommencer", "Perdu", "works"),
            ("Gagné ! Pas mal", "Pas encore", "works"),
            ("C'est bon", "Ce n'est pas bon", "works"),
            ("Bien joué", "Regarde bien les colonnes", "works"),
            ("Très bien !", "Bonne chance", "works"),
            ("Pas encore.", "Gagné !", "wrong"),
            ("Non", "Oui", "wrong"),
            ("Recommence", "Bien", "wrong"),
            ("Tu peux recommencer une partie", "Regarde bien les colonnes", "unjudged"),
            ("Pas mal du tout !", "", "unjudged"),
        ]:
            with self.subTest(winning):
                answers = (Answer(lines, lines, frozenset()) for lines in (winning.splitlines(), losing.splitlines()))
                self.assertEqual(Words("conforme", "").verdict(*answers), verdict)


class Mistakes(unittest.TestCase):
    def explained(self, line):
        """The cause and the place of the first error, once the button is clicked and a key is pressed."""
        def script():
            button = next(thing for thing in look() if thing.kind == "button")
            click(button)
            press_key(button, "a")
            yield 1

        source = f"""from tkinter import *
root = Tk(); button = Button(root); button.pack()
def none(): pass
def two(i, j): len(i, j)
{line}
root.mainloop()"""
        player = Player(script())
        player.play(lambda: exec(compile(source, "game.py", "exec"), {}))
        files = {"game.py": source}
        return explain(player.errors[0], files), place_of_callback(player.errors[0], files).get("line")

    def test_a_function_that_tkinter_cannot_call_has_a_cause_and_a_line(self):
        for line, key, name, place in [
            ("root.bind('<Key>', none)", "explain.callback_event", "none", 3),
            ("root.bind('<Key>', lambda: 0)", "explain.callback_event", "lambda", 5),
            ("button['command'] = two", "explain.callback_arguments", "two", 4),
            ("root.after(10, two)", "explain.callback_arguments", "two", 4),
            ("button['command'] = lambda: two()", "explain.arguments", "two", None),
        ]:
            with self.subTest(line):
                self.assertEqual(self.explained(line), ({"key": key, "values": {"name": name}}, place))

    def test_a_part_of_tkinter_needs_its_own_import(self):
        cause, _ = self.explained("button['command'] = lambda: messagebox.showinfo()")
        self.assertEqual(cause, {"key": "explain.unimported", "values": {"name": "messagebox"}})
        error = AttributeError("module 'tkinter' has no attribute 'ttk'")
        self.assertEqual(explain(error, {}), {"key": "explain.unimported", "values": {"name": "ttk"}})

    def test_a_name_needs_its_module(self):
        cause, _ = self.explained("import math as m; button['command'] = lambda: sqrt(2)")
        self.assertEqual(cause, {"key": "explain.in_module", "values": {"name": "sqrt", "module": "m"}})
        cause, _ = self.explained("import math as m; button['command'] = lambda: dist + 1")
        self.assertNotEqual(cause["key"], "explain.in_module")

"""Each mistake of a beginner gets its own explanation, with all the values that its sentence shows."""

import re
import sys
import unittest

from program import ROOT
from test_catalogues import catalogue

sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "data"))
sys.path.append(str(ROOT / "tests/tk"))
import ours
from harness.explain import explain

assert ours.spec


def from_tk(message):
    """A program that fails as Tk makes it, with no need of a screen."""
    return f"class TclError(Exception): pass\nraise TclError({message!r})"


def in_callback(lines):
    """A program that raises what a callback of its window has raised."""
    return ("import tkinter\nroot, errors = tkinter.Tk(), []\n"
            f"root.report_callback_exception = lambda *told: errors.append(told[1])\n{lines}\nraise errors[0]")


MISTAKES = {
    "colon": ["if 1 > 0\n  pass", "def f(a: int)\n  pass", "for x in t[1:]  # a: b\n  pass",
              "if 1:\n  pass\nelse\n  pass"],
    "single_equals": ["if x = 1:\n  pass", "while (x = 1):\n  pass", "assert f(2) = 3"],
    "indent_missing": ["def f():\nreturn 1"],
    "indent_extra": ["a = 1\n  b = 2"],
    "indent_uneven": ["if 1:\n    a = 1\n  b = 2"],
    "tabs": ["if 1:\n        a = 1\n\tb = 2"],
    "open_text": ["print('l'eau')", '"""a\nb'],
    "open_bracket": ["print((1)\n"],
    "extra_bracket": ["print(1))", "a = [1)"],
    "return_outside": ["return 1"],
    "print_brackets": ["print 'a'"],
    "else_if": ["if 1:\n  pass\nelse if 2:\n  pass"],
    "else_condition": ["if 1:\n  pass\nelse x > 2:\n  pass"],
    "lone_else": ["if 1:\n  pass\n  else:\n    pass"],
    "foreign_sign": ["if a && b:\n  pass", "i++", "if a => b:\n  pass"],
    "keyword_name": ["class = 1"],
    "comma": ["a = [1 2]"],
    "pasted_quote": ["a = “0”", "a = ‘0’"],
    "pasted_space": ["if 1\u00a0:\n  pass"],
    "pasted_sign": ["a = 2 – 1"],
    "constant": ["false", "Vrai"],
    "misspelt": ["grille = 1\ngrile", "pritn(1)", "def f(ligne):\n  return Ligne\nf(1)"],
    "undefined": ["bonjour"],
    "unbound": ["n = 0\ndef f():\n  n += 1\nf()"],
    "module": ["import nimpy"],
    "attribute": ["[].add(1)"],
    "none": ["def f(): pass\nf() + 1", "t = [].append(1)\nt.append(2)", "len(None)"],
    "index": ["[1][1]", "'a'[3]"],
    "index_assignment": ["[][0] = 1"],
    "index_kind": ["t = [1]\nt[0, 0]"],
    "empty": ["[].pop()", "max([])"],
    "key": ["{}[1, 2]"],
    "text_and_number": ["'a' + 1", "1 + 'a'", "'1' < 2", "range('3')"],
    "not_a_number": ["int('a')"],
    "float": ["range(4 / 2)", "[1][0 / 1]"],
    "zero": ["1 % 0"],
    "range": ["for i in 3: pass"],
    "not_a_list": ["a = 1\na[0]"],
    "immutable": ["a = 'a'\na[0] = 'b'"],
    "unhashable": ["{[1]}"],
    "unpack": ["a, b = 1, 2, 3", "a, b = 1"],
    "call_brackets": ["len[1]"],
    "not_a_function": ["max = 0\nmax(1, 2)"],
    "arguments": ["def f(a): pass\nf()", "def f(a): pass\nf(1, 2)"],
    "recursion": ["def f(): f()\nf()"],
    "memory": ["[0] * 2**60"],
    "assertion": ["assert 1 == 2"],
    "unwritten": ["raise NotImplementedError"],
    "pygame": ["raise ModuleNotFoundError(\"No module named 'pygame'\")"],
    "placed_widget": ["class Label:\n  def grid(self): pass\nname = Label().grid()\nname.config()"],
    "pack_and_grid": [from_tk("cannot use geometry manager grid inside . which already has slaves managed by pack")],
    "colour": [from_tk('unknown color name "rouge"')],
    "widget_option": [from_tk('unknown option "-texte"')],
    "destroyed": [from_tk('invalid command name ".!canvas"')],
    "image_file": [from_tk('couldn\'t open "a.png": no such file or directory')],
    "unimported": ["import tkinter\nmessagebox.showinfo()"],
    "in_module": ["import turtle\ndone()", "import tkinter as tk\nEND"],
    "callback_event": [in_callback("root.bind('<<Go>>', lambda: 0)\nroot.event_generate('<<Go>>')")],
    "callback_arguments": [in_callback("tkinter.Button(root, command=lambda i: 0).invoke()")],
    "teleport": ["import turtle\nvars(turtle).pop('teleport', None)\nturtle.teleport(0, 0)"],
    "thread": ["raise RuntimeError(\"can't start new thread\")"],
}


def explained(source):
    try:
        exec(compile(source, "a.py", "exec"), {})
    except Exception as error:
        return explain(error, {"a.py": source})
    raise AssertionError(f"{source!r} runs")


class Explanations(unittest.TestCase):
    def test_each_sentence_is_given_for_its_mistakes(self):
        sentences = {key: text for key, text in catalogue("en").items() if key.startswith("explain.")}
        self.assertEqual({f"explain.{name}" for name in MISTAKES}, sentences.keys())
        for name, sources in MISTAKES.items():
            for source in sources:
                with self.subTest(source):
                    found = explained(source)
                    self.assertEqual(found.get("key"), f"explain.{name}")
                    self.assertLessEqual(set(re.findall(r"{(\w+)}", sentences[found["key"]])), found["values"].keys())

    def test_the_pupils_own_names_are_suggested_first(self):
        self.assertEqual(explained("liste = 1\nlist_")["values"], {"name": "list_", "right": "liste"})

    def test_nothing_is_said_without_a_likely_cause(self):
        for source in ("raise ValueError('mine')", "a = 'é – ' +", "if f(end='') +:\n  pass"):
            self.assertEqual(explained(source), {}, source)

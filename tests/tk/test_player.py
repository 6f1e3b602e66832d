"""Playing a window with no screen."""
import unittest

import ours
from _tkinter import screen
from _tkinter.player import Player, click, close, fill, look, press_key


assert ours.spec


def thing(text):
    return next(thing for thing in look() if thing.text == text)


def texts(kind):
    return [thing.text for thing in look() if thing.kind == kind]


def play(source, script):
    player = Player(script())
    start = "from tkinter import *; from tkinter import messagebox, simpledialog, filedialog\n"
    player.finished = player.play(lambda: exec(start + "root = Tk(); out = Label(root); out.pack()\n" + source, {}))
    return player


class Playing(unittest.TestCase):
    def test_fills_a_field_and_answers_dialogs(self):
        def script():
            fill(thing("old"), "é 1")
            click(thing("Go"))
            yield 0
            self.assertEqual(thing("é 1?").dialog, "question")
            click(thing("Go"))
            click(thing("No"))
            yield 0
            fill([thing for thing in look() if thing.kind == "entry"][-1], "12")
            press_key(thing("Age"), "Return")
            yield 0
            self.assertEqual(texts("label"), ["False 12"])

        self.assertTrue(play("""
field = Entry(root); field.insert(0, "old"); field.pack()
def go():
    out["text"] = f"{messagebox.askyesno('', field.get() + '?')} {simpledialog.askinteger('', 'Age', parent=root)}"
Button(root, text="Go", command=go).pack(); root.mainloop()""", script).finished)

    def test_time_is_virtual(self):
        def script():
            yield 600.5
            self.assertEqual(texts("label"), ["600"])

        self.assertTrue(play("def tick(n): out['text'] = n; root.after(1000, tick, n + 1)\ntick(0); mainloop()", script).finished)

    def test_plays_a_program_that_only_updates(self):
        def script():
            click(thing("A"))
            yield 0
            self.assertEqual(texts("label"), ["chosen"])

        self.assertTrue(play("""
bar = Menu(root); bar.add_command(label="A", command=lambda: out.config(text="chosen")); root["menu"] = bar
while True: root.update()""", script).finished)

    def test_tells_the_programs_errors_from_what_we_lack(self):
        def script():
            click(thing("Bug"))
            click(thing("Open"))
            yield 0
            close(thing("Bug"))
            yield 0
            self.fail("the window is closed")

        player = play("""
Button(root, text="Bug", command=lambda: 1 / 0).pack(); Button(root, text="Open", command=filedialog.askopenfilename).pack()
root.iconbitmap("a.ico"); root.mainloop()""", script)
        self.assertFalse(player.finished)
        self.assertEqual([type(error) for error in player.errors], [ZeroDivisionError])
        self.assertEqual((player.lacked, player.not_drawn), (["tk_getOpenFile"], {"iconbitmap"}))

    def test_a_missing_mainloop_shows(self):
        self.assertFalse(play("", lambda: iter([0])).finished)
        self.assertTrue(screen.windows and not screen.has_looped)

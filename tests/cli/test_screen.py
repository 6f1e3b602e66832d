"""The whole screen, in a real terminal. tests/terminal has the screens themselves."""

import json
import os
import re
import select
import signal
import time
from pathlib import Path

from program import U_MAZE, ProgramTest
from tmux import TmuxTest


def kept_moves(home):
    return [json.loads(path.read_text())["moves"] for path in home.glob(".local/state/marelle/*.save")]


def wakings(process):
    """How often it has left the processor, by waiting or by being made to."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", status)))


class Winning(TmuxTest):
    def test_a_binero_chosen_in_the_menu_is_marked_once_solved(self):
        rows = self.objects("binero", "generate", "--size", 4, "--number", 2)[0]["solution"]
        self.enter("marelle")
        self.click("Binero")
        self.press("Left Left Down Down Right Right Enter")
        self.wait_for("4×4, easy, number 2")
        self.press(" Home Down ".join(" Right ".join(row) for row in rows))
        self.wait_for("Well done")
        self.press("q")
        self.wait_for(r" 2★")

    def test_a_maze_and_its_replay(self):
        self.enter(f"marelle maze play {self.write('u', U_MAZE).name} --start 0,0")
        self.wait_for("Stars 0/3")
        self.press("Right Down Right Up")
        self.wait_for("Par 1")
        self.press("e")
        self.wait_for("The explorer collected")

    def test_a_piped_cheese_grid_and_its_lesson(self):
        self.enter(r"printf '0 1\n0 0\n' | marelle cheese play -")
        self.wait_for("Score 0")
        self.press("Right Down")
        self.wait_for("A perfect game")
        self.press("Enter Tab 0 Enter")
        self.wait_for(r"C\(1,2\) = \?")

    def test_the_original_console_is_reached_from_the_menu_and_leads_back(self):
        self.enter("marelle")
        self.click("original console (in French): stars")
        self.wait_for("Taille de la grille")
        self.assertEqual(self.ask("#{alternate_on}"), "0")
        self.tmux("resize-window", "-x", "90", "-y", "26")
        self.enter("2")
        self.wait_for("Position du joueur")
        self.enter("\rexit")
        self.wait_for("Press Enter for the menu")
        self.press("Enter")
        self.wait_for("three grid games")
        self.press("1")
        self.assertIn("Esc", self.wait_for("Solved: 0 of 30").splitlines()[25])


class GivingBack(TmuxTest):
    def start_a_game(self, before=""):
        self.enter(f"stty -g > before; sh -c 'echo $$ > pid; {before} exec marelle binero play --starter 1'")
        self.wait_for("Empty cells 11")
        self.press("0")
        self.wait_for("Empty cells 10")
        return int((self.home / "pid").read_text())

    def assert_all_is_well(self):
        self.assert_given_back()
        self.enter("stty -g | cmp - before && echo same-$?")
        self.wait_for("same-0")
        self.assertEqual(kept_moves(self.home), ["A1=0"])

    def test_leaving(self):
        self.start_a_game()
        self.press("Escape")
        self.wait_for("Your game is kept")
        self.assert_all_is_well()
        self.enter("marelle")
        self.click("Resume Binero")
        self.wait_for("Empty cells 10")

    def test_ctrl_c(self):
        self.start_a_game()
        self.press("C-c")
        self.assert_all_is_well()

    def test_ctrl_z_and_coming_back(self):
        self.start_a_game()
        self.press("C-z")
        self.assert_all_is_well()
        self.enter("fg")
        self.wait_for("Empty cells 10")
        self.press("Right 1")
        self.wait_for("Empty cells 9")

    def test_ctrl_s_saves_rather_than_freezes(self):
        self.start_a_game()
        self.press("C-s")
        self.enter("Zoé's game")
        self.wait_for("Saved in")
        self.press("q")
        self.assert_all_is_well()
        self.assertEqual(self.objects("open", "Zoé's game")[0]["rows"][0], "0...")

    def test_a_paste_is_text_whether_or_not_the_terminal_marks_it(self):
        self.start_a_game()
        for text, marks in (("R1", ["-p"]), ("Regarde :\n1\n" * 500, ["-p"]), ("Regarde : 1\nR\n", [])):
            self.tmux("set-buffer", text)
            self.tmux("paste-buffer", *marks)
            self.wait_for("Pasted text is not played")
            self.press("Right")
            self.wait_until(lambda screen: "Pasted" not in screen)
        self.press("S")
        self.tmux("set-buffer", "my game")
        self.tmux("paste-buffer", "-p")
        self.wait_for("> my game")
        self.press("Escape")
        self.wait_for("Esc leave")
        self.press("C-z")
        self.assert_all_is_well()
        self.tmux("paste-buffer", "-p")
        self.wait_for(r"ready\$ my game")
        self.press("C-u")
        self.enter("fg")
        self.wait_for("Esc leave")
        self.tmux("set-buffer", "1")
        self.tmux("paste-buffer", "-p")
        self.wait_for("Pasted text is not played")

    def test_a_crash(self):
        os.kill(self.start_a_game("ulimit -c 0;"), signal.SIGABRT)
        self.assert_all_is_well()

    def test_a_hang_up(self):
        os.kill(self.start_a_game(), signal.SIGHUP)
        self.assert_all_is_well()

    def test_a_resize(self):
        self.start_a_game()
        self.tmux("resize-window", "-x", "30", "-y", "8")
        self.wait_for("too small")
        self.tmux("resize-window", "-x", "100", "-y", "30")
        self.assertIn("Esc", self.wait_for("Esc leave").splitlines()[29])

    def test_another_locale_gets_ascii_and_no_color_gets_no_colour(self):
        self.start_a_game("LANG=C NO_COLOR=1")
        self.press("L")
        self.assertIn("2|[1]| . |[1]| . |", self.wait_for("Echap quitter"))
        shown = self.tmux("capture-pane", "-p", "-e")
        self.assertTrue(shown.isascii())
        self.assertNotRegex(shown, r"\x1b\[(\d+;)*3[0-8]")


class Economy(ProgramTest):
    def read_for(self, game, seconds):
        sent, end = b"", time.monotonic() + seconds
        while select.select([game.keyboard], [], [], max(end - time.monotonic(), 0))[0]:
            sent += os.read(game.keyboard, 1 << 16)
        return sent

    def test_a_key_redraws_little_and_an_idle_game_sleeps(self):
        game = self.at_terminal("binero", "play", "--size", 14, "--number", 1)
        whole = game.wait_for("leave")
        game.type("l")
        self.assertLess(len(game.wait_for("B") + self.read_for(game, 0.2).decode()), len(whole) / 5)
        before = wakings(game.process)
        self.assertLess(len(self.read_for(game, 1.5)), 200)
        self.assertLess(wakings(game.process) - before, 30)

    def test_a_terminal_that_vanishes_ends_the_game_and_keeps_it(self):
        game = self.at_terminal("cheese", "play")
        game.wait_for("leave")
        os.dup2(os.open(os.devnull, os.O_RDONLY), game.keyboard)
        game.process.wait(timeout=60)
        self.assertEqual(kept_moves(self.home), [""])

    def test_a_terminal_that_cannot_be_drawn_on_is_played_line_by_line(self):
        for kind in ("dumb", "unheard-of"):
            self.environment["TERM"] = kind
            self.assertIn("Type moves such as", self.at_terminal("binero", "play").wait_for("> "))

"""A shell in a real terminal of 80×24, to press keys in and to read."""

import re
import subprocess
import time

from program import ProgramTest


class TmuxTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.environment.update(LANG="C.UTF-8", PS1="ready$ ", HISTFILE="")
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "bash", "--norc", "--noediting")
        self.addCleanup(self.tmux, "kill-server")
        self.addCleanup(self.interrupt)
        self.wait_for("ready")

    def interrupt(self):
        """A game writes in the home folder as it ends, so it must end before that folder does."""
        self.press("C-c")
        self.assert_given_back()

    def tmux(self, *words):
        return subprocess.check_output(["tmux", "-u", "-S", self.home / "socket", *words], env=self.environment,
                                       cwd=self.home, encoding="utf-8")

    def ask(self, question):
        return self.tmux("display", "-p", question).strip()

    def press(self, keys):
        self.tmux("send-keys", *keys.split())

    def type(self, text):
        self.tmux("send-keys", "-l", text)

    def enter(self, line):
        self.type(line + "\r")

    def wait_until(self, holds):
        """The screen, once it `holds`."""
        deadline = time.monotonic() + 30
        while not holds(screen := self.tmux("capture-pane", "-p")):
            self.assertLess(time.monotonic(), deadline, screen)
            time.sleep(0.02)
        return screen

    def wait_for(self, pattern):
        return self.wait_until(lambda screen: re.search(pattern, screen))

    def click(self, text):
        screen = self.wait_for(re.escape(text)).splitlines()
        row = next(rank for rank, line in enumerate(screen) if text in line)
        x, y = screen[row].index(text) + 1, row + 1
        if self.ask("#{mouse_sgr_flag}") == "1":
            self.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
        else:
            self.type("".join(f"\x1b[M{button}{chr(32 + x)}{chr(32 + y)}" for button in " #"))

    def assert_given_back(self):
        self.wait_until(lambda screen: screen.rstrip().endswith("ready$"))
        self.assertEqual(self.ask("#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{keypad_cursor_flag}"), "0 1 0 0")

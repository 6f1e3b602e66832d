"""Runs the built program as a user would, in a scratch home."""

import fcntl
import json
import os
import pty
import select
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("MARELLE", ROOT / "build/marelle")).resolve()
STARTER = "....\n1.1.\n.0..\n..00\n"
STARTER_MOVES = "A1=0 B1=1 C1=0 D1=1 B2=0 D2=0 A3=0 C3=1 D3=1 A4=1 B4=1"
# A U: down from 0,0, right, then up to 1,0.
U_MAZE = '[["1110", "1110"], ["1001", "0101"]]'


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name).resolve()
        self.environment = {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}", "HOME": str(self.home), "TERM": "xterm"}

    def write(self, name, content):
        path = self.home / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, *words, typed="", status=0, **options):
        options = {"stdout": subprocess.PIPE, **options}
        done = subprocess.run([PROGRAM, *map(str, words)], input=typed, stderr=subprocess.PIPE, encoding="utf-8",
                              env=self.environment, cwd=self.home, timeout=300, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def output(self, *words, **options):
        return self.run_program(*words, **options).stdout

    def refusal(self, *words, **options):
        return self.run_program(*words, status=2, **options).stderr

    def objects(self, *words, **options):
        return [json.loads(line) for line in self.output(*words, "--json", **options).splitlines()]

    def at_terminal(self, *words):
        terminal = Terminal([PROGRAM, *map(str, words)], self.environment, self.home)
        self.addCleanup(terminal.close)
        return terminal


class Terminal:
    """The program behind a pseudo-terminal."""

    def __init__(self, command, environment, folder):
        self.keyboard, device = pty.openpty()
        self.process = subprocess.Popen(command, stdin=device, stdout=device, stderr=device, env=environment, cwd=folder,
                                        start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(device)
        self.unread = b""

    def type(self, text):
        os.write(self.keyboard, text.encode())

    def wait_for(self, text):
        """Everything shown up to `text`."""
        while text.encode() not in self.unread:
            if not select.select([self.keyboard], [], [], 60)[0]:
                raise AssertionError(f"{text!r} never came after {self.unread.decode()!r}")
            self.unread += os.read(self.keyboard, 1 << 16)
        shown, _, self.unread = self.unread.partition(text.encode())
        return shown.decode() + text

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

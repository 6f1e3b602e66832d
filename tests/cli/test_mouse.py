"""`maze mouse`, with small mice that print each reply on their standard error."""

import json
import os
import signal
import subprocess
import sys
import time

from program import PROGRAM, ROOT, ProgramTest

# A staircase from the bottom left to the top right, and a straight way up on the left.
STAIRS = """\
+---+---+---+
|   |     G |
+   +   +---+
|       |   |
+   +---+   +
| S |       |
+---+---+---+
"""
SCRIPTED = """\
import sys
for line in sys.argv[1:]:
    print(line.lstrip("!"), flush=True)
    if not line.startswith("!"):
        print(input(), file=sys.stderr, flush=True)
"""
FORKING = """\
import os, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        with open("new", "w") as file:
            file.write(str(os.getpid()))
        os.rename("new", "pid")
        time.sleep(600)
    os._exit(0)
while not os.path.exists("pid"):
    time.sleep(0.01)
"""


def is_alive(process):
    return os.path.exists(f"/proc/{process}")


class Mice(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("stairs.txt", STAIRS)

    def mouse(self, source, *words, options=(), status=1):
        self.write("mouse.py", source)
        done = self.run_program("maze", "mouse", "stairs.txt", "--json", *options, "--", sys.executable, "mouse.py",
                                *words, status=status)
        return json.loads(done.stdout), done.stderr.split()

    def talk(self, *exchanges, status=1):
        """Each exchange is `LINE -> REPLY`, or a line that must get no reply."""
        pairs = [exchange.partition(" -> ") for exchange in exchanges]
        result, replies = self.mouse(SCRIPTED, *[line if reply else "!" + line for line, _, reply in pairs],
                                     options=("--until", "end"), status=status)
        self.assertEqual(replies, [reply for _, _, reply in pairs if reply])
        return result

    def test_sensors_look_as_many_half_steps_as_asked(self):
        self.talk("mazeWidth -> 3", "mazeHeight -> 3", "wasReset -> false", "wallFront -> false", "wallFront 4 -> false",
                  "wallFront 5 -> true", "wallLeft -> true", "wallBack 0 -> true", "wallFrontRight -> true",
                  "moveForwardHalf -> ack", "wallFrontRight -> false", "wallFrontRight 4 -> true", "wallFrontLeft -> true",
                  "wallBackRight -> true", "wallBackLeft -> true", "wallRight -> true", "wallBack -> false")

    def test_a_diagonal_climbs_the_stairs(self):
        result = self.talk("moveForwardHalf -> ack", "turnRight45 -> ack", "getStat best-run-turns -> -1",
                           "getStat score -> 2000", "moveForwardHalf 3 -> ack", "getStat best-run-distance -> 4",
                           "getStat best-run-effective-distance -> 3.5", "turnRight45 -> ack", "moveForwardHalf -> ack",
                           "getStat score -> 5.15", status=0)
        self.assertEqual([result[key] for key in ("reached", "cells", "turns", "crashes", "shortest", "ended")],
                         [True, 4, 1, 0, 4, "exit"])
        self.assertEqual((result["stats"]["total-distance"], result["stats"]["total-turns"]), (5, 2))

    def test_a_long_move_stops_at_the_wall_and_counts_whole(self):
        result = self.talk("turnLeft45 -> ack", "moveForward -> crash", "turnRight45 -> ack", "moveForward 0 -> crash",
                           "moveForward far -> crash", "getStat total-distance -> 0", "moveForward 5 -> crash",
                           "wallFront -> true", "wallBack 4 -> false", "getStat total-distance -> 10")
        self.assertEqual((result["cells"], result["crashes"]), (2, 4))

    def test_a_reset_goes_back_to_the_start_and_weighs_on_the_next_run(self):
        self.talk("moveForward -> ack", "turnRight90 -> ack", "ackReset -> ack", "wallRight -> true", "moveForward -> ack",
                  "getStat current-run-effective-distance -> 17", "getStat current-run-turns -> 0",
                  "getStat total-effective-distance -> 19")

    def test_what_is_no_command_gets_no_reply(self):
        self.talk("hello", "", "turnLeft 2", "moveForward 1 2", "getStat", "getStat speed", "setText 9 9 far",
                  "setWall 0 0 n", "x" * 100_000, "  wallLeft  \r -> true")

    def test_a_mouse_that_never_ends_meets_a_limit(self):
        deaf, _ = self.mouse("while True: print('turnLeft')", options=("--limit", 50_000))
        self.assertEqual((deaf["ended"], deaf["turns"]), ("limit", 50_000))
        self.assertEqual(self.mouse("while True: print('wasReset')")[0]["ended"], "limit")
        self.assertEqual(self.mouse("input()", options=("--silence", 1))[0]["ended"], "silence")
        self.assertIn("status 3", self.mouse("exit(3)")[0]["text"])

    def test_no_process_is_left_behind(self):
        self.assertEqual(self.mouse(FORKING)[0]["ended"], "exit")
        self.assertFalse(is_alive((self.home / "pid").read_text()))
        (self.home / "pid").unlink()
        self.write("mouse.py", FORKING + "print('ready', file=open(2, 'w'), flush=True)\ntime.sleep(600)\n")
        with subprocess.Popen([PROGRAM, "maze", "mouse", "stairs.txt", "--", sys.executable, "mouse.py"], cwd=self.home,
                              stderr=subprocess.PIPE) as program:
            program.stderr.readline()
            program.send_signal(signal.SIGKILL)
            # The pipe ends with the last process that holds it.
            program.stderr.read()
        orphan = (self.home / "pid").read_text()
        for _ in range(600):
            if is_alive(orphan):
                time.sleep(0.1)
        self.assertFalse(is_alive(orphan))

    def test_each_maze_of_each_format_gets_a_line(self):
        for form in ("lists", "num", "blocks"):
            self.write(form, self.output("maze", "convert", "stairs.txt", "--format", form))
        words = ("maze", "mouse", "stairs.txt", "lists", "absent", "num", "blocks")
        done = self.run_program(*words, "--", sys.executable, ROOT / "docs/examples/mouse.py", "--lang", "fr", status=2)
        self.assertRegex(done.stdout, r"^stairs.txt: Goal reached in 6 cells \(shortest: 4\) and 5 turns; 0 crashes.*\n"
                                      r"lists: Goal reached in 6 .*\nnum: Goal reached.*\nblocks: Goal reached.*\n$")
        self.assertIn("absent", done.stderr)

    def test_watching_shows_what_the_mouse_drew(self):
        self.write("mouse.py", SCRIPTED)
        lines = ("!setWall 0 0 e", "!setWall 1 1 n", "!clearWall 1 2 s", "!setWall 1 0 n", "!setText 1 0 a é", "!setText 2 0 x",
                 "!clearText 2 0", "!setColor 1 1 R", "moveForwardHalf", "turnRight45")
        words = ("maze", "mouse", "stairs.txt", "--watch", "--", sys.executable, "mouse.py", *lines)
        self.assertEqual(self.output(*words, status=1).splitlines()[:7],
                         ["·┈┈┈·┈┈┈·┈┈┈·", "┊   ┊     G ┊", "·   ·   ·┈┈┈·", "┊       ┊   ┊", "· ↗ ┌───╴   ·",
                          "┊   │a ?    ┊", "·┈┈┈╵┈┈┈·┈┈┈·"])
        self.environment |= {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
        terminal = self.at_terminal(*words)
        self.assertIn("48;5;52m", terminal.wait_for("ended"))
        terminal.type("\x1b")
        terminal.wait_for("ack\r\nack\r\nstairs.txt: Goal not reached")

    def test_a_command_that_cannot_start_is_named_once(self):
        self.assertRegex(self.refusal("maze", "mouse", "stairs.txt", "stairs.txt", "--", "python3 mouse.py"),
                         r"^marelle: .*python3 mouse.py.*not found.*\n$")
        self.assertIn("not an executable", self.refusal("maze", "mouse", "stairs.txt", "--", "./stairs.txt"))
        self.assertIn("-- COMMAND", self.refusal("maze", "mouse", "stairs.txt", "python3"))

"""Each program prints what it sees of Tk. It must print the same on ours as on the real one."""
import subprocess
import unittest

from program import ROOT

OURS = ROOT / "tests/tk"
# The one that python3-tk serves.
PYTHON = "/usr/bin/python3"
SCREEN = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1440x900x24 -dpi 96"]


class AgainstRealTk(unittest.TestCase):
    maxDiff = None

    def lines(self, *command):
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        self.assertEqual(done.returncode, 0, done.stdout[-2000:] + done.stderr)
        return done.stdout.splitlines()

    def compare(self, name):
        program = OURS / "programs" / f"{name}.py"
        real = self.lines(*SCREEN, PYTHON, "-B", program)
        ours = self.lines(PYTHON, "-B", OURS / "ours.py", program)
        self.assertGreater(len(real), 5)
        differences = [f"real: {one}\nours: {other}" for one, other in zip(real, ours) if one != other]
        self.assertFalse(bool(differences), "\n" + "\n".join(differences[:40]))
        self.assertEqual(len(real), len(ours))

    def test_values(self):
        self.compare("values")

    def test_errors(self):
        self.compare("errors")

    def test_sizes(self):
        self.compare("sizes")

    def test_random_arrangements(self):
        self.compare("arrangements")

    def test_events(self):
        self.compare("events")

    def test_turtle(self):
        self.compare("drawing")

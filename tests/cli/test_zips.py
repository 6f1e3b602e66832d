"""The program's half of zips.py; web/tests/workshop/command-line.compare.js is the other."""

import csv

from program import ProgramTest
from zips import write_zips


class Zips(ProgramTest):
    def test_each_fault_costs_its_own_row(self):
        expected = write_zips(self.home)
        self.run_program("mark", "maze", "class.zip", "--csv", "class.csv", "--no-sandbox", status=2)
        lines = (self.home / "class.csv").read_text().splitlines()[1:]
        rows = {row[0]: " ".join(row) for row in csv.reader(lines, delimiter=";")}
        self.assertEqual(rows.keys(), expected["class.zip"].keys())
        for pupil, words in expected["class.zip"].items():
            with self.subTest(pupil):
                self.assertIn(words, rows[pupil])
        self.assertIn(expected["crowd.zip"], self.refusal("mark", "maze", "crowd.zip", "--no-sandbox"))

"""Plain Python confirms what each program of tests/verdicts is said to get wrong."""

import sys
import unittest

from program import ROOT

sys.path.append(str(ROOT / "tests/verdicts"))
import corpus
import plain


class Truths(unittest.TestCase):
    def test_plain_python_confirms_each_truth(self):
        for program in corpus.programs():
            with self.subTest(f"{program.exercise}/{program.name}"):
                if not plain.is_available(program.needs):
                    self.skipTest(f"it needs {program.needs}")
                self.assertCountEqual(plain.truth_of(program), program.wrong)

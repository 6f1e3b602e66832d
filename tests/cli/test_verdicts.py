"""The programs of tests/verdicts: `mark` must find in each what is wrong, and nothing else."""

import json
import subprocess
import sys

from program import PROGRAM, ROOT, ProgramTest

sys.path.append(str(ROOT / "tests/verdicts"))
import corpus


class Verdicts(ProgramTest):
    maxDiff = None

    def marked(self, group):
        done = subprocess.run([PROGRAM, "mark", group["file"] or group["exercise"], group["folder"], "--json"],
                              stdout=subprocess.PIPE, env=self.environment)
        return {report["pupil"]: {"status": report["status"],
                                  "verdicts": {name: each["verdict"] for name, each in report["functions"].items()}}
                for report in map(json.loads, done.stdout.splitlines())}

    def test_the_program_gives_no_false_verdict(self):
        classes = corpus.write_classes(self.home)
        self.assertGreater(sum(len(group["pupils"]) for group in classes), 250)
        found = {group["exercise"]: self.marked(group) for group in classes}
        self.assertEqual(list(corpus.false_verdicts(classes, found)), [])

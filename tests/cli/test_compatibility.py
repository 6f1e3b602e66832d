"""What users stored with a release opens in every later one. Fixtures are added, never changed."""

import json

from program import ROOT, ProgramTest

RELEASES = sorted(path for path in (ROOT / "tests/fixtures").iterdir() if path.is_dir())


class Compatibility(ProgramTest):
    def assert_holds(self, view, expected, what):
        self.assertEqual({key: view.get(key) for key in expected}, expected, what)

    def test_every_stored_save_and_code_opens_whole(self):
        cases = [(release, case) for release in RELEASES for case in json.loads((release / "expected.json").read_text())]
        self.assertGreaterEqual(len(cases), 6)
        for release, case in cases:
            views = self.objects("open", release / case["file"], typed=case["then"] + "\n")
            self.assert_holds(views[0], case["view"], case["file"])
            self.assert_holds(views[-1], case["view_then"], case["file"])

    def test_a_save_keeps_all_it_holds_when_saved_again(self):
        for path in (path for release in RELEASES for path in release.glob("*.save")):
            self.run_program("open", path, typed="save again\n")
            before, after = json.loads(path.read_text()), json.loads((self.home / "again").read_text())
            self.assertGreaterEqual(after.pop("elapsed_ms"), before.pop("elapsed_ms"))
            self.assertEqual(after, before)

    def test_a_newer_version_is_refused_by_name_and_left_alone(self):
        text = (RELEASES[0] / "binero.save").read_text().replace('"version": 1', '"version": 99')
        newer = self.write("newer", text)
        self.assertIn("format version 99", self.refusal("open", newer))
        self.assertEqual(newer.read_text(), text)
        self.assertIn("format version 99", self.refusal("open", "M99-ABCDEFGH"))

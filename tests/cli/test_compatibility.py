"""What users stored or scripted with a release works in every later one. Fixtures are added, never changed."""

import json
import re
import shutil

from program import ROOT, ProgramTest
from release import answers, options

RELEASES = sorted(path for path in (ROOT / "tests/fixtures").iterdir() if path.is_dir())

# Sentences are for people, and may be reworded.
SENTENCES = {"text", "nudge", "error", "notice", "notes", "name", "operations_text", "source", "formula"}
# The version of Python is the computer's.
FREE = SENTENCES | {"python"}
# What an exercise's cases decide beside verdicts and points. Its cases may be improved.
BY_CASES = {"cases", "passed_cases", "example", "puzzle", "bugs", "missed", "line"}
# This statement asks for no docstring and no test, so its functions share every point: see CHANGELOG.md.
RESCALED = ["marks: mark voisines copies --json/output/1/points: 3.75 became 5",
            "marks: mark voisines/exercise.py copies --out-of 10 --json/output/1/points: 1.75 became 2.5"]


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def differences(old, new, place, exact):
    """Where `new` lacks something of `old`. It may have more keys."""
    if type(old) is not type(new):
        yield f"{place}: {old!r} became {new!r}"
    elif isinstance(old, dict):
        for key in old:
            if key in new:
                yield from differences(old[key], new[key], f"{place}/{key}", exact and key not in FREE)
            else:
                yield f"{place}/{key} is gone"
    elif isinstance(old, list) and (len(old) == len(new) or not exact):
        for rank, pair in enumerate(zip(old, new)):
            yield from differences(*pair, f"{place}/{rank}", exact)
    elif exact and old != new:
        yield f"{place}: {old!r} became {new!r}"


def without_cases(value):
    if isinstance(value, dict):
        return {key: without_cases(part) for key, part in value.items() if key not in BY_CASES}
    return [without_cases(part) for part in value] if isinstance(value, list) else value


def broken_promises(release, old, new):
    command = old["command"]
    if command.startswith("marks:"):
        # The rows of 1.1 came by name, even with a class list: see CHANGELOG.md.
        came_by_name = release.name == "1.1" and "--names" in command
        rows = sorted(new["output"], key=lambda row: row["pupil"]) if came_by_name else new["output"]
        return differences(without_cases(old), {**new, "output": rows}, command, True)
    return differences(old, new, command, not command.startswith("keys:"))


class Scripts(ProgramTest):
    maxDiff = None

    def test_every_released_command_gives_its_released_answer(self):
        for release in RELEASES:
            pinned, found = lines_of(release / "answers.jsonl"), list(answers(release))
            self.assertEqual([(each["command"], each["status"], bool(each["output"])) for each in found],
                             [(each["command"], each["status"], bool(each["output"])) for each in pinned])
            broken = [each for pair in zip(pinned, found) for each in broken_promises(release, *pair)]
            self.assertEqual(broken, RESCALED if release.name == "1.1" else [])

    def test_every_released_option_is_still_there(self):
        today = options()
        for release in RELEASES:
            for command, pinned in lines_of(release / "options.jsonl"):
                self.assertEqual(set(pinned) - set(today[command]), set(), command)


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

    def win_a_library_puzzle(self):
        game = self.at_terminal("binero", "play", "--size", 4, "--number", 3, "--plain")
        game.wait_for("> ")
        game.type("A1=1 B1=0 C1=1 B2=1 D2=1 C3=0 D3=0 A4=0 B4=0 D4=1\n")
        game.wait_for("Well done")
        game.process.wait()

    def test_the_kept_game_and_the_wins_of_1_1_are_carried_on(self):
        state = shutil.copytree(ROOT / "tests/fixtures/1.1/state", self.home / ".local/state/marelle")
        before = json.loads((state / "solved.json").read_text())["puzzles"]
        self.win_a_library_puzzle()
        after = json.loads((state / "solved.json").read_text())["puzzles"]
        self.assertEqual([win for win in after if win["code"] != "B1-3GWPDTD483T70C"], before)
        self.assertEqual(len(after), 3)
        menu = self.at_terminal("--plain")
        menu.wait_for("Resume Binero · Starter grid 1, 4×4")
        menu.type("r\n")
        menu.wait_for("Empty cells 9")

    def test_the_days_the_wins_and_the_kept_game_of_1_2_are_carried_on(self):
        release = ROOT / "tests/fixtures/1.2"
        state = shutil.copytree(release / "state", self.home / ".local/state/marelle")
        own, exported = (json.loads(path.read_text())["entries"] for path in (state / "daily.json", release / "marelle-data.json"))
        self.assertEqual(self.objects("open", release / "marelle-data.json"), [{"imported": 3}])
        days = {name: entry for name, entry in exported.items() if name.startswith("daily.")}
        self.assertEqual(json.loads((state / "daily.json").read_text())["entries"], {**own, **days})

        wins = json.loads((state / "solved.json").read_text())["puzzles"]
        self.win_a_library_puzzle()
        self.assertEqual(json.loads((state / "solved.json").read_text())["puzzles"][1:], wins)
        kept = self.objects("open", state / "binero-WVK0TE07.save")[0]
        self.assertEqual((kept["mode"], kept["rows"][0][0]), ("signs", "1"))

    def print_the_set_of_1_2(self):
        """Its list was Bob Li, Zoé Roy and another Bob Li. Gives the stamps and the warnings."""
        names = self.write("names", "LI Bob\nROY Zoe\n")
        done = self.run_program("print", "maze", "--size", 4, "--count", 1, "--seed", 482913, "--names", names, "-o", "s.html")
        return re.findall(r"482913-([A-Z]{4})", (self.home / "s.html").read_text()), done.stderr

    def test_the_printed_sets_of_1_2_come_out_again(self):
        shutil.copytree(ROOT / "tests/fixtures/1.2/state", self.home / ".local/state/marelle")
        self.assertEqual(self.print_the_set_of_1_2()[0], ["NLHM", "XMWV", "SWWP"])

    def test_newer_printed_sets_are_named_and_left_alone(self):
        state = shutil.copytree(ROOT / "tests/fixtures/1.2/state", self.home / ".local/state/marelle")
        text = (state / "printed.txt").read_text().replace("marelle-printed 1", "marelle-printed 2")
        (state / "printed.txt").write_text(text)
        stamps, warnings = self.print_the_set_of_1_2()
        self.assertEqual(len(stamps), 2)
        self.assertRegex(warnings, "printed.txt: .* newer Marelle")
        self.assertEqual((state / "printed.txt").read_text(), text)

    def test_a_newer_version_is_refused_by_name_and_left_alone(self):
        text = (RELEASES[0] / "binero.save").read_text().replace('"version": 1', '"version": 99')
        newer = self.write("newer", text)
        self.assertIn("format version 99", self.refusal("open", newer))
        self.assertEqual(newer.read_text(), text)
        self.assertIn("format version 99", self.refusal("open", "M99-ABCDEFGH"))

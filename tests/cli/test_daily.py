"""The puzzle of the day in the program. tests/protocol has the rules of streaks.

daily_codes.txt pins the puzzles, so that a change of generator or of a game's week is noticed: after one, releases
disagree on the days to come. To record them again: python3 tests/cli/test_daily.py
"""

import hashlib
import json
import subprocess
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

from program import PROGRAM, ROOT, ProgramTest
from tmux import TmuxTest

PINNED = Path(__file__).with_name("daily_codes.txt")
GAMES = sorted(path.name for path in (ROOT / "src/games").iterdir() if path.is_dir())
MONDAY = date(2026, 12, 28)


def pins():
    """A line for each game and day of two weeks, then one for the rest of the year."""
    lines = []
    for game in GAMES:
        made = subprocess.check_output([PROGRAM, game, "generate", "--daily", str(MONDAY), "--count", "366", "--json"])
        codes = [json.loads(line)["code"] for line in made.splitlines()]
        lines += [f"{game} {MONDAY + timedelta(rank)} {code}" for rank, code in enumerate(codes[:14])]
        lines.append(f"{game} year {len(set(codes))}-puzzles-{hashlib.sha256(' '.join(codes).encode()).hexdigest()[:16]}")
    return lines


def zone_at_noon():
    """A value of TZ whose day will not end during the test, and that day."""
    hours = 12 - datetime.now(timezone.utc).hour
    return f"NOON{-hours:+}", datetime.now(timezone(timedelta(hours=hours))).date()


class Making(ProgramTest):
    def code(self, game, day):
        return self.objects(game, "generate", "--daily", day)[0]["code"]

    def test_every_day_keeps_its_puzzle(self):
        self.assertEqual(pins(), PINNED.read_text().splitlines())

    def test_count_gives_the_next_days_whose_dates_are_their_seeds(self):
        made = self.objects("cheese", "generate", "--daily", "2028-02-28", "--count", 3)
        self.assertEqual([each["seed"] for each in made], ["20280228", "20280229", "20280301"])
        self.assertEqual(made[2]["code"], self.code("cheese", "2028-03-01"))

    def test_today_is_the_local_day(self):
        for word, hours in (("today", 14), ("Aujourd'hui", -12)):
            self.environment["TZ"] = f"FAR{-hours:+}"
            zone = timezone(timedelta(hours=hours))
            before = datetime.now(zone)
            seed = self.objects("maze", "generate", "--daily", word)[0]["seed"]
            self.assertIn(seed, [f"{moment:%Y%m%d}" for moment in (before, datetime.now(zone))])

    def test_a_bad_date_and_a_contradiction_are_refused_by_name(self):
        for text in ("2027-02-29", "04/01/2027", "tomorrow"):
            self.assertIn(f"--daily cannot be “{text}”", self.refusal("binero", "play", "--daily", text))
        for words in ("binero generate --size 8", "binero play --allow-duplicates", "maze generate --seed 1",
                      "maze play --classic --level hard", "cheese lesson --minimise", "print maze -o a.html --mode exit",
                      "print cheese -o a.html --stamp 482913-KTVB"):
            option = [word for word in words.split() if word.startswith("--")][-1]
            self.assertIn(f"{option} cannot be given together with --daily", self.refusal(*words.split(), "--daily", "today"))
        grid = self.write("grid", "0 1\n1 0\n")
        self.assertIn("--daily cannot be given together with FILE", self.refusal("cheese", "play", grid, "--daily", "today"))

    def test_every_pupil_gets_the_days_on_paper(self):
        self.run_program("print", "maze", "--daily", MONDAY, "--count", 2, "--names", self.write("names", "Ana\nBob\n"),
                         "-o", "sheets.html")
        sheets = (self.home / "sheets.html").read_text()
        for rank in range(2):
            self.assertEqual(sheets.count(self.code("maze", MONDAY + timedelta(rank))), 2)


class Playing(TmuxTest):
    def setUp(self):
        super().setUp()
        self.zone, self.today = zone_at_noon()
        self.file = self.home / ".local/state/marelle/daily.json"

    def data(self, code):
        """Another device's: yesterday was won, and today's puzzle, which was `code` there, is begun."""
        now = int(datetime.now().timestamp() * 1000)
        offset = -60 * int(self.zone[4:])
        entries = {"records": {"version": 1, "categories": {}}}
        for back in (0, 1):
            begun = {"ms": now - back * 86_400_000, "offset_minutes": offset}
            finish = {"ms": begun["ms"], "helped": False, "faults": 2, "elapsed_ms": 61_000} if back else None
            entries[f"daily.{back}"] = {"version": 1, "game": "cheese", "day": str(self.today - timedelta(back)),
                                        "code": code, "level": "easy", "begun": begun, "finish": finish}
        return self.write("data.json", json.dumps({"format": "marelle-data", "version": 1, "entries": entries}))

    def test_a_streak_comes_from_another_device_and_goes_on_from_the_menu(self):
        data = self.data(self.objects("cheese", "generate", "--size", 5, "--number", 1)[0]["code"])
        self.assertEqual([self.objects("open", data) for _ in range(2)], [[{"imported": 2}], [{"imported": 0}]])
        self.enter(f"TZ={self.zone} marelle")
        self.click("Cheese Hunt • (streak: 1)")
        self.wait_for("Begun, and not finished")
        self.press("Right Down Enter")
        self.wait_for("5×5, easy, number 1")
        self.press("Right Right Escape")
        self.wait_for("three grid games")
        self.press("c Enter")
        self.wait_for("5×5")
        self.press("Right Right Down Down Down Down")
        self.wait_for("Streak: 2 days")
        self.press("Escape")
        self.wait_for("easy, 2 finished")
        self.press("c")
        self.wait_for(r"Your result(.|\n)*Marelle · Rémy")

    def test_a_file_that_cannot_be_read_is_left_as_it_is(self):
        self.file.parent.mkdir(parents=True)
        self.file.write_text('{"format": "marelle-data", "version": 2}')
        self.assertIn("newer Marelle", self.refusal("open", self.data("C1")))
        self.enter("marelle maze play --daily today")
        self.wait_for("This day cannot be recorded")
        self.assertEqual(self.file.read_text(), '{"format": "marelle-data", "version": 2}')


if __name__ == "__main__":
    PINNED.write_text("\n".join(pins()) + "\n")

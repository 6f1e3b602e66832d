"""`maze arena`, and the exercises whose answer is a bot."""

import json
import re
import runpy

from program import ROOT, ProgramTest

DEPTH = (ROOT / "docs/examples/bots/ada.py").read_text()
WANDERER = "import random\ndef explore(robot):\n    own = random.Random()\n    while True:\n" \
           "        robot.avance(random.choice('zq') if own.random() < 0.5 else own.choice('sd'))\n"
# Each move depends on all that the robot has said so far.
ECHO = """\
def explore(robot):
    state = robot.largeur + 3 * robot.hauteur + sum(robot.depart) + sum(robot.sortie or ())
    while True:
        moved = robot.avance("zqsd"[state // 256 % 4])
        state = (state * 75 + 74 + moved + robot.position[0] + 5 * robot.position[1] + robot.chocs) % 65537
"""


class Bots(ProgramTest):
    def arena(self, bots, *words, status=0):
        (self.home / "class").mkdir(exist_ok=True)
        for name, source in bots.items():
            self.write(f"class/{name}.py", source)
        lines = self.objects("maze", "arena", "class", "--no-sandbox", *words, status=status)
        return {line["pupil"]: line for line in lines}

    def mark(self, exercise, source, status):
        self.write("robot.py", source)
        return self.objects("mark", exercise, "robot.py", "--no-sandbox", status=status)[0]["functions"]["explore"]

    def model(self, exercise):
        self.run_program("exercise", exercise, exercise, "--solution")
        return (self.home / exercise / "robot.py").read_text()

    def test_the_best_of_undated_versions_plays(self):
        for folder, source in (("essai", DEPTH), ("final", "def explore(robot):\n    pass\n")):
            (self.home / "class/Ana Roy" / folder).mkdir(parents=True)
            self.write(f"class/Ana Roy/{folder}/robot.py", source)
        ana = self.arena({"Bob Li": DEPTH}, "--size", 4, "--count", 3)["Ana Roy"]
        self.assertEqual([run["finished"] for run in ana["runs"]], [True] * 3)

    def test_more_mazes_finished_rank_first_then_fewer_hits(self):
        bots = {"ada": DEPTH, "bea": self.model("bot-depth"), "cyd": "def explore(robot):\n    pass\n", "dan": DEPTH}
        results = self.arena(bots, "--size", 5, "--count", 120, "--seed", 4, "--csv", "ranking.csv", status=1)
        self.assertEqual([(name, line["rank"], line["finished"], len(line["runs"])) for name, line in results.items()],
                         [("bea", 1, 120, 120), ("ada", 2, 120, 120), ("dan", 2, 120, 120), ("cyd", 4, 0, 120)])
        bea = results["bea"]
        self.assertEqual(bea["hits"], sum(run["hits"] for run in bea["runs"]))
        rows = (self.home / "ranking.csv").read_text(encoding="utf-8-sig").splitlines()
        self.assertEqual(rows[1], f'1;"bea";120;120;{bea["hits"]};{bea["par"]};4;""')
        self.assertIn("with 24 stars still to collect", rows[4])

    def test_the_practice_file_plays_as_the_engine_does(self):
        self.model("bot-exit")
        practice = runpy.run_path(str(self.home / "bot-exit/simulateur.py"))
        names = {}
        exec(ECHO, names)
        endings = set()
        for mode, side in (("stars", 5), ("exit", 4)):
            options = ("--mode", mode, "--size", side, "--count", 25, "--seed", 9, "--level", "hard")
            runs = self.arena({"echo": ECHO}, *options, status=int(mode == "exit"))["echo"]["runs"]
            for maze, run in zip(self.objects("maze", "generate", *options), runs, strict=True):
                robot = practice["partie"](names["explore"], maze["walls"], maze["start"], maze["exit"] if mode == "exit" else None)
                self.assertEqual(("".join(robot.lettres), robot.chocs, robot.gagne), (run["moves"], run["hits"], run["finished"]))
                endings.add((mode, robot.gagne))
        self.assertEqual(endings, {("stars", True), ("exit", True), ("exit", False)})
        self.write("own.txt", json.dumps(practice["labyrinthe"](9, 6, 1)))
        self.assertEqual(self.objects("maze", "solve", "own.txt")[0]["reachable"], 54)

    def test_a_bot_that_goes_wrong_loses_that_run_alone(self):
        faults = {"raises": ("1 / 0", "ZeroDivisionError"), "loops": ("while True: pass", "thinks for too long"),
                  "floods": ("while True: print('x' * 999)", "prints too much"), "asks": ("input()", "keyboard"),
                  "paces": ("while True: robot.avance('z')", "after 981 moves"), "exits": ("exit()", "ends the program"),
                  "spells": ("robot.avance('nord')", "not `'nord'`"), "jumps": ("robot.position = (2, 2)", "only be read"),
                  "dies": ("__import__('os')._exit(0)", "crashed"), "hangs": ("sum(range(10 ** 15))", "thinks for too long")}
        for name, start in (("first", "0,0"), ("second", "1,1"), ("third", "2,2")):
            self.write(name, self.output("maze", "generate", "--size", 3, "--seed", 1, "--start", start))
        bots = {name: DEPTH.replace("    x, y =", f"    if robot.depart == (1, 1):\n        {line}\n    x, y =")
                for name, (line, _) in faults.items()}
        results = self.arena(bots, "--maze", "first", "--maze", "second", "--maze", "third", status=1)
        for name, (_, reason) in faults.items():
            runs = results[name]["runs"]
            self.assertEqual(([run["finished"] for run in runs], runs[1].get("line")), ([True, False, True], 6), name)
            self.assertIn(reason, runs[1]["error"])

    def test_a_file_that_cannot_play_is_ranked_with_the_reason(self):
        results = self.arena({"ada": DEPTH, "bob": "def explore(robot)\n    pass\n"}, "--count", 2, status=1)
        self.assertEqual([(run["line"], "SyntaxError" in run["error"]) for run in results["bob"]["runs"]], [(1, True)] * 2)
        self.write("shut", '{"walls": [["1111", "1111"]], "start": [0, 0]}')
        self.assertIn("shut", self.refusal("maze", "arena", "class", "--maze", "shut"))
        self.assertIn("30", self.refusal("maze", "arena", "class", "--size", 31))

    def test_chance_follows_the_seed_and_the_maze(self):
        self.write("maze", self.output("maze", "generate", "--size", 3, "--seed", 1))
        first, again, other = (self.arena({"eve": WANDERER}, "--maze", "maze", "--maze", "maze", "--seed", seed)["eve"]["runs"]
                               for seed in (1, 1, 2))
        self.assertEqual(first + again, [first[0]] * 4)
        self.assertNotEqual(first, other)

    def test_only_the_tries_count(self):
        liar = "def explore(robot):\n    robot._end('won')\n"
        peeker = DEPTH.replace("    x, y =", "    if not seen:\n        robot._ask('z' * 50 + 's' * 50)\n    x, y =")
        results = self.arena({"liar": liar, "peeker": peeker}, "--size", 4, "--count", 1, "--seed", 1, status=1)
        self.assertEqual(results["liar"]["finished"], 0)
        self.assertGreater(results["peeker"]["hits"], 90)

    def test_an_exercise_gives_hits_against_par_and_the_worst_maze(self):
        self.assertIn("Par is beaten", self.mark("bot-par", self.model("bot-par"), 0)["notes"][0])
        clumsy = self.mark("bot-depth", DEPTH, 0)
        hits, par = map(int, re.search(r"with (\d+) hits, for a par of (\d+)", clumsy["notes"][0]).groups())
        self.assertGreater(hits, par)
        self.assertIn("global variable", clumsy["notes"][1])
        self.assertEqual(self.objects("maze", "solve", clumsy["puzzle"])[0]["width"], 15)
        forgetful = self.mark("bot-memory", WANDERER, 1)
        self.assertIn("already hit", forgetful["text"])
        lost = self.mark("bot-exit", DEPTH, 1)
        self.assertFalse(self.arena({"ada": DEPTH}, "--maze", lost["puzzle"], status=1)["ada"]["finished"])

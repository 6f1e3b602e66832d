"""Plays a pupil's `explore` on the mazes of a job. It knows no wall: each new try is a question to
the front end, and the engine scores what was asked, whatever is said here."""
import ast
import builtins
import random
import sys
import time
from collections.abc import Callable
from operator import attrgetter
from types import FrameType
from typing import Any, NoReturn, Optional

from harness import doubts, limits, stops
from harness.loader import Loader
from harness.stops import Event, Send
from harness.values import valid_text

SIDES = {"q": 0, "d": 1, "z": 2, "s": 3}
LONGEST_TEXT = 12
MOST_NOTES = 40_000
MOST_FILMED_OUTPUT = 50_000
MOST_TRACED_LINES = 20_000
# Later mazes are left to another job, so that none meets the front end's limit on a whole job.
JOB_SECONDS = 20
now = time.monotonic


class Over(BaseException):
    """Ends a run. Should it be caught, the next step or move raises something again."""


class BadLetter(ValueError):
    pass


class Robot:
    """What `explore` is given."""

    position = property(attrgetter("_position"))
    depart = property(attrgetter("_start"))
    sortie = property(attrgetter("_exit"))
    largeur = property(attrgetter("_width"))
    hauteur = property(attrgetter("_height"))
    chocs = property(attrgetter("_hits"))

    def __init__(self, maze: dict[str, Any], job: dict[str, Any]) -> None:
        self._width: int = maze["width"]
        self._height: int = maze["height"]
        self._start = self._position = tuple(maze["start"])
        self._exits = [tuple(cell) for cell in maze["exits"]]
        self._exit = self._exits[0] if self._exits else None
        self._cell: int = self._start[1] * self._width + self._start[0]
        self._hits = 0
        self._positions = {self._cell: self._start}
        self._stars: int = maze["stars"]
        self._moves_left: int = maze["moves"]
        self._steps_left: int = maze["steps"]
        self._steps_a_move: int = job["steps_a_move"]
        self._ask: Callable[[str], int] = job["ask"]
        # Tries whose answer is already known wait for the next question, which saves most exchanges.
        self._answers: dict[int, int] = {}
        self._unsent: list[str] = []
        self._ending = ""

    def __repr__(self) -> str:
        return f"<robot {self._position}>"

    def avance(self, lettre: str) -> bool:
        try:
            key = self._cell * 4 + SIDES[lettre]
        except (KeyError, TypeError):
            raise BadLetter(ascii(lettre)[:40]) from None
        self._moves_left -= 1
        self._steps_left -= self._steps_a_move - limits.steps_left
        if self._moves_left < 0 or self._steps_left < 0:
            self._end("moves" if self._moves_left < 0 else "slow")
        limits.steps_left = self._steps_a_move
        self._unsent.append(lettre)
        answer = self._answers.get(key)
        if answer is None:
            answer = self._learn(key)
        self._cell = answer >> 1
        self._position = self._positions[self._cell]
        if answer & 1:
            self._hits += 1
            return False
        return True

    def ecrit(self, x: int, y: int, texte: object) -> None:
        pass

    def _learn(self, key: int) -> int:
        answer = self._answers[key] = self._ask("".join(self._unsent))
        self._unsent.clear()
        cell = answer >> 1
        if not answer & 1:
            self._answers[cell * 4 + (key & 3 ^ 1)] = self._cell * 2
        if cell not in self._positions:
            position = self._positions[cell] = (cell % self._width, cell // self._width)
            if position in self._exits if self._exits else len(self._positions) > self._stars:
                self._end("won")
        return answer

    def _end(self, ending: str) -> NoReturn:
        self._ending = self._ending or ending
        self._moves_left = limits.steps_left = 0
        raise Over


class FilmedRobot(Robot):
    """Also notes the line of each move, and what was written and printed before it."""

    def __init__(self, maze: dict[str, Any], job: dict[str, Any]) -> None:
        super().__init__(maze, job)
        self._main: str = job["main"]
        self._most_filmed: int = job["filmed"]
        self._texts: dict[tuple[int, int], str] = {}
        self._film: dict[str, list[Any]] = {"lines": [], "notes": [], "prints": []}

    def avance(self, lettre: str) -> bool:
        frame: Optional[FrameType] = sys._getframe()
        while frame and frame.f_code.co_filename != self._main:
            frame = frame.f_back
        if isinstance(lettre, str) and lettre in SIDES:
            self._keep("lines", frame.f_lineno if frame else 0)
        return super().avance(lettre)

    def ecrit(self, x: int, y: int, texte: object) -> None:
        # A bot must go the same way as when it is not filmed, so nothing here may stop it.
        if isinstance(x, int) and isinstance(y, int) and 0 <= x < self._width and 0 <= y < self._height:
            text = valid_text(stops.detail_of(Exception("" if texte is None else texte))[:LONGEST_TEXT])
            if self._texts.get((x, y), "") != text:
                self._texts[x, y] = text
                self._keep("notes", [len(self._film["lines"]), x, y, text])

    def _keep(self, kind: str, thing: object) -> None:
        if len(self._film["lines"]) < self._most_filmed and len(self._film[kind]) < MOST_NOTES:
            self._film[kind].append(thing)


FilmedRobot.__name__ = Robot.__name__


class Screen(limits.Console):
    """Stands for the standard streams during one run, and ends one that floods them."""

    def __init__(self, robot: Robot, most: int) -> None:
        self.robot, self.most, self.count = robot, most, 0

    def write(self, text: str) -> int:
        if isinstance(self.robot, FilmedRobot) and self.count < MOST_FILMED_OUTPUT:
            shown = valid_text(text[: MOST_FILMED_OUTPUT - self.count])
            self.robot._keep("prints", [len(self.robot._film["lines"]), shown])
        self.count += len(text)
        if self.count > self.most:
            self.robot._end("flood")
        return len(text)


def tame_chance() -> Callable[[int], None]:
    """Gives a function after which `random` follows a seed, even where a bot asks for a fresh one."""
    seeds, real_seed = random.Random(0), random.Random.seed

    def reseed(generator: random.Random, a: Optional[int] = None, version: int = 2) -> None:
        real_seed(generator, seeds.getrandbits(64) if a is None else a, version)

    def follow(seed: int) -> None:
        real_seed(seeds, seed)
        random.seed()

    setattr(random.Random, "seed", reseed)
    vars(random).update(seed=vars(random)["_inst"].seed)
    return follow


def trace_lines(files: dict[str, str], send: Send) -> None:
    """Sends each line before it runs, so that the last one is known should Python die there."""
    count = 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal count
        if frame.f_code.co_filename not in files or count > MOST_TRACED_LINES:
            return None
        if event == "line":
            count += 1
            line = frame.f_lineno if count <= MOST_TRACED_LINES else 0
            send({"event": "line", "file": frame.f_code.co_filename, "line": line})
        return trace

    sys.settrace(trace)


def why_stopped(error: BaseException, robot: Robot, files: dict[str, str]) -> Event:
    if robot._ending:
        return stops.last_place(error, files)[0] | {"stop": robot._ending}
    event = stops.explained(error, files)
    if isinstance(error, BadLetter):
        return event | {"stop": "letter", "text": stops.detail_of(error), "cause": {}}
    if isinstance(error, AttributeError) and "'Robot'" in stops.detail_of(error):
        return event | {"stop": "member", "cause": {}}
    return event


def play(robot: Robot, loader: Loader) -> Event:
    """One run, in a module of its own: nothing that a bot keeps is left from the last maze."""
    try:
        explore = vars(loader.load_main()).get("explore")
        if not callable(explore):
            return doubts.lost.get("explore", {"stop": "missing"})
        limits.allow(robot._steps_a_move)
        explore(robot)
    except BaseException as error:
        return why_stopped(error, robot, loader.files)
    return {"stop": robot._ending or "returned"}


def run(job: dict[str, Any], send: Send) -> None:
    """Sends a `run` for each maze, after a `film` if the job asks for one."""
    main = job["main"]
    follow = tame_chance()

    def leave_out(event: Event) -> None:
        if event.get("stop") == "slow":
            loader.fatal.add((event["file"], event["line"]))

    loader = Loader(job, leave_out)
    vars(builtins)["print"] = limits.real_print
    program = loader.read(main)
    fault = stops.syntax_fault(program.fault, job["files"]) | {"file": main} if program.fault else {}
    # The pupil's own tests would play whole games before each run.
    program.tree.body = [statement for statement in program.tree.body if not isinstance(statement, ast.Assert)]
    loader.add_program(main, program.tree)
    if job["traced"]:
        trace_lines(loader.files, send)
    last_moment, slow_runs = now() + JOB_SECONDS, 0
    for maze in job["mazes"]:
        robot = (FilmedRobot if job["filmed"] else Robot)(maze, job)
        screen = Screen(robot, job["most_output"])
        vars(sys).update(stdout=screen, stderr=screen)
        limits.set_recursion_limit(1000 + 3 * robot.largeur * robot.hauteur)
        limits.allow_seconds(job["seconds"])
        follow(maze["seed"])
        event = fault or play(robot, loader)
        job["ask"]("".join(robot._unsent) + "|")
        if isinstance(robot, FilmedRobot):
            send({"event": "film"} | robot._film)
        send(event | {"event": "run"})
        slow_runs += event["stop"] in ("slow", "moves", "flood")
        if now() > last_moment or slow_runs >= 3 and job["hasty"]:
            break

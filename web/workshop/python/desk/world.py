"""The keyboard, the screen, the clock and chance, as a program in the workshop meets them.

Where the browser lets Python wait for the page, it does. Elsewhere, at an `input()` with no answer yet,
the interpreter ends; the program then runs again in a new one, with the same answers, times and random
numbers, and silently until it is back where it was.
"""
import builtins
import importlib
import io
import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any, Optional, cast

from desk import channel, folder

MOST_OUTPUT = 100_000
# Waiting earns the right to print more: this many characters a second.
OUTPUT_RATE = 20_000
MOST_CLOCKS = 10_000
CLOCKS = ("time", "monotonic", "perf_counter")


class Parked(BaseException):
    """Leaves `mainloop`, in which Python cannot wait."""


class Past:
    """What one run or command has met so far."""

    def __init__(self, entry: dict[str, Any], *, shown: bool, may_ask: bool) -> None:
        self.answers: list[str] = entry.get("answers", [])
        self.clocks: list[float] = entry.get("clocks", [])
        self.shown = shown
        self.may_ask = may_ask
        self.answered = 0
        self.timed = 0
        self.printed = 0
        self.has_parked = False

    def is_live(self) -> bool:
        """True once the program does what the pupil has not seen yet."""
        return self.shown and self.answered == len(self.answers)


past = Past({}, shown=False, may_ask=False)
# The texts of a message box's buttons.
words: dict[str, str] = {}
# Given to `input()`, and not read yet.
typed: list[str] = []
waiting_since = 0.0


def begin(entry: dict[str, Any], *, shown: bool = False, may_ask: bool = False) -> Past:
    """Starts a piece of work, with the `answers` and the `clocks` that it has already had."""
    global past
    past = Past(entry, shown=shown, may_ask=may_ask)
    return past


def windows() -> Any:
    """The host of the program's windows; None unless it has imported tkinter."""
    return getattr(sys.modules.get("desk.window"), "page", None)


class WindowFinder:
    """Gives tkinter its host just before it is imported."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "tkinter":
            importlib.import_module("desk.window")


def before_waiting(seconds: Optional[float]) -> None:
    global waiting_since
    folder.tell(at_once=seconds is None or seconds > folder.PAUSE_SECONDS)
    channel.flush()
    waiting_since = channel.now()


def hear(said: str) -> None:
    """Takes what the page said during a wait: lines for `input()`, and the user's deeds in a window."""
    past.printed = max(0, past.printed - int((channel.now() - waiting_since) * OUTPUT_RATE))
    for message in map(json.loads, filter(None, said.split("\n"))):
        if isinstance(message, str):
            typed.append(message)
        elif windows():
            windows().take(message)


def wait(seconds: Optional[float]) -> None:
    """Until the page says something, or for that long at most."""
    before_waiting(seconds)
    if channel.receive:
        run_sync = importlib.import_module("pyodide.ffi").run_sync
        hear(run_sync(channel.receive(-1 if seconds is None else seconds)))
    else:
        while channel.now() < waiting_since + (seconds or 0):
            pass


def count_output(size: int) -> None:
    past.printed += size
    if past.printed > MOST_OUTPUT:
        channel.halt({"flood": MOST_OUTPUT})


def ask() -> None:
    """Adds the pupil's next answer to those of `past`."""
    if windows():
        windows().finish(was_run=False, has_failed=False)
    if not channel.receive and past.has_parked:
        windows().refuse_to_wait("input")
    if not channel.receive:
        folder.tell(at_once=True)
        channel.halt({"asks": True, "clocks": past.clocks})
    channel.send({"place": channel.place_of(sys._getframe()), "listens": True})
    while not typed:
        wait(None)
    past.answers.append(typed.pop(0))
    past.printed = 0


class Console(io.TextIOBase):
    """Stands for the three standard streams."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        if past.is_live():
            channel.write(text[: MOST_OUTPUT - past.printed])
            count_output(len(text))
        return len(text)

    def readline(self, *_: object) -> Any:
        if past.may_ask and past.answered == len(past.answers):
            ask()
        if past.answered < len(past.answers):
            past.answered += 1
            return past.answers[past.answered - 1] + "\n"
        channel.deadline = channel.now()
        raise channel.Stopped("input")

    read = readline

    def close(self) -> None:
        """`exit()` closes the standard input, which the next command still needs."""

    def reconfigure(self, **_: object) -> None:
        pass


def remembered(clock: Callable[[], float]) -> Callable[[], float]:
    def read() -> float:
        if past.timed >= MOST_CLOCKS:
            return clock()
        if past.timed == len(past.clocks):
            past.clocks.append(clock())
        past.timed += 1
        return past.clocks[past.timed - 1]

    return read


def sleep(seconds: float) -> None:
    end = channel.now() + seconds
    if windows():
        windows().catch_up()
    while past.is_live() and (left := end - channel.now()) > 0:
        wait(left)


def install(seed: int) -> None:
    """Changes this interpreter for good, before any of the pupil's code runs."""
    seeds, real_seed = random.Random(seed), random.Random.seed

    def reseed(generator: random.Random, a: Optional[int] = None, version: int = 2) -> None:
        real_seed(generator, seeds.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", reseed)
    vars(random).update(seed=vars(random)["_inst"].seed)
    random.seed()
    sys.meta_path.insert(0, cast(Any, WindowFinder()))
    console = Console()
    vars(sys).update(stdin=console, stdout=console, stderr=console, dont_write_bytecode=True)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    vars(time).update({name: remembered(vars(time)[name]) for name in CLOCKS}, sleep=sleep)

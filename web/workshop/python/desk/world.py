"""The keyboard, the screen, the clock and chance, as a program in the workshop meets them.

A worker cannot wait for the page. At an `input()` with no answer yet, the interpreter ends; the
program then runs again in a new one, with the same answers, times and random numbers, and silently
until it is back where it was.
"""
import builtins
import io
import random
import sys
import time
from collections.abc import Callable
from typing import Any, Optional

from desk import channel

MOST_OUTPUT = 100_000
MOST_CLOCKS = 10_000
CLOCKS = ("time", "monotonic", "perf_counter")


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

    def is_live(self) -> bool:
        """True once the program does what the pupil has not seen yet."""
        return self.shown and self.answered == len(self.answers)


past = Past({}, shown=False, may_ask=False)


def begin(entry: dict[str, Any], *, shown: bool = False, may_ask: bool = False) -> Past:
    """Starts a piece of work, with the `answers` and the `clocks` that it has already had."""
    global past
    past = Past(entry, shown=shown, may_ask=may_ask)
    return past


class Console(io.TextIOBase):
    """Stands for the three standard streams."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        if past.is_live():
            channel.write(text[: MOST_OUTPUT - past.printed])
            past.printed += len(text)
            if past.printed > MOST_OUTPUT:
                channel.halt({"flood": MOST_OUTPUT})
        return len(text)

    def readline(self, *_: object) -> Any:
        if past.answered < len(past.answers):
            past.answered += 1
            return past.answers[past.answered - 1] + "\n"
        if past.may_ask:
            channel.halt({"asks": True, "clocks": past.clocks})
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
    channel.flush()
    end = channel.now() + seconds
    while past.is_live() and channel.now() < end:
        pass


def install(seed: int) -> None:
    """Changes this interpreter for good, before any of the pupil's code runs."""
    seeds, real_seed = random.Random(seed), random.Random.seed

    def reseed(generator: random.Random, a: Optional[int] = None, version: int = 2) -> None:
        real_seed(generator, seeds.getrandbits(64) if a is None else a, version)

    setattr(random.Random, "seed", reseed)
    vars(random).update(seed=vars(random)["_inst"].seed)
    random.seed()
    console = Console()
    vars(sys).update(stdin=console, stdout=console, stderr=console, dont_write_bytecode=True)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    vars(time).update({name: remembered(vars(time)[name]) for name in CLOCKS}, sleep=sleep)

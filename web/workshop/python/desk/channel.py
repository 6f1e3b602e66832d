"""What a running program tells the page: its output, and the line that it has reached.

The page cannot interrupt a worker, only end it. So the line is sent ahead of need, on a signal
that the worker raises twenty times a second.
"""
import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any, NoReturn, Optional

Event = dict[str, Any]

# Between two beats, later writes wait for the next one, so that a flood leaves the page responsive.
WRITES_A_BEAT = 40
MONITOR = 4
now = time.monotonic
encode = json.JSONEncoder().encode
send_line: Callable[[str], object] = print
# Given seconds, a promise of the lines that the page says by then. None if Python cannot wait for one.
receive: Any = None
# Done at the beats that fall in the pupil's own code, where nothing of ours is half done.
chores: list[Callable[[], object]] = []
# The text of the pupil's files, by the names that they are compiled under.
files: dict[str, str] = {}
unsent: list[str] = []
writes = 0
deadline: Optional[float] = None


class Stopped(BaseException):
    """Ends code that is past its deadline. Should it be caught, the next beat raises it again."""


def open_to(sender: Callable[[str], object], receiver: Any) -> None:
    global send_line, receive
    send_line, receive = sender, receiver
    signal.signal(signal.SIGALRM, beat)


def flush() -> None:
    if unsent:
        pieces = unsent[:]
        del unsent[: len(pieces)]
        send_line(encode({"output": "".join(pieces)}))


def send(event: Event) -> None:
    flush()
    send_line(encode(event))


def write(text: str) -> None:
    global writes
    unsent.append(text)
    writes += 1
    if writes <= WRITES_A_BEAT:
        flush()


def place_of(frame: Optional[FrameType]) -> Optional[Event]:
    """The innermost line of the pupil's own, from `frame` outwards."""
    while frame and frame.f_code.co_filename not in files:
        frame = frame.f_back
    return {"file": frame.f_code.co_filename, "line": frame.f_lineno} if frame else None


def beat(_: int, frame: Optional[FrameType]) -> None:
    global writes
    writes = 0
    place = place_of(frame)
    send({"place": place})
    for chore in chores if frame and frame.f_code.co_filename in files else ():
        chore()
    if place and deadline is not None and now() >= deadline:
        raise Stopped


def halt(event: Event) -> NoReturn:
    """Sends a last event and ends the interpreter, which no `except` can prevent."""
    send({"place": place_of(sys._getframe())} | event)
    os._exit(0)


@contextmanager
def at_most(seconds: float) -> Iterator[None]:
    """Has the pupil's code raise `Stopped` once it has run for that long."""
    global deadline
    deadline = now() + seconds
    try:
        yield
    finally:
        deadline = None


def tell_first_visits(code: CodeType) -> None:
    """Sends each line of `code` as it is first reached: no beat comes inside a built-in function."""
    monitoring: Any = vars(sys)["monitoring"]

    def tell(visited: CodeType, line: int) -> object:
        send({"place": {"file": visited.co_filename, "line": line}})
        return monitoring.DISABLE

    if monitoring.get_tool(MONITOR) is None:
        monitoring.use_tool_id(MONITOR, "marelle")
        monitoring.register_callback(MONITOR, monitoring.events.LINE, tell)
    monitoring.set_local_events(MONITOR, code, monitoring.events.LINE)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            tell_first_visits(inner)

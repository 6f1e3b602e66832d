"""Says why some code stopped, where, and what the likely cause is."""
import builtins
import re
from collections.abc import Callable, Container
from types import FrameType
from typing import Any, Optional

from harness import doubts, limits
from harness.values import valid_text

Event = dict[str, Any]
Send = Callable[[Event], object]

KINDS = {AssertionError: "assertion", MemoryError: "memory", RecursionError: "recursion",
         NotImplementedError: "unwritten", SystemExit: "exit"}

# The stops whose cause lies with Marelle. docs/harness.md lists them all.
LIMITS = {"module", "newer_syntax", "newer_name", "stand_in", "file", "sandbox", "stack", "depth", "long_load"}


def last_place(error: BaseException, paths: Container[str]) -> tuple[Event, Optional[FrameType]]:
    """The last line of the files `paths` that ran, and its frame."""
    place: Event = {}
    frame = None
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename in paths:
            frame = trace.tb_frame
            place.update(file=code.co_filename, line=trace.tb_lineno)
            # `<listcomp>` and `<lambda>` mean nothing to a pupil.
            if not code.co_name.startswith("<"):
                place["inside"] = code.co_name
        trace = trace.tb_next
    return place, frame


def rebound_builtin(frame: FrameType, line: str) -> Event:
    """The cause, if `line` calls one of Python's functions whose name was given to a variable."""
    for name in re.findall(r"(?<![\w.])(\w+)\s*\(", line):
        is_local = name in frame.f_code.co_varnames
        value = frame.f_locals.get(name, None if is_local else frame.f_globals.get(name, print))
        if callable(vars(builtins).get(name)) and not callable(value):
            return {"key": "marking.cause.rebound", "values": {"name": name}}
    return {}


def cause_of(error: BaseException, files: dict[str, str]) -> Event:
    """A sentence of the catalogues that explains `error`, with its values; empty if there is none."""
    try:
        place, frame = last_place(error, files)
        if frame is not None and (isinstance(error, UnboundLocalError) or "not callable" in str(error)):
            if cause := rebound_builtin(frame, files[place["file"]].split("\n")[place["line"] - 1]):
                return cause
        from harness import explain

        return dict(explain.explain(error, files))
    except (Exception, limits.Stopped):
        # An explanation looks at the pupil's objects, which may raise anything.
        return {}


def detail_of(error: BaseException) -> str:
    try:
        return valid_text(str(error)[:200])
    except BaseException:
        return ""


def describe(error: BaseException, files: dict[str, str]) -> Event:
    """Why the code of `files` stopped, and the last of its own lines that ran."""
    event = last_place(error, files)[0]
    detail = detail_of(error)
    if limit := doubts.limit_behind(error, detail, files):
        return event | limit | {"text": valid_text(limit.get("text", ""))}
    if isinstance(error, limits.Stopped):
        return event | {"stop": "input" if limits.has_asked else "slow"}
    text = type(error).__name__ + (": " + detail if detail else "")
    return event | {"stop": KINDS.get(type(error), "raised"), "text": text, "undefined": type(error) is NameError}


def explained(error: BaseException, files: dict[str, str]) -> Event:
    """`describe`, with the likely cause of an exception that has no sentence of its own."""
    event = describe(error, files)
    return event | {"cause": cause_of(error, files)} if event["stop"] == "raised" else event


def syntax_fault(error: BaseException, files: dict[str, str]) -> Event:
    """Why a file does not compile."""
    text = f"{type(error).__name__}: {getattr(error, 'msg', None) or detail_of(error)}"
    return {"stop": "syntax", "line": getattr(error, "lineno", 0), "text": valid_text(text),
            "cause": cause_of(error, files)}


def shown_output(text: str) -> str:
    """The start of what was printed."""
    rest = "…" if len(text) > limits.LONGEST_OUTPUT else ""
    return valid_text(text[: limits.LONGEST_OUTPUT]) + rest

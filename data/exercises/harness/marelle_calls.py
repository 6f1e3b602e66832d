"""Calls a pupil's functions and tells what they did. Judging it is the engine's work."""
import ast
import marshal
from collections import deque
from collections.abc import Callable
from typing import Any

import marelle_limits as limits
from marelle_clues import Watch, lasting_values, what_is_kept, why_missing
from marelle_loader import FLAGS, Event, Loader, Send, describe, shown_output, valid_text
from marelle_survey import survey

LONGEST = 1000
# All that is sent of what one function prints, so that it cannot fill the channel.
OUTPUT_BYTES = 500_000


def to_json(value: Any, depth: int = 0) -> Any:
    """`value` as the engine reads it. What JSON lacks becomes an object."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str) and len(value) <= LONGEST:
        return value if value.isascii() else valid_text(value)
    if isinstance(value, (int, float)) and abs(value) < 2**53 and value == int(value):
        return int(value)
    if isinstance(value, (list, tuple, deque)) and len(value) <= LONGEST and depth < 3:
        limits.spend(len(value))
        items = [to_json(item, depth + 1) for item in value]
        return {"tuple": items} if isinstance(value, tuple) else items
    if type(value).__module__ == "numpy":
        return to_json(value.tolist(), depth)
    import reprlib

    shown = reprlib.repr(value)
    if shown.startswith("<"):
        # Without its address, which changes from run to run.
        shown = f"<{type(value).__name__}>"
    return {"repr": valid_text(shown), "truth": bool(value)}


def from_json(value: Any) -> Any:
    """The reverse of `to_json`, for an argument: a list, or a position."""
    return tuple(value["tuple"]) if isinstance(value, dict) else value


def call(function: Callable[..., object], original: list[Any], job: dict[str, Any]) -> Event:
    """Makes one call, on a copy of the arguments."""
    arguments = marshal.loads(marshal.dumps(original))
    limits.allow(job["steps"])
    try:
        result = function(*arguments)
        if limits.steps_left < 0 or limits.has_asked:
            # The function caught the interruption, so its result means nothing.
            raise limits.Stopped
        limits.steps_left = job["steps"]
        event: Event = {"event": "result", "got": to_json(result)}
        if arguments != original:
            event["after"] = [to_json(argument) for argument in arguments]
        return event
    except BaseException as error:
        return describe(error, job["files"]) | {"event": "stop"}


def run_function(task: dict[str, Any], loader: Loader, watch: Watch, job: dict[str, Any]) -> None:
    """Makes the calls in order, up to the first that does not return."""
    function, send = vars(loader.modules[0])[task["name"]], loader.send
    before = lasting_values(loader.modules)
    room = OUTPUT_BYTES
    for given in task["calls"]:
        arguments = [from_json(argument) for argument in given]
        watch.none_line = 0
        event = call(function, arguments, job)
        if limits.output:
            event["output"] = shown_output(limits.output) if room > 0 else "…"
            room -= len(ascii(event["output"]))
        if watch.none_line and event["event"] == "result":
            event["line"] = watch.none_line
        send(event)
        if event["event"] == "stop":
            break
    if kept := what_is_kept(before, loader.modules, arguments):
        send(kept)


def run(job: dict[str, Any], send: Send) -> None:
    """Surveys the main file, loads it, then calls each function of the job."""
    limits.install()
    limits.allow_seconds(job["seconds"])
    send({"event": "start"})
    try:
        tree = ast.parse(job["files"][job["main"]], job["main"])
        # Some faults, such as a `return` outside a function, only show now.
        compile(tree, job["main"], "exec", FLAGS)
    except SyntaxError as error:
        text = f"{type(error).__name__}: {error.msg}"
        send({"event": "syntax", "line": error.lineno, "text": text})
        return
    except (ValueError, RecursionError, MemoryError) as error:
        send({"event": "syntax", "text": f"{type(error).__name__}: {error}"})
        return
    send(survey(job, tree))
    watch = Watch(tree, job["names"])
    loader = Loader(job, send)
    module = loader.load_main(tree, job["module"])
    for task in job["functions"]:
        limits.allow_seconds(job["seconds"])
        send({"event": "function"})
        if callable(vars(module).get(task["name"])):
            run_function(task, loader, watch, job)
        else:
            send(why_missing(task["name"], tree, module, job["names"]) | {"event": "stop"})
    send({"event": "end", "unrun": len(watch.unrun_lines) + watch.doctests})

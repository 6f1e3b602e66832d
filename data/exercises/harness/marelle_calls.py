"""Calls a pupil's functions and tells what they did. Judging it is the engine's work."""
import ast
import marshal
from collections import deque
from collections.abc import Callable
from types import ModuleType
from typing import Any

import marelle_limits as limits
from marelle_loader import FLAGS, Event, Loader, Send, describe, valid_text
from marelle_survey import survey

LONGEST = 1000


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


def call(function: Callable[..., object], given: list[Any], job: dict[str, Any]) -> Event:
    """Makes one call, on a copy of the arguments."""
    original = [from_json(argument) for argument in given]
    arguments = marshal.loads(marshal.dumps(original))
    limits.allow(job["steps"])
    try:
        result = function(*arguments)
        if limits.steps_left < 0 or limits.has_asked:
            # The function caught the interruption, so its result means nothing.
            raise limits.Stopped
        event: Event = {"event": "result"}
        if limits.has_printed:
            event["printed"] = True
        limits.allow(job["steps"])
        event["got"] = to_json(result)
        if arguments != original:
            event["after"] = [to_json(argument) for argument in arguments]
        return event
    except BaseException as error:
        return describe(error, job["files"]) | {"event": "stop"}


def lasting_values(modules: list[ModuleType]) -> dict[str, bytes]:
    """The global variables and default arguments, where a function can keep things between calls."""
    values: dict[str, Any] = {}
    for module in modules:
        for name, value in vars(module).items():
            if isinstance(value, type(call)):
                defaults = value.__defaults__ or ()
                parameters = value.__code__.co_varnames[: value.__code__.co_argcount]
                values.update(zip(reversed(parameters), reversed(defaults)))
            elif not name.startswith("__"):
                values[name] = value
    frozen = {}
    for name, value in values.items():
        try:
            # Version 2 does not depend on how often a value is referred to.
            frozen[name] = marshal.dumps(value, 2)
        except (ValueError, MemoryError):
            continue
    return frozen


def nearest_name(name: str, module: ModuleType, taken: list[str]) -> str:
    """The function whose name looks like a misspelling of `name`, if there is one."""
    import difflib

    others = [key for key, value in vars(module).items() if callable(value) and key not in taken]
    return "".join(difflib.get_close_matches(name, others, 1, 0.75))


def run_function(task: dict[str, Any], loader: Loader, job: dict[str, Any]) -> None:
    """Makes the calls in order, up to the first that does not return."""
    module, send = loader.modules[0], loader.send
    limits.allow_seconds(job["seconds"])
    send({"event": "function"})
    function = vars(module).get(task["name"])
    if not callable(function):
        near = nearest_name(task["name"], module, job["names"])
        send({"event": "stop", "stop": "missing", "text": near})
        return
    before = lasting_values(loader.modules)
    for arguments in task["calls"]:
        event = call(function, arguments, job)
        send(event)
        if event["event"] == "stop":
            break
    kept = [key for key, value in lasting_values(loader.modules).items() if before.get(key) != value]
    if kept:
        send({"event": "keeps", "text": kept[0]})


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
    loader = Loader(job, send)
    loader.load_main(tree, job["module"])
    for task in job["functions"]:
        run_function(task, loader, job)
    send({"event": "end"})

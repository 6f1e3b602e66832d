"""Records one call of a pupil's function, or counts its steps on grids of growing size."""
import ast
import sys
from collections import deque
from types import FrameType
from typing import Any

from desk import channel, touches, world
from desk.layers import Layers
from desk.project import describe, load, new_main
from desk.trace import LARGEST, Trace, shortened, source_of

CALL = "<call>"
SECONDS = 8
MOST_COUNTED = 300_000


def as_data(value: object, depth: int = 0) -> object:
    """`value` in JSON, as far as a board can show it; None for the rest."""
    if isinstance(value, (list, tuple, set, frozenset, deque)) and len(value) <= LARGEST and depth < 3:
        return [as_data(item, depth + 1) for item in value]
    if isinstance(value, str):
        return value[:LARGEST]
    return value if isinstance(value, (int, float)) and abs(value) < 2**53 else None


def given_for(call: ast.Expression, sources: dict[str, str], names: dict[str, Any]) -> dict[str, Any]:
    """The values that `call` is given. Without `sources`, its own arguments get a name each."""
    given = {name: ast.literal_eval(source) for name, source in sources.items()}
    if not given and isinstance(call.body, ast.Call):
        for rank, argument in enumerate(call.body.args):
            if isinstance(argument, (ast.List, ast.Tuple)):
                name = f"argument_{rank}"
                given[name] = eval(compile(ast.Expression(argument), CALL, "eval"), names)
                call.body.args[rank] = ast.copy_location(ast.Name(name, ast.Load()), argument)
    return given


def lay_board(given: dict[str, Any]) -> Layers:
    """Makes the first grid or line of `given` the first layer, and has its cells tell their use."""
    for name, value in given.items():
        if isinstance(value, (list, tuple)) and value:
            is_grid = all(isinstance(row, (list, tuple)) for row in value)
            rows = [touches.placed(row, index) for index, row in enumerate(value if is_grid else [value])]
            given[name] = type(value)(rows) if is_grid else rows[0]
            layers = Layers(max(len(rows), *map(len, rows)))
            layers.named("", name, "table")
            layers.update("", name, given[name] if is_grid else rows)
            return layers
    layers = Layers(0)
    layers.named("", "", "table")
    return layers


def outcome_of(call: ast.Expression, names: dict[str, Any], trace: Any) -> channel.Event:
    """Makes the call under a trace function. Gives its `result`, its `error`, or why it `stopped`."""
    try:
        with channel.at_most(SECONDS):
            code = compile(call, CALL, "eval")
            sys.settrace(trace)
            try:
                result = eval(code, names)
            finally:
                sys.settrace(None)
                touches.is_on = False
    except channel.Stopped as stop:
        return {"stopped": "input" if stop.args else "slow"}
    except BaseException as error:
        return {"error": describe(error)}
    return {"result": {"source": shortened(source_of(result)), "data": as_data(result)}}


def record(job: dict[str, Any]) -> None:
    """Sends the `recording` of `call`, made with the values `given`, or the `error` that prevents it."""
    world.install(0)
    names = new_main()
    try:
        load(job["project"], names, touches.rewrite)
        call = ast.parse(job["call"].strip(), CALL, "eval")
        given = given_for(call, job["given"], names)
    except BaseException as error:
        channel.send({"error": describe(error)})
        return
    trace = Trace(lay_board(given))
    outcome = outcome_of(call, names | given, trace)
    has_failed = "error" in outcome and not trace.is_cut
    channel.send({"recording": outcome | {
        "layers": [{"name": layer.name, "shape": layer.shape} for layer in trace.layers.by_key.values()],
        "calls": trace.calls,
        "steps": trace.steps[: trace.raised[1]] if has_failed else trace.steps,
        "cut": trace.is_cut or outcome.get("stopped") == "slow",
    }})


class Counter:
    """A trace function that only counts the pupil's lines."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.count += 1
            if self.count > MOST_COUNTED:
                channel.deadline = channel.now()
                raise channel.Stopped
        return self if frame.f_code.co_filename in channel.files else None


def measure(job: dict[str, Any]) -> None:
    """Sends the `count` of lines run for each of the `grids`, up to the first that fails."""
    world.install(0)
    for sources in job["grids"]:
        # Each size starts afresh, or what was memoised on the last one would be free.
        names, counter = new_main(), Counter()
        try:
            load(job["project"], names)
            call = ast.parse(job["call"].strip(), CALL, "eval")
            outcome = outcome_of(call, names | given_for(call, sources, names), counter)
        except BaseException as error:
            outcome = {"error": describe(error)}
        if "result" not in outcome:
            channel.send(outcome | {"most": MOST_COUNTED})
            return
        channel.send({"count": counter.count})

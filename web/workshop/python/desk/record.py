"""Records one call of a pupil's function, or counts its steps on grids of growing size."""
import ast
import random
import sys
from collections import deque
from contextlib import suppress
from types import FrameType
from typing import Any

from desk import channel, touches, world
from desk.layers import Layers
from desk.project import DEFINITIONS, describe, load, new_main
from desk.showing import LARGEST, shortened, source_of
from desk.trace import Trace
from harness.names import bound_by, names_in

CALL = "<call>"
SECONDS = 8
MOST_COUNTED = 300_000
# How many times the generator of random numbers may have renewed its words before a dialogue.
MOST_RENEWALS = 5000


def as_data(value: object, depth: int = 0) -> object:
    """`value` in JSON, as far as a board can show it; None for the rest."""
    if isinstance(value, (list, tuple, set, frozenset, deque)) and len(value) <= LARGEST and depth < 3:
        return [as_data(item, depth + 1) for item in value]
    if isinstance(value, str):
        return value[:LARGEST]
    return value if isinstance(value, (int, float)) and abs(value) < 2**53 else None


def own_arguments(call: ast.Expression, names: dict[str, Any]) -> dict[str, Any]:
    """The arguments of `call`, if it is of one of the pupil's functions. Each gets a name in it."""
    first = call.body.elts[0] if isinstance(call.body, ast.Tuple) and call.body.elts else call.body
    is_own = isinstance(first, ast.Call) and getattr(first.func, "id", "") in names
    arguments = first.args if isinstance(first, ast.Call) and is_own else []
    own = {}
    for rank, argument in enumerate(arguments):
        if isinstance(argument, ast.Name) and argument.id in names:
            own[argument.id] = names[argument.id]
        elif not isinstance(argument, (ast.Constant, ast.Starred)):
            name = f"argument_{rank}"
            own[name] = eval(compile(ast.Expression(argument), CALL, "eval"), names)
            arguments[rank] = ast.copy_location(ast.Name(name, ast.Load()), argument)
    return own


def lay_board(given: dict[str, Any]) -> Layers:
    """Makes the first grid or line of `given` the first layer, and has its cells tell their use."""
    for name, value in given.items():
        if type(value) in (list, tuple) and 0 < len(value) <= LARGEST:
            is_grid = all(type(row) in (list, tuple) for row in value)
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


def borrow_from(tests: str, call: str, names: dict[str, Any]) -> None:
    """Defines what `call` names and only the visible `tests` define, such as their examples."""
    wanted = names_in(ast.parse(call, CALL)) - names.keys()
    with suppress(SyntaxError):
        for statement in ast.parse(tests).body if wanted else ():
            if isinstance(statement, (*DEFINITIONS, ast.Assign)) and bound_by(statement) & wanted:
                exec(compile(ast.Module([statement], []), "<tests>", "exec"), names)
                wanted -= bound_by(statement)


def set_up(source: str, names: dict[str, Any]) -> ast.Expression:
    """Runs the statements of `source` up to its last expression, which is the call to make."""
    *before, last = ast.parse(source, CALL).body or [ast.Pass()]
    if not isinstance(last, ast.Expr):
        # Python has the words for what is no expression.
        return ast.parse(source, CALL, "eval")
    exec(compile(ast.Module(before, []), CALL, "exec"), names)
    return ast.Expression(last.value)


def given_by(sources: dict[str, str]) -> dict[str, Any]:
    return {name: ast.literal_eval(source) for name, source in sources.items()}


def return_to(chance: list[int]) -> None:
    """Brings the random numbers back to where the harness noted them, some way after its seed."""
    random.seed(0)
    for _ in range(MOST_RENEWALS):
        version, (*words, _), gauss = random.getstate()
        if words[1] == chance[0]:
            random.setstate((version, (*words, chance[1]), gauss))
            return
        random.getrandbits(32 * len(words))


class Screen(world.Console):
    """Stands for the standard streams, and has `trace` keep what is printed and typed."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace

    def write(self, text: str) -> int:
        self.trace.add_output(str.__str__(text))
        return len(text)

    def readline(self, *_: object) -> Any:
        line = super().readline()
        self.write(line)
        return line


def record(job: dict[str, Any]) -> None:
    """Sends the `recording` of `call`, made with the values `given`, or the `error` that prevents it."""
    world.install(0)
    module, source = new_main(), job["call"].strip()
    try:
        load(job["project"], module, touches.rewrite)
        given = given_by(job["given"])
        layers = lay_board(given)
        names = module | given
        with channel.at_most(SECONDS):
            borrow_from(job["tests"], source, names)
            call = set_up(source, names)
            own = {} if given else own_arguments(call, names)
    except channel.Stopped:
        return
    except BaseException as error:
        channel.send({"error": describe(error)})
        return
    arguments = [as_data(value) for value in own.values()]
    trace = Trace(lay_board(own) if own else layers)
    screen = Screen(trace)
    vars(sys).update(stdin=screen, stdout=screen, stderr=screen)
    if dialogue := job.get("dialogue"):
        world.begin({"answers": dialogue["typed"]})
        return_to(dialogue["chance"])
    outcome = outcome_of(call, names | own, trace)
    has_failed = "error" in outcome and not trace.is_cut
    channel.send({"recording": outcome | {
        "layers": [{"name": layer.name, "shape": layer.shape} for layer in trace.layers.by_key.values()],
        "arguments": arguments,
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
            scope = names | given_by(sources)
            with channel.at_most(SECONDS):
                call = set_up(job["call"].strip(), scope)
            outcome = outcome_of(call, scope, counter)
        except channel.Stopped:
            outcome = {"stopped": "slow"}
        except BaseException as error:
            outcome = {"error": describe(error)}
        if "result" not in outcome:
            channel.send(outcome | {"most": MOST_COUNTED})
            return
        channel.send({"count": counter.count})

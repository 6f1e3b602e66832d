"""Writes down each line that a pupil's code runs, with what that line read and changed."""
import sys
from types import FrameType
from typing import Any, Optional

from desk import channel, touches
from desk.layers import Layers
from desk.showing import CONTAINERS, LONGEST_VALUE, UNSHOWN, attributes_of, briefly, is_large, shortened, source_of

MOST_STEPS = 20_000
# The same limit for the few lines that each change a whole board.
MOST_MARKS = 150_000
MOST_PRINTED = 100_000


def is_followed(frame: FrameType) -> bool:
    """True in the pupil's named functions. A generator expression counts as part of its line."""
    return frame.f_code.co_filename in channel.files and not frame.f_code.co_name.startswith("<")


def variables_of(frame: FrameType) -> dict[str, object]:
    """The local variables, the attributes of those that are objects, and the global containers that are named."""
    variables = dict(frame.f_locals)
    for owner, value in list(variables.items()):
        variables.update({f"{owner}.{name}": part for name, part in attributes_of(value).items()})
    for name in frame.f_code.co_names:
        if isinstance(frame.f_globals.get(name), CONTAINERS):
            variables.setdefault(name, frame.f_globals[name])
    return {name: value for name, value in variables.items() if name != "_" and not isinstance(value, UNSHOWN)}


class Trace:
    """A trace function. Its last step is always the line that the innermost call is running."""

    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self.calls: list[dict[str, Any]] = []
        self.steps: list[dict[str, Any]] = []
        # For each call under way: its rank, its last line, and the source of its variables.
        self.stack: list[dict[str, Any]] = []
        self.marks = 0
        self.printed = 0
        self.is_cut = False
        # The last error, and how many steps there were when it was raised.
        self.raised: tuple[object, int] = (None, 0)

    def __call__(self, frame: FrameType, event: str, value: Any) -> Optional["Trace"]:
        try:
            return self.follow(frame, event, value)
        except RecursionError as error:
            # An endless recursion runs out of room in here first, and Python then stops tracing.
            self.raised = (error, len(self.steps))
            raise

    def follow(self, frame: FrameType, event: str, value: Any) -> Optional["Trace"]:
        if event == "call" and not is_followed(frame):
            return None
        if len(self.steps) >= MOST_STEPS or self.marks >= MOST_MARKS:
            self.is_cut, touches.is_on = True, False
            sys.settrace(None)
            return None
        # Looking at the variables is no reading of the pupil's.
        touches.is_on = False
        if event == "call":
            self.enter(frame)
        self.note_effects(frame)
        if event == "line":
            self.add_step(frame.f_lineno)
        elif event == "return":
            self.leave(value)
        elif event == "exception" and value[1] is not self.raised[0]:
            self.raised = (value[1], len(self.steps))
        touches.is_on = True
        return self

    def add_step(self, line: int) -> None:
        self.stack[-1]["line"] = line
        self.steps.append({"call": self.stack[-1]["rank"], "line": line})

    def add_marks(self, kind: str, marks: list[Any]) -> None:
        if marks and self.steps:
            self.steps[-1].setdefault(kind, []).extend(marks)
            self.marks += len(marks)

    def add_output(self, text: str) -> None:
        if self.steps and not self.is_cut and self.printed < MOST_PRINTED:
            self.steps[-1]["prints"] = self.steps[-1].get("prints", "") + text[: MOST_PRINTED - self.printed]
            self.printed += len(text)

    def enter(self, frame: FrameType) -> None:
        self.note_touches()
        code = frame.f_code
        arguments = {name: frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]}
        shown = ", ".join(briefly(name, value) for name, value in arguments.items())
        caller = {"caller": self.stack[-1]["rank"], "line": self.stack[-1]["line"]} if self.stack else {}
        self.stack.append({"rank": len(self.calls), "sources": {}})
        self.calls.append({"name": code.co_name, "file": code.co_filename, "arguments": shown} | caller)
        self.add_step(frame.f_lineno)
        self.add_marks("writes", self.layers.count_call(code.co_name, list(arguments.values())))

    def leave(self, result: object) -> None:
        self.steps[-1]["returns"] = shortened(source_of(result))
        self.stack.pop()
        if self.stack:
            self.add_step(self.stack[-1]["line"])

    def note_effects(self, frame: FrameType) -> None:
        sources = self.stack[-1]["sources"]
        variables = variables_of(frame)
        for name in sources.keys() - variables.keys():
            del sources[name]
            self.steps[-1].setdefault("variables", {})[name] = None
        for name, value in variables.items():
            source, old = source_of(value), sources.get(name, "")
            if source == old:
                continue
            sources[name] = source
            if source[: LONGEST_VALUE + 1] != old[: LONGEST_VALUE + 1]:
                self.steps[-1].setdefault("variables", {})[name] = shortened(source)
                self.marks += 4
            if self.layers.side and isinstance(value, CONTAINERS) and not is_large(value):
                self.add_marks("writes", self.layers.update(frame.f_code.co_name, name, value))
        self.note_touches()

    def note_touches(self) -> None:
        reads = {(0, *place): None for place in touches.used}
        for container, key, is_store in touches.subscripts:
            for layer, pair in self.layers.touched(container, key):
                if not is_store:
                    reads[(layer.rank, *pair)] = None
                elif pair in layer.cells:
                    # Even a 0 written over a 0 fills a cell.
                    self.add_marks("stores", [(layer.rank, *pair)])
        self.add_marks("reads", list(reads))
        touches.used.clear()
        touches.subscripts.clear()

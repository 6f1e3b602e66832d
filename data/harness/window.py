"""The task that opens a pupil's window twice, on a winning and on a losing game, and presses its button."""
import ast
import copy
import random
import re
from types import CodeType, ModuleType
from typing import Any, Optional

from harness import limits, stops, widgets
from harness.loader import Loader
from harness.program import Program
from harness.stops import Event, Send
from harness.values import decode

# The other buttons that are tried first, since a window may start with a menu.
MOST_PRELUDES = 8
# These say that the code is wrong whatever tkinter does. A capital may be a name that ours lacks.
SURE_FAULTS = r"NameError: name '[a-z]|ImportError: cannot import|AttributeError: module|\w*(Syntax|Indentation|Tab)Error"


def shape_of(value: object) -> object:
    return [shape_of(value[0])] if isinstance(value, (list, tuple)) and value else type(value)


class Window(Loader):
    """Loads the window with the exercise's values in its variables, and a judge that is always right."""

    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__(job, lambda event: self.faults.append(event) if event["event"] == "set_aside" else None)
        self.button, self.function, self.wins, self.loses = decode(job["trial"])
        self.imports.thing_named = widgets.thing_named
        self.faults: list[Event] = []
        self.values: dict[str, Any] = {}
        self.was_set = False
        self.games: list[str] = []

    def judge(self, game: object = None, *_: object) -> bool:
        """A game that is none of ours, in a window that keeps its own, counts as the one on trial."""
        self.games.append(repr(game))
        return self.values is self.wins and shape_of(game) in map(shape_of, self.wins.values())

    def run_statement(self, statement: ast.stmt, code: CodeType, module: ModuleType) -> None:
        super().run_statement(statement, code, module)
        names = vars(module)
        if self.function in names:
            names[self.function] = self.judge
        if isinstance(statement, (ast.Assign, ast.AnnAssign)):
            for name in self.values.keys() & {node.id for node in ast.walk(statement)
                                              if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}:
                names[name] = copy.deepcopy(self.values[name])
                self.was_set = True

    def commands(self, checking: bool) -> list[Any]:
        """The commands of the buttons that check the game, or of the others."""
        controls = [control() for control in list(widgets.controls)]
        return [command for label, command in controls
                if callable(command) and bool(re.search(self.button, label, re.IGNORECASE)) == checking]

    def answer(self, values: dict[str, Any], prelude: Optional[int]) -> Optional[list[object]]:
        """What the window does when its button is pressed; None if it has no such button."""
        self.values = values
        widgets.controls.clear()
        limits.allow_seconds(self.job["seconds"])
        random.seed(0)
        self.load_main()
        self.faults = []
        self.execute(self.job["window"], ModuleType("__main__"))
        try:
            if prelude is not None:
                self.commands(False)[prelude]()
            for command in self.commands(True)[-1:]:
                widgets.doings.clear()
                limits.allow(self.job["steps"])
                command()
                return [*widgets.doings, limits.output]
        except SystemExit:
            return [*widgets.doings, limits.output, "exit"]
        except BaseException as error:
            self.faults.append(stops.explained(error, self.files) | {"direct": prelude is None})
        return None

    def ignores_play(self, prelude: Optional[int]) -> bool:
        """True if a click on an empty cell changes it, but not the game that the button checks."""
        self.games = []
        self.answer({}, prelude)
        cells = [control for control in widgets.controls if callable(control()[1]) and not control()[0].strip()]
        try:
            cells[-1]()[1]()
            self.commands(True)[-1]()
        except BaseException:
            return False
        return bool(cells[-1]()[0].strip()) and len(self.games) > 1 and len(set(self.games)) == 1


def sure_fault(faults: list[Event]) -> Optional[Event]:
    """The first fault, unless the stand-in for tkinter or the lack of a file may be its cause."""
    for fault in faults[:1]:
        text = fault.get("text", "")
        in_button = fault.get("direct") and not re.search("Inert|FileNotFound|NameError", text)
        if fault["stop"] == "raised" and (in_button or re.match(SURE_FAULTS, text)):
            return fault
    return None


def verdict_on(job: dict[str, Any]) -> Event:
    path = job["window"]
    fault = Program(job["files"][path], path).fault
    if fault:
        return stops.syntax_fault(fault, job["files"]) | {"name": "failed", "file": path}
    window = Window(job)
    window.add_program(window.main, window.read(window.main).tree)
    verdict: Event = {"name": "unjudged"}
    for prelude in (None, *range(MOST_PRELUDES)):
        answers, faults = [], []
        for values in (window.wins, window.loses):
            answers.append(window.answer(values, prelude))
            faults += window.faults
        if None not in answers and answers[0] != answers[1] and not sure_fault(faults):
            return {"name": "same" if window.ignores_play(prelude) else "works"}
        if verdict["name"] == "unjudged" and (sure := sure_fault(faults)):
            verdict = sure | {"name": "failed"}
        elif verdict["name"] == "unjudged" and None not in answers and window.was_set and not faults:
            verdict = {"name": "same"}
        if prelude is None and not window.commands(False):
            break
    return verdict


def run(job: dict[str, Any], send: Send) -> None:
    limits.allow_seconds(job["seconds"])
    send({"event": "start"})
    send(verdict_on(job) | {"event": "window"})

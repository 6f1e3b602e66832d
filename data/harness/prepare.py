"""The task that runs an exercise once, before any pupil: it makes the cases and their answers."""
import ast
import json
import marshal
import random
import re
import sys
from binascii import b2a_base64
from collections.abc import Iterable
from types import CodeType, ModuleType
from typing import Any

from harness import limits, syntax
from harness.calls import call
from harness.model import SECONDS, STEPS, Fault, Model, ruling, wording
from harness.planning import Planner, plan_tests
from harness.stops import Event, Send
from harness.values import DESCRIPTION, decode, encode, is_plain

# What every pupil's run imports, which is then compiled once.
COMMON_MODULES = """calls clues disk doubts imports limits loader names notebook own_sites own_tests program
                    stand_ins stops survey syntax tests values"""
# What only this task imports, which no other job need bring.
OWN_MODULES = "assertions gathering planning prepare scopes sealing"
MOST_CASES = 20_000


class Cases:
    """What the section `cases` calls."""

    def __init__(self, model: Model, job: dict[str, Any], send: Send) -> None:
        self.model, self.job, self.send = model, job, send
        self.names = model.scope_of(model.load())
        self.count = 0

    def fault(self, stop: str, text: object = "") -> Fault:
        frame: Any = sys._getframe()
        while frame.f_code.co_filename != "cases":
            frame = frame.f_back
        return Fault("cases", frame.f_lineno, stop, str(text))

    def name_of(self, function: Any, among: Iterable[str]) -> str:
        name = function if isinstance(function, str) else getattr(function, "__name__", "?")
        if name not in among:
            raise self.fault("unknown", name)
        return str(name)

    def stock(self, name: str) -> Any:
        return decode(self.job["stocks"][self.name_of(name, self.job["stocks"])])

    def window(self, button: str, function: Any, wins: Any, loses: Any, *, won: str = "", lost: str = "") -> None:
        for pattern in (button, won, lost):
            re.compile(f"({pattern})")
        games = [self.name_of(each, self.names) if callable(each) else dict(each) for each in (wins, loses)]
        trial = [button, "" if function is None else self.name_of(function, self.job["names"]), *games, won, lost]
        self.send({"event": "window", "text": json.dumps(encode(trial))})

    def cases(self, function: Any, calls: Iterable[Any], *, judge: Any = "", shrink: str = "", if_slow: Any = "",
              may_change: bool = False, probe: Any = None, shown: str = "", hide_expected: bool = False) -> None:
        name = self.name_of(function, self.job["names"])
        called = self.name_of(probe or name, self.names)
        own_judge = self.name_of(judge, self.names) if callable(judge) else ""
        calls = [list(each) if isinstance(each, tuple) else [each] for each in calls]
        self.count += len(calls)
        if not calls or self.count > MOST_CASES:
            raise self.fault("count", MOST_CASES)
        self.send({"event": "group", "name": name, "line": self.fault("").event["line"], "shrink": shrink,
                   "judge": "" if own_judge else judge, "own_judge": own_judge, "probe": called if probe else "",
                   "wording": wording(if_slow), "may_change": may_change, "shown": shown,
                   "hide_expected": hide_expected})
        random_state = random.getstate()
        random.seed(0)
        for arguments in calls:
            self.send(self.answer(self.names[called], self.names.get(own_judge), arguments))
        random.setstate(random_state)
        limits.allow(STEPS)

    def answer(self, function: Any, judge: Any, arguments: list[Any]) -> Event:
        encoded = encode(arguments)
        # The call gets what a pupil's will: the arguments as they come back from the engine.
        text = json.dumps(encoded)
        if DESCRIPTION in text:
            raise self.fault("argument")
        limits.allow_seconds(SECONDS)
        event = call(function, decode(text), STEPS)
        event |= {"arguments": encoded, "steps": STEPS - limits.steps_left}
        if not is_plain(event["got"]):
            raise self.fault("answer")
        if judge and "refused" in (said := ruling(judge, decode(json.dumps(event["got"])), decode(text))):
            raise self.fault("judge", said.get("wording", [judge.__name__])[0])
        return event


def variant(model: Model, source: str, line: int) -> CodeType:
    """The model, or a known bug, without its own tests, nor a statement that fails or asks for input."""
    try:
        tree = syntax.parse(source, "bug")
    except syntax.FAULTS as error:
        raise Fault("bug", line, "raised", f"{type(error).__name__}: {getattr(error, 'msg', '')}") from None
    limits.count_steps(tree)
    names, kept = vars(ModuleType(model.name)), []
    for statement in (each for each in tree.body if not isinstance(each, ast.Assert)):
        try:
            with model.blaming("bug", line):
                syntax.execute(syntax.compiled([statement], "bug"), names)
            kept.append(statement)
        except Fault:
            continue
    return syntax.compiled(kept, "bug")


def prepare(job: dict[str, Any], send: Send) -> None:
    model = Model(job, send)
    planner = Planner(model, job, send)
    model.load()
    if model.sections["cases"].strip():
        cases = Cases(model, job, send)
        cases.names.update(cases=cases.cases, stock=cases.stock, window=cases.window)
        random.seed(0)
        model.execute("cases", cases.names)
    plan_tests(planner, send)
    variants = [variant(model, source, line) for source, line in job["variants"]]
    send({"event": "variants", "text": marshal.dumps(variants).hex()})
    # The workshop's Python has the whole harness, so its jobs need bring none of it.
    is_workshop = sys.platform == "emscripten"
    package: Any = sys.modules[__name__].__loader__
    for name in job["harness"] if is_workshop else (COMMON_MODULES + " " + OWN_MODULES).split():
        text = ""
        if not is_workshop and name in COMMON_MODULES.split():
            text = b2a_base64(marshal.dumps(package.get_code("harness." + name)), newline=False).decode()
        send({"event": "compiled", "name": name, "text": text})


def run(job: dict[str, Any], send: Send) -> None:
    send({"event": "start"})
    try:
        prepare(job, send)
        send({"event": "end"})
    except Fault as fault:
        send(fault.event)

"""Runs an exercise's tests, as `assertions` rewrote them, and tells what each assertion saw."""
import builtins
import marshal
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any, Optional

from harness import limits, stops
from harness.stops import Event, Send
from harness.values import SEQUENCES, described, encode, valid_text

NAME = "__marelle_tests__"
# A test may loop for longer than one call does, but not past the front ends' watch.
SECONDS = 5
MOST_REPORTS_OF_A_SITE = 4
Statements = list[tuple[CodeType, int]]
Remark = Optional[Callable[[], object]]


def equals_anything(value: Any, depth: int = 0) -> bool:
    """True if `value`, or a part of it, claims to equal an object that it has never met."""
    try:
        marshal.dumps(value)
        return False
    except ValueError:
        pass
    try:
        if (value == object()) is True:
            return True
    except Exception:
        return False
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, SEQUENCES) else ()
    return depth < 4 and any(equals_anything(part, depth + 1) for part in parts)


class Call:
    """A call from a test to one of the exercise's functions, with its arguments as they were."""

    def __init__(self, name: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
        self.name = name
        self.result: object = self
        self.named = [{"repr": f"{key}={described(value)}"} for key, value in options.items()]
        try:
            self.frozen: Any = marshal.dumps(arguments)
        except ValueError:
            self.frozen = [encode(argument) for argument in arguments]

    def event(self) -> Event:
        is_frozen = isinstance(self.frozen, bytes)
        arguments = [encode(argument) for argument in marshal.loads(self.frozen)] if is_frozen else self.frozen
        return {"name": self.name, "arguments": arguments + self.named}


class Tests:
    """What the rewritten tests call. A failed assertion does not stop those after it."""

    def __init__(self, names: list[str], send: Send) -> None:
        """Call this before any of the pupil's code runs, which may rebind Python's own functions."""
        self.builtins = dict(vars(builtins))
        self.wanted, self.send = names, send
        self.names: dict[int, str] = {}
        self.files: dict[str, str] = {}
        self.stopped: set[str] = set()
        self.last: Optional[Call] = None
        self.latest: dict[str, Call] = {}
        self.cheats = False
        self.reports: dict[int, list[Any]] = {}
        self.steps_taken: list[int] = []

    def run(self, statements: Statements, module: ModuleType, files: dict[str, str], stopped: set[str]) -> None:
        """`files` are the pupil's, and the functions `stopped` are not to be called again."""
        self.files, self.stopped = files, stopped
        self.names = {id(vars(module)[name]): name for name in self.wanted if callable(vars(module).get(name))}
        vars(module)[NAME] = self
        random.seed(0)
        for rank, (code, steps) in enumerate(statements):
            self.send({"event": "test", "rank": rank})
            limits.allow_seconds(SECONDS)
            limits.allow(steps)
            try:
                exec(code, vars(module))
                if self.cheats and self.last:
                    self.send(self.last.event() | {"event": "test_stop", "rank": rank, "stop": "cheats", "direct": True})
            except BaseException as error:
                self.send(self.stop_event(error) | {"event": "test_stop", "rank": rank})
            self.cheats = False
            self.steps_taken.append(steps - limits.steps_left)

    def stop_event(self, error: BaseException) -> Event:
        event = stops.explained(error, self.files)
        is_in_call = self.last is not None and self.last.result is self.last
        if self.last and is_in_call and event["stop"] in ("slow", "recursion", "memory"):
            self.stopped.add(self.last.name)
        event |= self.last.event() | {"direct": is_in_call} if self.last else {}
        self.last = None if is_in_call else self.last
        return event

    def spy(self, function: Any) -> Any:
        """`function`, made to note its calls if it is one of the exercise's."""
        name = self.names.get(id(function), "")
        if not name:
            return function

        def noted(*arguments: Any, **options: Any) -> Any:
            call = self.last = Call(name, arguments, options)
            if name in self.stopped:
                raise TimeoutError
            call.result = function(*arguments, **options)
            self.last = self.latest[name] = call
            self.cheats |= equals_anything(call.result)
            return call.result

        return noted

    @contextmanager
    def site(self, site: int) -> Iterator[None]:
        try:
            yield
        except (Exception, limits.Stopped) as error:
            if self.is_news(site, type(error)):
                self.send(self.stop_event(error) | {"event": "seen", "rank": site})
            if isinstance(error, limits.Stopped):
                raise

    def is_news(self, site: int, sight: object) -> bool:
        """In a loop, an assertion mostly sees the same thing, which is sent once."""
        sights = self.reports.setdefault(site, [])
        is_new = sight not in sights and len(sights) < MOST_REPORTS_OF_A_SITE
        if is_new:
            sights.append(sight)
        return is_new

    def report(self, site: int, got: object, more: Event, remark: Remark) -> None:
        event = {"event": "seen", "rank": site, "got": encode(got), "cheats": self.cheats} | more
        if self.last:
            source = next((call for call in (self.last, *self.latest.values()) if call.result is got), self.last)
            event |= source.event() | {"direct": source.result is got}
        try:
            event["text"] = valid_text(str(remark())[:300]) if remark else ""
        except Exception:
            pass
        self.send(event)

    def saw(self, site: int, got: object, remark: Remark = None) -> None:
        """For an assertion that the engine decides. Values of each truth are sent, however late."""
        if self.is_news(site if got else ~site, (encode(got), self.cheats)):
            self.report(site, got, {}, remark)
        self.cheats = False

    def compare(self, site: int, got: object, expected: object, remark: Remark = None) -> None:
        """For an `==` whose expected value the test works out."""
        self.cheats |= equals_anything(got)
        holds = bool(got == expected)
        if self.is_news(site, (holds, self.cheats)):
            self.report(site, got, {"holds": holds, "expected": encode(expected)}, None if holds else remark)
        self.cheats = False

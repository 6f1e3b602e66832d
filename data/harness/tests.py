"""Runs an exercise's tests, as `planning` prepared them, and tells what each assertion saw."""
import builtins
import marshal
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, Optional, TypeVar

from harness import limits, stops, syntax
from harness.stops import Event, Send
from harness.values import SEQUENCES, described, encode, valid_text

NAME = "__marelle_tests__"
# A test may loop for longer than one call does.
SECONDS = 5
MOST_REPORTS_OF_A_SITE = 4
ABSENT = object()
# `statements` are each some code, its steps, and whether it opens a section. `names` are those to
# mark. `visible`, `from_env` and `shared` are the sets of `scopes`. The others are truths.
Plan = dict[str, Any]
Remark = Optional[Callable[[], object]]
Result = TypeVar("Result")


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

    def __init__(self, plan: Plan, send: Send) -> None:
        """Call this before any of the pupil's code runs, which may rebind Python's own functions."""
        self.plan, self.send = plan, send
        self.main = ModuleType("__main__")
        self.scope = vars(self.main)
        self.scope.update({"__builtins__": dict(vars(builtins)), "__file__": "tests.py", NAME: self})
        self.module: dict[str, Any] = {}
        self.shared: dict[str, object] = {}
        self.names: dict[int, str] = {}
        self.files: dict[str, str] = {}
        self.stopped: set[str] = set()
        self.last: Optional[Call] = None
        self.latest: dict[str, Call] = {}
        self.cheats = False
        self.reports: dict[int, list[Any]] = {}
        self.rank = self.steps = 0
        self.steps_taken = [0] * len(plan["statements"])
        self.screen = limits.Transcript()
        if plan["reads_output"]:
            vars(sys)["stdout"] = self.screen

    def run(self, module: ModuleType, env: dict[str, Any], files: dict[str, str], stopped: set[str]) -> None:
        """`files` are the pupil's, and the functions `stopped` are not to be called again."""
        self.files, self.stopped = files, stopped
        self.open_scope(vars(module), env)
        if self.plan["uses_unittest"]:
            from harness import frameworks

            frameworks.follow(self.begin_next, self.stop)
        random.seed(0)
        for self.rank, (code, self.steps, opens_section) in enumerate(self.plan["statements"]):
            if opens_section and self.plan["reads_output"]:
                self.open_screen()
            self.begin()
            try:
                syntax.execute(code, self.scope)
                if self.cheats and self.last:
                    self.send(self.last.event() | {"event": "test_stop", "rank": self.rank, "stop": "cheats", "direct": True})
            except BaseException as error:
                self.stop(error)
            self.count_steps()

    def open_screen(self) -> None:
        """A section reads what its own calls print, or all that a whole program printed, even through its own stream."""
        with suppress(Exception):
            sys.stdout.flush()
        vars(sys)["stdout"] = self.screen if self.plan["is_program"] else limits.Transcript()

    def open_scope(self, module: dict[str, Any], env: dict[str, Any]) -> None:
        """The tests have names of their own, so that the pupil's neither break nor decide them."""
        self.module = module
        self.names = {id(module[name]): name for name in self.plan["names"] if callable(module.get(name))}
        self.scope.update({name: module[name] for name in self.plan["visible"] if name in module})
        self.scope.update({name: env[name] for name in self.plan["from_env"] if name in env})
        self.shared = {name: self.scope.get(name, ABSENT) for name in self.plan["shared"]}
        sys.modules["__main__"] = self.main

    def share(self) -> None:
        """Carries over to the other side each change to a name that both have."""
        for name, last in self.shared.items():
            value = self.scope.get(name, ABSENT)
            value = self.shared[name] = self.module.get(name, ABSENT) if value is last else value
            for names in (self.scope, self.module):
                if value is ABSENT:
                    names.pop(name, None)
                else:
                    names[name] = value

    def back(self, result: Result) -> Result:
        self.share()
        return result

    def begin(self) -> None:
        """Starts a statement, or one of the tests that it runs."""
        self.send({"event": "test", "rank": self.rank})
        self.cheats = False
        limits.allow_seconds(SECONDS)
        limits.allow(self.steps)

    def begin_next(self) -> None:
        self.count_steps()
        self.begin()

    def count_steps(self) -> None:
        self.steps_taken[self.rank] = max(self.steps_taken[self.rank], self.steps - limits.steps_left)

    def stop(self, error: BaseException) -> None:
        """Tells what ended a test, unless it is a runner that has finished."""
        event = self.stop_event(error)
        if not (isinstance(error, SystemExit) and "file" not in event and error.code in (None, 0, 5)):
            self.send(event | {"event": "test_stop", "rank": self.rank})

    def stop_event(self, error: BaseException) -> Event:
        event = stops.explained(error, self.files)
        is_in_call = self.last is not None and self.last.result is self.last
        if self.last and is_in_call and event["stop"] in ("slow", "recursion", "depth", "memory"):
            self.stopped.add(self.last.name)
        event |= self.last.event() | {"direct": is_in_call} if self.last else {}
        self.last = None if is_in_call else self.last
        return event

    def spy(self, function: Any) -> Any:
        """`function`, made to note its calls if it is one of the exercise's."""
        self.share()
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

    @contextmanager
    def check(self, site: int) -> Iterator[None]:
        """For an assertion that raises by itself, as `self.assertIn(…)` does."""
        try:
            yield
            self.saw(site, True)
        except AssertionError as error:
            if stops.last_place(error, self.files)[0]:
                raise
            self.saw(site, False, error.__str__)

    def enter(self, site: int) -> None:
        """A function starts that holds an assertion which only a wrong answer reaches."""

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
            event["remark"] = valid_text(str(remark())[:300]) if remark else ""
        except Exception:
            pass
        self.send(event | {"made_up": limits.is_made_up})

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

    def replay(self, frozen: bytes) -> None:
        """Makes the calls of tests that stayed behind with their expected values: see `sealing`."""
        for site, turn, name, arguments, options in marshal.loads(frozen):
            with self.site(site):
                if name in self.scope:
                    self.report(site, self.spy(self.scope[name])(*marshal.loads(arguments), **marshal.loads(options)), {"turn": turn}, None)
            self.cheats = False

    def __getattr__(self, name: str) -> Any:
        """What only the tests of unittest and doctest call."""
        from harness import frameworks

        return getattr(frameworks, name)

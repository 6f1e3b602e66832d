"""The task that runs a pupil's own tests on the model, and on each known bug.

The model is in this interpreter, so the engine shows nothing of what is sent but counts and lines.
"""
import ast
import builtins
import marshal
import posixpath
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any, Optional

from harness import limits, stops, syntax
from harness.imports import PATH
from harness.loader import Loader
from harness.names import names_in, with_main_block
from harness.own_sites import NAME, Site, Sites
from harness.stops import Event, Send
from harness.survey import doctests_in, is_assertion, is_given, trees_of_others
from harness.values import encode

MOST_CLAIMS = 20
# A function's name, its arguments as they were, and a value.
Claim = tuple[str, bytes, object]


class Failure:
    """Why a test did not hold. If each time it only expected another answer of a call, these are its `claims`."""

    def __init__(self) -> None:
        self.reason = "false"
        self.claims: Optional[list[Claim]] = []
        self.called: set[str] = set()


class Round:
    """What the tests did on one version of the functions."""

    def __init__(self) -> None:
        self.reached: set[Site] = set()
        self.failures: dict[Site, Failure] = {}
        self.set_aside: dict[Site, str] = {}

    def holds(self, site: Site) -> bool:
        return site in self.reached and site not in self.failures

    def failing(self) -> list[Site]:
        """The tests that fail at home too. One that follows a statement which only stops here may not."""
        cuts = [site for site, stop in self.set_aside.items() if stop not in ("raised", "assertion")]
        return sorted(site for site, failure in self.failures.items()
                      if failure.reason == "false" and not any(cut[0] == site[0] and cut < site for cut in cuts))


class Bench(Loader):
    """Loads the pupil's files with the functions of a variant in place of theirs."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.round = Round()
        super().__init__(job, self.note)
        self.functions: dict[str, Any] = {}
        self.tests: dict[str, Sites] = {}
        self.calls: list[Claim] = []
        self.sides: list[object] = []
        vars(builtins)[NAME] = self
        for path, tree in ({self.main: self.read(self.main).tree} | trees_of_others(job)).items():
            if path == self.main or any(doctests_in(node) or (is_assertion(node) and not is_given(job, path, node))
                                        for node in ast.walk(tree)):
                tree.body = with_main_block(tree.body)
                self.tests[path] = Sites(job, path)
                self.tests[path].visit(tree)
            self.add_program(path, tree)
        self.lost_to_syntax = dict(self.round.set_aside)

    def note(self, event: Event) -> None:
        if event["event"] == "set_aside":
            self.round.set_aside[event["file"], event["line"]] = event["stop"]

    def noting(self, name: str, function: Callable[..., object]) -> Callable[..., object]:
        def noted(*arguments: Any, **options: object) -> object:
            frozen = b""
            with suppress(ValueError):
                frozen = b"" if options else marshal.dumps(arguments)
            result = function(*arguments, **options)
            self.calls = [*self.calls[-4:], (name, frozen, result)]
            return result

        return noted

    def side(self, value: object) -> object:
        self.sides.append(value)
        return value

    def claim(self) -> Optional[Claim]:
        """The answer that the last equality wanted of a call."""
        for name, arguments, result in reversed(self.calls):
            for got, expected in zip(self.sides, reversed(self.sides)):
                if len(self.sides) == 2 and arguments and got is result:
                    return name, arguments, expected
        return None

    @contextmanager
    def record(self, path: str, line: int) -> Iterator[None]:
        self.round.reached.add((path, line))
        self.sides = []
        try:
            yield
        except (Exception, limits.Stopped) as error:
            self.note_failure(self.round.failures.setdefault((path, line), Failure()), error)
            if isinstance(error, limits.Stopped):
                raise

    def note_failure(self, failure: Failure, error: BaseException) -> None:
        stop = stops.describe(error, self.files)["stop"]
        if stop == "slow" or stop in stops.LIMITS:
            failure.reason = "slow" if stop == "slow" else "limit"
        elif stops.last_place(error, ["bug"])[0]:
            failure.reason = "beyond"
        claim = self.claim() if stop == "assertion" else None
        is_claim = claim and failure.claims is not None and len(failure.claims) < MOST_CLAIMS
        failure.claims = [*(failure.claims or []), claim] if claim and is_claim else None
        failure.called.update(name for name, _, _ in self.calls[-1:])

    def load_context(self, module: ModuleType) -> ModuleType:
        context = super().load_context(module)
        vars(context).update({name: function for name, function in self.functions.items() if name in vars(context)})
        return context

    def run_statement(self, statement: ast.stmt, code: CodeType, module: ModuleType) -> None:
        vars(module).update(self.functions)
        # The runners of unittest and doctest would only do again what is done below.
        if not (isinstance(statement, ast.Expr) and names_in(statement) & {"unittest", "doctest", "testmod"}):
            super().run_statement(statement, code, module)
        vars(module).update(self.functions)

    def ends_its_cell(self, path: str, statement: ast.stmt) -> bool:
        """The functions are not the pupil's here, so an error says nothing of what ran at home."""
        return False

    def attempt(self, work: Callable[[], object], site: Site) -> None:
        limits.allow(self.steps)
        try:
            work()
        except BaseException as error:
            self.round.set_aside[site] = stops.describe(error, self.files)["stop"]

    def run_method(self, tests: Any, name: str) -> None:
        is_unittest = hasattr(tests, "setUpClass")
        if is_unittest:
            tests.setUpClass()
            tests(name).debug()
        else:
            from harness import pytests

            pytests.run_test(getattr(tests(), name))

    def run_doctests(self, path: str, first_line: int, text: str, module: ModuleType) -> None:
        import doctest

        from harness import frameworks

        names = dict(vars(module))
        flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL
        for example in doctest.DocTestParser().get_examples(text):
            limits.allow(self.steps)
            with self.record(path, first_line + example.lineno):
                try:
                    frameworks.assert_shows(compile(example.source, path, "single"), names, example.want, example.exc_msg or "", flags)
                finally:
                    with suppress(*syntax.FAULTS):
                        self.sides = [vars(builtins).get("_"), ast.literal_eval(example.want)]

    def module_of(self, path: str) -> ModuleType:
        module: Optional[ModuleType] = next((each for each in self.modules if vars(each)[PATH] == path), None)
        if module is None:
            module = ModuleType(posixpath.splitext(posixpath.basename(path))[0])
            self.execute(path, module)
        return module

    def subjects_of(self, variant: CodeType) -> dict[str, Any]:
        limits.allow_seconds(self.job["seconds"])
        limits.allow(self.job["steps"])
        names: dict[str, Any] = {"__name__": self.job["module"]}
        syntax.execute(variant, names)
        return {name: names[name] for name in self.job["subjects"] if name in names}

    def try_on(self, subjects: dict[str, Any]) -> Round:
        limits.allow_seconds(self.job["seconds"])
        self.functions = {name: self.noting(name, each) if isinstance(each, FunctionType) else each for name, each in subjects.items()}
        self.round, self.steps = Round(), self.job["steps"]
        random.seed(0)
        self.load_main()
        for path, sites in self.tests.items():
            module = self.module_of(path)
            for site, way in sites.ways:
                if site not in self.round.reached:
                    self.attempt(lambda: syntax.execute(way, vars(module)), site)
            for line, text in sites.docstrings:
                self.attempt(lambda: self.run_doctests(path, line, text, module), (path, line))
        return self.round

    def answer(self, subjects: dict[str, Any], claim: Claim) -> list[Any]:
        """The encoded answer to the call of `claim`, in a list that is empty if there is none."""
        limits.allow(self.job["steps"])
        try:
            return [encode(subjects[claim[0]](*marshal.loads(claim[1])))]
        except (Exception, limits.Stopped):
            return []

    def event_of(self, claim: Claim, variants: list[dict[str, Any]]) -> Event:
        model, *bugs = (self.answer(subjects, claim) for subjects in variants)
        return {"name": claim[0], "arguments": encode(list(marshal.loads(claim[1]))), "expected": encode(claim[2]),
                "model": model[0] if model else None, "bugs": bugs}


def run(job: dict[str, Any], send: Send) -> None:
    """The model is tried first and last, so that a test which depends on its turn catches nothing."""
    limits.allow_seconds(job["seconds"])
    send({"event": "start"})
    bench = Bench(job)
    model, *bugs = marshal.loads(bytes.fromhex(job["variants"]))
    first = bench.try_on(bench.subjects_of(model))
    bench.fatal |= {site for site, stop in first.set_aside.items() if stop == "slow"}
    on_bugs = []
    for bug in bugs:
        send({"event": "test"})
        on_bugs.append(bench.try_on(bench.subjects_of(bug)))
    last = bench.try_on(bench.subjects_of(model))
    sound = [site for site in first.reached if first.holds(site) and last.holds(site)]
    for rank, on_bug in enumerate(on_bugs):
        # A test that the bug kept from running has found it as surely as one that fails.
        is_held_up = not on_bug.set_aside.keys() <= first.set_aside.keys()
        if any(site in on_bug.failures or (is_held_up and site not in on_bug.reached) for site in sound):
            send({"event": "caught", "rank": rank})
    failures = last.failures | first.failures
    on_own = bench.try_on({}) if failures else Round()
    variants = [bench.subjects_of(each) for each in (model, *bugs)] if failures else []
    for site, failure in sorted(failures.items())[:100]:
        claims = [bench.event_of(claim, variants) for claim in failure.claims or []]
        send({"event": "failure", "file": site[0], "line": site[1], "reason": failure.reason, "claims": claims,
              "called": sorted(failure.called), "holds_on_own": on_own.holds(site)})
    is_hindered = any(stop in stops.LIMITS for stop in (bench.lost_to_syntax | first.set_aside).values())
    is_short = bool(bench.lost_to_syntax) or len(first.reached) < sum(sites.count for sites in bench.tests.values())
    send({"event": "end", "count": len(first.reached), "hindered": is_hindered and is_short})
    if job["are_right"]:
        # This comes after the end, so that no mark depends on it.
        for path, line in (on_own if failures else bench.try_on({})).failing():
            send({"event": "failing", "file": path, "line": line})

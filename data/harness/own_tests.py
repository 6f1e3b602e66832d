"""The task that runs a pupil's own tests on the model, and on each known bug.

The model is in this interpreter, so nothing but counts and line numbers is sent from it.
"""
import ast
import builtins
import marshal
import posixpath
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import Any, Optional

from harness import limits, syntax
from harness.loader import Loader, set_scene
from harness.stops import Event, Send
from harness.survey import doctests_in, is_assertion, is_given, names_in, trees_of_others

NAME = "__marelle_site__"
# A file and a line.
Site = tuple[str, int]


def is_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) in ("__name__ == '__main__'", "'__main__' == __name__")


def local_names(function: ast.FunctionDef) -> set[str]:
    nodes = list(ast.walk(function))
    return ({node.arg for node in nodes if isinstance(node, ast.arg)}
            | {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)})


class Sites(ast.NodeTransformer):
    """Makes each test of a file record its outcome, and lists how to reach those in functions."""

    def __init__(self, job: dict[str, Any], path: str) -> None:
        self.job, self.path = job, path
        self.around: list[Any] = []
        self.ways: list[tuple[Site, CodeType]] = []
        self.docstrings: list[tuple[int, str]] = []

    def visit_Module(self, node: Any) -> ast.AST:
        if doctests_in(node):
            self.docstrings.append((node.body[0].lineno, ast.get_docstring(node, False) or ""))
        self.around.append(node)
        self.generic_visit(node)
        self.around.pop()
        return node  # type: ignore[no-any-return]

    visit_ClassDef = visit_FunctionDef = visit_Module

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return self.visit_Assert(node) if is_assertion(node.value) else node

    def visit_Assert(self, node: ast.stmt) -> ast.AST:
        function = self.around[-1] if isinstance(self.around[-1], ast.FunctionDef) else None
        is_precondition = function is not None and names_in(function).isdisjoint(self.job["subjects"] + self.job["names"])
        if is_precondition or is_given(self.job, self.path, node):
            return node
        site = (self.path, node.lineno)
        recorder = ast.Call(ast.Name(NAME, ast.Load()), [ast.Constant(self.path), ast.Constant(node.lineno)], [])
        recorded = ast.fix_missing_locations(ast.copy_location(ast.With([ast.withitem(recorder)], [node]), node))
        if function and (source := self.call_of(function)):
            self.ways.append((site, compile(source, self.path, "exec")))
        elif function and names_in(node).isdisjoint(local_names(function)):
            self.ways.append((site, syntax.compiled([recorded], self.path)))
        return recorded

    def call_of(self, function: ast.FunctionDef) -> str:
        """The Python that runs `function`, if it is a test that needs no argument."""
        needed = len(function.args.args) - len(function.args.defaults)
        if len(self.around) == 2 and needed == 0 and function.name not in self.job["names"]:
            return f"{function.name}()"
        if len(self.around) == 3 and isinstance(self.around[1], ast.ClassDef) and function.name.startswith("test"):
            return f"_case = {self.around[1].name}(); getattr(_case, 'setUp', int)(); _case.{function.name}()"
        return ""


class Trial(Loader):
    """Loads the pupil's files with the functions of a variant in place of theirs."""

    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__(job, self.note)
        self.functions: dict[str, Any] = {}
        self.outcomes: dict[Site, bool] = {}
        self.set_aside: dict[Site, str] = {}
        self.tests: dict[str, Sites] = {}
        vars(builtins)[NAME] = self.record
        trees = {self.main: syntax.salvage(self.files[self.main], self.main)[0]} | trees_of_others(job)
        for path, tree in trees.items():
            if path == self.main or any(doctests_in(node) or (is_assertion(node) and not is_given(job, path, node))
                                        for node in ast.walk(tree)):
                tree.body = [part for statement in tree.body
                             for part in (getattr(statement, "body") if is_main_block(statement) else [statement])]
                self.tests[path] = Sites(job, path)
                self.tests[path].visit(tree)
            self.add_program(path, tree)

    def note(self, event: Event) -> None:
        if event["event"] == "set_aside":
            self.set_aside[event["file"], event["line"]] = event["stop"]

    @contextmanager
    def record(self, path: str, line: int) -> Iterator[None]:
        try:
            yield
            self.outcomes.setdefault((path, line), True)
        except (Exception, limits.Stopped) as error:
            self.outcomes[path, line] = False
            if isinstance(error, limits.Stopped):
                raise

    def run_statement(self, statement: ast.stmt, code: CodeType, module: ModuleType) -> None:
        vars(module).update(self.functions)
        # The runners of unittest and doctest would only do again what is done below.
        if not (isinstance(statement, ast.Expr) and names_in(statement) & {"unittest", "doctest", "testmod"}):
            super().run_statement(statement, code, module)
        vars(module).update(self.functions)

    def attempt(self, work: Callable[[], object], site: Site) -> None:
        limits.allow(self.steps)
        try:
            work()
        except BaseException:
            self.set_aside[site] = "raised"

    def run_doctests(self, path: str, first_line: int, text: str, module: ModuleType) -> None:
        import doctest

        names = dict(vars(module))
        for example in doctest.DocTestParser().get_examples(text):
            limits.allow(self.steps)
            with self.record(path, first_line + example.lineno):
                try:
                    shown = limits.printed(exec, compile(example.source, path, "single"), names)
                    wanted = example.want
                except Exception as error:
                    shown, wanted = type(error).__name__ + "\n", (example.exc_msg or "").partition(":")[0].strip() + "\n"
                if not doctest.OutputChecker().check_output(wanted, shown, doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS):
                    raise AssertionError

    def module_of(self, path: str) -> ModuleType:
        module: Optional[ModuleType] = next((each for each in self.modules if each.__file__ == path), None)
        if module is None:
            module = ModuleType(posixpath.splitext(posixpath.basename(path))[0])
            self.execute(path, module)
        return module

    def try_on(self, variant: CodeType) -> tuple[dict[Site, bool], dict[Site, str]]:
        """Whether each test that is reached holds, and the statements that did not finish."""
        limits.allow_seconds(self.job["seconds"])
        limits.allow(self.job["steps"])
        names: dict[str, Any] = {"__name__": self.job["module"]}
        exec(variant, names)
        self.functions = {name: names[name] for name in self.job["subjects"] if name in names}
        self.outcomes, self.set_aside, self.steps = {}, {}, self.job["steps"] // 4
        random.seed(0)
        self.load_main()
        for path, sites in self.tests.items():
            module = self.module_of(path)
            for site, way in sites.ways:
                if site not in self.outcomes:
                    self.attempt(lambda: exec(way, vars(module)), site)
            for line, text in sites.docstrings:
                self.attempt(lambda: self.run_doctests(path, line, text, module), (path, line))
        return self.outcomes, self.set_aside


def run(job: dict[str, Any], send: Send) -> None:
    """The model is tried first and last, so that a test which depends on its turn catches nothing."""
    set_scene(job, job["files"][job["main"]])
    limits.allow_seconds(job["seconds"])
    send({"event": "start"})
    model, *bugs = marshal.loads(bytes.fromhex(job["variants"]))
    trial = Trial(job)
    first, unfinished = trial.try_on(model)
    trial.fatal |= {site for site, stop in unfinished.items() if stop == "slow"}
    on_bugs = []
    for bug in bugs:
        send({"event": "test"})
        on_bugs.append(trial.try_on(bug))
    last = trial.try_on(model)[0]
    sound = [site for site in first if first[site] and last.get(site)]
    for rank, (outcomes, set_aside) in enumerate(on_bugs):
        # A test that the bug kept from running has found it as surely as one that fails.
        when_unreached = set_aside.keys() <= unfinished.keys()
        if not all(outcomes.get(site, when_unreached) for site in sound):
            send({"event": "caught", "rank": rank})
    for site in sorted(first):
        if not first[site] or last.get(site) is False:
            send({"event": "unsound", "file": site[0], "line": site[1]})
    send({"event": "end", "rank": len(first)})

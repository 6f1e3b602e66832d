"""Loads a pupil's files one top-level statement at a time.

A statement that fails, asks a question or never ends is reported and set aside, so that the
definitions around it still count.
"""
import ast
import builtins
import os
import posixpath
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from harness import limits, stops, syntax
from harness.imports import Imports, is_pythons

DEFINITIONS = (ast.FunctionDef, ast.Import, ast.ImportFrom)
Program = list[tuple[ast.stmt, CodeType]]


def statements_of(tree: ast.Module) -> Iterator[ast.stmt]:
    """The top-level statements, with `import a, b` as two: one may be missing."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), statement) for name in statement.names)
        else:
            yield statement


def auto_run(function: Callable[[], object]) -> None:
    function()


def set_scene(job: dict[str, Any], source: str) -> None:
    """Gives an exercise what it may count on: its data files, and pyodide-mkdocs-theme's helpers."""
    limits.install()
    vars(builtins).update(auto_run=auto_run, terminal_message=lambda *_, **__: None, __USER_CODE__=source)
    for path, text in job["given"].items():
        if not path.endswith(".py"):
            os.makedirs(posixpath.dirname(path) or ".", exist_ok=True)
            with open(path, "w", encoding="utf-8") as file:
                file.write(text)


class Loader:
    """Runs the pupil's modules. Those that the exercise hands out stand in for any that are absent."""

    def __init__(self, job: dict[str, Any], send: stops.Send) -> None:
        self.job = job
        self.main: str = job["main"]
        beside = posixpath.dirname(self.main)
        given = {posixpath.join(beside, path): text for path, text in job["given"].items() if path.endswith(".py")}
        self.files: dict[str, str] = given | job["files"]
        self.fatal = {(file, line) for file, line in job["fatal"]}
        self.steps: int = job["steps"]
        self.send = send
        self.imports = Imports(self.files, self.main, self.execute)
        self.programs: dict[str, Program] = {}
        self.modules: list[ModuleType] = []
        self.output = ""

    def add_program(self, path: str, tree: ast.Module) -> None:
        """Has the file `path` run as `tree`."""
        syntax.mark_unwritten(tree)
        limits.count_steps(tree)
        self.programs[path] = [(statement, syntax.compiled([statement], path)) for statement in statements_of(tree)]

    def load_main(self) -> ModuleType:
        """Loads the file to mark as a module, so that its `__main__` block does not run."""
        self.imports.forget()
        self.modules = []
        name, usual_name = posixpath.splitext(posixpath.basename(self.main))[0], self.job["module"]
        module = ModuleType(usual_name if is_pythons(name) or name in ("__main__", "harness") else name)
        for alias in {module.__name__, usual_name}:
            if not is_pythons(alias) and self.imports.path_of(alias) in (None, self.main):
                self.imports.register(alias, module)
        limits.allow(self.steps)
        if self.job["env"]:
            exec(compile(self.job["env"], "<env>", "exec"), vars(module))
            # The starter imports what has just run.
            context = ModuleType(self.job["context"])
            vars(context).update({key: value for key, value in vars(module).items() if not key.startswith("__")})
            self.imports.register(context.__name__, context)
            limits.allow(self.steps)
        self.execute(self.main, module)
        return module

    def execute(self, path: str, module: ModuleType) -> None:
        if path not in self.programs:
            self.add_program(path, syntax.parse(self.files[path], path))
        module.__file__ = path
        self.modules.append(module)
        for statement, code in self.programs[path]:
            is_wanted = isinstance(statement, DEFINITIONS) or not self.job["definitions_only"]
            if is_wanted and (path, statement.lineno) not in self.fatal:
                self.run_statement(statement, code, module)

    def run_statement(self, statement: ast.stmt, code: CodeType, module: ModuleType) -> None:
        place = {"file": code.co_filename, "line": statement.lineno}
        # Should the process die here, the next run leaves this statement out.
        self.send({"event": "statement"} | place)
        try:
            exec(code, vars(module))
        except BaseException as error:
            cause = stops.describe(error, self.files)
            if cause["stop"] == "slow":
                # Twenty assertions on one endless function must not cost twenty times as much.
                self.steps = max(self.steps // 4, 20_000)
            if cause["stop"] == "module" and isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    stops.unimported[alias.asname or alias.name.partition(".")[0]] = cause["text"]
            self.send(cause | {"event": "set_aside"} | place)
        self.output = (self.output + limits.output)[: limits.LONGEST_OUTPUT + 1]
        limits.allow(self.steps)

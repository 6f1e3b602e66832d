"""Loads a pupil's files one top-level statement at a time.

A statement that fails, asks a question or never ends is reported and set aside, so that the
definitions around it still count. The files come from the job, not from a disk.
"""
import __future__
import ast
import posixpath
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Optional

import marelle_limits as limits
import marelle_windows as windows

Event = dict[str, Any]
Send = Callable[[Event], object]

# Annotations are never evaluated, as in the newest Python.
FLAGS = __future__.annotations.compiler_flag
DEFINITIONS = (ast.FunctionDef, ast.Import, ast.ImportFrom)

# The names that a failed import should have defined, each with the module that was not found.
unimported: dict[str, str] = {}


def describe(error: BaseException, files: dict[str, str]) -> Event:
    """Why the pupil's code stopped, and the last of its own lines that ran."""
    event: Event = {"stop": "raised"}
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename in files:
            event.update(file=code.co_filename, line=trace.tb_lineno)
            # `<listcomp>` and `<lambda>` mean nothing to a pupil.
            if not code.co_name.startswith("<"):
                event["inside"] = code.co_name
        trace = trace.tb_next
    if isinstance(error, limits.Stopped):
        return event | {"stop": "input" if limits.has_asked else "slow"}
    kinds = {AssertionError: "assertion", MemoryError: "memory", RecursionError: "recursion",
             NotImplementedError: "unwritten", SystemExit: "exit"}
    try:
        detail = str(error)[:200]
    except BaseException:
        detail = ""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return event | {"stop": "module", "text": valid_text(error.name)}
    if isinstance(error, NameError):
        for name, module in unimported.items():
            if detail.startswith(f"name '{name}'"):
                return event | {"stop": "module", "text": module}
    if isinstance(error, TypeError) and windows.Inert.__name__ in detail:
        return event | {"stop": "window"}
    text = type(error).__name__ + (": " + detail if detail else "")
    return event | {"stop": kinds.get(type(error), "raised"), "text": valid_text(text)}


def valid_text(text: str) -> str:
    """`text` without the lone surrogates that UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()


def shown_output(text: str) -> str:
    """The start of what was printed."""
    rest = "…" if len(text) > limits.LONGEST_OUTPUT else ""
    return valid_text(text[: limits.LONGEST_OUTPUT]) + rest


def statements_of(tree: ast.Module) -> Iterator[ast.stmt]:
    """The top-level statements, with `import a, b` as two: one may be missing."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), statement) for name in statement.names)
        else:
            yield statement


class Loader:
    """An import hook for the pupil's own modules, and for those that would open a window."""

    def __init__(self, job: dict[str, Any], send: Send) -> None:
        self.files: dict[str, str] = job["files"]
        self.main: str = job["main"]
        self.fatal = {(file, line) for file, line in job["fatal"]}
        self.definitions_only: bool = job["definitions_only"]
        self.steps: int = job["steps"]
        self.send = send
        self.modules: list[ModuleType] = []
        self.output = ""

    def load_main(self, tree: ast.Module, usual_name: str) -> ModuleType:
        """Loads the file to mark as a module, so that its `__main__` block does not run."""
        name = posixpath.splitext(posixpath.basename(self.main))[0]
        module = ModuleType(name if self.is_free(name) and name != "__main__" else usual_name)
        sys.modules[module.__name__] = module
        if self.path_of(usual_name) is None:
            sys.modules[usual_name] = module
        hooks: list[Any] = sys.meta_path
        hooks.insert(0, self)
        limits.allow(self.steps)
        self.run_statements(tree, self.main, module)
        self.send({"event": "loaded", "output": shown_output(self.output)})
        return module

    def is_free(self, name: str) -> bool:
        """False for the names of Python's own modules, which the harness needs too."""
        return name not in sys.modules and name not in getattr(sys, "stdlib_module_names", ())

    def path_of(self, name: str) -> Optional[str]:
        """The file or folder of the module `name`, beside the main file or above it."""
        folder = posixpath.dirname(self.main)
        while True:
            stem = posixpath.join(folder, *name.split("."))
            for path in (stem + ".py", stem + "/__init__.py"):
                if path in self.files:
                    return path
            if any(path.startswith(stem + "/") for path in self.files):
                return stem + "/"
            if not folder:
                return None
            folder = posixpath.dirname(folder)

    def find_spec(self, name: str, *_: object) -> Optional[ModuleSpec]:
        loader: Any = self
        if name.partition(".")[0] in windows.MODULES:
            return ModuleSpec(name, loader, is_package=True)
        path = self.path_of(name) if self.is_free(name) else None
        if path is None:
            return None
        return ModuleSpec(name, loader, origin=path, is_package=path.endswith(("/", "__init__.py")))

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = module.__spec__.origin if module.__spec__ else None
        if path is None:
            windows.fill(module)
        elif path in self.files:
            self.run_statements(ast.parse(self.files[path], path), path, module)

    def run_statements(self, tree: ast.Module, path: str, module: ModuleType) -> None:
        module.__file__ = path
        self.modules.append(module)
        limits.count_steps(tree)
        for statement in statements_of(tree):
            if (path, statement.lineno) in self.fatal:
                continue
            if isinstance(statement, DEFINITIONS) or not self.definitions_only:
                self.run_statement(statement, path, module)

    def run_statement(self, statement: ast.stmt, path: str, module: ModuleType) -> None:
        place = {"file": path, "line": statement.lineno}
        # Should the process die here, the next run leaves this statement out.
        self.send({"event": "statement"} | place)
        try:
            exec(compile(ast.Module([statement], []), path, "exec", FLAGS), vars(module))
        except BaseException as error:
            cause = describe(error, self.files)
            if cause["stop"] == "slow":
                # Twenty assertions on one endless function must not cost twenty times as much.
                self.steps = max(self.steps // 4, 20_000)
            if cause["stop"] == "module" and isinstance(statement, (ast.Import, ast.ImportFrom)):
                for alias in statement.names:
                    unimported[alias.asname or alias.name.partition(".")[0]] = cause["text"]
            self.send(cause | {"event": "set_aside"} | place)
        self.output = (self.output + limits.output)[: limits.LONGEST_OUTPUT + 1]
        limits.allow(self.steps)

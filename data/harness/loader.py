"""Loads a pupil's files one top-level statement at a time.

A statement that fails, asks a question or never ends is reported and set aside, so that the
definitions around it still count. In a notebook, an error also ends its cell.
"""
import ast
import builtins
import marshal
import posixpath
import sys
from binascii import a2b_base64
from collections.abc import Callable, Iterator
from types import CodeType, ModuleType
from typing import Any

from harness import doubts, limits, notebook, stand_ins, stops, syntax
from harness.disk import Disk
from harness.imports import PATH, Imports, is_pythons
from harness.names import DEFINITIONS, IMPORTS, bound_by, imports_left_behind, names_in, with_main_block
from harness.program import Program

Statements = list[tuple[ast.stmt, CodeType]]
# The code of `env`; whether it has a module of its own; the names of it that only tests may see.
Env = tuple[CodeType, bool, set[str]]


def statements_of(tree: ast.Module) -> Iterator[ast.stmt]:
    """The top-level statements, with `import a, b` as two: one may be missing."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), statement) for name in statement.names)
        elif isinstance(statement, ast.ImportFrom) and len(statement.names) > 1:
            for name in statement.names:
                yield ast.copy_location(ast.ImportFrom(statement.module, [name], statement.level), statement)
        else:
            yield statement


def is_replaced(statement: ast.stmt, by: ast.stmt) -> bool:
    """True for an earlier definition of a name. It is a draft, which must not be marked if the later one cannot be run."""
    return isinstance(statement, DEFINITIONS) and statement.lineno < by.lineno and statement.name in bound_by(by)


def is_of_pythons_modules(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return is_pythons((statement.module or "").partition(".")[0])
    return isinstance(statement, ast.Import) and all(is_pythons(alias.name.partition(".")[0]) for alias in statement.names)


def auto_run(function: Callable[[], Any]) -> None:
    result = function()
    if hasattr(result, "cr_code"):
        from harness.waiting import finish

        finish(result)


def set_scene(job: dict[str, Any], source: str) -> Disk:
    """Gives a program what it may count on: its files, and the helpers of notebooks and of pyodide-mkdocs-theme."""
    limits.install()
    vars(builtins).update(auto_run=auto_run, terminal_message=lambda *_, **__: None, __USER_CODE__=source)
    main, sources = job.get("main", job["module"] + ".py"), job.get("files", {})
    files = {path: a2b_base64(content) for path, content in job["data"].items()}
    if notebook.is_notebook(source):
        vars(builtins).update(dict.fromkeys(("display", "get_ipython", "In", "Out"), stand_ins.Inert()), _="", __="", ___="")
        for name, text in notebook.files_written_by(source).items():
            path = posixpath.join(posixpath.dirname(main), name)
            if name.endswith(".py"):
                sources[path] = text
            else:
                files[path] = text.encode()
    sys.argv = [posixpath.basename(main)]
    sys.path[:] = [folder for folder in sys.path if folder]
    return Disk(main, files, sources, job.get("left_out", []))


def run_env(env: Env, module: ModuleType) -> dict[str, Any]:
    """Gives `module` the names of `env`, and returns where they live."""
    code, is_apart, hidden = env
    names: dict[str, Any] = {"__name__": module.__name__} if is_apart else vars(module)
    names.setdefault("__file__", module.__name__ + ".py")
    syntax.execute(code, names)
    vars(module).update({key: value for key, value in names.items() if not key.startswith("__") and key not in hidden})
    return names if is_apart else dict(names)


class Loader:
    """Runs the pupil's modules. Those that the exercise hands out stand in for any that are absent."""

    def __init__(self, job: dict[str, Any], send: stops.Send) -> None:
        self.job = job
        self.main: str = job["main"]
        self.disk = set_scene(job, job["files"][self.main])
        beside = posixpath.dirname(self.main)
        given = {posixpath.join(beside, path): text for path, text in job["given"].items()}
        self.files: dict[str, str] = given | job["files"]
        self.fatal = {(file, line) for file, line in job["fatal"]}
        self.steps: int = job["steps"]
        self.send = send
        self.imports = Imports(self.files, self.main, self.execute)
        self.trees: dict[str, ast.Module] = {}
        self.programs: dict[str, Statements] = {}
        self.modules: list[ModuleType] = []
        self.env: dict[str, Any] = {}
        self.output = ""
        # The files and lines of the statements that raised as they would at home.
        self.errors: set[tuple[str, int]] = set()
        # The statements that come after an error in their cell, each with the line of that error.
        self.skipped: dict[ast.stmt, int] = {}
        # True once a statement was cut short that goes on at home. Later errors may then only come from that.
        self.is_hindered = False

    def add_program(self, path: str, tree: ast.Module) -> None:
        """Has the file `path` run as `tree`."""
        syntax.mark_unwritten(tree)
        limits.count_steps(tree)
        self.trees[path] = tree
        shown = notebook.shown_statements(tree, self.files[path]) if notebook.is_notebook(self.files[path]) else {}
        self.programs[path] = [(each, syntax.compiled([shown.get(each, each)], path)) for each in statements_of(tree)]

    def read(self, path: str) -> Program:
        """Reads a file, and sets aside the statements that are too new for this Python."""
        program = Program(self.files[path], path)
        if self.job["programs"] and path == self.main:
            program.tree.body = with_main_block(program.tree.body)
        elif path == self.main:
            # Its author runs the file, and so has them. They come first, so that they replace nothing.
            program.tree.body[:0] = filter(is_of_pythons_modules, imports_left_behind(program.tree))
        for statement in program.newer:
            self.set_aside(statement, path, {"stop": "newer_syntax"})
            program.tree.body = [each for each in program.tree.body if not is_replaced(each, statement)]
        return program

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
            self.load_context(module)
            limits.allow(self.steps)
        stand_ins.cost = 100
        self.execute(self.main, module)
        stand_ins.cost = 0
        return module

    def load_context(self, module: ModuleType) -> ModuleType:
        """Runs `env`, and makes the module from which the starter imports it."""
        self.env = run_env(marshal.loads(bytes.fromhex(self.job["env"])), module)
        context = ModuleType(self.job["context"])
        vars(context).update({key: value for key, value in vars(module).items() if not key.startswith("__")})
        self.imports.register(context.__name__, context)
        return context

    def execute(self, path: str, module: ModuleType) -> None:
        if path not in self.programs:
            program = self.read(path)
            if program.fault:
                raise program.fault
            self.add_program(path, program.tree)
        vars(module).update({PATH: path, "__file__": self.disk.place_of(path)})
        self.modules.append(module)
        cell_of = notebook.cell_finder(self.files[path])
        error_line = 0
        for statement, code in self.programs[path]:
            is_wanted = isinstance(statement, (*DEFINITIONS, *IMPORTS)) or not self.job["definitions_only"]
            if error_line and cell_of(error_line) == cell_of(statement.lineno):
                self.skipped[statement] = error_line
            elif is_wanted and (path, statement.lineno) not in self.fatal:
                self.run_statement(statement, code, module)
                error_line = statement.lineno if self.ends_its_cell(path, statement) else 0
            else:
                self.is_hindered = True
                self.note_long(statement)

    def ends_its_cell(self, path: str, statement: ast.stmt) -> bool:
        return (path, statement.lineno) in self.errors and notebook.is_notebook(self.files[path])

    def run_statement(self, statement: ast.stmt, code: CodeType, module: ModuleType) -> None:
        # Should the process die here, the next run leaves this statement out.
        self.send({"event": "statement", "file": code.co_filename, "line": statement.lineno})
        try:
            syntax.execute(code, vars(module))
            doubts.note_caught_imports(statement)
            doubts.note_star(statement)
            if limits.is_made_up:
                doubts.note_loss(statement, {"stop": "stand_in"})
        except BaseException as error:
            cause = stops.describe(error, self.files)
            self.set_aside(statement, code.co_filename, cause)
            if cause["stop"] in stops.LIMITS and isinstance(statement, DEFINITIONS):
                vars(module).pop(statement.name, None)
        self.output = (self.output + limits.output)[: limits.LONGEST_OUTPUT + 1]
        limits.allow(self.steps)

    def set_aside(self, statement: ast.stmt, path: str, cause: stops.Event) -> None:
        if cause["stop"] in ("raised", "assertion", "recursion") and not self.is_hindered:
            self.errors.add((path, statement.lineno))
        # What a lost import costs is followed by its names.
        elif not isinstance(statement, IMPORTS):
            self.is_hindered = True
        if cause["stop"] in stops.LIMITS:
            doubts.note_loss(statement, cause)
        elif cause["stop"] == "slow":
            # Twenty assertions on one endless function must not cost twenty times as much.
            self.steps = max(self.steps // 4, 20_000)
            self.note_long(statement)
        self.send(cause | {"event": "set_aside", "file": path, "line": statement.lineno})

    def note_long(self, statement: ast.stmt) -> None:
        """What was cut short may only have been long, as the making of a table is."""
        if names_in(statement).isdisjoint(self.job["names"]) and not self.job["programs"]:
            doubts.note_loss(statement, {"stop": "long_load"})

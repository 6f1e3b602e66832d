"""Runs the teacher's side of an exercise. No pupil's code is ever in the same interpreter."""
import ast
import builtins
import importlib.util
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from harness import limits, stops, syntax
from harness.calls import load_probes
from harness.imports import ABSENT, PATH, Imports, is_pythons
from harness.loader import run_env, set_scene
from harness.names import with_main_block
from harness.stops import Event, Send
from harness.values import valid_text

STEPS = 30_000_000
SECONDS = 5


class Fault(Exception):
    """What is wrong with the exercise, as an event."""

    def __init__(self, section: str, line: int, stop: str, text: str = "") -> None:
        self.event: Event = {"event": "fault", "file": section, "line": line, "stop": stop, "text": text}


def wording(sentence: object) -> list[str]:
    """A teacher's sentence in French and in English."""
    pair = sentence if isinstance(sentence, (tuple, list)) and len(sentence) == 2 else (sentence, sentence)
    return [valid_text(str(text))[:1000] for text in pair]


def imports_of(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """The modules that `tree` imports without a `try`, each with its line."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0], node.lineno
        elif not isinstance(node, ast.Try):
            yield from imports_of(node)


class Model:
    """The sections of an exercise, each of which keeps the line numbers of the file."""

    def __init__(self, job: dict[str, Any], send: Send) -> None:
        self.sections: dict[str, str] = job["sections"]
        self.send = send
        self.disk = set_scene(job, self.sections["corr"])
        self.given: dict[str, str] = job["given"]
        self.imports = Imports(self.given, "", self.execute_given)
        self.name: str = job["module"]
        self.test_sections: list[str] = job.get("test_sections", [])
        self.has_answer = bool(self.sections["corr"].strip())
        self.is_program = bool(job["programs"])
        self.is_env_apart = False
        self.env: dict[str, Any] = {}

    def execute_given(self, path: str, module: ModuleType) -> None:
        vars(module).update({PATH: path, "__file__": path})
        exec(compile(self.given[path], path, "exec"), vars(module))

    def has_module(self, name: str) -> bool:
        return name not in ABSENT and (name in (self.name, "pytest") or name in sys.modules or bool(importlib.util.find_spec(name)))

    def can_import(self, statement: ast.stmt) -> bool:
        return all(self.has_module(name) for name, _ in imports_of(ast.Module([statement], [])))

    def is_given(self, statement: ast.stmt) -> bool:
        """True if it imports one of the exercise's own files."""
        return any(self.imports.path_of(name) for name, _ in imports_of(ast.Module([statement], [])))

    def starter(self) -> ast.Module:
        """What compiles of the section `code`."""
        return syntax.salvage(self.sections["code"], "code")[0]

    @contextmanager
    def undoing_changes(self) -> Iterator[None]:
        """Each run of the tests must find `input`, the streams and the files as a pupil's run does."""
        names, streams = dict(vars(builtins)), (sys.stdin, sys.stdout)
        self.disk.lay_out()
        yield
        vars(builtins).update(names)
        sys.stdin, sys.stdout = streams

    def tree_of(self, section: str) -> ast.Module:
        try:
            tree = syntax.parse(self.sections[section], section)
        except syntax.FAULTS as error:
            found = stops.syntax_fault(error, {})
            raise Fault(section, found["line"] or 0, "raised", found["text"]) from None
        for name, line in imports_of(tree):
            if not self.has_module(name):
                raise Fault(section, line, "module", name)
        return tree

    @contextmanager
    def blaming(self, section: str, line: int = 0) -> Iterator[None]:
        """Turns whatever stops the block into a `Fault`, on its last line in any section."""
        limits.allow_seconds(SECONDS)
        limits.allow(STEPS)
        try:
            yield
        except Fault:
            raise
        except BaseException as error:
            found = stops.describe(error, self.sections)
            raise Fault(found.get("file", section), found.get("line", line), found["stop"], found.get("text", "")) from None

    def execute(self, section: str, names: dict[str, Any]) -> None:
        self.send({"event": "statement", "file": section})
        tree = self.tree_of(section)
        limits.count_steps(tree)
        with self.blaming(section):
            syntax.execute(syntax.compiled(tree.body, section), names)

    def load(self) -> ModuleType:
        """A new module with `env` and `corr`, whose top level may ask for input, as a pupil's may."""
        module = ModuleType(self.name)
        self.imports.forget()
        if self.imports.path_of(self.name) is None and not is_pythons(self.name):
            self.imports.register(self.name, module)
        random.seed(0)
        self.send({"event": "statement", "file": "env"})
        tree = self.tree_of("env")
        limits.count_steps(tree)
        with self.blaming("env"):
            self.env = run_env((syntax.compiled(tree.body, "env"), self.is_env_apart, set()), module)
        self.send({"event": "statement", "file": "corr"})
        tree = self.tree_of("corr")
        limits.count_steps(tree)
        for statement in with_main_block(tree.body) if self.is_program else tree.body:
            try:
                with self.blaming("corr"):
                    syntax.execute(syntax.compiled([statement], "corr"), vars(module))
            except Fault as fault:
                # The check of the exercise tells of these, as of a pupil's.
                if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or fault.event["stop"] == "module":
                    raise
        return module

    def scope_of(self, module: ModuleType) -> dict[str, Any]:
        """The names that `cases` sees: the model's, the probes and the judges."""
        self.tree_of("probes")
        with self.blaming("probes"):
            names = load_probes(self.sections["probes"], module) | {"random": random}
        self.execute("judges", names)
        return names


def ruling(judge: Callable[..., object], got: object, arguments: list[Any]) -> Event:
    """What a teacher's judge says of an answer. After its sentence may come the index of the line at fault."""
    limits.allow_seconds(SECONDS)
    limits.allow(STEPS)
    try:
        sentence = judge(got, *arguments)
    except (Exception, limits.Stopped):
        return {"event": "ruling", "refused": True}
    if sentence is None:
        return {"event": "ruling"}
    blamed = 0
    if isinstance(sentence, tuple) and len(sentence) in (2, 3) and type(sentence[-1]) is int:
        sentence, blamed = (sentence[0], sentence[-2]), sentence[-1] + 1
    return {"event": "ruling", "refused": True, "wording": wording(sentence), "blamed": blamed}

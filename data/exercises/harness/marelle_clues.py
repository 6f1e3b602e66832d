"""Finds the likely cause of a function that is missing or wrong. No verdict depends on it."""
import ast
import builtins
import marshal
from types import FunctionType, ModuleType
from typing import Any

from marelle_loader import Event
from marelle_survey import doctests_in, names_in, returns_a_value


class Watch:
    """Has the main file tell which of its assertions run, and which `return` gives None."""

    NAME = "__marelle_watch__"

    def __init__(self, tree: ast.Module, names: list[str]) -> None:
        self.none_line = 0
        self.unrun_lines: set[int] = set()
        self.doctests = 0
        vars(builtins)[self.NAME] = self
        for node in list(ast.walk(tree)):
            self.doctests += sum(1 for used in doctests_in(node) if used.intersection(names))
            if isinstance(node, ast.Assert) and names_in(node).intersection(names):
                self.unrun_lines.add(node.lineno)
                # It is told before the test, which may raise.
                told = self.call("asserts", ast.Constant(node.lineno), at=node)
                node.test = ast.copy_location(ast.BoolOp(ast.Or(), [told, node.test]), node)
            elif isinstance(node, ast.FunctionDef) and node.name in names:
                for part in list(ast.walk(node)):
                    if isinstance(part, ast.Return) and part.value and returns_a_value(part):
                        line = ast.Constant(part.lineno)
                        part.value = self.call("returns", part.value, line, at=part)

    def call(self, method: str, *arguments: ast.expr, at: ast.AST) -> ast.expr:
        function = ast.Attribute(ast.Name(self.NAME, ast.Load()), method, ast.Load())
        return ast.fix_missing_locations(ast.copy_location(ast.Call(function, [*arguments], []), at))

    def asserts(self, line: int) -> None:
        self.unrun_lines.discard(line)

    def returns(self, value: object, line: int) -> object:
        self.none_line = line if value is None else 0
        return value


def why_missing(name: str, tree: ast.Module, module: ModuleType, taken: list[str]) -> Event:
    """Why `module` has no function called `name`: where its `def` is, or a name that is close."""
    import difflib

    for statement in reversed(tree.body):
        for node in ast.walk(statement):
            if isinstance(node, ast.FunctionDef) and node.name == name and node is not statement:
                if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
                    return {"stop": "nested", "line": node.lineno, "inside": statement.name}
                return {"stop": "in_block", "line": node.lineno}
        if isinstance(statement, ast.Assign) and name in vars(module):
            if any(name in names_in(target) for target in statement.targets):
                return {"stop": "variable", "line": statement.lineno}
    others = [key for key, value in vars(module).items() if callable(value) and key not in taken]
    return {"stop": "missing", "text": "".join(difflib.get_close_matches(name, others, 1, 0.75))}


def lasting_values(modules: list[ModuleType]) -> dict[str, bytes]:
    """Where a function can keep things between calls: caches, globals and default arguments."""
    caches: dict[str, Any] = {}
    values: dict[str, Any] = {}
    for module in modules:
        for name, value in vars(module).items():
            if isinstance(value, FunctionType):
                defaults = value.__defaults__ or ()
                parameters = value.__code__.co_varnames[: value.__code__.co_argcount]
                values.update(zip(reversed(parameters), reversed(defaults)))
            elif hasattr(type(value), "cache_info"):
                caches[name] = value.cache_info().currsize
            elif not name.startswith("__"):
                values[name] = value
    frozen = {}
    for name, value in (caches | values).items():
        try:
            # Version 2 does not depend on how often a value is referred to.
            frozen[name] = marshal.dumps(value, 2)
        except (ValueError, MemoryError):
            continue
    return frozen


def what_is_kept(before: dict[str, bytes], modules: list[ModuleType], arguments: list[Any]) -> Event:
    """The first thing that calls changed. A global that each call sets to its argument is harmless."""
    given = [marshal.dumps(argument, 2) for argument in arguments]
    for name, value in lasting_values(modules).items():
        if before.get(name) != value and value not in given:
            is_cache = any(hasattr(type(vars(module).get(name)), "cache_info") for module in modules)
            return {"event": "keeps", "stop": "cache" if is_cache else "variable", "text": name}
    return {}

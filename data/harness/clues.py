"""Finds the likely cause of a function that is missing or wrong. No verdict depends on it."""
import ast
import builtins
import marshal
from types import FunctionType, ModuleType
from typing import Any, Optional

from harness.names import names_in
from harness.stops import Event
from harness.survey import returns_a_value

DIGITS = (0, 1, "0", "1")


def digit_types(node: ast.expr) -> set[type]:
    """How `node` writes a 0 or a 1, or a collection of them: as `int`, as `str`, or not at all."""
    parts = node.elts if isinstance(node, (ast.List, ast.Tuple, ast.Set)) else [node]
    return {type(part.value) for part in parts if isinstance(part, ast.Constant) and part.value in DIGITS}


def look_for_digit(node: ast.AST) -> Optional[tuple[ast.expr, str, set[type]]]:
    """For `x == 0` or `x.count(0)`: the node and the field that hold `x`, and the digit's spelling."""
    if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.Eq, ast.NotEq, ast.In, ast.NotIn)):
        return node, "left", digit_types(node.comparators[-1])
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "count" and node.args:
        return node.func, "value", digit_types(node.args[0])
    return None


class Watch:
    """Has the main file tell which `return` gives None, and where a digit meets one in quotes."""

    NAME = "__marelle_watch__"

    def __init__(self, tree: ast.Module, names: list[str]) -> None:
        self.none_line = 0
        self.mix_up: Event = {}
        vars(builtins)[self.NAME] = self
        nodes = list(ast.walk(tree))
        self.watch_digits(nodes)
        for node in nodes:
            if isinstance(node, ast.FunctionDef) and node.name in names:
                for part in list(ast.walk(node)):
                    if isinstance(part, ast.Return) and part.value and returns_a_value(part):
                        part.value = self.call("returns", part.value, part.lineno)

    def watch_digits(self, nodes: list[ast.AST]) -> None:
        """A line that has both spellings allows for both, and is left alone."""
        looks = [look for node in nodes if (look := look_for_digit(node))]
        spellings: dict[int, set[type]] = {}
        for holder, _, types in looks:
            spellings.setdefault(holder.lineno, set()).update(types)
        for holder, field, types in looks:
            if types and len(spellings[holder.lineno]) == 1:
                method = "compares" if field == "left" else "counts"
                setattr(holder, field, self.call(method, getattr(holder, field), holder.lineno, str in types))

    def call(self, method: str, value: ast.expr, *constants: int) -> ast.expr:
        function = ast.Attribute(ast.Name(self.NAME, ast.Load()), method, ast.Load())
        call = ast.Call(function, [value, *map(ast.Constant, constants)], [])
        return ast.fix_missing_locations(ast.copy_location(call, value))

    def returns(self, value: object, line: int) -> object:
        self.none_line = line if value is None else 0
        return value

    def compares(self, value: object, line: int, in_quotes: bool) -> object:
        if type(value) is (int if in_quotes else str) and value in DIGITS and not self.mix_up:
            self.mix_up = {"event": "clue", "clue": "quoted" if in_quotes else "bare", "line": line}
        return value

    def counts(self, items: object, line: int, in_quotes: bool) -> object:
        if type(items) is list and items:
            self.compares(items[0], line, in_quotes)
        return items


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
            return {"event": "clue", "clue": "cache" if is_cache else "variable", "name": name}
    return {}

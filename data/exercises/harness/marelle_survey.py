"""Counts what the assignment asks for, by reading a pupil's files without running them."""
import ast
import io
import re
import tokenize
from typing import Any


def names_in(node: ast.AST) -> set[str]:
    """The names that `node` uses, `binero.transpose` counting as `transpose`."""
    names = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            names.add(part.id)
        elif isinstance(part, ast.Attribute):
            names.add(part.attr)
    return names


def is_assertion(node: ast.AST) -> bool:
    """True for `assert`, and for unittest's `self.assertEqual(...)` and the like."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.attr.startswith("assert")
    return isinstance(node, ast.Assert)


def doctests_in(node: ast.AST) -> list[set[str]]:
    """The names that each `>>>` line of the docstring of `node` uses."""
    if not isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)):
        return []
    lines = (ast.get_docstring(node, False) or "").splitlines()
    return [set(re.findall(r"\w+", line)) for line in lines if line.lstrip().startswith(">>>")]


def returns_a_value(node: ast.AST) -> bool:
    """True for a `return` of anything but a plain None."""
    if not isinstance(node, ast.Return) or node.value is None:
        return False
    return not (isinstance(node.value, ast.Constant) and node.value.value is None)


def count_comments(source: str, given: str) -> int:
    """The comments of `source`, apart from those that came with the starter file."""
    if "#" not in source:
        return 0
    starter = {line.strip() for line in given.splitlines()}
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = (token.string.strip() for token in tokens if token.type == tokenize.COMMENT)
    return sum(1 for text in comments if text.strip("# ") and text not in starter)


def reached_from(name: str, uses: dict[str, set[str]]) -> set[str]:
    """What the function `name` uses, itself or through other functions."""
    reached: set[str] = set()
    waiting = [name]
    while waiting:
        found = uses.get(waiting.pop(), set()) - reached
        reached |= found
        waiting.extend(found)
    return reached - {name}


def survey(job: dict[str, Any], main: ast.Module) -> dict[str, Any]:
    """Assertions may be in any of the pupil's files; the main file's definitions come last."""
    trees = []
    for path, source in job["files"].items():
        if path != job["main"] and any(name in source for name in job["names"]):
            try:
                trees.append(ast.parse(source))
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                continue
    nodes = [node for tree in [*trees, main] for node in ast.walk(tree)]
    definitions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    uses = {name: names_in(node) for name, node in definitions.items()}
    assertions = [names_in(node) for node in nodes if is_assertion(node)]
    assertions += [names for node in nodes for names in doctests_in(node)]
    outermost = [node for node in main.body if isinstance(node, ast.FunctionDef)]
    functions = {
        name: {
            "docstring": name in definitions and bool(ast.get_docstring(definitions[name], False)),
            "assertions": sum(1 for names in assertions if name in names),
            "calls": sorted(reached_from(name, uses).intersection(job["names"])),
            "lines": [node.lineno for node in outermost if node.name == name],
            "returns": name in definitions and any(map(returns_a_value, ast.walk(definitions[name]))),
        }
        for name in job["names"]
    }
    comments = count_comments(job["files"][job["main"]], job["starter"])
    return {"event": "survey", "comments": comments, "functions": functions}

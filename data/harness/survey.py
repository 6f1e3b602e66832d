"""Counts what the assignment asks for, by reading a pupil's files without running them."""
import ast
import io
import posixpath
import re
from typing import Any, Optional

from harness.names import names_in, reached_from
from harness.program import Program

# What has the assertions of unittest and of pytest.
CHECKERS = ("self", "pytest")


def is_assertion(node: ast.AST) -> bool:
    """True for `assert`, for unittest's `self.assertEqual(...)` and the like, and for pytest's `raises(...)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        name = node.func.attr
        return name.startswith("assert") or (name in ("fail", "raises") and not names_in(node.func).isdisjoint(CHECKERS))
    return isinstance(node, ast.Assert) or (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "raises")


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
    import tokenize

    starter = {line.strip() for line in given.splitlines()}
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = (token.string.strip() for token in tokens if token.type == tokenize.COMMENT)
    return sum(1 for text in comments if text.strip("# ") and text not in starter)


def is_given(job: dict[str, Any], path: str, node: ast.AST) -> bool:
    """True for one of the exercise's own tests, in the file of tests that it hands out."""
    if path == job["main"] or posixpath.basename(path) != job["tests_file"]:
        return False
    line = job["files"][path].split("\n")[getattr(node, "lineno", 1) - 1]
    return line.strip() in job["given_tests"]


def trees_of_others(job: dict[str, Any]) -> dict[str, ast.Module]:
    """The pupil's other files that speak of the functions."""
    return {path: Program(source, path).tree for path, source in job["files"].items()
            if path != job["main"] and any(name in source for name in job["names"])
            and posixpath.basename(path) != job["context"] + ".py"}


def blank_in(function: ast.AST) -> int:
    """The line of the first `...` that is still to fill in, or 0."""
    parts = (part for statement in getattr(function, "body", ()) for part in ast.walk(statement))
    return min((part.lineno for part in parts if isinstance(part, ast.Constant) and part.value is ...), default=0)


def survey_function(node: Optional[ast.AST]) -> dict[str, Any]:
    if not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return {}
    parameters = node.args.args if isinstance(node, ast.FunctionDef) else []
    return {"defined": True, "docstring": bool(ast.get_docstring(node, False)), "blank": blank_in(node),
            "returns": any(map(returns_a_value, ast.walk(node))),
            "parameter": parameters[0].arg if parameters else ""}


def survey(job: dict[str, Any], main: ast.Module, source: str) -> dict[str, Any]:
    """Assertions may be in any of the pupil's files; the main file's definitions come last."""
    trees = trees_of_others(job) | {job["main"]: main}
    nodes = [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]
    definitions = {node.name: node for _, node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    uses = {name: names_in(node) for name, node in definitions.items()}
    assertions = [names_in(node) for path, node in nodes if is_assertion(node) and not is_given(job, path, node)]
    assertions += [names for _, node in nodes for names in doctests_in(node)]
    outermost = [node for node in main.body if isinstance(node, ast.FunctionDef)]
    functions = {
        name: survey_function(definitions.get(name)) | {
            "assertions": sum(1 for names in assertions if name in names),
            "calls": sorted((reached_from([name], uses) - {name}).intersection(job["names"])),
            "lines": [node.lineno for node in outermost if node.name == name],
        }
        for name in job["names"]
    }
    return {"event": "survey", "comments": count_comments(source, job["starter"]), "functions": functions,
            "assertions": len(assertions)}

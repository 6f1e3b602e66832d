"""The usual mistakes with tkinter that only the source shows."""
import ast
import re
from collections.abc import Iterator
from typing import Optional

# The rank of the argument that must be a function.
TAKES_FUNCTION = {"after": 1, "bind": 1, "bind_all": 1, "tag_bind": 2, "onkey": 0, "onkeypress": 0, "onclick": 0,
                  "onscreenclick": 0, "ontimer": 0}
NOT_A_WIDGET = r"(Type|Attribute)Error: 'NoneType' object (has no attribute|is not subscriptable|does not support item)"


def nodes_of(source: str) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return []


def last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def called_commands(source: str) -> Iterator[tuple[int, str]]:
    """The line and the function of each `command=f()` or its like, where `f` returns nothing."""
    nodes = nodes_of(source)
    returning = {node.name: any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(node))
                 for node in nodes if isinstance(node, ast.FunctionDef)}
    returning = dict.fromkeys(("destroy", "quit", "print"), False) | returning
    for call in nodes:
        if isinstance(call, ast.Call):
            rank = TAKES_FUNCTION.get(last_name(call.func), len(call.args))
            for given in [*call.args[rank:rank + 1], *(word.value for word in call.keywords if word.arg == "command")]:
                if isinstance(given, ast.Call) and returning.get(last_name(given.func)) is False:
                    yield given.lineno, ast.unparse(given.func)


def placed_widget(message: str, source: str, line: int) -> Optional[dict[str, str]]:
    """If the None met at `line` comes from `name = Label(…).grid(…)`: that `name`, and the `method`."""
    if re.match(NOT_A_WIDGET, message):
        nodes = nodes_of(source)
        used = {last_name(node) for node in nodes if getattr(node, "lineno", 0) == line}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call):
                target, method = node.targets[0], last_name(node.value.func)
                while isinstance(target, ast.Subscript):
                    target = target.value
                if method in ("grid", "pack", "place") and last_name(target) in used - {""}:
                    return {"name": last_name(target), "method": method}
    return None

"""The usual mistakes with tkinter that Python's message alone does not show."""
import ast
import re
import sys
import traceback
from collections.abc import Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any, Optional

# The rank of the argument that must be a function.
TAKES_FUNCTION = {"after": 1, "bind": 1, "bind_all": 1, "tag_bind": 2, "onkey": 0, "onkeypress": 0, "onclick": 0,
                  "onscreenclick": 0, "ontimer": 0}
NOT_A_WIDGET = r"(Type|Attribute)Error: 'NoneType' object (has no attribute|is not subscriptable|does not support item)"
# Some editors import these by themselves, so that a program works there and nowhere else.
UNIMPORTED = r"(NameError: name|AttributeError: module 'tkinter' has no attribute) '(messagebox|simpledialog|filedialog|ttk)'"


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


def is_beyond_our_turtle(message: str) -> bool:
    """Our turtle.py is that of the Python that built Marelle, and 3.12 gave it `teleport`."""
    turtle = sys.modules.get("turtle")
    return (hasattr(turtle, "goto") and not hasattr(turtle, "teleport")
            and bool(re.search(r"(name|no attribute) 'teleport'", message)))


def miscalled(error: BaseException, files: dict[str, str]) -> Optional[CodeType]:
    """The pupil's function that tkinter or turtle could not call. None of its lines has run."""
    for frame, _ in list(traceback.walk_tb(error.__traceback__))[-1:]:
        if isinstance(error, TypeError) and frame.f_globals.get("__name__") in ("tkinter", "turtle"):
            # What their wrappers call it.
            names = frame.f_locals
            function = names.get("func") or names.get("fun") or getattr(names.get("self"), "func", None)
            code: Optional[CodeType] = getattr(function, "__code__", None)
            if code and code.co_filename in files and f"{code.co_name}()" in str(error):
                return code
    return None


def place_of_callback(error: BaseException, files: dict[str, str]) -> dict[str, Any]:
    """The `file` and `line` where that function is defined; empty for any other error."""
    code = miscalled(error, files)
    return {"file": code.co_filename, "line": code.co_firstlineno} if code else {}


def module_holding(name: str, frame: FrameType, source: str) -> str:
    """The imported module, as the program calls it, that has the function or the constant `name`."""
    is_variable = not name.isupper() and not re.search(rf"(?<![\w.]){name} *\(", source)
    holders = [alias for alias, value in frame.f_globals.items()
               if isinstance(value, ModuleType) and name in vars(value) and alias[0] != "_"]
    return "" if is_variable or not holders else holders[0]


def window_cause(error: BaseException, message: str, files: dict[str, str],
                 frame: Optional[FrameType]) -> Optional[tuple[str, dict[str, str]]]:
    """The key and the values of a sentence about `error`, whose last line of the pupil's ran in `frame`."""
    if "tkinter" in sys.modules:
        if found := re.match(UNIMPORTED, message):
            return "explain.unimported", {"name": found[2]}
        found = re.match(r"NameError: name '(\w+)'", message)
        if found and frame and (module := module_holding(found[1], frame, files[frame.f_code.co_filename])):
            return "explain.in_module", {"name": found[1], "module": module}
    if is_beyond_our_turtle(message):
        return "explain.teleport", {}
    if message.startswith("RuntimeError: can't start new thread"):
        return "explain.thread", {}
    if code := miscalled(error, files):
        key = "explain.callback_arguments" if "() missing " in message else "explain.callback_event"
        return key, {"name": code.co_name.strip("<>")}
    return None

"""Puts a pupil's files in place, loads their definitions, and describes their errors."""
import ast
import base64
import linecache
import os
import sys
import traceback
from collections.abc import Callable
from types import ModuleType
from typing import Any, Optional

from desk import channel, world
from desk.folder import FOLDER
from harness import notebook
from harness.explain import explain

# The text of the `files` by path, the bytes of any `data` in base64, and the path of the `main` one.
Project = dict[str, Any]

LOAD_SECONDS = 1.5
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
MOST_CALLS = 6
# Given back when an error comes, since describing a `MemoryError` takes memory too.
reserve = bytearray(1 << 20)


def full_path(path: str) -> str:
    return os.path.join(FOLDER, path)


def put_data(project: Project) -> None:
    for path, content in project.get("data", {}).items():
        os.makedirs(os.path.dirname(full_path(path)), exist_ok=True)
        with open(full_path(path), "wb") as file:
            file.write(base64.b64decode(content))


def put_in_place(project: Project) -> None:
    """Writes the files, so that they import and open each other as they would on a disk."""
    for name, module in list(sys.modules.items()):
        if name != "__main__" and getattr(module, "__file__", None) in channel.files:
            del sys.modules[name]
    for path, written in project["files"].items():
        text = "".join(notebook.cells_of(written)) if notebook.is_notebook(written) else written
        os.makedirs(os.path.dirname(full_path(path)), exist_ok=True)
        with open(full_path(path), "w", encoding="utf-8", errors="replace") as file:
            file.write(text)
        channel.files[full_path(path)] = text
    put_data(project)
    sys.path[0] = os.path.dirname(full_path(project["main"]))
    os.chdir(sys.path[0])
    sys.argv = [project["main"]]
    # `importlib.invalidate_caches` would take a second, to import all that it may need.
    for folder in [folder for folder in sys.path_importer_cache if folder.startswith(FOLDER)]:
        del sys.path_importer_cache[folder]
    linecache.clearcache()


def new_main() -> dict[str, Any]:
    """The namespace of a new module `__main__`."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    return vars(module)


def prepare(project: Project, names: dict[str, Any]) -> tuple[ast.Module, str]:
    """Gets `names` ready for the main file. Gives that file's tree and its path."""
    put_in_place(project)
    path = names["__file__"] = full_path(project["main"])
    if notebook.is_notebook(project["files"][project["main"]]):
        names["display"] = print
    tree = ast.parse(channel.files[path], path)
    # Some faults, such as a `return` outside a function, only show now.
    compile(tree, path, "exec")
    return tree, path


def load(project: Project, names: dict[str, Any],
         rewrite: Optional[Callable[[ast.Module], ast.Module]] = None) -> None:
    """Defines the main file's names, silently, as an import would. Only a syntax error is raised.

    A statement that fails or asks a question is left out. After one that does not end, only
    definitions are run.
    """
    world.begin({})
    tree, path = prepare(project, names)
    names["__name__"] = os.path.splitext(os.path.basename(path))[0]
    has_time = True
    for statement in (rewrite(tree) if rewrite else tree).body:
        if isinstance(statement, DEFINITIONS) or (has_time and not isinstance(statement, ast.Assert)):
            try:
                with channel.at_most(LOAD_SECONDS):
                    exec(compile(ast.Module([statement], []), path, "exec"), names)
            except BaseException as error:
                has_time = has_time and not (isinstance(error, channel.Stopped) and not error.args)
    names["__name__"] = "__main__"
    put_data(project)


def describe(error: BaseException) -> channel.Event:
    """Python's own message, the pupil's lines that led to it, and its likely cause."""
    reserve.clear()
    calls = [
        {"file": frame.f_code.co_filename, "line": line, "inside": frame.f_code.co_name}
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in channel.files
    ][-MOST_CALLS:]
    if isinstance(error, SyntaxError) and error.filename in channel.files:
        calls.append({"file": error.filename, "line": error.lineno or 1, "inside": "<module>"})
    summary = traceback.TracebackException(type(error), error, None)
    lines = [line for line in summary.format_exception_only() if not line.startswith("  File ")]
    text = "".join(lines).rstrip()[:2000]
    return {"text": text, "calls": calls, "cause": explain(error, channel.files) or None}

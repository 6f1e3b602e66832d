"""Tells a limit of Marelle's from a pupil's mistake, and follows what each limit has cost."""
import ast
import errno
import re
import sys
from collections.abc import Iterable
from typing import Any, Optional

from harness import limits, stand_ins
from harness.disk import LeftOut
from harness.names import DEFINITIONS, FUNCTIONS, IMPORTS, bound_by, changed_by, local_names, names_in, reached_from

Limit = dict[str, Any]

REFUSED_BY_SANDBOX = {errno.EPERM, errno.ENOSYS, errno.ENOSPC, errno.EFBIG, errno.ENOTSUP, errno.EMFILE}
LACKS_NAME = r"(?:name|cannot import name|module '\w+' has no attribute) '(\w+)'"
# A module that is absent under a name this close to one of these was misspelt.
USUAL_MODULES = "collections copy functools heapq itertools math random string time tkinter turtle".split()

# The names that a statement would have defined, had a limit not stopped it. `*` stands for any.
lost: dict[str, Limit] = {}
# The modules that the pupil's files asked for in vain.
missed: set[str] = set()
# The statements that may have done a part of their work, or done it with made-up values.
unfinished: list[tuple[ast.stmt, Limit]] = []
# True while code answers an exercise that is itself about files, and so provides those that an answer needs.
has_needed_files = False


def is_misspelt(module: str) -> bool:
    """True for `maths`, and for a function that is taken for a module, as in `import sqrt` and `import math.sqrt`."""
    import difflib
    import math
    import random

    if module.removeprefix("math.").removeprefix("random.") in (*dir(math), *random.__all__):
        return True
    return bool(difflib.get_close_matches(module.lower(), USUAL_MODULES, 1, 0.8))


def is_slip(name: str, error: BaseException, files: dict[str, str]) -> bool:
    """True if an undefined `name` stands where a variable would, and is nearly one of the function's, or a constant."""
    import difflib

    from harness.explain import CONSTANTS, last_frame

    frame = last_frame(error, files)
    if frame is None or name.isupper() or re.search(rf"\b{name}\s*[(.]", files[frame.f_code.co_filename]):
        return False
    # Libraries have short values of their own, such as `pi` and `inf`.
    return len(name) > 3 and bool(difflib.get_close_matches(name.lower(), [*frame.f_code.co_varnames, *CONSTANTS], 1, 0.8))


def may_be_at_home(absence: FileNotFoundError, files: dict[str, str]) -> bool:
    """False for a file that its author's computer lacks too, as that of `open("nom")` beside a variable `nom`."""
    from harness.explain import last_frame

    frame = last_frame(absence, files)
    is_variable = frame is not None and isinstance({**frame.f_globals, **frame.f_locals}.get(absence.filename), str)
    return isinstance(absence, LeftOut) or not (has_needed_files or is_variable)


def lack_of_this_python(error: BaseException, message: str, files: dict[str, str]) -> Optional[Limit]:
    from harness import newer
    from harness.program import Program

    if isinstance(error, SyntaxError):
        path = error.filename or ""
        is_newer = path in files and Program(files[path], path).fault is None
        return {"stop": "newer_syntax"} if is_newer else None
    name = newer.newer_name_in(message)
    return {"stop": "newer_name", "text": name} if name else None


def limit_behind(error: BaseException, message: str, files: dict[str, str]) -> Optional[Limit]:
    """The limit that explains `error`; None if it would be raised on the pupil's computer too."""
    lacking = re.match(LACKS_NAME, message) if isinstance(error, (NameError, ImportError, AttributeError)) else None
    if lacking and lacking[1] in lost:
        return lost[lacking[1]]
    if type(error) is NameError and lacking and "*" in lost and not is_slip(lacking[1], error, files):
        return lost["*"]
    if sys.version_info < (3, 14) and isinstance(error, (ImportError, AttributeError, TypeError, SyntaxError)):
        if lack := lack_of_this_python(error, message, files):
            return lack
    if isinstance(error, ModuleNotFoundError) and error.name and not is_misspelt(error.name):
        return {"stop": "module", "text": error.name}
    # Tk has an error of its own for an image that it cannot open.
    absence = error.__context__ if type(error).__name__ == "TclError" else error
    if isinstance(absence, FileNotFoundError) and absence.filename and may_be_at_home(absence, files):
        return {"stop": "file", "text": str(absence.filename)}
    if (isinstance(error, OSError) and error.errno in REFUSED_BY_SANDBOX) or "start new thread" in message:
        return {"stop": "sandbox"}
    if isinstance(error, RecursionError) and message.startswith("Stack overflow"):
        return {"stop": "stack"}
    if "'teleport'" in message and isinstance(error, (NameError, ImportError, AttributeError)):
        from harness.explain_window import is_beyond_our_turtle

        if is_beyond_our_turtle(message):
            return {"stop": "module", "text": "turtle 3.12"}
    # An earlier call may have closed the window, which the pupil's computer would open anew.
    if type(error).__name__ == "TclError" and re.search("destroyed|invalid command name", message) and limits.has_closed:
        return {"stop": "stand_in"}
    if limits.is_made_up or re.search(r"\bInert\b", message):
        return {"stop": "stand_in"}
    if isinstance(error, RecursionError) and limits.wants_deeper:
        return {"stop": "depth"}
    return None


def note_loss(statement: ast.stmt, limit: Limit) -> None:
    """Notes that `limit` kept a top-level statement from running as it does on the pupil's computer."""
    limit = {key: limit[key] for key in ("stop", "text") if key in limit}
    inner = {node.name for node in ast.walk(statement) if isinstance(node, DEFINITIONS)}
    lost.update(dict.fromkeys(bound_by(statement) | inner, limit))
    if not isinstance(statement, (*IMPORTS, *DEFINITIONS)):
        unfinished.append((statement, limit))


def note_star(statement: ast.stmt) -> None:
    """Notes the names that `from … import *` would give with the real library, and not with its stand-in."""
    if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
        lost.update(dict.fromkeys(stand_ins.names_beyond(statement.module or ""), {"stop": "stand_in"}))


def note_caught_imports(statement: ast.stmt) -> None:
    """Notes the names that a `try` was to import from a module that is absent here."""
    for node in statement.body if isinstance(statement, ast.Try) else ():
        if isinstance(node, IMPORTS):
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            absent = [module for module in modules if module.partition(".")[0] in missed]
            if absent and not is_misspelt(absent[0]):
                lost.update(dict.fromkeys(bound_by(statement), {"stop": "module", "text": absent[0].partition(".")[0]}))


def doubts_on(names: Iterable[str], trees: Iterable[ast.Module], is_program: bool) -> dict[str, Limit]:
    """Those of the functions `names` that use what an unfinished statement was to set."""
    if not unfinished:
        return {}
    definitions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, DEFINITIONS)]
    uses = {node.name: names_in(node) - local_names(node) for node in definitions}
    sets = {node.name: (bound_by(node) | changed_by(node)) - local_names(node) - {node.name}
            for node in definitions if isinstance(node, FUNCTIONS)}
    doubts = {}
    for statement, limit in unfinished:
        called = reached_from(names_in(statement), uses).difference(names)
        touched = bound_by(statement).union(changed_by(statement), *(sets.get(name, ()) for name in called))
        doubts.update({name: limit for name in names if is_program or reached_from([name], uses) & touched})
    return doubts

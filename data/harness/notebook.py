"""Reads a notebook's cells as IPython does. The engine puts a line `# In[1]:` before each."""
import ast
import builtins
import re
from bisect import bisect
from collections.abc import Callable

from harness import syntax

SHOW = "__marelle_show__"
STARTS_CELL = re.compile(r"^(?=# In\[[ \d]*\]:$)", re.MULTILINE)
# These are only compiled for a notebook, which most files are not.
# The body of any other cell that starts with `%%` is not Python, or leaves nothing behind.
RUNS_BODY = r"%%(time|capture|prun)\b"
WRITES_FILE = r"%%(?:writefile|file)\s+(?:-a\s+)?[\"']?([^\"']+?)[\"']?\s*$"
TARGET = r"(?P<margin>\s*)(?P<target>[\w\s,.\[\]()]+=\s*)?"
RUNS_LINE = TARGET + r"%(time|prun)\s+(?P<code>.+)"
RUNS_FILE = r"(?P<margin>\s*)%run\s+(-i\s+)?(\./)?(?P<module>\w+)(\.py|\.ipynb)?\s*$"
# A magic, a shell command, a call for help, or one of the magics that need no `%`.
IS_IPYTHONS = TARGET + r"([%!?]|[\w.*]+\?\??\s*$|(pip|conda|cd|ls|cat|mkdir|run|timeit|matplotlib)\s)"
IMPORTS_PYLAB = r"%pylab\b"
PROMPT = r"^(>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)( |$)"


def is_notebook(source: str) -> bool:
    return "# In[" in source and STARTS_CELL.search(source) is not None


def first_code(lines: list[str]) -> int:
    """The rank of the first line after the one that starts the cell, empty ones aside."""
    return next((rank for rank, line in enumerate(lines) if line.strip() and not STARTS_CELL.match(line)), 0)


def python_of_line(line: str) -> str:
    if found := re.match(RUNS_LINE, line):
        return found["margin"] + (found["target"] or "") + found["code"]
    if found := re.match(RUNS_FILE, line):
        return f"{found['margin']}from {found['module']} import *"
    if re.match(IMPORTS_PYLAB, line):
        return "from pylab import *"
    if found := re.match(IS_IPYTHONS, line):
        # Its value is a stand-in's.
        return found["margin"] + (found["target"] + "get_ipython()" if found["target"] else "None")
    return line


def python_of_cell(cell: str) -> str:
    """The cell as plain Python, on the same lines."""
    lines = cell.split("\n")
    first = first_code(lines)
    opening = lines[first].lstrip()
    if opening.startswith("%%"):
        if not re.match(RUNS_BODY, opening):
            return "\n" * (len(lines) - 1)
        lines[first] = ""
        first = first_code(lines)
    margin = lines[first][: len(lines[first]) - len(lines[first].lstrip())]
    has_prompts = re.match(PROMPT, lines[first].lstrip())
    lines = [re.sub(PROMPT, "", line.removeprefix(margin)) if has_prompts else line.removeprefix(margin) for line in lines]
    # Annotations are never evaluated here, and the other imports from `__future__` do nothing.
    lines = ["" if line.startswith("from __future__ import") or STARTS_CELL.match(line) else line for line in lines]
    # Only Python can tell a magic from a line of a text, or from a `%` that goes on with a sum.
    while True:
        try:
            ast.parse("\n".join(lines))
            break
        except syntax.FAULTS as error:
            rank = min(getattr(error, "lineno", None) or 1, len(lines)) - 1
            if (line := python_of_line(lines[rank])) == lines[rank]:
                break
            lines[rank] = line
    return "\n".join(lines)


def cells_of(source: str) -> list[str]:
    """The cells as plain Python. Together they have the lines of `source`."""
    return [python_of_cell(cell) for cell in STARTS_CELL.split(source)]


def cell_finder(source: str) -> Callable[[int], int]:
    """A function that gives the rank of the cell in which a line is."""
    starts = [rank for rank, line in enumerate(source.split("\n"), 1) if STARTS_CELL.match(line)]
    return lambda line: bisect(starts, line)


def show(value: object) -> None:
    """Keeps a cell's value as `_`, unless the pupil has a variable of that name."""
    names = vars(builtins)
    if value is not None:
        names.update(_=value, __=names.get("_"), ___=names.get("__"))


def shown_statements(tree: ast.Module, source: str) -> dict[ast.stmt, ast.stmt]:
    """For each expression that ends a cell, without a `;`, the statement that shows its value."""
    vars(builtins)[SHOW] = show
    cell_of, lines = cell_finder(source), source.split("\n")
    shown: dict[ast.stmt, ast.stmt] = {}
    for last in {cell_of(statement.lineno): statement for statement in tree.body}.values():
        if isinstance(last, ast.Expr) and not lines[(last.end_lineno or last.lineno) - 1].rstrip().endswith(";"):
            call = ast.Call(ast.Name(SHOW, ast.Load()), [last.value], [])
            shown[last] = ast.fix_missing_locations(ast.copy_location(ast.Expr(call), last))
    return shown


def files_written_by(source: str) -> dict[str, str]:
    """What the cells that start with `%%writefile` write."""
    files = {}
    for cell in STARTS_CELL.split(source):
        lines = cell.split("\n")
        first = first_code(lines)
        if found := re.match(WRITES_FILE, lines[first].strip()):
            files[found[1]] = "\n".join(lines[first + 1 :])
    return files

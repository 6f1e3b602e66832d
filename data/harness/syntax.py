"""Parses a pupil's file, and keeps what compiles of one that does not."""
import __future__
import ast
import re
from types import CodeType
from typing import Any, Optional

# Annotations are never evaluated, as in the newest Python. A notebook may `await` outside a function.
FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
FAULTS = (SyntaxError, ValueError, RecursionError, MemoryError)
STARTS_STATEMENT = r"(?!(else|elif|except|finally)\b)[^\s#)\]}]"
STARTS_DEFINITION = r"(def|class)\s"
# The most lines at the margin that one statement is allowed, in a long text or a table.
MOST_PIECES = 60


def compiled(statements: list[ast.stmt], path: str) -> CodeType:
    code: CodeType = compile(ast.Module(statements, []), path, "exec", FLAGS)
    return code


def execute(code: CodeType, names: dict[str, Any]) -> None:
    """Runs what `compiled` gave."""
    if coroutine := eval(code, names):
        from harness.waiting import finish

        finish(coroutine)


def parse(source: str, path: str) -> ast.Module:
    tree = ast.parse(source, path)
    # Some faults, such as a `return` outside a function, only show now.
    compiled(tree.body, path)
    return tree


def pieces_of(source: str) -> list[str]:
    """`source`, cut before each line that may start a top-level statement."""
    pieces = [""]
    for line in source.split("\n"):
        if re.match(STARTS_STATEMENT, line) and not pieces[-1].startswith("@"):
            pieces.append("")
        elif re.match(STARTS_STATEMENT, line) and re.search(r"^(def|class)\s", pieces[-1], re.MULTILINE):
            pieces.append("")
        pieces[-1] += line + "\n"
    return pieces


def whole_statement(pieces: list[str], first: int) -> int:
    """How many pieces, from `first`, make something that compiles; 0 if no number does."""
    for count in range(1, min(MOST_PIECES, len(pieces) - first) + 1):
        if count > 1 and re.match(STARTS_DEFINITION, pieces[first + count - 1]):
            break
        try:
            parse("".join(pieces[first : first + count]), "")
            return count
        except FAULTS:
            continue
    return 0


def compiling_part(source: str) -> str:
    """`source` with empty lines in place of the top-level statements that do not compile."""
    pieces, kept, first = pieces_of(source), [], 0
    while first < len(pieces):
        count = whole_statement(pieces, first)
        kept += pieces[first : first + count] or ["\n" * pieces[first].count("\n")]
        first += count or 1
    return "".join(kept).removesuffix("\n")


def salvage(source: str, path: str) -> tuple[ast.Module, str, Optional[BaseException]]:
    """The tree and the text of what compiles in `source`, and the first fault if that is not all."""
    try:
        return parse(source, path), source, None
    except FAULTS as error:
        try:
            part = compiling_part(source)
            return parse(part, path), part, error
        except FAULTS:
            return ast.Module([], []), "\n" * source.count("\n"), error


def mark_unwritten(tree: ast.Module) -> None:
    """Makes a function whose whole body is `...` raise, as one that is not written yet."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and len(node.body) == 1 + bool(ast.get_docstring(node, False)):
            last = node.body[-1]
            if isinstance(last, ast.Expr) and isinstance(last.value, ast.Constant) and last.value.value is ...:
                name = ast.copy_location(ast.Name("NotImplementedError", ast.Load()), last)
                node.body[-1] = ast.copy_location(ast.Raise(name, None), last)

"""Keeps a pupil's code from running for ever or waiting for someone.

Work is counted in steps: a turn of a loop, or a call of one of the pupil's functions. Unlike a
clock, this gives the same verdict on a busy machine and in a browser, and it stops an endless loop
in a tenth of a second. The clock only catches what happens inside Python's own functions.
"""
import ast
import builtins
import io
import sys
import time
import warnings
from typing import Any, NoReturn

STEP = "__marelle_step__"
LONGEST_OUTPUT = 1000
real_print = print
steps_left = 0
# The start of what the current piece of work has printed.
output = ""
has_asked = False


class Stopped(BaseException):
    """Ends the pupil's code. Should it be caught, the next step raises it again."""


def step() -> None:
    global steps_left
    steps_left -= 1
    if steps_left < 0:
        raise Stopped


def spend(steps: int) -> None:
    """Counts something slow as several steps."""
    global steps_left
    steps_left -= steps
    step()


def allow(steps: int) -> None:
    """Starts a new piece of work, which may take that many steps."""
    global steps_left, output, has_asked
    steps_left, output, has_asked = steps, "", False


def allow_seconds(seconds: float) -> None:
    """Has the kernel end this process after that much computing. A browser has its own watch."""
    if sys.platform != "emscripten":
        import signal

        signal.setitimer(signal.ITIMER_PROF, seconds)


def count_steps(tree: ast.Module) -> None:
    """Makes each loop, comprehension and function of `tree` call `step`."""

    def call(at: ast.AST) -> ast.expr:
        name = ast.copy_location(ast.Name(STEP, ast.Load()), at)
        return ast.copy_location(ast.Call(name, [], []), at)

    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            documented = isinstance(node, ast.FunctionDef) and ast.get_docstring(node, False)
            node.body.insert(1 if documented else 0, ast.copy_location(ast.Expr(call(node)), node))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.Or(), [call(node), node.body]), node)
        elif isinstance(node, ast.comprehension):
            always = ast.UnaryOp(ast.Not(), call(node.iter))
            node.ifs.insert(0, ast.copy_location(always, node.iter))


def ask(*_: object) -> NoReturn:
    """Stands for `input`: nobody is there to answer."""
    global steps_left, has_asked
    steps_left, has_asked = 0, True
    raise Stopped


class Console(io.TextIOBase):
    """Stands for the three standard streams. It keeps the start of what is printed."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        global output
        if len(output) <= LONGEST_OUTPUT:
            output += text[: LONGEST_OUTPUT + 1]
        return len(text)

    def read(self, *_: object) -> NoReturn:
        ask()

    def readline(self, *_: object) -> NoReturn:
        ask()

    def reconfigure(self, **_: object) -> None:
        pass


def quick_print(*values: object, **options: Any) -> None:
    """Stands for `print`. What nobody will see is not even formatted, so that tracing is free."""
    if len(output) <= LONGEST_OUTPUT or not isinstance(options.get("file") or sys.stdout, Console):
        real_print(*values, **options)


def install() -> None:
    """Changes this interpreter for good, before any of the pupil's code runs."""
    warnings.simplefilter("ignore")
    console = Console()
    vars(builtins).update({STEP: step}, input=ask, print=quick_print, exit=sys.exit, quit=sys.exit)
    vars(sys).update(stdin=console, stdout=console, stderr=console)
    vars(time).update(sleep=lambda _: spend(20))
    # No case needs more than the usual depth, and a higher limit turns an error into a crash.
    vars(sys).update(setrecursionlimit=lambda _: None)

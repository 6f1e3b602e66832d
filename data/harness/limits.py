"""Keeps a pupil's code from running for ever or waiting for someone.

Work is counted in steps: a turn of a loop, or a call of one of the pupil's functions. Unlike a
clock, this gives the same verdict on a busy machine and in a browser, and it stops an endless loop
in a tenth of a second. The clock only catches what happens inside Python's own functions.
"""
import ast
import builtins
import codecs
import errno
import io
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NoReturn, Optional

if sys.platform != "emscripten":
    import signal

STEP = "__marelle_step__"
LONGEST_OUTPUT = 1000
LONGEST_TRANSCRIPT = 90_000
# Past this depth, a recursion through one of Python's own functions would overflow the real stack.
DEEPEST_RECURSION = 12_000
TIMER_SLACK = 0.01
real_print, real_input, real_clock = print, input, time.monotonic
real_set_recursion_limit = sys.setrecursionlimit
timer_seconds = timer_set_at = 0.0
steps_left = 0
# The start of what the current piece of work has printed.
output = ""
has_asked = False
# True if it has gone by an answer that a stand-in made up.
is_made_up = False
# True once a function has closed a main window.
has_closed = False
# True if the program asked for a deeper recursion than it was given.
wants_deeper = False
# How many frames the limit allows for each call that the program counts.
frames_a_call = 1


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
    global steps_left, output, has_asked, is_made_up
    steps_left, output, has_asked, is_made_up = steps, "", False, False


def allow_seconds(seconds: float) -> None:
    """Has the kernel end this process after that much computing. A browser has its own watch."""
    global timer_seconds, timer_set_at
    # Setting the timer costs more than most calls, so it has some slack, and is set once that is used.
    if sys.platform != "emscripten" and (seconds != timer_seconds or real_clock() - timer_set_at > TIMER_SLACK):
        timer_seconds, timer_set_at = seconds, real_clock()
        signal.setitimer(signal.ITIMER_PROF, seconds + TIMER_SLACK)


def count_steps(tree: ast.Module) -> None:
    """Makes each loop, comprehension and function of `tree` call `step`."""

    def call(at: ast.AST) -> ast.expr:
        name = ast.copy_location(ast.Name(STEP, ast.Load()), at)
        return ast.copy_location(ast.Call(name, [], []), at)

    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef, ast.AsyncFunctionDef)):
            documented = not isinstance(node, (ast.For, ast.While)) and ast.get_docstring(node, False)
            node.body.insert(1 if documented else 0, ast.copy_location(ast.Expr(call(node)), node))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.Or(), [call(node), node.body]), node)
        elif isinstance(node, ast.comprehension):
            always = ast.UnaryOp(ast.Not(), call(node.iter))
            node.ifs.insert(0, ast.copy_location(always, node.iter))


def ask(*_: object) -> NoReturn:
    """Stands for the keyboard: nobody is there to answer."""
    global steps_left, has_asked
    steps_left, has_asked = 0, True
    raise Stopped


class Bytes(io.RawIOBase):
    """The `buffer` of a stream: what is written here is written there."""

    def __init__(self, stream: io.TextIOBase) -> None:
        self.stream = stream
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: Any) -> int:
        self.stream.write(self.decoder.decode(data))
        return len(data)

    def readinto(self, _: object) -> NoReturn:
        ask()

    def writable(self) -> bool:
        return True

    readable = writable

    def close(self) -> None:
        """A wrapper closes its buffer when it is dropped, and the screen must outlive it."""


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

    @cached_property
    def buffer(self) -> Bytes:
        return Bytes(self)

    def fileno(self) -> NoReturn:
        raise io.UnsupportedOperation(errno.ENOTSUP, "fileno")

    def detach(self) -> Any:
        return self.buffer

    def getvalue(self) -> str:
        return output


def read_line(prompt: object = "") -> str:
    """Stands for `input`. A test may have put its own lines in `sys.stdin`."""
    return ask() if isinstance(sys.stdin, Console) else real_input(prompt)


def quick_print(*values: object, **options: Any) -> None:
    """Stands for `print`. What nobody will see is not even formatted, so that tracing is free."""
    stream = options.get("file") or sys.stdout
    if len(output) <= LONGEST_OUTPUT or not isinstance(stream, Console) or isinstance(stream, Transcript):
        real_print(*values, **options)


class Transcript(Console):
    """Stands for the screen while what is printed is being judged. It keeps more, and apart."""

    def __init__(self) -> None:
        self.text = io.StringIO()

    def write(self, text: str) -> int:
        self.text.write(text[: max(LONGEST_TRANSCRIPT - self.text.tell(), 0)])
        return len(text)

    def getvalue(self) -> str:
        return self.text.getvalue()

    def seek(self, *where: int) -> int:
        return self.text.seek(*where)

    def tell(self) -> int:
        return self.text.tell()

    def truncate(self, size: Optional[int] = None) -> int:
        return self.text.truncate(size)


def printed(function: Callable[..., object], *arguments: object, typed: Iterable[str] = ()) -> str:
    """The screen after a call during which the lines `typed` are typed. It ends if they run out."""
    global steps_left, has_asked
    screen, lines, steps = Transcript(), iter(typed), steps_left

    def answer(prompt: object = "") -> str:
        screen.write(str(prompt))
        line = next(lines, None)
        if line is None:
            ask()
        screen.write(line + "\n")
        return line

    console = sys.stdout
    vars(sys)["stdout"] = screen
    vars(builtins)["input"] = answer
    try:
        function(*arguments)
    except SystemExit:
        pass
    except Stopped:
        if not has_asked:
            raise
    finally:
        sys.stdout = console
        vars(builtins)["input"] = read_line
    if has_asked:
        steps_left, has_asked = steps, False
    return screen.getvalue()


def set_recursion_limit(depth: int) -> None:
    """Stands for `sys.setrecursionlimit`. The harness's own calls must not count against it."""
    global wants_deeper
    wants_deeper = depth > DEEPEST_RECURSION
    real_set_recursion_limit(min(max(depth, 1000), DEEPEST_RECURSION) * frames_a_call + 100)


def cache_on_the_heap() -> None:
    """Has `lru_cache` made of Python. The one in C recurses on a browser's stack, which is small."""
    import functools

    def wrapper(*arguments: object) -> object:
        global frames_a_call
        if frames_a_call == 1:
            frames_a_call = 2
            real_set_recursion_limit(2 * sys.getrecursionlimit())
        return plain["_lru_cache_wrapper"](*arguments)

    plain: dict[str, Any] = {"__name__": "functools"}
    loader: Any = functools.__loader__
    modules: dict[str, Any] = sys.modules
    in_c, modules["_functools"] = modules["_functools"], None
    exec(loader.get_code("functools"), plain)
    modules["_functools"] = in_c
    vars(functools)["_lru_cache_wrapper"] = wrapper


def install() -> None:
    """Changes this interpreter for good, before any of the pupil's code runs."""
    warnings.simplefilter("ignore")
    console = Console()
    vars(builtins).update({STEP: step}, input=read_line, print=quick_print, exit=sys.exit, quit=sys.exit, help=quick_print)
    vars(sys).update(stdin=console, stdout=console, stderr=console, __stdout__=console)
    vars(os).update(get_terminal_size=lambda *_: os.terminal_size((80, 24)))
    vars(time).update(sleep=lambda _: spend(20))
    vars(sys).update(setrecursionlimit=set_recursion_limit)
    set_recursion_limit(1000)
    if sys.platform == "emscripten":
        cache_on_the_heap()

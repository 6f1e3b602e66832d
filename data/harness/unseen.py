"""Runs `tkinter` and `turtle` for code that is marked by what it returns. Nobody looks at its windows."""
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Optional

from harness import limits, stand_ins

if TYPE_CHECKING:
    from tk import screen
else:
    from _tkinter import screen

# True once the program has asked for the turtle's canvas, and so may read what is drawn.
is_drawing_read = False


class Nobody(screen.Host):
    """Time passes at once, and whatever waits for the user is closed."""

    clock = 0.0

    def now(self) -> float:
        return self.clock

    def wait(self, seconds: Optional[float], is_idle: bool) -> None:
        # So that a game's own loop ends soon while its file loads.
        limits.spend(10 * stand_ins.cost)
        self.clock += seconds or 0
        if is_idle:
            window = screen.grab.window if screen.grab else screen.windows[-1]
            is_notice = window.content.icon and sum(child.family == "button" for child in window.children) == 1
            limits.is_made_up = limits.is_made_up or not is_notice
            window.app.run(window.content.protocols.get("WM_DELETE_WINDOW") or ("destroy", window.path))
            limits.spend(1000)

    def failed(self, error: BaseException) -> None:
        if not isinstance(error, Exception):
            raise error

    def lacks(self, what: str, is_only_looks: bool) -> None:
        limits.is_made_up = limits.is_made_up or not is_only_looks


def leave_loop() -> None:
    """Stands for `mainloop`. The windows that this piece of work opened are closed, as its user would."""
    if stand_ins.cost:
        # The file is loading, and its functions may use its window.
        return
    limits.is_made_up = limits.is_made_up or bool(screen.timers)
    screen.timers.clear()
    while opened:
        root = opened.pop()
        if "." in root.tk.widgets:
            root.destroy()


# The main windows that functions have opened, the turtle's apart.
opened: list[Any] = []


def note_windows(tkinter: Any) -> None:
    open_window, close_window = tkinter.Tk.__init__, tkinter.Tk.destroy

    def open_and_note(root: Any, *arguments: Any, **options: Any) -> None:
        open_window(root, *arguments, **options)
        if not stand_ins.cost and type(root).__module__ != "turtle":
            opened.append(root)

    def close_and_note(root: Any) -> None:
        limits.has_closed = True
        close_window(root)

    tkinter.Tk.__init__, tkinter.Tk.destroy = open_and_note, close_and_note


def unless_read(owner: Any, name: str, shortcut: Callable[..., object]) -> None:
    whole = getattr(owner, name)
    setattr(owner, name, lambda *words, **named: (whole if is_drawing_read else shortcut)(*words, **named))


def forget_line(pen: Any, usePos: bool = True) -> None:
    pen.currentLine = [pen.position()] if usePos else []
    # Each move copies this list, which would grow from one case to the next.
    del pen.items[:-1]


def hasten(turtle: Any) -> None:
    """A turtle still moves, and checks what it is given, but has no animation and leaves no ink."""
    def canvas_of(drawing: Any) -> Any:
        global is_drawing_read
        is_drawing_read = True
        return drawing.cv

    turtle.TurtleScreen._tracing = property(lambda _: 0, lambda *_: None)
    turtle.TurtleScreen.getcanvas = canvas_of
    # On the pupil's computer, no other call comes after the one that closes the window.
    turtle._Screen.bye = turtle.TurtleScreenBase._update = lambda _: None
    for name in ("_createline", "_createpoly", "_drawline", "_drawpoly"):
        unless_read(turtle.TurtleScreenBase, name, lambda *_, **__: 0)
    unless_read(turtle.TurtleScreenBase, "_pointlist", lambda *_: [])
    unless_read(turtle.RawTurtle, "_write", lambda pen, *_: pen.xcor())
    unless_read(turtle.RawTurtle, "_newLine", forget_line)


def adapt() -> None:
    """Call it after each import of either module. It leaves them alone if a window is being played."""
    if type(screen.host) is screen.Host:
        screen.host = Nobody()
        vars(screen)["main_loop"] = leave_loop
        note_windows(sys.modules["tkinter"])
    turtle: Any = sys.modules.get("turtle")
    if isinstance(screen.host, Nobody) and hasattr(turtle, "Turtle") and "_tracing" not in vars(turtle.TurtleScreen):
        hasten(turtle)

"""Stands in for the libraries that open windows, play sounds or colour a terminal.

What is asked of them is accepted, and does nothing. A program that goes by an answer of theirs has
gone by one that was made up, which `limits.is_made_up` then says.
"""
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from harness import limits

TKINTER_NAMES = """
    Tk Toplevel Frame LabelFrame PanedWindow Canvas Button Label Message Entry Text Menu Menubutton
    Listbox Scale Scrollbar Spinbox Checkbutton Radiobutton OptionMenu Combobox Notebook Progressbar
    Separator Style Treeview Font PhotoImage BitmapImage StringVar IntVar DoubleVar BooleanVar Event
    Widget mainloop showinfo showwarning showerror askyesno askokcancel askquestion askretrycancel
    askinteger askstring askopenfilename asksaveasfilename
    N S E W NE NW SE SW NS EW NSEW CENTER LEFT RIGHT TOP BOTTOM X Y BOTH NONE HORIZONTAL VERTICAL
    FLAT RAISED SUNKEN RIDGE GROOVE SOLID NORMAL DISABLED ACTIVE HIDDEN YES NO TRUE FALSE ON OFF
    ALL END INSERT CURRENT ANCHOR FIRST LAST WORD CHAR SINGLE BROWSE MULTIPLE EXTENDED ROUND ARC
"""
PYGAME_NAMES = """
    init display draw event font image key mixer mouse transform Color Rect Surface QUIT KEYDOWN KEYUP
    MOUSEBUTTONDOWN MOUSEBUTTONUP MOUSEMOTION RESIZABLE FULLSCREEN K_UP K_DOWN K_LEFT K_RIGHT
    K_ESCAPE K_RETURN K_SPACE
"""
TURTLE_NAMES = """
    Pen RawPen RawTurtle Screen Shape Terminator Turtle TurtleScreen Vec2D addshape back backward begin_fill
    begin_poly bgcolor bgpic bk bye circle clear clearscreen clearstamp clearstamps clone color colormode degrees
    delay distance done dot down end_fill end_poly exitonclick fd fill fillcolor filling forward get_poly getcanvas
    getpen getscreen getshapes getturtle goto heading hideturtle home ht isdown isvisible left listen lt mainloop
    mode numinput onclick ondrag onkey onkeypress onkeyrelease onrelease onscreenclick ontimer pd pen pencolor
    pendown pensize penup pos position pu radians register_shape reset resetscreen resizemode right rt screensize
    seth setheading setpos setposition setundobuffer setup setworldcoordinates setx sety shape shapesize showturtle
    speed st stamp teleport textinput tilt tiltangle title towards tracer turtles turtlesize undo up update width
    window_height window_width write xcor ycor
"""
PLOT_NAMES = """
    annotate arrow axis bar clf close colorbar draw figure fill gca gcf grid hist imshow ion legend matshow pause
    plot savefig scatter show subplot subplots text title xlabel xlim xticks ylabel ylim yticks
"""
# Each library, with what `from … import *` gives.
MODULES = {
    "IPython": "HTML Image Markdown clear_output display",
    "PIL": "Image ImageDraw ImageFont ImageTk",
    "PyQt5": "", "PyQt6": "", "PySide6": "", "easygui": "", "pyxel": "",
    "colorama": "Back Fore Style init",
    "customtkinter": TKINTER_NAMES,
    "kandinsky": "color draw_string fill_rect get_pixel set_pixel",
    "matplotlib": PLOT_NAMES,
    "pygame": PYGAME_NAMES,
    "pylab": PLOT_NAMES,
    "termcolor": "colored cprint",
    "tkinter": TKINTER_NAMES,
    "turtle": TURTLE_NAMES,
    "winsound": "Beep MessageBeep PlaySound",
}
# Any other may have more names than those, so the lack of one after that import is no fault.
WHOLLY_NAMED = {"colorama", "kandinsky", "termcolor", "turtle"}
# The steps that each use costs. They count while a file loads, so that a game's main loop ends soon.
cost = 0


def made_up(value: object) -> Callable[..., Any]:
    def answer(*_: object) -> object:
        limits.is_made_up = True
        return value

    return answer


class Inert:
    """Accepts whatever is asked of a window, a widget or a picture."""

    def __init__(self, *_: object, **__: object) -> None:
        limits.steps_left -= cost

    def __call__(self, *_: object, **__: object) -> "Inert":
        return Inert()

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return Inert()

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (Inert,)

    def __iter__(self) -> Iterator[object]:
        """As many parts as `figure, axes = …` wants; none for a loop."""
        from opcode import opname

        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        if opname[operation] == "UNPACK_SEQUENCE":
            return iter([Inert() for _ in range(count)])
        limits.is_made_up = True
        return iter(())

    def __setitem__(self, *_: object) -> None:
        pass

    __exit__ = __delitem__ = __setitem__
    __enter__ = __getitem__ = __or__ = __ror__ = __and__ = __rand__ = __neg__ = __abs__ = __round__ = __call__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __pow__ = __rpow__ = __mod__ = __rmod__ = __call__
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __call__
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = made_up(False)
    __bool__ = made_up(True)
    __index__ = __len__ = __hash__ = made_up(1)
    __float__ = made_up(1.0)
    __str__ = __format__ = made_up("")


class Colours:
    """Stands for a table of the codes that colour a terminal."""

    def __getattr__(self, _: str) -> str:
        return ""


# What these do in a terminal that has no colours, so that the text around them is still right.
EXACT: dict[str, dict[str, object]] = {
    "colorama": {"Back": Colours(), "Fore": Colours(), "Style": Colours()},
    "termcolor": {"colored": lambda text, *_, **__: str(text),
                  "cprint": lambda text, *_, end="\n", **__: print(text, end=end)},
}


def inert(name: str) -> object:
    return getattr(Inert(), name)


def fill(module: ModuleType, thing_named: Callable[[str], object]) -> None:
    """Gives `module` every name."""
    names = MODULES[module.__name__.partition(".")[0]].split()
    exact = EXACT.get(module.__name__, {})
    vars(module).update(exact, __all__=names, __getattr__=thing_named)

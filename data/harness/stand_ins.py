"""Stands in for the modules that open windows, play sounds or colour a terminal."""
from collections.abc import Callable, Iterator
from types import ModuleType

from harness import limits

MODULES = {
    "PIL", "PyQt5", "PyQt6", "PySide6", "colorama", "customtkinter", "easygui", "kandinsky",
    "matplotlib", "pygame", "pylab", "pyxel", "termcolor", "tkinter", "turtle", "winsound",
}

# What `from tkinter import *` and its like are used for. Any other name stays undefined, since it
# is more likely the pupil's mistake.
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
    Screen Turtle forward backward left right goto setheading up down penup pendown pensize width
    color pencolor fillcolor bgcolor begin_fill end_fill circle dot write speed tracer update
    hideturtle shape clear reset setup title onscreenclick done mainloop exitonclick
"""
STAR_NAMES = {"tkinter": TKINTER_NAMES, "customtkinter": TKINTER_NAMES, "pygame": PYGAME_NAMES,
              "turtle": TURTLE_NAMES}


class Inert:
    """Accepts whatever is asked of a window or a widget, and does nothing."""

    def __init__(self, *_: object, **__: object) -> None:
        # So that a game's main loop ends soon.
        limits.spend(100)

    def __call__(self, *_: object, **__: object) -> "Inert":
        return Inert()

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return Inert()

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return (Inert,)

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __setitem__(self, *_: object) -> None:
        pass

    __getitem__ = __or__ = __neg__ = __add__ = __radd__ = __sub__ = __rsub__ = __call__
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __call__


def inert(name: str) -> object:
    return getattr(Inert(), name)


def fill(module: ModuleType, thing_named: Callable[[str], object]) -> None:
    """Gives `module` every name."""
    names = STAR_NAMES.get(module.__name__.partition(".")[0], "").split()
    vars(module).update(__all__=names, __getattr__=thing_named)

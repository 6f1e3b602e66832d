"""Stands in for the modules that open windows, play sounds or colour a terminal."""
from collections.abc import Iterator
from types import ModuleType

import marelle_limits as limits

MODULES = {
    "PIL", "PyQt5", "PyQt6", "PySide6", "colorama", "customtkinter", "easygui", "kandinsky",
    "matplotlib", "pygame", "pylab", "pyxel", "termcolor", "tkinter", "turtle", "winsound",
}

# What `from tkinter import *` and its like are most often used for.
STAR_NAMES = """
    Tk Toplevel Frame LabelFrame Canvas Button Label Entry Text Menu Listbox Scale Checkbutton
    Radiobutton OptionMenu PhotoImage StringVar IntVar BooleanVar mainloop showinfo showwarning
    showerror askyesno LEFT RIGHT TOP BOTTOM CENTER BOTH ALL END NW NORMAL DISABLED QUIT KEYDOWN
    MOUSEBUTTONDOWN
""".split()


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

    __getitem__ = __add__ = __radd__ = __or__ = __call__


def fill(module: ModuleType) -> None:
    """Gives `module` every name, each of them inert."""
    vars(module).update(__all__=STAR_NAMES, __getattr__=Inert().__getattr__)

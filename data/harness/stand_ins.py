"""Stands in for the libraries that open windows without tkinter, play sounds or colour a terminal.

What is asked of them is accepted, and does nothing. A program that goes by an answer of theirs has
gone by one that was made up, which `limits.is_made_up` then says.
"""
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from harness import limits

PYGAME_NAMES = """
    init display draw event font image key mixer mouse transform Color Rect Surface QUIT KEYDOWN KEYUP
    MOUSEBUTTONDOWN MOUSEBUTTONUP MOUSEMOTION RESIZABLE FULLSCREEN K_UP K_DOWN K_LEFT K_RIGHT
    K_ESCAPE K_RETURN K_SPACE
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
    "customtkinter": "CTk CTkButton CTkEntry CTkFrame CTkLabel",
    "kandinsky": "color draw_string fill_rect get_pixel set_pixel",
    "matplotlib": PLOT_NAMES,
    "pygame": PYGAME_NAMES,
    "pylab": PLOT_NAMES,
    "termcolor": "colored cprint",
    "winsound": "Beep MessageBeep PlaySound",
}
# Any other may have more names than those, so the lack of one after that import is no fault.
WHOLLY_NAMED = {"colorama", "kandinsky", "termcolor"}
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


def fill(module: ModuleType) -> None:
    """Gives `module` every name."""
    names = MODULES[module.__name__.partition(".")[0]].split()
    exact = EXACT.get(module.__name__, {})
    vars(module).update(exact, __all__=names, __getattr__=inert)

"""A Tk that keeps its widgets as data. This package is imported under the name `_tkinter`.

Python's own `tkinter` and `turtle` run on it unchanged. It draws nothing: whoever shows or plays
the windows sets `screen.host`, and acts through `user`. `player` does both with no screen.
"""
import enum
import sys
from typing import Any

from . import canvas, controls, dialogs, entry, listbox, managers, menu, screen, styles, tcl, text, windows
from .app import App
from .widgets import Widget

# These fill the tables of commands as they are imported.
PARTS = (canvas, controls, dialogs, entry, listbox, managers, menu, styles, text, windows)
TK_VERSION = TCL_VERSION = "8.6"
READABLE, WRITABLE, EXCEPTION = 2, 4, 8
DONT_WAIT, ALL_EVENTS = 2, -3
TclError, TkappType = tcl.TclError, App

if sys.version_info < (3, 11):
    # The `tkinter` that comes with us is younger than this Python, and makes its `EventType` with these two.
    vars(enum).update(
        StrEnum=enum.Enum("StrEnum", (), type=str),
        _simple_enum=lambda base: lambda plain: base(plain.__name__, {
            name: value for name, value in vars(plain).items() if name[0] != "_"}),
    )


class Tcl_Obj:
    """`tkinter` asks whether values are of this type. Ours never are."""


def report(_: object, kind: object, error: BaseException, trace: object) -> None:
    screen.host.failed(error)


def create(_screen: object = None, _base: object = None, title: str = "Tk", *_: object) -> App:
    """A new application, with its main window."""
    main_class: Any = getattr(sys.modules.get("tkinter"), "Tk", None)
    # This method is there to be replaced, and a program that has done so keeps its own.
    if main_class and main_class.report_callback_exception.__module__ == "tkinter":
        main_class.report_callback_exception = report
    app = App()
    Widget(app, "toplevel", ".", ("-class", title)).content.title = title[:1].lower() + title[1:]
    return app

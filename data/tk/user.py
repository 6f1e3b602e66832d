"""What a user can do. Each function only queues the deed: it happens when the program next takes events.

Points are in pixels from the corner of a window. `state` holds `events.SHIFT`, `CONTROL` and `ALT`.
"""
import functools
from typing import Any, Optional, cast

from . import entry, events, screen, windows
from .app import F
from .events import Event
from .widgets import Hook, Widget

# The widget under the pointer, which keeps it while a button is held; and that button's bit.
pointed: Optional[Widget] = None
held = 0


def queued(function: F) -> F:
    """The deed is lost if its widget is gone by then, or is outside the dialog that has the grab."""
    @functools.wraps(function)
    def post(widget: Widget, *arguments: Any, **named: Any) -> None:
        screen.queue.append(lambda: is_reachable(widget) and function(widget, *arguments, **named))

    return cast(F, post)


def is_reachable(widget: Widget) -> bool:
    return widget.exists() and (screen.grab is None or widget.is_within(screen.grab) or widget is screen.grab.window)


def tell(widget: Widget, kind: str, x: int, y: int, **fields: Any) -> None:
    events.send(widget, Event(kind, x=x - widget.box.x, y=y - widget.box.y, **fields))


def point_at(window: Widget, x: int, y: int) -> Optional[Widget]:
    global pointed
    windows.pointer[:] = window.content.position[0] + x, window.content.position[1] + y
    if not held:
        former, pointed = pointed, windows.widget_at(window, x, y) if window.box.holds(x, y) else None
        for widget, kind in ((former, "Leave"), (pointed, "Enter")) if former is not pointed else ():
            if widget:
                tell(widget, kind, x, y)
    return pointed


@queued
def move(window: Widget, x: int, y: int, state: int = 0) -> None:
    if widget := point_at(window, x, y):
        tell(widget, "Motion", x, y, state=state | held)


@queued
def press(window: Widget, x: int, y: int, button: int = 1, state: int = 0, repeats: int = 1) -> None:
    """`repeats` is 2 for the second press of a double click."""
    global held
    # The last release may have been lost to a dialog or a menu.
    held = 0
    widget = point_at(window, x, y)
    held = events.FIRST_BUTTON << button - 1
    if screen.focus is None or screen.focus.window is not window:
        events.give_focus(window.content.focus or window)
    if widget:
        tell(widget, "Button", x, y, detail=str(button), state=state, repeats=repeats)


def release(window: Widget, x: int, y: int, button: int = 1, state: int = 0) -> None:
    def act() -> None:
        global held
        bit = events.FIRST_BUTTON << button - 1
        before, held = held, held & ~bit
        if pointed and before & bit and is_reachable(pointed):
            tell(pointed, "ButtonRelease", x, y, detail=str(button), state=state | before)

    screen.queue.append(act)


def click(window: Widget, x: int, y: int, button: int = 1, repeats: int = 1) -> None:
    move(window, x, y)
    press(window, x, y, button, repeats=repeats)
    release(window, x, y, button)


@queued
def turn_wheel(window: Widget, x: int, y: int, delta: int, state: int = 0) -> None:
    """A notch upwards is 120."""
    if widget := point_at(window, x, y):
        tell(widget, "MouseWheel", x, y, delta=delta, state=state)


@queued
def key(window: Widget, name: str, is_down: bool = True, state: int = 0, edit: Optional[tuple[int, int, str]] = None) -> None:
    """Presses or releases a key, which has Tk's name: `a`, `space`, `Left`, `Return`. See `Event.edit`."""
    widget = window.content.focus or window
    events.give_focus(widget)
    x, y = (windows.pointer[axis] - window.content.position[axis] for axis in (0, 1))
    tell(widget, "Key" if is_down else "KeyRelease", x, y, detail=name, state=state, edit=edit)
    if edit:
        # The host shows the edit already, and must learn if it was refused.
        screen.changed.add(widget)


@queued
def focus(widget: Widget) -> None:
    events.give_focus(widget)


@queued
def select(widget: Widget, start: int, end: int) -> None:
    """Selects characters of a field, and puts its caret after them."""
    if widget.family == "text":
        last = len(widget.content.text) - 1
        widget.content.marks["insert"] = min(end, last)
        widget.content.ranges["sel"] = [(start, min(end, last))] if start < min(end, last) else []
    else:
        widget.content.caret = entry.index_of(widget, end)
        widget.content.selection = entry.index_of(widget, start), widget.content.caret


@queued
def choose(widget: Widget, value: Any) -> None:
    """Picks by rank in a menu, list, combobox or notebook; sets a scale or a scrollbar; spins by 1 or -1."""
    if widget.is_enabled():
        widget.hook(Hook.CHOOSE, value)


@queued
def unfold(widget: Widget) -> None:
    """Opens a menu or a combobox, which may fill itself only then."""
    widget.run("postcommand")


@queued
def scroll(widget: Widget, fraction: float) -> None:
    widget.app.call(widget.path, "yview", "moveto", fraction)


@queued
def close(window: Widget) -> None:
    script = window.content.protocols.get("WM_DELETE_WINDOW")
    window.app.run(script or ("destroy", window.path))

"""Plays a program's windows with no screen, on a clock of its own.

A script is a generator. It looks, acts, then yields the seconds to let pass, and goes on once the
program has dealt with its deeds and waits again, be that in `mainloop` or before a dialog:

    def script() -> Script:
        click(next(thing for thing in look() if thing.text == "Check"))
        yield 0.5
        said = [thing.text for thing in look()]

    player = Player(script())
    player.play(lambda: exec(code, names))

A message box is a window like any other, whose things have a `dialog`. `close` dismisses it.
"""
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Optional

from . import canvas, colours, keys, menu, screen, shapes, tcl, user, windows
from .widgets import Box, Widget

Script = Iterator[float]
# A turn of the event loop takes this long, so that time passes in a program that never rests.
TURN_SECONDS = 0.001
UPDATE_SECONDS = 0.01
# A program that only calls `update` is played all the same: at first after the longer of these.
FIRST_PATIENCE, PATIENCE = 5.0, 0.1


class Thing(NamedTuple):
    """A widget, an item of a canvas, or a choice in a menu or a list."""

    # A family of `kinds.WIDGETS`, such as `button`; a kind of `kinds.ITEMS` after `canvas `; or `choice`.
    kind: str
    # A window's is its title, and a field's is what it holds.
    text: str
    # In its window. A choice has the box of its widget.
    box: Box
    # As `#rrggbb`, or empty. An item's `fill` is its background, or its foreground if it is a text.
    background: str
    foreground: str
    # The name of the image that it shows.
    image: str
    is_enabled: bool
    is_selected: bool
    # For an item or a choice: its owner, and its number or rank there.
    widget: Widget
    rank: Optional[int] = None

    @property
    def dialog(self) -> str:
        """In a message box, its icon: `info`, `warning`, `error` or `question`. Empty elsewhere."""
        return str(self.widget.window.content.icon)


def colour(value: Any) -> str:
    return colours.rgb(value) if value else ""


def text_of(widget: Widget) -> str:
    if widget.family == "toplevel":
        return str(widget.content.title)
    if widget.family in ("entry", "spinbox", "combobox", "text"):
        return str(widget.content.text).removesuffix("\n")
    return tcl.text(widget.app.call(widget.path, "get") if widget.family == "scale" else widget.options.get("text", ""))


def choices_of(owner: Thing, values: dict[str, Any], depth: int = 0) -> Iterator[Thing]:
    """The entries of the menu that these options name, and of its submenus."""
    found = menu.menu_of(owner.widget.app, values)
    for rank, entry in enumerate(found.content if found and depth < 8 else ()):
        if entry.kind == "cascade":
            yield from choices_of(owner, entry.options, depth + 1)
        elif found and "label" in entry.options:
            yield owner._replace(kind="choice", text=tcl.text(entry.options["label"]), widget=found, rank=rank,
                                 is_enabled=owner.is_enabled and entry.options["state"] != "disabled",
                                 is_selected=menu.is_ticked(found, entry))


def things_of(widget: Widget) -> Iterator[Thing]:
    thing = Thing(widget.family, text_of(widget), widget.box, colour(widget.look("background")),
                  colour(widget.look("foreground")), tcl.text(widget.options.get("image", "")),
                  not widget.states & {"disabled", "readonly"}, "selected" in widget.states, widget)
    yield thing
    yield from choices_of(thing, widget.options)
    rows: list[tuple[Any, bool]] = []
    if widget.family == "listbox":
        rows = [(row.value, row.is_selected) for row in widget.content.rows]
    elif widget.family == "combobox":
        rows = [(value, tcl.text(value) == thing.text) for value in tcl.items(widget.options["values"])]
    elif widget.family == "notebook":
        rows = [(tab.placing["text"], tab is widget.content) for tab in widget.managed]
    for rank, (value, is_selected) in enumerate(rows):
        yield thing._replace(kind="choice", text=tcl.text(value), is_enabled=widget.is_enabled(),
                             is_selected=is_selected, rank=rank)
    for item in canvas.shown(canvas.found(widget, "all")) if widget.family == "canvas" else ():
        left, top, right, bottom = map(int, shapes.area_of(widget.app, item))
        x, y = (widget.box[axis] - widget.content.origin[axis] for axis in (0, 1))
        inks = ("", item.option("fill")) if item.kind == "text" else (item.option("fill"), item.option("outline"))
        yield Thing("canvas " + item.kind, tcl.text(item.option("text")), Box(x + left, y + top, right - left, bottom - top),
                    colour(inks[0]), colour(inks[1]), item.option("image"), True, False, widget, item.number)


def look() -> list[Thing]:
    """All that is on show, window by window, from the lowest to the highest."""
    return [thing for window in screen.windows if window.is_mapped
            for widget in windows.descendants(window) for thing in things_of(widget)]


def click(thing: Thing, button: int = 1, repeats: int = 1) -> None:
    """On its middle, whatever lies there. `user.click` takes any point."""
    if thing.kind == "choice":
        user.choose(thing.widget, thing.rank)
    else:
        x, y, width, height = thing.box
        user.click(thing.widget.window, x + width // 2, y + height // 2, button, repeats)


def press_key(thing: Thing, name: str, state: int = 0) -> None:
    """In the window of `thing`, where it goes to whatever has the focus."""
    user.key(thing.widget.window, name, True, state)
    user.key(thing.widget.window, name, False, state)


def fill(field: Thing, text: str) -> None:
    """Clicks in a field, erases what it holds, and types `text` key by key."""
    click(field)
    user.select(field.widget, len(field.text), len(field.text))
    for name in ["BackSpace"] * len(field.text) + [keys.name_of(character) for character in text]:
        press_key(field, name)


def close(thing: Thing) -> None:
    """Closes its window, as the cross does."""
    user.close(thing.widget.window)


class Over(BaseException):
    """Unwinds the program once the script has ended."""


class Player(screen.Host):
    def __init__(self, script: Script) -> None:
        self.script = script
        self.clock = self.due = 0.0
        self.patience = FIRST_PATIENCE
        self.is_over = False
        self.fault: Optional[BaseException] = None
        # What callbacks have raised, `Lacking` apart.
        self.errors: list[BaseException] = []
        # What the program needed and we lack, even if it caught `Lacking`; then what is only not drawn.
        self.lacked: list[str] = []
        self.not_drawn: set[str] = set()

    def play(self, program: Callable[[], object]) -> bool:
        """Runs `program` on an empty screen. False if it ended before the script did. Its errors are raised.

        If it forgot `mainloop`, then `screen.has_looped` is false and `screen.windows` is not empty.
        """
        screen.reset()
        user.pointed, user.held = None, 0
        screen.host = self
        try:
            program()
        except Over:
            pass
        if self.fault:
            raise self.fault
        return self.is_over

    def now(self) -> float:
        return self.clock

    def wait(self, seconds: Optional[float], is_idle: bool) -> None:
        if is_idle:
            self.patience = FIRST_PATIENCE
        is_ready = not screen.queue and "arrange" not in screen.idle
        if self.is_over or (is_ready and self.clock >= self.due + (0 if is_idle else self.patience)):
            self.patience = self.patience if is_idle else PATIENCE
            self.resume()
        elif is_idle:
            self.clock += max(TURN_SECONDS, min(self.due - self.clock, self.due if seconds is None else seconds))
        else:
            self.clock += seconds or UPDATE_SECONDS

    def resume(self) -> None:
        try:
            self.due = self.clock + next(self.script)
            return
        except StopIteration:
            pass
        except Exception as fault:
            # It is the script's, and must not pass for the program's.
            self.fault = fault
        self.is_over = True
        raise Over

    def failed(self, error: BaseException) -> None:
        if not isinstance(error, Exception):
            raise error
        if not isinstance(error, screen.Lacking):
            self.errors.append(error)

    def lacks(self, what: str, is_only_looks: bool) -> None:
        (self.not_drawn.add if is_only_looks else self.lacked.append)(what)

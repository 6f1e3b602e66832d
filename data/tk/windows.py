"""Windows, and what any widget can be asked: `wm`, `winfo`, `destroy`, the stacking order and the grab."""
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Optional

from . import colours, events, layout, managers, screen, tcl
from .app import COMMANDS, App, command
from .tcl import TclError
from .widgets import Hook, Widget, method, rearrange

NO_FOCUS = ("toplevel", "frame", "labelframe", "label", "message", "canvas", "menu", "menubutton", "scrollbar",
            "separator", "progressbar")


@dataclass
class Window:
    title: str = "tk"
    state: str = "normal"
    # Set by `geometry`; otherwise it follows its widgets.
    size: Optional[tuple[int, ...]] = None
    position: tuple[int, ...] = (0, 0)
    minsize: tuple[int, ...] = (1, 1)
    maxsize: tuple[int, ...] = (10_000, 10_000)
    resizable: tuple[int, ...] = (1, 1)
    protocols: dict[str, Any] = field(default_factory=dict)
    attributes: dict[str, Any] = field(default_factory=dict)
    focus: Optional[Widget] = None
    # For a message box, its icon: `info`, `warning`, `error` or `question`.
    icon: str = ""
    # The menu that `post` has opened, and where.
    popup: Optional[tuple[Widget, int, int]] = None


@method("toplevel", Hook.CONTENT)
def open_window(widget: Widget) -> Window:
    screen.windows.append(widget)
    return Window(widget.parent.window.content.title) if widget.parent else Window()


def window_of(app: App, path: Any) -> Any:
    widget = app.widget(path)
    if widget.window is not widget:
        raise TclError(f'window "{path}" isn\'t a top-level window')
    screen.changed.add(widget)
    rearrange()
    return widget.content


def setting(name: str, read: Callable[..., Any]) -> Callable[..., Any]:
    """The command that reads or sets a field of a window."""
    def run(app: App, path: Any, *words: Any) -> Any:
        window = window_of(app, path)
        return setattr(window, name, read(*words)) if words else getattr(window, name)

    return run


def geometry_of(widget: Widget) -> str:
    x, y = position_of(widget)
    return f"{widget.box.width}x{widget.box.height}+{x}+{y}"


def position_of(widget: Widget) -> tuple[int, ...]:
    if widget.window is widget or widget.parent is None:
        return tuple(widget.content.position)
    return (widget.box.x - widget.parent.box.x, widget.box.y - widget.parent.box.y) if widget.is_mapped else (0, 0)


@command("wm geometry")
def geometry(app: App, path: Any, wanted: Any = None) -> Any:
    window = window_of(app, path)
    if wanted is None:
        return geometry_of(app.widget(path))
    found = re.fullmatch(r"=?(?:(\d+)x(\d+))?(?:[+-](-?\d+)[+-](-?\d+))?", tcl.text(wanted))
    if not found:
        raise TclError(f'bad geometry specifier "{tcl.text(wanted)}"')
    if found[1] or not found[0]:
        window.size = (int(found[1]), int(found[2])) if found[1] else None
    if found[3]:
        window.position = int(found[3]), int(found[4])
    return None


@command("wm state")
def state(app: App, path: Any, wanted: Any = None) -> Any:
    window = window_of(app, path)
    if wanted is None:
        return window.state
    window.state = tcl.choice(wanted, ("normal", "iconic", "withdrawn", "zoomed"), "argument")
    if window.state == "zoomed":
        window.size = screen.WIDTH, screen.HEIGHT
    return None


@command("wm attributes")
def attributes(app: App, path: Any, *words: Any) -> Any:
    window = window_of(app, path)
    if len(words) < 2:
        return window.attributes.get(words[0][1:], 0) if words else tcl.unpaired(window.attributes)
    values = tcl.pairs(tcl.kept(words))
    window.attributes.update(values)
    for name in values.keys() & {"fullscreen", "zoomed"}:
        window.size = (screen.WIDTH, screen.HEIGHT) if tcl.truth(values[name]) else None
    for name in values.keys() - {"fullscreen", "zoomed", "type", "topmost"}:
        screen.host.lacks(f"attributes -{name}", True)
    return None


@command("wm protocol")
def protocol(app: App, path: Any, name: Any = None, script: Any = None) -> Any:
    protocols = window_of(app, path).protocols
    if script is None:
        return protocols.get(name, "") if name else tuple(protocols)
    protocols[name] = script
    return None


@command("destroy")
def destroy(app: App, path: Any) -> None:
    widget = app.widgets.get(str(path))
    if widget is None or "dying" in widget.states:
        return
    widget.states.add("dying")
    for child in widget.children[:]:
        destroy(app, child.path)
    events.send(widget, events.Event("Destroy"))
    for inner in (widget, *widget.managed):
        managers.release(inner)
    widget.hook(Hook.DESTROYED)
    widget.watch([])
    del app.widgets[widget.path]
    app.bindings.pop(widget.path, None)
    screen.changed.discard(widget)
    if widget.parent:
        widget.parent.children.remove(widget)
        screen.changed.add(widget.parent)
    if widget.window is widget:
        screen.windows.remove(widget)
    if widget.window.content.focus is widget:
        widget.window.content.focus = None
    if screen.grab is widget:
        screen.grab = None
    if screen.focus is widget:
        screen.focus = None
        for window in [window for window in (*screen.windows, widget.window) if window.is_mapped and window.exists()][-1:]:
            events.give_focus(window.content.focus or window)


def restack(widget: Widget, is_above: bool, other: Optional[Widget]) -> None:
    stack = widget.parent.children if widget.parent and widget.window is not widget else screen.windows
    stack.remove(widget)
    stack.insert(stack.index(other) + is_above if other in stack else len(stack) * is_above, widget)
    screen.changed.add(widget.parent or widget)


def descendants(widget: Widget) -> Iterator[Widget]:
    """Those on show in its window, itself first, then from the lowest to the highest."""
    yield widget
    for child in widget.children:
        if child.is_mapped and child.window is not child:
            yield from descendants(child)


def widget_at(widget: Widget, x: int, y: int) -> Widget:
    for child in reversed(widget.children):
        if child.is_mapped and child.window is not child and child.box.holds(x, y):
            return widget_at(child, x, y)
    return widget


def neighbour(widget: Widget, step: int) -> Widget:
    """The one that the Tab key goes to."""
    order = [other for other in descendants(widget.window) if other is widget
             or (other.family not in NO_FOCUS and other.is_enabled() and str(other.options["takefocus"]) != "0")]
    return order[(order.index(widget) + step) % len(order)] if widget in order else widget


@command("grab")
def grab(app: App, verb: str, *words: Any) -> Any:
    if verb == "current":
        return screen.grab.path if screen.grab and screen.grab.app is app else ""
    widget = app.widget(words[-1])
    if verb == "status":
        return "local" if screen.grab is widget else "none"
    if verb == "set" or screen.grab is widget:
        screen.grab = widget if verb == "set" else None
    return None


@command("tkwait window")
def wait_for_end(app: App, path: Any) -> None:
    widget = app.widget(path)
    screen.run_until(lambda: not widget.exists())


@command("clipboard")
def clipboard(app: App, verb: str, *words: Any) -> Any:
    if verb == "get" and not app.clipboard:
        raise TclError('CLIPBOARD selection doesn\'t exist or form "STRING" not defined')
    if verb != "get":
        app.clipboard = app.clipboard + tcl.text(words[-1]) if verb == "append" else ""
    return app.clipboard


def wanted_size(widget: Widget) -> tuple[int, int]:
    """A widget that arranges others only learns its size at the next lull."""
    if not widget.managed:
        layout.measure(widget)
    return widget.wanted


# Where the pointer last was on the screen.
pointer = [0, 0]
FACTS: dict[str, Callable[..., Any]] = {
    "children": lambda widget: tuple(child.path for child in widget.children),
    "class": lambda widget: widget.class_name,
    "fpixels": lambda _, value: tcl.distance(value),
    "geometry": geometry_of,
    "height": lambda widget: widget.box.height,
    "id": lambda widget: hex(widget.number),
    "ismapped": lambda widget: int(widget.is_mapped),
    "manager": lambda widget: "wm" if widget.window is widget else widget.manager,
    "name": lambda widget: widget.path.rpartition(".")[2] or "tk",
    "parent": lambda widget: widget.parent.path if widget.parent else "",
    "pixels": lambda _, value: tcl.pixels(value),
    "pointerx": lambda _: pointer[0],
    "pointerxy": lambda _: tuple(pointer),
    "pointery": lambda _: pointer[1],
    "reqheight": lambda widget: wanted_size(widget)[1],
    "reqwidth": lambda widget: wanted_size(widget)[0],
    "rgb": lambda _, colour: tuple(257 * part for part in bytes.fromhex(colours.rgb(colour)[1:])),
    "rootx": lambda widget: widget.window.content.position[0] + widget.box.x,
    "rooty": lambda widget: widget.window.content.position[1] + widget.box.y,
    "toplevel": lambda widget: widget.window.path,
    "viewable": lambda widget: int(widget.is_viewable()),
    "width": lambda widget: widget.box.width,
    "x": lambda widget: position_of(widget)[0],
    "y": lambda widget: position_of(widget)[1],
}
SCREEN = {"screenwidth": screen.WIDTH, "screenheight": screen.HEIGHT, "vrootwidth": screen.WIDTH,
          "vrootheight": screen.HEIGHT, "vrootx": 0, "vrooty": 0, "depth": 24, "screendepth": 24,
          "screenmmwidth": 381, "screenmmheight": 238}


@command("winfo")
def winfo(app: App, name: str, path: Any, *words: Any) -> Any:
    if name == "exists":
        return int(str(path) in app.widgets)
    if name in SCREEN:
        return SCREEN[name]
    return (FACTS.get(name) or screen.lack(f"winfo_{name}"))(app.widget(path), *words)


def only_looks(name: str) -> Callable[..., None]:
    return lambda *_: screen.host.lacks(name, True)


COMMANDS.update({
    "wm title": setting("title", lambda title: tcl.text(title)),
    "wm minsize": setting("minsize", lambda *size: tuple(map(tcl.integer, size))),
    "wm maxsize": setting("maxsize", lambda *size: tuple(map(tcl.integer, size))),
    "wm resizable": setting("resizable", lambda *flags: tuple(int(tcl.truth(flag)) for flag in flags)),
    "wm withdraw": lambda app, path: state(app, path, "withdrawn"),
    "wm deiconify": lambda app, path: state(app, path, "normal"),
    "wm iconify": only_looks("iconify"),
    "wm iconbitmap": only_looks("iconbitmap"),
    "wm iconphoto": only_looks("iconphoto"),
    "wm overrideredirect": only_looks("overrideredirect"),
    "bell": only_looks("bell"),
    # Hints, which a window manager is free to ignore.
    **dict.fromkeys(("wm transient", "wm iconname", "wm group", "tk::PlaceWindow"), lambda *_: None),
    "raise": lambda app, path, other=None: restack(app.widget(path), True, other and app.widget(other)),
    "lower": lambda app, path, other=None: restack(app.widget(path), False, other and app.widget(other)),
    "tk windowingsystem": lambda _: "x11",
    "tk scaling": lambda _, *words: screen.host.lacks("scaling", True) if words else 4 / 3,
    "tk_focusNext": lambda app, path: neighbour(app.widget(path), 1).path,
    "tk_focusPrev": lambda app, path: neighbour(app.widget(path), -1).path,
    "tkwait visibility": lambda app, path: screen.run_idle(),
})

"""The part of a canvas, a list or a text that is in view, and the scrollbars that follow it."""
from typing import Any

from . import screen, tcl
from .widgets import Hook, Widget, add_methods, method, rearrange


def fractions(widget: Widget, axis: int) -> tuple[float, float]:
    first, seen, total = widget.hook(Hook.EXTENT, axis) or (0, 0, 0)
    return (max(0.0, first / total), min(1.0, (first + seen) / total)) if total > 0 else (0.0, 1.0)


def view(widget: Widget, axis: int, *words: Any) -> Any:
    if not words:
        return fractions(widget, axis)
    first, seen, total = widget.hook(Hook.EXTENT, axis) or (0, 0, 0)
    if words[0] == "moveto":
        first = int(tcl.number(words[1]) * total + 0.5)
    elif words[0] == "scroll":
        unit = widget.pixels("xy"[axis] + "scrollincrement") or seen / 10 if widget.family == "canvas" else 1
        first += int(int(tcl.number(words[1])) * (0.9 * seen if str(words[2]).startswith("pa") else unit))
    else:
        return widget.app.call(widget.path, "see", words[-1])
    widget.hook(Hook.SCROLL, axis, first)
    screen.changed.add(widget)
    return rearrange()


def bring_into_view(widget: Widget, line: int) -> None:
    first, seen, _ = widget.hook(Hook.EXTENT, 1)
    view(widget, 1, "scroll", min(0, line - first) or max(0, line + 1 - first - seen), "units")


def tell_scrollbars(widget: Widget) -> None:
    for axis, option in enumerate(("xscrollcommand", "yscrollcommand")):
        if script := widget.options.get(option):
            now = (script, *fractions(widget, axis))
            if now != widget.scrolled[axis]:
                widget.scrolled[axis] = now
                screen.queue.append(lambda told=now: widget.app.run(*told))  # type: ignore[misc]


@method("scrollbar", "set")
def set_slider(widget: Widget, first: Any, last: Any) -> None:
    widget.content = tcl.number(first), tcl.number(last)
    screen.changed.add(widget)


add_methods("canvas listbox text entry spinbox combobox", {
    "xview": lambda widget, *words: view(widget, 0, *words),
    "yview": lambda widget, *words: view(widget, 1, *words),
})
add_methods("listbox text", {Hook.ARRANGED: tell_scrollbars})
add_methods("scrollbar", {
    Hook.CONTENT: lambda _: (0.0, 1.0),
    Hook.CHOOSE: lambda widget, fraction: widget.run("command", "moveto", fraction),
    "get": lambda widget: widget.content,
})

"""Menus: in a window's bar, under a button, or posted at a point."""
import fnmatch
from typing import Any, NamedTuple, Optional

from . import kinds, options, screen, tcl
from .app import App, command
from .tcl import TclError
from .widgets import Hook, Widget, add_methods, method


class Entry(NamedTuple):
    kind: str
    options: options.Values


def menu_of(app: App, owner: options.Values) -> Optional[Widget]:
    """The menu of a window, a button or a cascade, from its options."""
    menu = app.widgets.get(str(owner.get("menu", "")))
    return menu if menu and menu.family == "menu" else None


@method("menu", Hook.CONFIGURED)
def follow_tearoff(widget: Widget, _: options.Values) -> None:
    """The dashed line is not drawn, but it counts as an entry."""
    first = [Entry("tearoff", dict(kinds.MENU_ENTRIES["tearoff"]))] if tcl.truth(widget.options["tearoff"]) else []
    widget.content = first + [entry for entry in widget.content if entry.kind != "tearoff"]


def rank_of(widget: Widget, index: Any, past_end: bool = False) -> int:
    word, last = tcl.text(index), len(widget.content) - 1 + past_end
    if word in ("end", "last") or word.isdecimal():
        return min(last, int(word)) if word.isdecimal() else last
    if word in ("none", "active"):
        return -1
    for rank, entry in enumerate(widget.content):
        if "label" in entry.options and fnmatch.fnmatchcase(tcl.text(entry.options["label"]), word):
            return rank
    raise TclError(f'bad menu entry index "{word}"')


def entries_at(widget: Widget, index: Any) -> list[Entry]:
    """One, or none."""
    rank = rank_of(widget, index)
    return [widget.content[rank]] if rank >= 0 else []


@method("menu", "insert")
def insert(widget: Widget, index: Any, kind: Any, *words: Any) -> None:
    kind = tcl.choice(kind, list(kinds.MENU_ENTRIES)[:-1], "menu entry type")
    values = kinds.MENU_ENTRIES[kind] | options.read(widget.app, "row", kinds.MENU_ENTRIES[kind], words)
    for name in ("variable", "value"):
        if values.get(name) == "":
            values[name] = values["label"]
    if "variable" in values:
        widget.app.variables.setdefault(str(values["variable"]), values.get("offvalue", ""))
    widget.content.insert(rank_of(widget, index, past_end=True), Entry(kind, values))
    widget.watch([str(entry.options["variable"]) for entry in widget.content if "variable" in entry.options])
    screen.changed.add(widget)


@method("menu", "delete")
def delete(widget: Widget, first: Any, last: Any = None) -> None:
    del widget.content[max(0, rank_of(widget, first)):rank_of(widget, first if last is None else last) + 1]
    follow_tearoff(widget, {})
    screen.changed.add(widget)


@method("menu", "entryconfigure")
def configure_entry(widget: Widget, index: Any, *words: Any) -> Any:
    for entry in entries_at(widget, index):
        if len(words) < 2:
            return options.described(kinds.MENU_ENTRIES[entry.kind], entry.options.get, words)
        entry.options.update(options.read(widget.app, "row", entry.options, words))
    return screen.changed.add(widget)


def is_ticked(widget: Widget, entry: Entry) -> bool:
    value = widget.app.variables.get(str(entry.options.get("variable")))
    return value is not None and tcl.text(value) == tcl.text(entry.options.get("onvalue", entry.options.get("value")))


@method("menu", "invoke")
def invoke(widget: Widget, index: Any) -> Any:
    for entry in entries_at(widget, index):
        values = entry.options
        if values.get("state") != "disabled":
            if "variable" in values:
                name = "value" if entry.kind == "radiobutton" else "offvalue" if is_ticked(widget, entry) else "onvalue"
                widget.app.setvar(values["variable"], values[name])
            return widget.app.run(values.get("command", ""))
    return None


@method("menu", "post")
def post(widget: Widget, x: Any, y: Any, _entry: Any = None) -> None:
    widget.run("postcommand")
    origin = widget.window.content.position
    widget.window.content.popup = widget, tcl.integer(x) - origin[0], tcl.integer(y) - origin[1]
    screen.changed.add(widget.window)


@method("menu", "unpost", Hook.DESTROYED)
def unpost(widget: Widget) -> None:
    widget.window.content.popup = None
    screen.changed.add(widget.window)


@method("menu", Hook.CHOOSE)
def choose(widget: Widget, rank: int) -> None:
    """A negative rank closes a posted menu."""
    unpost(widget)
    if rank >= 0:
        invoke(widget, rank)


@command("tk_popup")
def pop_up(app: App, path: Any, *words: Any) -> None:
    post(app.widget(path), *words)


add_methods("menu", {
    Hook.CONTENT: lambda _: [],
    "add": lambda widget, *words: insert(widget, "end", *words),
    "entrycget": lambda widget, index, name: configure_entry(widget, index, name)[-1],
    "index": lambda widget, index: rank_of(widget, index) if rank_of(widget, index) >= 0 else "none",
    "type": lambda widget, index: "".join(entry.kind for entry in entries_at(widget, index)),
})

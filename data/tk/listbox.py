"""The Listbox."""
from dataclasses import dataclass, field
from typing import Any

from . import events, kinds, options, screen, scrolling, sizes, tcl
from .events import Event
from .tcl import TclError
from .widgets import Hook, Widget, add_methods, method


@dataclass
class Row:
    value: Any
    is_selected: bool = False
    style: options.Values = field(default_factory=dict)


@dataclass
class Rows:
    rows: list[Row] = field(default_factory=list)
    active: int = 0
    anchor: int = 0
    top: int = 0


@method("listbox", Hook.EXTENT)
def extent(widget: Widget, axis: int) -> Any:
    height, total = widget.box.height - 2 * widget.inset(), len(widget.content.rows)
    seen = height // sizes.row_height(widget) if widget.is_mapped else widget.pixels("height")
    return (max(0, min(widget.content.top, total - seen)), seen, total) if axis == 1 else None


@method("listbox", "nearest")
def nearest(widget: Widget, y: Any) -> int:
    first, _, total = extent(widget, 1)
    return int(min(total - 1, first + max(0, tcl.integer(y) - widget.inset()) // sizes.row_height(widget)))


def rank_of(widget: Widget, index: Any, past_end: bool = False) -> int:
    content: Rows = widget.content
    word = tcl.text(index)
    named = {"active": content.active, "anchor": content.anchor, "end": len(content.rows) - 1 + past_end}
    if word.startswith("@") and "," in word:
        return nearest(widget, word.partition(",")[2])
    if word not in named and not word.removeprefix("-").isdecimal():
        raise TclError(f'bad listbox index "{word}": must be active, anchor, end, @x,y, or a number')
    return named[word] if word in named else int(word)


def span_of(widget: Widget, first: Any, last: Any) -> slice:
    return slice(max(0, rank_of(widget, first)), max(0, rank_of(widget, first if last is None else last) + 1))


def replace(widget: Widget, span: slice, values: tuple[Any, ...]) -> None:
    if widget.is_enabled():
        content: Rows = widget.content
        if span.start <= content.active:
            content.active = max(span.start, content.active - len(content.rows[span])) + len(values)
        content.rows[span] = [Row(tcl.kept(value)) for value in values]
        content.active = max(0, min(content.active, len(content.rows) - 1))
        if widget.options["listvariable"]:
            widget.set_variable("listvariable", [row.value for row in widget.content.rows])
        widget.resized()


@method("listbox", Hook.VARIABLE)
def follow(widget: Widget) -> None:
    rows = widget.content.rows
    values = tcl.items(widget.variable("listvariable", tuple(row.value for row in rows)))
    rows[:] = rows[:len(values)] + [Row("") for _ in values[len(rows):]]
    for row, value in zip(rows, values):
        row.value = value


@method("listbox", "insert")
def insert(widget: Widget, index: Any, *values: Any) -> None:
    rank = max(0, rank_of(widget, index, past_end=True))
    replace(widget, slice(rank, rank), values)


@method("listbox", "get")
def get(widget: Widget, first: Any, last: Any = None) -> Any:
    values = tuple(row.value for row in widget.content.rows[span_of(widget, first, last)])
    return values if last is not None else values[0] if values else ""


def select(widget: Widget, is_selected: bool, first: Any, last: Any = None) -> None:
    for row in widget.content.rows[span_of(widget, first, last)] if widget.is_enabled() else ():
        row.is_selected = is_selected
    screen.changed.add(widget)


@method("listbox", "itemconfigure")
def configure_row(widget: Widget, index: Any, *words: Any) -> Any:
    for row in widget.content.rows[span_of(widget, index, None)]:
        if len(words) < 2:
            return options.described(kinds.LISTBOX_ROW, lambda name: row.style.get(name, ""), words)
        row.style.update(options.read(widget.app, "row", kinds.LISTBOX_ROW, words))
        return screen.changed.add(widget)
    raise TclError(f'item number "{index}" out of range')


@method("listbox", Hook.CHOOSE)
def choose(widget: Widget, rank: int, state: int = 0) -> None:
    content: Rows = widget.content
    if not widget.is_enabled() or not 0 <= rank < len(content.rows):
        return
    mode = widget.options["selectmode"]
    if mode == "multiple" or (mode == "extended" and state & events.CONTROL):
        select(widget, not content.rows[rank].is_selected, rank)
    else:
        content.anchor = content.anchor if mode == "extended" and state & events.SHIFT else rank
        select(widget, False, 0, "end")
        select(widget, True, *sorted((content.anchor, rank)))
    content.active = rank
    scrolling.bring_into_view(widget, rank)
    events.send(widget, Event("<<ListboxSelect>>"))


@method("listbox", Hook.EVENT)
def react(widget: Widget, event: Event) -> None:
    content: Rows = widget.content
    if event[:2] == ("Button", "1"):
        events.give_focus(widget)
        choose(widget, nearest(widget, event.y), event.state)
    elif event[:2] == ("Key", "space"):
        choose(widget, content.active)
    elif event.type == "Key" and event.detail in ("Up", "Down"):
        content.active = max(0, min(len(content.rows) - 1, content.active + (1 if event.detail == "Down" else -1)))
        scrolling.bring_into_view(widget, content.active)
        if widget.options["selectmode"] in ("browse", "extended"):
            choose(widget, content.active, event.state)
    elif event.type == "MouseWheel":
        scrolling.view(widget, 1, "scroll", -3 if event.delta > 0 else 3, "units")


add_methods("listbox", {
    Hook.CONTENT: lambda _: Rows(),
    "activate": lambda widget, index: setattr(widget.content, "active", rank_of(widget, index)),
    "curselection": lambda widget: tuple(rank for rank, row in enumerate(widget.content.rows) if row.is_selected),
    "delete": lambda widget, first, last=None: replace(widget, span_of(widget, first, last), ()),
    "index": lambda widget, index: rank_of(widget, index, past_end=True),
    "itemcget": lambda widget, index, name: configure_row(widget, index, name)[-1],
    "see": lambda widget, index: scrolling.bring_into_view(widget, rank_of(widget, index)),
    "selection anchor": lambda widget, index: setattr(widget.content, "anchor", rank_of(widget, index)),
    "selection clear": lambda widget, *span: select(widget, False, *span),
    "selection includes": lambda widget, index: any(row.is_selected for row in widget.content.rows[span_of(widget, index, None)]),
    "selection set": lambda widget, *span: select(widget, True, *span),
    "size": lambda widget: len(widget.content.rows),
})

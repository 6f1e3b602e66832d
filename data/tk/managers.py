"""The commands `pack`, `grid` and `place`, which only note what `layout` is to do."""
from collections.abc import Callable
from typing import Any, Optional

from . import grid, layout, options, screen, tcl
from .app import COMMANDS, App, command
from .tcl import TclError
from .widgets import Widget, rearrange

PADDED = {"ipadx": 0, "ipady": 0, "padx": (0, 0), "pady": (0, 0)}
DEFAULTS: dict[str, options.Values] = {
    "pack": {"anchor": "center", "expand": 0, "fill": "none", **PADDED, "side": "top"},
    "grid": {"column": 0, "row": None, "columnspan": 1, "rowspan": 1, **PADDED, "sticky": ""},
    "place": {"x": 0, "relx": 0, "y": 0, "rely": 0, "width": "", "relwidth": "", "height": "", "relheight": "",
              "anchor": "nw", "bordermode": "inside"},
}
MOST_SLOTS = 10_000


def whole(what: str, least: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if not tcl.text(value).strip().isdecimal() or int(value) < least:
            kind = "positive" if least else "non-negative"
            raise TclError(f'bad {what} value "{tcl.text(value)}": must be a {kind} integer')
        if int(value) >= MOST_SLOTS:
            raise TclError(f"{what} out of bounds")
        return int(value)

    return read


def pad(value: Any) -> tuple[int, int]:
    try:
        sides = [tcl.pixels(side) for side in tcl.items(value)]
    except TclError:
        sides = []
    if len(sides) > 2:
        raise TclError("wrong number of parts to pad specification")
    if min(sides, default=-1) < 0:
        raise TclError(f'bad pad value "{tcl.text(value)}": must be positive screen distance')
    return sides[0], sides[-1]


def sticky(value: Any) -> str:
    letters = tcl.text(value).lower()
    if set(letters) - set("nesw ,"):
        raise TclError(f'bad stickyness value "{tcl.text(value)}": must be a string containing n, e, s, and/or w')
    return "".join(side for side in "nesw" if side in letters)


def fill(value: Any) -> str:
    if value not in ("none", "x", "y", "both"):
        raise TclError(f'bad fill style "{tcl.text(value)}": must be none, x, y, or both')
    return str(value)


READERS: dict[str, Callable[[Any], Any]] = {
    "anchor": lambda value: tcl.choice(value, options.ANCHORS, "anchor"),
    "side": lambda value: tcl.choice(value, ("top", "bottom", "left", "right"), "side"),
    "bordermode": lambda value: tcl.choice(value, ("inside", "outside", "ignore"), "bordermode"),
    "expand": lambda value: int(tcl.truth(value)),
    "fill": fill, "sticky": sticky, "padx": pad, "pady": pad, "uniform": tcl.text, "weight": tcl.integer,
    "column": whole("column", 0), "row": whole("row", 0),
    "columnspan": whole("columnspan", 1), "rowspan": whole("rowspan", 1),
    **dict.fromkeys(("ipadx", "ipady", "x", "y", "width", "height", "minsize", "pad"), tcl.pixels),
    **dict.fromkeys(("relx", "rely", "relwidth", "relheight"), tcl.number),
}


def read(known: list[str], words: tuple[Any, ...]) -> options.Values:
    values = {}
    for word, value in tcl.pairs(words).items():
        if "relx" in known:
            name = options.full_name(word, dict.fromkeys(known))
        else:
            name = tcl.choice("-" + word, ["-" + name for name in sorted(known)], "option")[1:]
        is_unset = value == "" and name.endswith(("width", "height"))
        values[name] = READERS[name](value) if name in READERS and not is_unset else value
    return values


def release(widget: Widget) -> None:
    if widget.master:
        widget.master.managed.remove(widget)
        layout.give(widget, None)
    widget.master, widget.manager = None, ""
    rearrange()


def manage(widget: Widget, master: Widget, manager: str, placing: options.Values) -> None:
    if (widget.master, widget.manager) != (master, manager):
        release(widget)
        master.managed.append(widget)
    widget.master, widget.manager, widget.placing = master, manager, placing
    screen.changed.add(widget)
    rearrange()


def configure(manager: str, app: App, path: Any, *words: Any) -> None:
    widget, defaults = app.widget(path), DEFAULTS[manager]
    if widget.window is widget or widget.parent is None:
        verb = {"pack": "pack", "grid": "manage", "place": "use placer on"}[manager]
        raise TclError(f'can\'t {verb} "{path}": it\'s a top-level window')
    values = read([*defaults, "in", *(("after", "before") if manager == "pack" else ())], words)
    side = next((name for name in ("after", "before") if name in values), None)
    neighbour = app.widget(values.pop(side)) if side else None
    if neighbour and neighbour.manager != "pack":
        raise TclError(f'window "{neighbour.path}" isn\'t packed')
    # After `grid_remove`, a widget remembers where it was.
    before = widget.placing if widget.placing.keys() >= defaults.keys() else {}
    placing = defaults | before | values
    master = (neighbour and neighbour.master) or app.widget(placing.get("in", widget.parent.path))
    if not master.is_within(widget.parent) or master.is_within(widget) or master.window is not widget.window:
        raise TclError(f"can't {'pack' if manager == 'pack' else 'put'} {path} inside {master.path}")
    rival = {"pack": "grid", "grid": "pack"}.get(manager)
    if master.propagates and any(other.manager == rival and other is not widget for other in master.managed):
        raise TclError(f"cannot use geometry manager {manager} inside {master.path} "
                       f"which already has slaves managed by {rival}")
    if placing.get("row", 0) is None:
        placing["row"] = max((other.placing["row"] + other.placing["rowspan"]
                              for other in layout.managed_by(master, "grid")), default=0)
    manage(widget, master, manager, placing | {"in": master.path})
    if neighbour and neighbour is not widget:
        master.managed.remove(widget)
        master.managed.insert(master.managed.index(neighbour) + (side == "after"), widget)


def forget(manager: str, app: App, path: Any) -> None:
    widget = app.widget(path)
    if widget.manager == manager:
        release(widget)
        widget.placing = {}


@command("grid remove")
def remove(app: App, path: Any) -> None:
    if app.widget(path).manager == "grid":
        release(app.widget(path))


def info(manager: str, app: App, path: Any) -> Any:
    widget = app.widget(path)
    if widget.manager != manager:
        if manager == "pack":
            raise TclError(f'window "{path}" isn\'t packed')
        return ()
    values = {"in": ""} | widget.placing
    if manager == "place":
        return tcl.unpaired({name: f"{value:.4g}" if isinstance(value, float) else str(value)
                             for name, value in values.items()})
    return tcl.unpaired(values | {name: values[name][0] for name in grid.PADS if len(set(values[name])) == 1})


def slaves(manager: str, app: App, path: Any, *words: Any) -> Any:
    found = layout.managed_by(app.widget(path), manager)
    for name, rank in tcl.pairs(words).items():
        found = [widget for widget in found if 0 <= tcl.integer(rank) - widget.placing[name] < widget.placing[name + "span"]]
    return tuple(widget.path for widget in (found if manager == "pack" else reversed(found)))


def add_commands(manager: str) -> None:
    COMMANDS.update({
        f"{manager} configure": lambda *words: configure(manager, *words),
        f"{manager} forget": lambda *words: forget(manager, *words),
        f"{manager} info": lambda *words: info(manager, *words),
        f"{manager} slaves": lambda *words: slaves(manager, *words),
    })


for each in DEFAULTS:
    add_commands(each)


@command("pack propagate", "grid propagate")
def propagate(app: App, path: Any, flag: Any = None) -> Optional[int]:
    if flag is None:
        return int(app.widget(path).propagates)
    app.widget(path).propagates = tcl.truth(flag)
    rearrange()
    return None


def configure_slots(axis: int, master: Widget, ranks: Any, *words: Any) -> Any:
    chosen = range(len(grid.slots_of(master, axis))) if ranks == "all" else map(tcl.integer, tcl.items(ranks))
    for rank in chosen:
        slot = master.slots[axis].get(rank, grid.PLAIN_SLOT)
        if len(words) < 2:
            return slot[options.full_name(words[0], slot)] if words else tcl.unpaired(slot)
        if not 0 <= rank < MOST_SLOTS:
            raise TclError(f'"{rank}" is out of range')
        master.slots[axis][rank] = slot | read(list(slot), words)
    return rearrange()


@command("grid anchor")
def anchor_grid(app: App, path: Any, anchor: Any = "nw") -> None:
    app.widget(path).grid_anchor = READERS["anchor"](anchor)
    rearrange()


@command("grid bbox")
def cells_box(app: App, path: Any, *corners: Any) -> Any:
    master = app.widget(path)
    ranks = [tcl.integer(rank) for rank in corners * 2] or [0, 0, MOST_SLOTS, MOST_SLOTS]
    x, y, right, bottom = (master.offsets[side % 2][min(ranks[side] + side // 2, len(master.offsets[side % 2]) - 1)]
                           for side in range(4))
    return x - master.box.x, y - master.box.y, right - x, bottom - y


@command("grid location")
def cell_at(app: App, path: Any, *point: Any) -> Any:
    master = app.widget(path)
    return tuple(sum(edge < tcl.pixels(point[axis]) + master.box[axis] for edge in master.offsets[axis]) - 1
                 for axis in (0, 1))


COMMANDS.update({
    "grid columnconfigure": lambda app, path, *words: configure_slots(0, app.widget(path), *words),
    "grid rowconfigure": lambda app, path, *words: configure_slots(1, app.widget(path), *words),
    "grid size": lambda app, path: tuple(len(grid.slots_of(app.widget(path), axis)) for axis in (0, 1)),
})

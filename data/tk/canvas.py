"""The Canvas: its items in their order, their tags and their bindings."""
import re
from dataclasses import dataclass, field
from typing import Any, Optional

from . import events, kinds, layout, managers, options, screen, scrolling, shapes, tcl
from .events import Event
from .shapes import Item
from .tcl import TclError
from .widgets import Box, Hook, Widget, add_methods, method


@dataclass
class Drawing:
    # By number, the lowest first.
    items: dict[int, Item] = field(default_factory=dict)
    last_number: int = 0
    bindings: dict[str, events.Bindings] = field(default_factory=dict)
    # The item under the pointer.
    current: Optional[Item] = None
    # The point that is at the widget's corner.
    origin: list[int] = field(default_factory=lambda: [0, 0])
    # Since the host last looked: the items that changed, and whether some came, went or changed order.
    changed: set[Item] = field(default_factory=set)
    is_restacked: bool = False


def found(widget: Widget, tag: Any) -> list[Item]:
    drawing: Drawing = widget.content
    word = tag if isinstance(tag, (int, str)) else tcl.text(tag)
    if isinstance(word, int) or word.isdecimal():
        return [drawing.items[int(word)]] if int(word) in drawing.items else []
    if word == "current":
        return [drawing.current] if drawing.current else []
    if re.search(r"&&|\|\||^!", word):
        screen.lack(f"Canvas: {word}")
    return [item for item in drawing.items.values() if word == "all" or word in item.tags]


def touch(widget: Widget, item: Item) -> None:
    widget.content.changed.add(item)
    screen.changed.add(widget)
    if item.kind == "window":
        widget.resized()


def restyle(widget: Widget, *items: Item) -> None:
    for item in items:
        item.is_restyled = True
        touch(widget, item)


def restacked(widget: Widget) -> None:
    widget.content.is_restacked = True
    screen.changed.add(widget)


def set_coords(item: Item, words: tuple[Any, ...]) -> None:
    words = tcl.items(words[0]) if len(words) == 1 else words
    least = 2 if shapes.is_block(item) else 0 if item.kind == "polygon" else 4
    is_path = item.kind in ("line", "polygon")
    if len(words) % 2 or len(words) < least or (len(words) > least and not is_path):
        expected = "an even number" if len(words) % 2 else "at least 4"
        expected = expected if is_path else "2" if least == 2 else "0 or 4"
        raise TclError(f"wrong # coordinates: expected {expected}, got {len(words)}")
    try:
        coords = list(map(float, words))
    except (TypeError, ValueError):
        coords = list(map(tcl.distance, words))
    if least == 4 and not is_path:
        coords[::2], coords[1::2] = sorted(coords[::2]), sorted(coords[1::2])
    item.coords = coords


def set_options(widget: Widget, item: Item, words: tuple[Any, ...]) -> None:
    values = options.read(widget.app, "item", kinds.ITEMS[item.kind], words)
    if "tags" in values:
        item.tags = [tcl.text(tag) for tag in tcl.items(values.pop("tags"))]
    if values.get("window"):
        managers.manage(widget.app.widget(values["window"]), widget, "canvas", {})
    item.options.update(values)
    restyle(widget, item)


@method("canvas", "create")
def create(widget: Widget, kind: str, *words: Any) -> int:
    drawing: Drawing = widget.content
    if kind not in kinds.ITEMS:
        screen.lack(f"create_{kind}")
    count = next((rank for rank, word in enumerate(words) if isinstance(word, str) and word[:1] == "-" and word[1:2].isalpha()),
                 len(words))
    if kind in shapes.BLOCKS and count > 2:
        raise TclError(f'unknown option "{words[2]}"')
    item = Item(drawing.last_number + 1, kind)
    drawing.last_number += 1
    set_coords(item, words[:count])
    set_options(widget, item, words[count:])
    drawing.items[item.number] = item
    restacked(widget)
    return item.number


@method("canvas", "coords")
def coords(widget: Widget, tag: Any, *words: Any) -> Any:
    for item in found(widget, tag)[:1]:
        if not words:
            return tuple(item.coords)
        set_coords(item, words)
        touch(widget, item)
    return None


def option_text(item: Item, name: str) -> str:
    return tcl.text(item.tags if name == "tags" else item.option(name))


@method("canvas", "itemconfigure")
def configure_items(widget: Widget, tag: Any, *words: Any) -> Any:
    for item in found(widget, tag):
        if len(words) < 2:
            return options.described(kinds.ITEMS[item.kind], lambda name: option_text(item, name), words)
        set_options(widget, item, words)
    return None


@method("canvas", "move")
def move(widget: Widget, tag: Any, dx: Any, dy: Any) -> None:
    steps = tcl.distance(dx), tcl.distance(dy)
    for item in found(widget, tag):
        item.coords = [value + steps[rank & 1] for rank, value in enumerate(item.coords)]
        touch(widget, item)


@method("canvas", "moveto")
def move_to(widget: Widget, tag: Any, *point: Any) -> None:
    for item in found(widget, tag)[:1]:
        area = shapes.area_of(widget.app, item)
        move(widget, tag, *(0 if point[axis] == "" else tcl.distance(point[axis]) - area[axis] for axis in (0, 1)))


@method("canvas", "scale")
def scale(widget: Widget, tag: Any, x: Any, y: Any, x_factor: Any, y_factor: Any) -> None:
    centre, factors = (tcl.distance(x), tcl.distance(y)), (tcl.number(x_factor), tcl.number(y_factor))
    for item in found(widget, tag):
        set_coords(item, tuple(centre[rank & 1] + factors[rank & 1] * (value - centre[rank & 1])
                               for rank, value in enumerate(item.coords)))
        touch(widget, item)


@method("canvas", "delete")
def delete(widget: Widget, *tags: Any) -> None:
    drawing: Drawing = widget.content
    for tag in tags:
        for item in found(widget, tag):
            del drawing.items[item.number]
            drawing.changed.discard(item)
            drawing.bindings.pop(str(item.number), None)
            if drawing.current is item:
                drawing.current = None
            if inner := widget.app.widgets.get(item.options.get("window", "")):
                managers.release(inner)
            restacked(widget)


def restack(widget: Widget, is_above: bool, tag: Any, other: Any = None) -> None:
    drawing: Drawing = widget.content
    moved = found(widget, tag)
    if is_above and other is None:
        for item in moved:
            drawing.items[item.number] = drawing.items.pop(item.number)
    else:
        marks, order, leaving = found(widget, other or "all"), list(drawing.items.values()), set(moved)
        if not marks and other is not None:
            raise TclError(f'tagOrId "{other}" doesn\'t match any items')
        at = order.index(marks[-is_above]) + is_above if marks else 0
        order = [*(item for item in order[:at] if item not in leaving), *moved,
                 *(item for item in order[at:] if item not in leaving)]
        drawing.items = {item.number: item for item in order}
    restacked(widget)


def shown(items: list[Item]) -> list[Item]:
    return [item for item in items if item.options.get("state") != "hidden"]


def searched(widget: Widget, how: str, *words: Any) -> list[Item]:
    app, items = widget.app, found(widget, "all")
    if how in ("all", "withtag"):
        return found(widget, words[0]) if words else items
    if how in ("above", "below"):
        marks = found(widget, words[0])
        at = (items.index(marks[-1]) + 1 if how == "above" else items.index(marks[0]) - 1) if marks else -1
        return items[at:at + 1] if at >= 0 else []
    x, y, *rest = map(tcl.distance, words[:3] if how == "closest" else words)
    if how == "closest":
        return sorted(reversed(shown(items)), key=lambda item: max(sum(rest), shapes.distance_to(app, item, x, y)))[:1]
    area = min(x, rest[0]), min(y, rest[1]), max(x, rest[0]), max(y, rest[1])
    return [item for item in shown(items) if (shapes.overlaps if how == "overlapping" else shapes.is_enclosed)(app, item, area)]


@method("canvas", "addtag")
def add_tag(widget: Widget, tag: Any, *search: Any) -> None:
    for item in searched(widget, *search):
        item.tags = list(dict.fromkeys([*item.tags, tcl.text(tag)]))


@method("canvas", "dtag")
def remove_tag(widget: Widget, tag: Any, removed: Any = None) -> None:
    for item in found(widget, tag):
        item.tags = [other for other in item.tags if other != tcl.text(tag if removed is None else removed)]


@method("canvas", "gettags")
def tags_of(widget: Widget, tag: Any) -> Any:
    for item in found(widget, tag)[:1]:
        return (*item.tags, "current") if item is widget.content.current else tuple(item.tags)
    return None


@method("canvas", "bbox")
def bounds(widget: Widget, *tags: Any) -> Any:
    sides = list(zip(*(shapes.area_of(widget.app, item) for tag in tags for item in shown(found(widget, tag)))))
    return (min(sides[0]), min(sides[1]), max(sides[2]), max(sides[3])) if sides else None


def item_at(widget: Widget, event: Event) -> Optional[Item]:
    x, y, reach = event.x + widget.content.origin[0], event.y + widget.content.origin[1], float(widget.options["closeenough"])
    for item in reversed(shown(found(widget, "all"))):
        if (item.options.get("state") != "disabled" and shapes.may_touch(widget.app, item, (x - reach, y - reach, x + reach, y + reach))
                and shapes.distance_to(widget.app, item, x, y) <= reach):
            return item
    return None


@method("canvas", Hook.BEFORE_BINDINGS)
def tell_items(widget: Widget, event: Event) -> None:
    drawing: Drawing = widget.content

    def tell(told: Event) -> None:
        if item := drawing.current:
            if any(name.startswith("active") for name in item.options):
                restyle(widget, item)
            any(events.fire(drawing.bindings.get(tag), widget, told) for tag in ("all", *item.tags, str(item.number)))

    # An item keeps the pointer while a button is held.
    if event.type in ("Button", "Motion", "Enter", "Leave") and event.state < events.FIRST_BUTTON:
        item = None if event.type == "Leave" else item_at(widget, event)
        if item is not drawing.current:
            tell(event._replace(type="Leave", detail=""))
            drawing.current = item if item and item.number in drawing.items else None
            tell(event._replace(type="Enter", detail=""))
    if event.type in ("Button", "ButtonRelease", "Motion"):
        tell(event)


def region(widget: Widget, axis: int) -> tuple[int, int]:
    """The start and the length of `scrollregion`."""
    sides = [tcl.pixels(side) for side in tcl.items(widget.options["scrollregion"])]
    return (sides[axis], sides[axis + 2] - sides[axis]) if len(sides) == 4 else (0, 0)


@method("canvas", Hook.EXTENT)
def extent(widget: Widget, axis: int) -> tuple[int, int, int]:
    start, total = region(widget, axis)
    size = widget.box[axis + 2] if widget.is_mapped else widget.hook(Hook.SIZE)[axis]
    return widget.content.origin[axis] + widget.inset() - start, size - 2 * widget.inset(), total


@method("canvas", Hook.SCROLL)
def scroll(widget: Widget, axis: int, first: int) -> None:
    _, seen, total = extent(widget, axis)
    if total and tcl.truth(widget.options["confine"]):
        first = max(min(0, total - seen), min(max(0, total - seen), first))
    widget.content.origin[axis] = first + region(widget, axis)[0] - widget.inset()


@method("canvas", Hook.ARRANGED)
def place_windows(widget: Widget) -> layout.Places:
    for axis in (0, 1):
        scroll(widget, axis, extent(widget, axis)[0])
    scrolling.tell_scrollbars(widget)
    x, y = (widget.box[axis] - widget.content.origin[axis] for axis in (0, 1))
    for item in shown(found(widget, "all")) if widget.managed else ():
        if inner := widget.app.widgets.get(item.options.get("window", "")):
            left, top, right, bottom = map(int, shapes.block_area(widget.app, item))
            yield inner, Box(x + left, y + top, right - left, bottom - top)


add_methods("canvas", {
    Hook.CONTENT: lambda _: Drawing(),
    Hook.CONFIGURED: lambda widget, values: None if values else restyle(widget, *found(widget, "all")),
    "bind": lambda widget, tag, *words: events.bind_in(widget.content.bindings.setdefault(tcl.text(tag), {}), *words),
    "canvasx": lambda widget, x: float(tcl.pixels(x) + widget.content.origin[0]),
    "canvasy": lambda widget, y: float(tcl.pixels(y) + widget.content.origin[1]),
    "find": lambda widget, *search: tuple(item.number for item in searched(widget, *search)),
    "itemcget": lambda widget, tag, name: (configure_items(widget, tag, name) or [""])[-1],
    "lower": lambda widget, *tags: restack(widget, False, *tags),
    "raise": lambda widget, *tags: restack(widget, True, *tags),
    "type": lambda widget, tag: "".join(item.kind for item in found(widget, tag)[:1]),
})

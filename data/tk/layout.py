"""Arranges the widgets: sizes are asked for from the inside out, then places are given from the outside in."""
from collections.abc import Iterator
from itertools import accumulate
from typing import Optional

from . import events, grid, screen, sizes, tcl
from .widgets import ARRANGE, Box, Hook, Widget

Places = Iterator[tuple[Widget, Box]]
EMPTY_WINDOW = (200, 200)


def managed_by(master: Widget, manager: str) -> list[Widget]:
    return [widget for widget in master.managed if widget.manager == manager]


def anchored(anchor: str, axis: int, spare: int) -> int:
    """How much of the spare room comes before something that is held by `anchor`."""
    before, after = (("w", "e"), ("n", "s"))[axis]
    sides = "" if anchor == "center" else anchor
    return 0 if before in sides else spare if after in sides else int(spare / 2)


def pack_axis(widget: Widget) -> int:
    return int(widget.placing["side"] in ("top", "bottom"))


def packed_size(packed: list[Widget], axis: int) -> int:
    used = most = 0
    for widget in packed:
        if pack_axis(widget) == axis:
            used += grid.room_for(widget, axis)
        else:
            most = max(most, used + grid.room_for(widget, axis))
    return max(used, most)


def inner_size(master: Widget, axis: int) -> Optional[int]:
    """What the widgets that it arranges need; None if they have no say."""
    if packed := managed_by(master, "pack"):
        return packed_size(packed, axis)
    if managed_by(master, "grid"):
        return sum(grid.natural_sizes(master, axis))
    if master.family == "notebook":
        return master.pixels(("width", "height")[axis]) or max((tab.wanted[axis] for tab in master.managed), default=0)
    return None


def measure(widget: Widget) -> None:
    """Brings `wanted` up to date."""
    for inner in widget.managed:
        if inner.managed or not inner.is_measured:
            measure(inner)
    width = inner_size(widget, 0) if widget.propagates else None
    if width is not None:
        left, top, right, bottom = sizes.borders(widget)
        widget.wanted = (max(width + left + right, sizes.least_size(widget)[0]),
                         (inner_size(widget, 1) or 0) + top + bottom)
    elif not widget.is_measured:
        widget.wanted = widget.hook(Hook.SIZE) or widget.wanted
    widget.wanted = max(1, widget.wanted[0]), max(1, widget.wanted[1])
    widget.is_measured = True


def expansion(packed: list[Widget], axis: int, room: int) -> int:
    """The extra room of the first of these, which shares it with the later ones that expand."""
    least, count = room, 0
    for widget in packed:
        if pack_axis(widget) == axis:
            room -= grid.room_for(widget, axis)
            count += widget.placing["expand"]
        elif count:
            least = min(least, (room - grid.room_for(widget, axis)) // count)
    return max(0, min(least, room // count))


def within(widget: Widget, axis: int, start: int, room: int, fills: bool, anchor: str) -> tuple[int, int]:
    """The start and the size of a widget in its parcel or its cell."""
    before, after = widget.placing[grid.PADS[axis]]
    room -= before + after
    size = room if fills else min(room, grid.room_for(widget, axis) - before - after)
    return start + before + anchored(anchor, axis, room - size), size


def packed_places(master: Widget, inside: Box) -> Places:
    packed = managed_by(master, "pack")
    starts, rooms = list(inside[:2]), list(inside[2:])
    for rank, widget in enumerate(packed):
        along, placing = pack_axis(widget), widget.placing
        size = grid.room_for(widget, along) + (expansion(packed[rank:], along, rooms[along]) if placing["expand"] else 0)
        size = min(size, max(0, rooms[along]))
        parcel_starts, parcel_rooms = starts[:], rooms[:]
        parcel_rooms[along] = size
        rooms[along] -= size
        if placing["side"] in ("top", "left"):
            starts[along] += size
        else:
            parcel_starts[along] += rooms[along]
        (x, width), (y, height) = (within(widget, axis, parcel_starts[axis], parcel_rooms[axis],
                                          placing["fill"] in ("both", "xy"[axis]), placing["anchor"]) for axis in (0, 1))
        yield widget, Box(x, y, width, height)


def gridded_places(master: Widget, inside: Box) -> Places:
    gridded = managed_by(master, "grid")
    for axis in (0, 1) if gridded else ():
        slots = grid.fitted_sizes(master, axis, inside[axis + 2])
        start = inside[axis] + anchored(master.grid_anchor, axis, inside[axis + 2] - sum(slots))
        master.offsets[axis] = list(accumulate(slots, initial=start))

    def place(widget: Widget, axis: int) -> tuple[int, int]:
        first, sticky = widget.placing[grid.STARTS[axis]], widget.placing["sticky"]
        start, end = master.offsets[axis][first], master.offsets[axis][first + widget.placing[grid.SPANS[axis]]]
        return within(widget, axis, start, end - start, all(side in sticky for side in ("we", "ns")[axis]), sticky)

    for widget in gridded:
        (x, width), (y, height) = place(widget, 0), place(widget, 1)
        yield widget, Box(x, y, width, height)


def placed_places(master: Widget, inside: Box) -> Places:
    def place(widget: Widget, axis: int) -> tuple[int, int]:
        placing, position, extent = widget.placing, "xy"[axis], ("width", "height")[axis]
        area = inside if placing["bordermode"] == "inside" else master.box
        exact = placing[position] + area[axis] - master.box[axis] + placing["rel" + position] * area[axis + 2]
        size = widget.wanted[axis] if placing[extent] == placing["rel" + extent] == "" else placing[extent] or 0
        if placing["rel" + extent] != "":
            size += tcl.rounded(exact + placing["rel" + extent] * area[axis + 2]) - tcl.rounded(exact)
        return master.box[axis] + tcl.rounded(exact) - anchored(placing["anchor"], axis, size), size

    for widget in managed_by(master, "place"):
        (x, width), (y, height) = place(widget, 0), place(widget, 1)
        yield widget, Box(x, y, width, height)


def give(widget: Widget, box: Optional[Box]) -> None:
    """Gives a widget its place, or none, then arranges what it holds."""
    is_mapped = box is not None and box.width > 0 and box.height > 0
    if is_mapped != widget.is_mapped:
        widget.is_mapped = is_mapped
        screen.changed.add(widget)
        events.post(widget, "Map" if is_mapped else "Unmap")
        if is_mapped:
            events.post(widget, "Expose")
    if box and is_mapped and box != widget.box:
        widget.box = box
        screen.changed.update((widget, *widget.children))
        origin = widget.parent.box if widget.parent else box
        events.post(widget, "Configure", x=box.x - origin.x, y=box.y - origin.y, width=box.width, height=box.height)
    places: dict[Widget, Box] = {}
    if is_mapped:
        places.update(widget.hook(Hook.ARRANGED) or ())
    if is_mapped and widget.managed:
        left, top, right, bottom = sizes.borders(widget)
        x, y, width, height = widget.box
        inside = Box(x + left, y + top, width - left - right, height - top - bottom)
        for places_of in (packed_places, gridded_places, placed_places):
            places.update(places_of(widget, inside))
        if widget.family == "notebook":
            places[widget.content] = inside
    for inner in widget.managed:
        give(inner, places.get(inner))


def arrange() -> None:
    for window in screen.windows[:]:
        state = window.content
        if window.wanted == (1, 1):
            window.wanted = EMPTY_WINDOW
        measure(window)
        width, height = (min(max(size, least), most)
                         for size, least, most in zip(state.size or window.wanted, state.minsize, state.maxsize))
        is_new = not window.is_mapped
        give(window, Box(0, 0, width, height) if state.state in ("normal", "zoomed") else None)
        if is_new and window.is_mapped:
            events.give_focus(state.focus or window)


ARRANGE.append(arrange)

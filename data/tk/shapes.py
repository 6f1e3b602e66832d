"""The items of a canvas, and the room that they take."""
import math
from typing import Any

from . import fonts, images, kinds, layout, options, tcl
from .app import App

Point = tuple[float, float]
# Left, top, right and bottom.
Area = tuple[float, ...]
ROUND_STEPS = 48
BLOCKS = ("text", "image", "window")


class Item:
    __slots__ = ("number", "kind", "coords", "options", "tags", "is_restyled")

    def __init__(self, number: int, kind: str) -> None:
        self.number, self.kind = number, kind
        self.coords: list[float] = []
        # Only those that were set.
        self.options: options.Values = {}
        self.tags: list[str] = []
        # Since the host last looked, more than its place has changed.
        self.is_restyled = True

    def option(self, name: str) -> Any:
        return self.options[name] if name in self.options else kinds.ITEMS[self.kind].get(name, "")

    def stroke(self) -> float:
        """The width of its line, if it has one."""
        return float(self.option("width")) if self.option("fill" if self.kind == "line" else "outline") else 0


def is_block(item: Item) -> bool:
    return item.kind in BLOCKS


def block_area(app: App, item: Item) -> Area:
    size: tuple[int, ...] = (0, 0)
    if item.kind == "text":
        size = fonts.font_of(app, item.option("font")).extent(tcl.text(item.option("text")), int(float(item.option("width"))))
    elif image := images.shown_by(app, item.option("image")):
        size = image.width, image.height
    elif widget := app.widgets.get(item.option("window")):
        layout.measure(widget)
        size = int(float(item.option("width"))) or widget.wanted[0], int(item.option("height")) or widget.wanted[1]
    x, y = (tcl.rounded(item.coords[axis]) - layout.anchored(item.option("anchor"), axis, size[axis]) for axis in (0, 1))
    return x, y, x + size[0], y + size[1]


def outline_of(app: App, item: Item) -> list[Point]:
    """The corners of its shape. A round one has many."""
    if item.kind in ("line", "polygon"):
        return list(zip(item.coords[::2], item.coords[1::2]))
    left, top, right, bottom = block_area(app, item) if is_block(item) else item.coords
    if item.kind not in ("oval", "arc"):
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    start, extent = (float(item.option("start")), float(item.option("extent"))) if item.kind == "arc" else (0, 360)
    x, y = (left + right) / 2, (top + bottom) / 2
    angles = (math.radians(start + extent * step / ROUND_STEPS) for step in range(ROUND_STEPS + 1))
    points = [(x + (right - x) * math.cos(angle), y - (bottom - y) * math.sin(angle)) for angle in angles]
    return [*points, (x, y)] if item.option("style") == "pieslice" else points


def area_of(app: App, item: Item) -> Area:
    """As `bbox` gives it, with the margins that Tk adds."""
    if is_block(item):
        left, top, right, bottom = block_area(app, item)
        return (left - 1, top, right + 1, bottom) if item.kind == "text" else (left, top, right, bottom)
    if item.kind in ("rectangle", "oval"):
        margin = int(item.stroke() + 1) // 2
        left, top, right, bottom = map(tcl.rounded, item.coords)
        return left - margin, top - margin, max(right, left + 1) + margin, max(bottom, top + 1) + margin
    xs, ys = zip(*outline_of(app, item) or [(0, 0)])
    margin = 1 + (int(max(1, item.stroke()) + 0.5) if item.kind == "line" else int(item.stroke() + 1) // 2)
    return (tcl.rounded(min(xs)) - margin, tcl.rounded(min(ys)) - margin,
            tcl.rounded(max(xs)) + margin, tcl.rounded(max(ys)) + margin)


def edges_of(item: Item, points: list[Point]) -> list[tuple[Point, Point]]:
    is_open = item.kind == "line" or item.option("style") == "arc"
    return list(zip(points, points[1:] if is_open else points[1:] + points[:1]))


def is_filled_at(item: Item, points: list[Point], x: float, y: float) -> bool:
    is_solid = is_block(item) or item.kind == "polygon" or item.option("fill") or not item.option("outline")
    if not is_solid or item.kind == "line" or item.option("style") == "arc":
        return False
    return sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
               for (x1, y1), (x2, y2) in edges_of(item, points)) % 2 == 1


def distance_to(app: App, item: Item, x: float, y: float) -> float:
    points = outline_of(app, item)
    if is_filled_at(item, points, x, y):
        return 0
    least = math.inf
    for (x1, y1), (x2, y2) in edges_of(item, points):
        along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 or 1)
        along = max(0, min(1, along))
        least = min(least, math.hypot(x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y))
    return max(0, least - item.stroke() / 2)


def crosses(start: Point, end: Point, area: Area) -> bool:
    enters, leaves = 0.0, 1.0
    for axis in (0, 1):
        length = end[axis] - start[axis]
        if length:
            first, last = sorted((area[side] - start[axis]) / length for side in (axis, axis + 2))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not area[axis] < start[axis] < area[axis + 2]:
            return False
    return enters < leaves


def may_touch(app: App, item: Item, area: Area) -> bool:
    left, top, right, bottom = area_of(app, item)
    return left <= area[2] and right >= area[0] and top <= area[3] and bottom >= area[1]


def overlaps(app: App, item: Item, area: Area) -> bool:
    if not may_touch(app, item, area):
        return False
    points, half = outline_of(app, item), item.stroke() / 2
    wider = (area[0] - half, area[1] - half, area[2] + half, area[3] + half)
    return (any(crosses(start, end, wider) for start, end in edges_of(item, points))
            or is_filled_at(item, points, (area[0] + area[2]) / 2, (area[1] + area[3]) / 2))


def is_enclosed(app: App, item: Item, area: Area) -> bool:
    half = item.stroke() / 2
    return all(area[0] <= x - half and x + half <= area[2] and area[1] <= y - half and y + half <= area[3]
               for x, y in outline_of(app, item))

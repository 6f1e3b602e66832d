"""Finds the grid that a window shows, as its user sees it: by where things are."""
from collections import Counter
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, NamedTuple, Optional

if TYPE_CHECKING:
    from tk.player import Thing
    from tk.widgets import Box
else:
    from _tkinter.player import Thing
    from _tkinter.widgets import Box

FIELDS = ("entry", "spinbox", "combobox", "text")
WIDGETS = (*FIELDS, "button", "label", "menubutton", "checkbutton", "canvas")
SHAPES = ("canvas rectangle", "canvas oval", "canvas polygon")
# In pixels.
SLACK, SMALLEST = 4, 8


class Cell(NamedTuple):
    # The widget or the shape. For a cell between lines, its canvas with the cell's box.
    thing: Thing
    # What is written on top of it, or empty if that is none of the game's symbols.
    symbol: str = ""


Grid = list[list[Cell]]


def middle(box: Box) -> tuple[int, int]:
    return box.x + box.width // 2, box.y + box.height // 2


def rows_of(things: list[Thing]) -> list[list[Thing]]:
    rows: list[list[Thing]] = []
    # Of those that lie on one another, the highest stays.
    for thing in sorted({middle(thing.box): thing for thing in things}.values(), key=lambda each: middle(each.box)[1]):
        if not rows or middle(thing.box)[1] - middle(rows[-1][0].box)[1] > max(SLACK, rows[-1][0].box.height // 3):
            rows.append([])
        rows[-1].append(thing)
    return [sorted(row, key=lambda thing: thing.box.x) for row in rows]


def in_columns(things: list[Thing]) -> list[Thing]:
    """Leaves out what stands beside a grid."""
    places = Counter(middle(thing.box)[0] for thing in things)
    heights = {x: sum(places[near] for near in range(x - SLACK, x + SLACK + 1)) for x in places}
    return [thing for thing in things if heights[middle(thing.box)[0]] * 2 > max(heights.values())]


def tables_of(things: list[Thing]) -> Iterator[list[list[Thing]]]:
    for rows in (rows_of(things), rows_of(in_columns(things))):
        for width in {len(row) for row in rows}:
            yield [row for row in rows if len(row) == width]


def between_lines(canvas: Thing, things: list[Thing]) -> list[Thing]:
    """The cells that evenly spaced lines mark out, be the border drawn or not."""
    boxes = [thing.box for thing in things if thing.kind == "canvas line" and thing.widget is canvas.widget]
    uprights = [box for box in boxes if box.width * 4 < box.height]
    flats = [box for box in boxes if box.height * 4 < box.width]
    edges = []
    for axis, lines, across in ((0, uprights, flats), (1, flats, uprights)):
        places = sorted({middle(box)[axis] for box in lines})
        if len(places) < 2 or not across:
            return []
        step = (places[-1] - places[0]) / (len(places) - 1)
        start = max(min(box[axis] for box in across), canvas.box[axis])
        end = min(max(box[axis] + box[axis + 2] for box in across), canvas.box[axis] + canvas.box[axis + 2])
        first = places[0] - step * int((places[0] - start) / step + 0.25)
        edges.append([(round(first + rank * step), round(step)) for rank in range(int((end - first) / step + 0.25))])
    return [canvas._replace(kind="canvas cell", box=Box(x, y, width, height))
            for x, width in edges[0] for y, height in edges[1]]


def candidates(things: list[Thing], symbols: Collection[str]) -> Iterator[list[Thing]]:
    """The groups of things, in one window, that may be its cells."""
    widgets = [thing for thing in things if thing.kind in WIDGETS]
    others = Counter(thing.text.strip() for thing in widgets if thing.text.strip() not in symbols)
    # An empty cell may show a dot, a dash or anything else, but so do several others.
    yield [thing for thing in widgets if others[thing.text.strip()] != 1 or not thing.text.strip().isalnum()
           if len(thing.text.strip()) <= 4]
    yield [thing for thing in widgets if thing.text.strip() in (*symbols, "")]
    for canvas in (thing for thing in things if thing.kind == "canvas"):
        shapes = [thing for thing in things if thing.kind in SHAPES and thing.widget is canvas.widget]
        for width in {thing.box.width for thing in shapes if thing.box.width >= SMALLEST}:
            yield [thing for thing in shapes if abs(thing.box.width - width) <= SLACK]
        yield between_lines(canvas, things)


def read(thing: Thing, written: list[Thing], symbols: Collection[str]) -> Cell:
    text = thing.text
    if thing.kind.startswith("canvas"):
        text = next((each.text for each in reversed(written) if thing.box.holds(*middle(each.box))), "")
    return Cell(thing, text.strip() if text.strip() in symbols else "")


def find_grid(things: list[Thing], symbols: Collection[str], shapes: Collection[tuple[int, int]]) -> Optional[Grid]:
    """The largest grid of the foremost window that has one. It has one of those `shapes`, or is a square."""
    for window in reversed([thing.widget for thing in things if thing.kind == "toplevel"]):
        own = [thing for thing in things if thing.widget.window is window]
        tables = [table for group in candidates(own, symbols) for table in tables_of(group)
                  if (len(table), len(table[0])) in shapes or len(table) == len(table[0]) > 2]
        if tables:
            written = [thing for thing in own if thing.kind == "canvas text" and len(thing.text.strip()) <= 4]
            return [[read(thing, written, symbols) for thing in row] for row in max(tables, key=len)]
    return None


def symbols_of(grid: Grid) -> list[list[str]]:
    return [[cell.symbol for cell in row] for row in grid]

"""Finds the variables that can be laid over a board, whatever they are called, and follows them.

A layer gives a value to some pairs of numbers. What a pair means is for each game to say.
"""
from collections import deque
from typing import Any, Optional

Pair = tuple[int, int]
Cells = dict[Pair, str]
# A layer's rank, a pair, and its new value; None when it leaves the layer.
Write = tuple[int, int, int, Optional[str]]

SEQUENCES = (list, tuple)
COLLECTIONS = (list, tuple, set, frozenset, deque)


def is_pair(value: Any) -> bool:
    return isinstance(value, SEQUENCES) and len(value) == 2 and type(value[0]) is type(value[1]) is int


def pair_in(item: Any) -> Optional[Pair]:
    """The position in `(x, y)`, `((x, y), route)`, `(distance, (x, y))` or `(x, y, route)`."""
    if isinstance(item, SEQUENCES):
        for part in (item, *item[:4], item[:2]):
            if is_pair(part):
                return part[0], part[1]
    return None


def text_of(value: Any) -> str:
    return str.__str__(value)[:12] if isinstance(value, str) else repr(value)[:12]


def is_table(value: Any, side: int) -> bool:
    """True for rows of values, even unfinished. Tuples of another width than `side` are records."""
    if not isinstance(value, SEQUENCES) or not 0 < len(value) <= side + 2:
        return False
    return all(isinstance(row, list) and len(row) <= side + 2 for row in value) or all(
        isinstance(row, tuple) and all(isinstance(cell, str) for cell in row) for row in value)


def shapes_of(value: Any, side: int) -> dict[str, Cells]:
    """Each way to lay `value` over a board whose longer side is `side`."""
    if isinstance(value, dict):
        keyed = value and all(map(is_pair, value))
        return {"keys": {key: text_of(item) for key, item in value.items()}} if keyed else {}
    shapes = {}
    if is_table(value, side):
        shapes["table"] = {(r, c): text_of(cell) for r, row in enumerate(value) for c, cell in enumerate(row)}
    if not isinstance(value, COLLECTIONS) or not value:
        return shapes
    if isinstance(value, list) and len(value) <= side + 2 and all(type(item) in (int, float) for item in value):
        shapes["row"] = {(0, index): repr(item) for index, item in enumerate(value)}
    elif not (shapes and all(isinstance(row, list) and len(row) > 2 and type(row[2]) is int for row in value)):
        pairs = [pair_in(item) for item in value]
        if None not in pairs:
            shapes["cells"] = {pair: "" for pair in pairs if pair}
    return shapes


class Layer:
    def __init__(self, rank: int, name: str, shape: str) -> None:
        self.rank, self.name, self.shape = rank, name, shape
        self.value: Any = None
        self.cells: Cells = {}

    def become(self, value: object, cells: Cells) -> list[Write]:
        old, self.value, self.cells = self.cells, value, cells
        gone: list[Write] = [(self.rank, *pair, None) for pair in old if pair not in cells]
        return gone + [(self.rank, *pair, text) for pair, text in cells.items() if old.get(pair) != text]

    def pair_of(self, container: Any, key: Any) -> Optional[Pair]:
        """The pair that `container[key]` stands for, if it is in this layer."""
        if container is self.value and self.shape == "keys" and is_pair(key):
            return key[0], key[1]
        if type(key) is int and self.value is not None and self.shape in ("table", "row"):
            for index, row in enumerate(self.value if self.shape == "table" else [self.value]):
                if row is container and row:
                    return index, key % len(row)
        return None


class Layers:
    """The layers of one recording. The first is the board, and stays empty if there is none."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.by_key: dict[tuple[str, str, str], Layer] = {}

    def named(self, owner: str, name: str, shape: str) -> Layer:
        return self.by_key.setdefault((owner, name, shape), Layer(len(self.by_key), name, shape))

    def update(self, owner: str, name: str, value: object) -> list[Write]:
        """What changed in the variable `name` of the function `owner`."""
        shapes = shapes_of(value, self.side)
        # A list that is handed to another function stays one layer, under its first name.
        holders = [layer for layer in self.by_key.values() if layer.value is value]
        writes = [write for layer in holders for write in layer.become(value, shapes.pop(layer.shape, {}))]
        for shape, cells in shapes.items():
            writes += self.named(owner, name, shape).become(value, cells)
        return writes

    def count_call(self, name: str, arguments: list[object]) -> list[Write]:
        """Counts a call on a position, given as two numbers or as one pair."""
        numbers = [argument for argument in arguments if type(argument) is int]
        pair = pair_in([argument for argument in arguments if is_pair(argument)]) or pair_in(numbers)
        if pair is None:
            return []
        layer = self.named("", f"{name}()", "calls")
        layer.cells[pair] = str(int(layer.cells.get(pair, "0")) + 1)
        return [(layer.rank, *pair, layer.cells[pair])]

    def touched(self, container: object, key: object) -> list[tuple[Layer, Pair]]:
        pairs = ((layer, layer.pair_of(container, key)) for layer in self.by_key.values())
        return [(layer, pair) for layer, pair in pairs if pair]

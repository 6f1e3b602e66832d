"""Notices which cells ordinary code reads and writes, without changing what that code does."""
import ast
import builtins
from collections.abc import Iterator
from typing import Any

# Since they were last taken: each `container[key]` read or written, and the board's cells used.
subscripts: list[tuple[object, object, bool]] = []
used: list[tuple[int, int]] = []
is_on = False


class Text(str):
    """A cell's text, which remembers its place through copies and transpositions."""

    place: tuple[int, int]

    def use(self) -> None:
        if is_on:
            used.append(self.place)

    def __eq__(self, other: object) -> bool:
        for text in (self, other):
            if isinstance(text, Text):
                text.use()
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        self.use()
        return str.__hash__(self)

    def __len__(self) -> int:
        self.use()
        return str.__len__(self)

    def __int__(self) -> int:
        self.use()
        return int(str.__str__(self))

    def __iter__(self) -> Iterator[str]:
        self.use()
        return str.__iter__(self)

    def __add__(self, other: str) -> str:
        self.use()
        return str.__add__(self, other)

    def __radd__(self, other: str) -> str:
        self.use()
        return other + str.__str__(self)

    def __deepcopy__(self, _: object) -> "Text":
        return self


# Python's error messages name the type.
Text.__name__ = Text.__qualname__ = "str"


def placed(row: Any, index: int) -> Any:
    """A copy of a board's row, whose texts know their place."""
    cells = [Text(cell) if isinstance(cell, str) else cell for cell in row]
    for column, cell in enumerate(cells):
        if isinstance(cell, Text):
            cell.place = (index, column)
    return type(row)(cells)


class Subscript:
    """Stands for `container` in `container[key]`."""

    __slots__ = ("container",)

    def __init__(self, container: Any) -> None:
        self.container = container

    def __getitem__(self, key: object) -> object:
        value = self.container[key]
        if is_on:
            subscripts.append((self.container, key, False))
        return value

    def __setitem__(self, key: object, value: object) -> None:
        self.container[key] = value
        if is_on:
            subscripts.append((self.container, key, True))


def plain(value: object) -> object:
    """What `type` is given, since `type(cell) == str` must stay true."""
    return str.__str__(value) if isinstance(value, Text) else value


def joined(texts: Any) -> Any:
    """What `join` is given, since it reads texts without asking them anything."""
    if isinstance(texts, (list, tuple)):
        for text in texts:
            if isinstance(text, Text):
                text.use()
    return texts


def through(helper: Any, node: ast.expr) -> ast.expr:
    name = f"__marelle_{helper.__name__}__"
    vars(builtins)[name] = helper
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(name, ast.Load()), node), [node], []), node)


def rewrite(tree: ast.Module) -> ast.Module:
    """Has `tree` go through the three helpers above."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Del):
            node.value = through(Subscript, node.value)
        elif isinstance(node, ast.Call) and len(node.args) == 1 and not isinstance(node.args[0], ast.Starred):
            if isinstance(node.func, ast.Name) and node.func.id == "type":
                node.args[0] = through(plain, node.args[0])
            elif isinstance(node.func, ast.Attribute) and node.func.attr == "join":
                node.args[0] = through(joined, node.args[0])
    return tree

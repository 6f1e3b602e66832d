"""Writes a value for a pupil to read: as Python does, but an object shows its attributes and not its address."""
import re
import reprlib
from collections import deque
from types import FunctionType, MethodType, ModuleType
from typing import Any

from harness.imports import is_pythons

LONGEST_VALUE = 120
LONGEST_ARGUMENT = 24
LARGEST = 2000
MOST_ITEMS = 12
CONTAINERS = (list, tuple, set, frozenset, dict, deque)
UNSHOWN = (FunctionType, ModuleType, type)
PLAIN = (int, float, str, type(None), MethodType, *CONTAINERS, *UNSHOWN)


def is_large(value: object) -> bool:
    return isinstance(value, (str, *CONTAINERS)) and len(value) > LARGEST


def attributes_of(value: object) -> dict[str, object]:
    """Those of an object whose class is not one of Python's; none for any other value."""
    kind = type(value)
    if isinstance(value, PLAIN) or is_pythons(kind.__module__.partition(".")[0]):
        return {}
    slots = [name for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]
    return {name: getattr(value, name) for name in slots} | getattr(value, "__dict__", {})


def opened(value: Any, depth: int) -> str:
    """`value`, with the attributes of its objects down to that `depth`."""
    kind: Any = type(value)
    if kind.__repr__ is object.__repr__:
        attributes = attributes_of(value).items() if depth else ()
        inside = ", ".join(f"{name}={opened(part, depth - 1)}" for name, part in attributes)
        return f"{kind.__name__}({inside if depth else '…'})"
    source = reprlib.repr(value) if is_large(value) else repr(value)
    if " object at 0x" not in source:
        return source
    if depth and kind in (list, tuple, deque):
        items = [opened(item, depth) for item in list(value)[:MOST_ITEMS]]
        brackets = {list: "[{}]", tuple: "({})", deque: "deque([{}])"}[kind]
        return brackets.format(", ".join(items + ["…"] * (len(value) > MOST_ITEMS)))
    return re.sub(r"<(?:[\w<>]+\.)*(\w+) object at 0x\w+>", r"\1(…)", source)


def source_of(value: object) -> str:
    try:
        return opened(value, 1)
    except Exception:
        # An object that is still being built may not be able to show itself.
        return f"{type(value).__name__}(…)"


def shortened(source: str, longest: int = LONGEST_VALUE) -> str:
    return source if len(source) <= longest else source[:longest] + "…"


def briefly(name: str, value: object) -> str:
    """An argument in the stack of calls: its value, an object's first attribute, or its `name` if it is long."""
    if isinstance(value, CONTAINERS) and len(value) > LONGEST_ARGUMENT:
        return name
    attributes = attributes_of(value)
    first = source_of(next(iter(attributes.values()), None))
    source = f"{type(value).__name__}({first}, …)" if attributes else source_of(value)
    return source if len(source) <= LONGEST_ARGUMENT else name

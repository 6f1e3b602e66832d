"""Python's values in the JSON that the engine reads and writes.

What JSON lacks is an object of one key: `tuple`, `set`, `dict` (its pairs) or `number` (as text).
Anything else is only described, by `repr` and `truth`, so no `__eq__` of a pupil's is ever asked.
"""
import json
import math
from collections import deque
from typing import Any

MOST_PARTS = 100_000
DEEPEST = 60
LONGEST_TEXT = 100_000
# What starts a described value in the text of `json.dumps`.
DESCRIPTION = '{"repr": '
# Most parts of most values are among these, which are their own encoding.
USUAL_CELLS = frozenset([*range(-1, 100), *map(chr, range(128)), ""])
SEQUENCES = (list, tuple, deque, set, frozenset)


class TooLarge(Exception):
    """The value has more parts than the engine takes."""


def valid_text(text: str) -> str:
    """`text` without the lone surrogates that UTF-8 cannot carry."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def described(value: Any, depth: int = 0) -> str:
    """A short text for `value`. An object shows its attributes, and not its changing address."""
    import reprlib

    shortener = reprlib.Repr()
    shortener.maxother = 200
    kind: Any = type(value)
    if kind.__repr__ is object.__repr__ and depth < 4:
        fields = list(getattr(value, "__dict__", {}).items())[:8]
        return f"<{kind.__name__}" + "".join(f" {key}={described(part, depth + 1)}" for key, part in fields) + ">"
    try:
        text = shortener.repr(value)
    except ValueError:
        text = "<"
    return f"<{kind.__name__}>" if text.startswith("<") else valid_text(text)


def encode_number(value: Any) -> Any:
    if isinstance(value, int):
        if value.bit_length() > 14_000:
            raise TooLarge
        return int(value) if abs(value) < 2**53 else {"number": int.__repr__(value)}
    return float(value) if math.isfinite(value) else {"number": repr(float(value))}


def encode_part(value: Any, room: list[int], depth: int) -> Any:
    if value is None or value is True or value is False:
        return value
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise TooLarge
        return valid_text(value)
    if isinstance(value, (int, float)):
        return encode_number(value)
    if isinstance(value, (*SEQUENCES, dict)):
        room[0] -= len(value)
        if room[0] < 0 or depth > DEEPEST:
            raise TooLarge
        if isinstance(value, dict):
            return {"dict": [[encode_part(part, room, depth + 1) for part in pair] for pair in value.items()]}
        items = [item if type(item) in (int, str) and item in USUAL_CELLS else encode_part(item, room, depth + 1)
                 for item in value]
        if isinstance(value, (set, frozenset)):
            return {"set": sorted(items, key=repr)}
        return {"tuple": items} if isinstance(value, tuple) else items
    if type(value).__module__ == "numpy":
        return encode_part(value.tolist(), room, depth)
    if type(value).__module__ in ("fractions", "decimal"):
        return encode_number(float(value))
    return {"repr": described(value), "truth": bool(value)}


def encode(value: Any) -> Any:
    """`value` as the engine reads it. One that is too large is only described."""
    try:
        return encode_part(value, [MOST_PARTS], 0)
    except TooLarge:
        return {"repr": described(value), "truth": bool(value)}


def is_plain(encoded: Any) -> bool:
    """True if `encoded` holds the whole value, and no mere description."""
    return DESCRIPTION not in json.dumps(encoded)


class Described:
    """Stands for an object of which only the description came through."""

    def __init__(self, text: str, truth: bool) -> None:
        self.text, self.truth = text, truth

    def __repr__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return self.truth


def hashable(value: Any) -> Any:
    return frozenset(value) if isinstance(value, set) else value


def decode_object(form: dict[str, Any]) -> Any:
    if "tuple" in form:
        return tuple(form["tuple"])
    if "set" in form:
        return set(map(hashable, form["set"]))
    if "dict" in form:
        return {hashable(key): value for key, value in form["dict"]}
    if "number" in form:
        return int(form["number"]) if form["number"][-1].isdigit() else float(form["number"])
    return Described(form["repr"], form["truth"])


def decode(text: str) -> Any:
    """The value whose encoding is the JSON `text`."""
    return json.loads(text, object_hook=decode_object)

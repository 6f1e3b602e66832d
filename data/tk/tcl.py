"""Tcl's values. Each is a text, which may be read as a number, a truth or a list."""
import re
from collections.abc import Iterable, Sequence
from typing import Any

PIXELS_PER_UNIT = {"": 1, "c": 96 / 2.54, "i": 96, "m": 96 / 25.4, "p": 96 / 72}
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
WORD = re.compile(r'"((?:[^"\\]|\\.)*)"|((?:[^\s\\]|\\.?)+)', re.DOTALL | re.ASCII)


class TclError(Exception):
    """What real Tk raises for the same mistake, in the same words."""


TclError.__module__ = "_tkinter"


def kept(value: Any) -> Any:
    """`value` as it comes back from Tcl."""
    if isinstance(value, (tuple, list)):
        return tuple(map(kept, value))
    if isinstance(value, bool):
        return int(value)
    return value if isinstance(value, (str, int, float, bytes)) else str(value)


def text(value: Any) -> str:
    if isinstance(value, (tuple, list)):
        return " ".join(quoted(text(item)) for item in value)
    return value.decode("latin-1") if isinstance(value, bytes) else str(kept(value))


def quoted(word: str) -> str:
    if word and not re.search(r'[\s{}\[\]$;"\\]', word, re.ASCII):
        return word
    if "\\" not in word and closing_brace("{" + word + "}", 0) == len(word) + 1:
        return "{" + word + "}"
    return re.sub(r'[ {}\[\]$;"\\]', r"\\\g<0>", word).replace("\n", "\\n")


def closing_brace(source: str, start: int) -> int:
    depth = 0
    for found in re.compile(r"\\.|[{}]").finditer(source, start):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if depth == 0:
            return found.start()
    return -1


def items(value: Any) -> tuple[Any, ...]:
    if isinstance(value, (tuple, list)):
        return tuple(value)
    source, at = text(value), 0
    words = []
    while found := WORD.search(source, at):
        if found[0][0] == "{":
            at = closing_brace(source, found.start()) + 1
            if at == 0:
                raise TclError("unmatched open brace in list")
            words.append(source[found.start() + 1:at - 1])
        else:
            word, at = found[2] or found[1], found.end()
            words.append(re.sub(r"(?s)\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), word))
    return tuple(words)


def integer(value: Any) -> int:
    try:
        return int(value if isinstance(value, int) else text(value))
    except ValueError:
        raise TclError(f'expected integer but got "{text(value)}"') from None


def number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        raise TclError(f'expected floating-point number but got "{text(value)}"') from None


def truth(value: Any) -> bool:
    word = text(value).lower()
    meanings = {meaning for name, meaning in TRUTHS.items() if name.startswith(word)}
    try:
        return meanings.pop() if len(meanings) == 1 else float(word) != 0
    except ValueError:
        raise TclError(f'expected boolean value but got "{text(value)}"') from None


def distance(value: Any) -> float:
    """In pixels, from a number that may have a unit."""
    try:
        return float(value)
    except (TypeError, ValueError):
        word = text(value).strip()
    try:
        return float(word[:-1]) * PIXELS_PER_UNIT[word[-1:]]
    except (KeyError, ValueError):
        raise TclError(f'bad screen distance "{text(value)}"') from None


def rounded(value: float) -> int:
    return int(value + 0.5) if value >= 0 else int(value - 0.5)


def pixels(value: Any) -> int:
    return value if isinstance(value, int) else rounded(distance(value))


def starting_with(word: str, names: Iterable[str]) -> list[str]:
    """Tk takes the start of a word for the word."""
    close = [name for name in names if name.startswith(word)]
    return [word] if word in close else close


def choice(value: Any, names: Sequence[str], what: str) -> str:
    word = text(value)
    close = starting_with(word, names)
    if len(close) == 1:
        return close[0]
    listed = ", ".join(names[:-1]) + ("," if len(names) > 2 else "") + " or " + names[-1]
    raise TclError(f'{"ambiguous" if close else "bad"} {what} "{word}": must be {listed}')


def pairs(words: Sequence[Any]) -> dict[str, Any]:
    """From `-name value…` to the values by name."""
    if len(words) % 2:
        raise TclError(f'value for "{text(words[-1])}" missing')
    return {str(name).removeprefix("-"): value for name, value in zip(words[::2], words[1::2])}


def unpaired(values: dict[str, Any]) -> tuple[Any, ...]:
    return tuple(word for name, value in values.items() for word in ("-" + name, value))

"""Events, the bindings that they match, and the focus."""
import functools
import re
from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple, Optional

from . import keys, screen, tcl
from .app import App, command
from .tcl import TclError
from .widgets import Hook, Widget

TYPES = {"Key": 2, "KeyRelease": 3, "Button": 4, "ButtonRelease": 5, "Motion": 6, "Enter": 7, "Leave": 8, "FocusIn": 9,
         "FocusOut": 10, "Expose": 12, "Visibility": 15, "Destroy": 17, "Unmap": 18, "Map": 19, "Configure": 22,
         "Activate": 36, "Deactivate": 37, "MouseWheel": 38}
VIRTUAL = 35
SHIFT, CONTROL, ALT, FIRST_BUTTON = 1, 4, 8, 256
MODIFIERS = {"Shift": SHIFT, "Lock": 2, "Control": CONTROL, "Any": 0,
             **dict.fromkeys(("Alt", "Meta", "Command", "Mod1", "M1"), ALT), "Option": 16, "Mod2": 16,
             **{f"{name}{rank + 1}": FIRST_BUTTON << rank for rank in range(5) for name in ("Button", "B")}}
REPEATS = {"Double": 2, "Triple": 3, "Quadruple": 4}
SCRIPT = re.compile(r'if \{"\[(\S+) ([^\]]*)\]" == "break"\} break')


class Event(NamedTuple):
    # One of `TYPES`, or a virtual event with its brackets.
    type: str
    # A key's name, or a button's number.
    detail: str = ""
    state: int = 0
    repeats: int = 1
    # From the widget's corner.
    x: int = 0
    y: int = 0
    width: Any = "??"
    height: Any = "??"
    delta: int = 0
    # What a key does to a field, if the host knows: the start and the end of what it replaces, and the new text.
    edit: Optional[tuple[int, int, str]] = None

    def character(self) -> str:
        character = keys.character_of(self.detail) if self.type.startswith("Key") else "??"
        return chr(ord(character) & 31) if self.state & CONTROL and character.isalpha() else character


class Pattern(NamedTuple):
    type: str
    detail: str = ""
    state: int = 0
    repeats: int = 1

    def matches(self, event: Event) -> bool:
        return (self.type == event.type and self.detail in ("", event.detail)
                and self.state & event.state == self.state and self.repeats <= event.repeats)

    def __str__(self) -> str:
        if self.type == "Key" and len(self.detail) == 1 and not self.state:
            return self.detail
        held = {bit: name for name, bit in MODIFIERS.items() if bit & self.state and name[0] not in "MO" and name != "Command"}
        words = [*(name for name, count in REPEATS.items() if count == self.repeats), *held.values(), self.type, self.detail]
        return self.type if self.type[0] == "<" else f"<{'-'.join(filter(None, words))}>"


Bindings = dict[tuple[Pattern, ...], str]
# The last keys and buttons, for bindings to several in a row.
pressed: deque[Event] = deque(maxlen=16)


def pattern_of(source: str) -> Pattern:
    if len(source) == 1:
        return Pattern("Key", keys.name_of(source))
    if source.startswith("<<"):
        return Pattern(source)
    words = source[1:-1].replace("-", " ").split()
    state, repeats = 0, 1
    while len(words) > 1 and (words[0] in MODIFIERS or words[0] in REPEATS):
        state, repeats = state | MODIFIERS.get(words[0], 0), REPEATS.get(words[0], repeats)
        del words[0]
    if not words:
        raise TclError("no event type or button # or keysym")
    kind = words.pop(0).removesuffix("Press") if words[0].removesuffix("Press") in TYPES else ""
    detail = words[0] if words else ""
    if detail in tuple("12345") and not kind.startswith("Key"):
        if kind and not kind.startswith("Button"):
            raise TclError(f'specified button "{detail}" for non-button event')
        kind = kind or "Button"
    elif detail and not keys.is_key(detail):
        raise TclError(f'bad event type or keysym "{detail}"')
    elif detail and kind and not kind.startswith("Key"):
        raise TclError(f'specified keysym "{detail}" for non-key event')
    if words[1:]:
        raise TclError("extra characters after detail in binding")
    return Pattern(kind or "Key", detail, state, repeats)


def patterns_of(sequence: Any) -> tuple[Pattern, ...]:
    parts = re.findall(r"<<[^>]+>>|<[^>]*>|\S", tcl.text(sequence))
    if "<" in parts or not parts:
        raise TclError('missing ">" in binding' if parts else "no events specified in binding")
    return tuple(map(pattern_of, parts))


def bind_in(bindings: Bindings, sequence: Any = None, script: Optional[str] = None) -> Any:
    """Lists, reads, sets, adds to or removes the bindings of one tag."""
    if sequence is None:
        return tuple("".join(map(str, patterns)) for patterns in reversed(bindings))
    patterns = patterns_of(sequence)
    if script is None:
        return bindings.get(patterns, "")
    if script.strip():
        bindings[patterns] = bindings.get(patterns, "") + "\n" + script[1:] if script[0] == "+" else script
    else:
        bindings.pop(patterns, None)
    return None


@command("bind")
def bind(app: App, tag: Any, *words: Any) -> Any:
    if str(tag).startswith("."):
        app.widget(tag)
    return bind_in(app.bindings.setdefault(str(tag), {}), *words)


@command("bindtags")
def bind_tags(app: App, path: Any, tags: Any = None) -> Any:
    if tags is not None:
        app.widget(path).tags = tuple(map(str, tcl.items(tags)))
    return app.widget(path).tags


def fields_of(widget: Widget, event: Event) -> dict[str, Any]:
    is_key, origin = event.type.startswith("Key"), widget.window.content.position
    return {
        "#": next(screen.serials), "b": event.detail if event.type.startswith("Button") else "??",
        "h": event.height, "w": event.width, "s": event.state, "t": int(screen.host.now() * 1000),
        "k": keys.code_of(event.detail) if is_key else "??", "K": event.detail if is_key else "??",
        "N": ord(keys.character_of(event.detail) or "\0") if is_key else "??", "A": event.character(),
        "x": event.x, "y": event.y, "X": origin[0] + widget.box.x + event.x, "Y": origin[1] + widget.box.y + event.y,
        "E": 0, "W": widget.path, "T": TYPES.get(event.type, VIRTUAL), "D": event.delta,
    }


def substituted(words: Iterable[Any], fields: dict[str, Any]) -> list[Any]:
    return [fields.get(word[1:], "??") if str(word).startswith("%") else word for word in words]


def fire(bindings: Optional[Bindings], widget: Widget, event: Event) -> bool:
    """Runs the binding that fits the event best. True if it says `break`."""
    matching = [patterns for patterns in bindings or () if patterns[-1].matches(event) and len(patterns) <= len(pressed) + 1
                and all(pattern.matches(past) for pattern, past in zip(patterns[-2::-1], reversed(pressed)))]
    if not bindings or not matching:
        return False
    best = max(reversed(matching), key=lambda patterns: (
        bool(patterns[-1].detail), len(patterns), patterns[-1].repeats, bin(patterns[-1].state).count("1")))
    for line in filter(None, bindings[best].splitlines()):
        found = SCRIPT.fullmatch(line)
        script, words = (found[1], found[2].split()) if found else (line, [])
        if line == "break" or widget.app.run(script, *substituted(words, fields_of(widget, event))) == "break":
            return True
    return False


def send(widget: Widget, event: Event) -> None:
    if widget.exists():
        widget.hook(Hook.BEFORE_BINDINGS, event)
    for tag in widget.tags:
        if not widget.exists() or fire(widget.app.bindings.get(tag), widget, event):
            break
        if tag == widget.class_name and widget.exists():
            widget.hook(Hook.EVENT, event)
    if event.type in ("Key", "Button"):
        pressed.append(event)


def post(widget: Widget, kind: str, **fields: Any) -> None:
    screen.queue.append(lambda: send(widget, Event(kind, **fields)))


@command("event generate")
def generate(app: App, path: Any, sequence: Any, *words: Any) -> None:
    widget, given = app.widget(path), tcl.pairs(words)
    pattern = patterns_of(sequence)[0]
    if pattern.type in ("<<Cut>>", "<<Copy>>", "<<Paste>>", "<<Undo>>", "<<Redo>>", "<<SelectAll>>"):
        screen.host.lacks(pattern.type, True)
    numbers: dict[str, Any] = {name: tcl.pixels(given[name]) for name in ("x", "y", "delta") if name in given}
    event = Event(pattern.type, str(given.get("keysym", given.get("button", pattern.detail))),
                  pattern.state | tcl.integer(given.get("state", 0)), **numbers)
    target = screen.focus or widget if event.type.startswith("Key") else widget
    if given.get("when", "now") == "now":
        send(target, event)
    else:
        screen.queue.append(lambda: send(target, event))


def give_focus(widget: Widget) -> None:
    former, screen.focus = screen.focus, widget
    widget.window.content.focus = widget
    if former is not widget:
        # Ahead of what the user did since.
        screen.queue.appendleft(lambda: send(widget, Event("FocusIn")))
        if former:
            screen.queue.appendleft(functools.partial(send, former, Event("FocusOut")))


@command("focus")
def focus(app: App, *words: Any) -> Any:
    if words[:1] == ("-lastfor",):
        window = app.widget(words[1]).window
        return (window.content.focus or window).path
    if not words or words[0] == "-displayof":
        return screen.focus.path if screen.focus and screen.focus.app is app else ""
    widget = app.widget(words[-1])
    widget.window.content.focus = widget
    if widget.window.is_mapped:
        give_focus(widget)
    return None

"""Fields of one line: Entry, Spinbox and Combobox."""
from dataclasses import dataclass
from typing import Any, Optional

from . import events, options, screen, sizes, tcl
from .events import Event
from .tcl import TclError
from .widgets import Hook, Widget, add_methods, method

FIELDS = "entry spinbox combobox"
# The modes of `validate` that each reason concerns.
CHECKED_ON = {"key": ("key", "all"), "focusin": ("focus", "focusin", "all"), "focusout": ("focus", "focusout", "all")}


@dataclass
class Line:
    text: str = ""
    caret: int = 0
    selection: tuple[int, int] = (0, 0)
    is_checking: bool = False


def is_editable(widget: Widget) -> bool:
    return not widget.states & {"disabled", "readonly"}


@method(FIELDS, "index")
def index_of(widget: Widget, index: Any) -> int:
    line: Line = widget.content
    word = tcl.text(index)
    named = {"end": len(line.text), "insert": line.caret, "anchor": line.selection[0],
             "sel.first": line.selection[0], "sel.last": line.selection[1]}
    if word.startswith("sel.") and line.selection[0] == line.selection[1]:
        raise TclError(f"selection isn't in widget {widget.path}")
    if word not in named and not word.removeprefix("-").isdecimal():
        raise TclError(f'bad {"spinbox" if widget.kind == "spinbox" else "entry"} index "{word}"')
    return named[word] if word in named else max(0, min(len(line.text), int(word)))


def is_valid(widget: Widget, reason: str, **fields: Any) -> bool:
    line: Line = widget.content
    mode, script = widget.options["validate"], widget.options["validatecommand"]
    if not script or line.is_checking or (reason != "forced" and mode not in CHECKED_ON[reason]):
        return True
    fields = {"d": -1, "i": -1, "P": line.text, "s": line.text, "S": "", "v": mode, "V": reason, "W": widget.path} | fields
    line.is_checking = True
    try:
        verdict = tcl.truth(widget.app.run(events.substituted(tcl.items(script), fields)))
    except TclError:
        # Tk gives up on a check that answers neither yes nor no.
        widget.options["validate"], verdict = "none", False
    finally:
        line.is_checking = False
    if not verdict:
        widget.app.run(events.substituted(tcl.items(widget.options["invalidcommand"]), fields))
    return verdict


def set_text(widget: Widget, text: str) -> None:
    widget.content.text = text
    widget.set_variable("textvariable", text)
    widget.follow_variables()


@method(FIELDS, Hook.VARIABLE)
def follow(widget: Widget) -> None:
    line: Line = widget.content
    line.text = tcl.text(widget.variable("textvariable", line.text))
    line.caret = min(line.caret, len(line.text))
    line.selection = min(line.selection[0], len(line.text)), min(line.selection[1], len(line.text))


def replace(widget: Widget, start: int, end: int, added: str) -> None:
    """Either removes or adds."""
    line: Line = widget.content
    text = line.text[:start] + added + line.text[end:]
    if is_editable(widget) and (added or start < end) and is_valid(
            widget, "key", d=int(bool(added)), i=start, P=text, S=added or line.text[start:end]):
        if line.caret >= start:
            line.caret = max(start, line.caret - (end - start)) + len(added)
        line.selection = 0, 0
        set_text(widget, text)


@method(FIELDS, "insert")
def insert(widget: Widget, index: Any, text: Any) -> None:
    replace(widget, index_of(widget, index), index_of(widget, index), tcl.text(text))


@method(FIELDS, "delete")
def delete(widget: Widget, first: Any, last: Any = None) -> None:
    start = index_of(widget, first)
    replace(widget, start, index_of(widget, start + 1 if last is None else last), "")


@method(FIELDS, "icursor")
def move_caret(widget: Widget, index: Any) -> None:
    widget.content.caret = index_of(widget, index)
    screen.changed.add(widget)


@method(FIELDS, "selection range")
def select(widget: Widget, first: Any = 0, last: Any = 0) -> None:
    widget.content.selection = index_of(widget, first), index_of(widget, last)
    screen.changed.add(widget)


def edit_of(event: Event, caret: int, selection: tuple[int, int]) -> Optional[tuple[int, int, str]]:
    """What a key replaces, and with what."""
    if event.edit:
        return event.edit
    start, end = selection if selection[0] < selection[1] else (caret, caret)
    if event.detail == "BackSpace":
        return max(0, start - (start == end)), end, ""
    if event.detail == "Delete":
        return start, end + (start == end), ""
    character = event.character()
    return (start, end, character) if character and character.isprintable() else None


@method(FIELDS, Hook.EVENT)
def react(widget: Widget, event: Event) -> None:
    line: Line = widget.content
    if event.type in ("FocusIn", "FocusOut"):
        is_valid(widget, event.type.lower())
    elif event[:2] == ("Button", "1") and widget.is_enabled():
        events.give_focus(widget)
        line.caret, line.selection = len(line.text), (0, 0)
    elif event.type == "Key" and event.detail in ("Up", "Down") and widget.family == "spinbox":
        spin(widget, 1 if event.detail == "Up" else -1)
    elif event.type == "Key" and (edit := edit_of(event, line.caret, line.selection)):
        move_caret(widget, edit[1])
        delete(widget, edit[0], edit[1])
        insert(widget, "insert", edit[2])
    elif event.type == "Key":
        moves = {"Left": line.caret - 1, "Right": line.caret + 1, "Home": 0, "End": "end"}
        move_caret(widget, moves.get(event.detail, "insert"))


def choices(widget: Widget) -> list[str]:
    return [tcl.text(value) for value in tcl.items(widget.options["values"])]


def spun_number(widget: Widget, direction: int) -> str:
    least, most, step = (float(widget.options[name]) for name in ("from", "to", "increment"))
    try:
        value = float(widget.content.text) + direction * step
    except ValueError:
        value = least
    if direction and tcl.truth(widget.options["wrap"]) and not least - 1e-9 <= value <= most + 1e-9:
        value = least if direction > 0 else most
    decimals = sizes.decimals_of(step)
    return str(widget.options["format"] or f"%.{decimals}f") % max(least, min(most, value))


@method("spinbox", Hook.CHOOSE)
def spin(widget: Widget, direction: int) -> None:
    if not widget.is_enabled():
        return
    if values := choices(widget):
        rank = values.index(widget.content.text) + direction if widget.content.text in values else 0
        set_text(widget, values[rank % len(values) if tcl.truth(widget.options["wrap"]) else max(0, min(len(values) - 1, rank))])
    else:
        set_text(widget, spun_number(widget, direction))
    widget.run("command")


@method("spinbox", Hook.CONFIGURED)
def start_in_range(widget: Widget, values: options.Values) -> None:
    if not widget.is_themed and values.keys() & {"values", "from", "to"}:
        if float(widget.options["from"]) > float(widget.options["to"]):
            raise TclError("-to value must be greater than -from value")
        follow(widget)
        set_text(widget, (choices(widget) or [spun_number(widget, 0)])[0])


@method("combobox", "current")
def current(widget: Widget, rank: Any = None) -> Any:
    values = choices(widget)
    if rank is None:
        return values.index(widget.content.text) if widget.content.text in values else -1
    if not 0 <= tcl.integer(rank) < len(values):
        raise TclError(f"Index {rank} out of range")
    return set_text(widget, values[int(rank)])


@method("combobox", Hook.CHOOSE)
def choose(widget: Widget, rank: int) -> None:
    current(widget, rank)
    events.post(widget, "<<ComboboxSelected>>")


add_methods(FIELDS, {
    Hook.CONTENT: lambda _: Line(),
    "get": lambda widget: widget.content.text,
    "selection clear": select,
    "selection present": lambda widget: widget.content.selection[0] < widget.content.selection[1],
    "validate": lambda widget: is_valid(widget, "forced"),
})
add_methods("spinbox combobox", {"set": lambda widget, value: set_text(widget, tcl.text(value))})
add_methods("spinbox", {"invoke": lambda widget, button: spin(widget, 1 if button == "buttonup" else -1)})

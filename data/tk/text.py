"""The Text widget: one string, with marks and tags that hold offsets into it."""
import re
from dataclasses import dataclass, field
from typing import Any

from . import entry, events, kinds, options, screen, scrolling, tcl
from .events import Event
from .tcl import TclError
from .widgets import Hook, Widget, add_methods, method, rearrange

Ranges = list[tuple[int, int]]
BASE = re.compile(r"\s*(?:(-?\d+)\.(\d+|end)|([^\s+-]+))")
MODIFIER = re.compile(r"\s*(?:([+-])\s*(\d+)\s*(?:(?:any|display)\s+)?([cil])[a-z]*|(line|word)(start|end))")


@dataclass
class Page:
    # Tk keeps a line end after the last line.
    text: str = "\n"
    marks: dict[str, int] = field(default_factory=lambda: {"insert": 0, "current": 0})
    ranges: dict[str, Ranges] = field(default_factory=lambda: {"sel": []})
    styles: dict[str, options.Values] = field(default_factory=dict)
    # The first line in view, counted after wrapping.
    top: int = 0
    is_modified: bool = False


def offset_at(text: str, line: int, column: int) -> int:
    if line < 1:
        return 0
    lines = text.split("\n", line)
    if len(lines) <= line:
        return len(text)
    return len(text) - len(lines[-1]) - len(lines[-2]) - 1 + min(column, len(lines[-2]))


def place_of(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset) - 1


def modified(text: str, offset: int, found: "re.Match[str]") -> int:
    line, column = place_of(text, offset)
    if found[1]:
        count = int(found[1] + found[2])
        return offset_at(text, max(1, line + count), column) if found[3] == "l" else max(0, min(len(text), offset + count))
    if found[4] == "line":
        return offset_at(text, line, 0 if found[5] == "start" else len(text))
    word = next((word.span() for word in re.finditer(r"\w+", text) if word.start() <= offset < word.end()),
                (offset, min(len(text), offset + 1)))
    return word[found[5] == "end"]


def offset_of(widget: Widget, index: Any) -> int:
    page: Page = widget.content
    word = tcl.text(index)
    base = BASE.match(word)
    tag, _, end = (base and base[3] or "").rpartition(".")
    if base and base[1]:
        offset = offset_at(page.text, int(base[1]), len(page.text) if base[2] == "end" else int(base[2]))
    elif base and (base[3] == "end" or base[3] in page.marks):
        offset = page.marks.get(base[3], len(page.text))
    elif base and tag in page.ranges and end in ("first", "last"):
        if not page.ranges[tag]:
            raise TclError(f'text doesn\'t contain any characters tagged with "{tag}"')
        offset = page.ranges[tag][0][0] if end == "first" else page.ranges[tag][-1][1]
    elif word.startswith("@"):
        screen.lack("Text @x,y")
    else:
        raise TclError(f'bad text index "{word}"')
    at = base.end()
    while found := MODIFIER.match(word, at):
        offset, at = modified(page.text, offset, found), found.end()
    if word[at:].strip():
        raise TclError(f'bad text index "{word}"')
    return offset


def span_of(widget: Widget, first: Any, last: Any) -> tuple[int, int]:
    start = offset_of(widget, first)
    return start, start + 1 if last is None else offset_of(widget, last)


def index_at(widget: Widget, offset: int) -> str:
    return "%d.%d" % place_of(widget.content.text, offset)


def replace(widget: Widget, start: int, end: int, added: str) -> None:
    page: Page = widget.content
    start, end = min(start, len(page.text) - 1), min(end, len(page.text) - 1)
    if not widget.is_enabled() or end < start:
        return

    def moved(offset: int, stays: bool = False) -> int:
        return offset if offset < start + stays else max(start, offset - (end - start)) + len(added)

    page.text = page.text[:start] + added + page.text[end:]
    page.marks = {name: moved(offset) for name, offset in page.marks.items()}
    for name, ranges in page.ranges.items():
        shifted = ((moved(first), moved(last, stays=True)) for first, last in ranges)
        page.ranges[name] = [(first, last) for first, last in shifted if first < last]
    if not page.is_modified:
        page.is_modified = True
        events.post(widget, "<<Modified>>")
    screen.changed.add(widget)
    rearrange()


def mark_range(widget: Widget, tag: Any, start: int, end: int, is_tagged: bool) -> None:
    page: Page = widget.content
    pieces = [piece for first, last in page.ranges.get(str(tag), ())
              for piece in ((first, min(last, start)), (max(first, end), last))]
    ranges: Ranges = []
    for first, last in sorted([*pieces, (start, end)] if is_tagged else pieces):
        if first < last:
            ranges.append((ranges.pop()[0] if ranges and ranges[-1][1] >= first else first, last))
    page.ranges[str(tag)] = ranges
    screen.changed.add(widget)


@method("text", "insert")
def insert(widget: Widget, index: Any, first: Any, *more: Any) -> None:
    start, words = min(offset_of(widget, index), len(widget.content.text) - 1), (first, *more, "")
    for text, tags in zip(map(tcl.text, words[::2]), words[1::2]) if widget.is_enabled() else ():
        replace(widget, start, start, text)
        for tag in tcl.items(tags):
            mark_range(widget, tag, start, start + len(text), True)
        start += len(text)


@method("text", "delete")
def delete(widget: Widget, first: Any, last: Any = None) -> None:
    start, end = span_of(widget, first, last)
    text = widget.content.text
    # Whole lines at the end take the line end before them.
    replace(widget, start - (0 < start < end == len(text) and text[start - 1] == "\n"), end, "")


@method("text", "replace")
def replace_span(widget: Widget, first: Any, last: Any, text: Any) -> None:
    replace(widget, *span_of(widget, first, last), tcl.text(text))


@method("text", "compare")
def compare(widget: Widget, first: Any, relation: str, last: Any) -> bool:
    start, end = span_of(widget, first, last)
    return start != end if relation == "!=" else ("<" if start < end else ">" if start > end else "=") in relation


@method("text", "search")
def search(widget: Widget, *words: Any) -> str:
    flags: dict[str, Any] = {}
    while str(words[0]).startswith("-") and "--" not in flags:
        flags[words[0]], words = words[1], words[2 if words[0] == "-count" else 1:]
    pattern = re.compile(str(words[0]) if "-regexp" in flags else re.escape(str(words[0])),
                         re.MULTILINE | (re.IGNORECASE if "-nocase" in flags else 0))
    start, step = offset_of(widget, words[1]), -1 if "-backwards" in flags else 1
    matches = list(pattern.finditer(widget.content.text))[::step]
    ahead = [found for found in matches if (found.start() >= start) == (step > 0)]
    if words[2:]:
        ahead = [found for found in ahead if (found.start() < offset_of(widget, words[2])) == (step > 0)]
    for found in ahead if words[2:] else ahead + matches:
        if "-count" in flags:
            widget.app.setvar(flags["-count"], len(found[0]))
        return index_at(widget, found.start())
    return ""


@method("text", "mark set")
def set_mark(widget: Widget, name: Any, index: Any) -> None:
    widget.content.marks[str(name)] = min(offset_of(widget, index), len(widget.content.text) - 1)
    screen.changed.add(widget)


@method("text", "tag configure")
def configure_tag(widget: Widget, tag: Any, *words: Any) -> Any:
    style = widget.content.styles.setdefault(str(tag), dict(kinds.TEXT_TAG))
    widget.content.ranges.setdefault(str(tag), [])
    if len(words) < 2:
        return options.described(kinds.TEXT_TAG, style.get, words)
    style.update(options.read(widget.app, "tag", kinds.TEXT_TAG, words))
    return screen.changed.add(widget)


@method("text", "tag delete")
def delete_tags(widget: Widget, *tags: Any) -> None:
    for tag in tags:
        widget.content.styles.pop(tag, None)
        widget.content.ranges[tag] = []
    screen.changed.add(widget)


@method("text", "tag names")
def tag_names(widget: Widget, index: Any = None) -> Any:
    return tuple(tag for tag, ranges in widget.content.ranges.items()
                 if index is None or any(first <= offset_of(widget, index) < last for first, last in ranges))


@method("text", "edit modified")
def is_modified(widget: Widget, flag: Any = None) -> int:
    if flag is not None:
        widget.content.is_modified = tcl.truth(flag)
    return int(widget.content.is_modified)


def lines_before(widget: Widget, offset: int) -> int:
    """Wrapped as if all characters were as wide as a zero."""
    columns = max(1, (widget.box.width - 2 * widget.inset() - 2) // widget.font().measure("0"))
    lines = widget.content.text[:offset].split("\n")
    is_wrapped = widget.is_mapped and widget.options["wrap"] != "none"
    return len(lines) - 1 + (sum(max(0, len(line) - 1) // columns for line in lines) if is_wrapped else 0)


@method("text", Hook.EXTENT)
def extent(widget: Widget, axis: int) -> Any:
    if axis == 0:
        return None
    height = widget.box.height - 2 * widget.inset()
    seen = height // widget.font().linespace() if widget.is_mapped else widget.pixels("height")
    total = lines_before(widget, len(widget.content.text))
    return max(0, min(widget.content.top, total - seen)), seen, total


@method("text listbox", Hook.SCROLL)
def scroll(widget: Widget, axis: int, first: int) -> None:
    if axis == 1:
        widget.content.top = first


@method("text", "see")
def see(widget: Widget, index: Any) -> None:
    scrolling.bring_into_view(widget, lines_before(widget, offset_of(widget, index)))


@method("text", Hook.EVENT)
def react(widget: Widget, event: Event) -> None:
    page: Page = widget.content
    if event[:2] == ("Button", "1"):
        events.give_focus(widget)
    elif event.type == "Key":
        caret = page.marks["insert"]
        edit = entry.edit_of(event, caret, (page.ranges["sel"] or [(0, 0)])[0])
        if edit := edit or ((caret, caret, "\n") if event.detail == "Return" else None):
            page.marks["insert"] = min(edit[0], len(page.text) - 1)
            replace(widget, *edit)


add_methods("text", {
    Hook.CONTENT: lambda _: Page(),
    "get": lambda widget, first, last=None: widget.content.text[slice(*span_of(widget, first, last))],
    "index": lambda widget, index: index_at(widget, offset_of(widget, index)),
    "mark names": lambda widget: tuple(widget.content.marks),
    "mark unset": lambda widget, name: widget.content.marks.pop(name, None) and None,
    "tag add": lambda widget, tag, first, last=None: mark_range(widget, tag, *span_of(widget, first, last), True),
    "tag remove": lambda widget, tag, first, last=None: mark_range(widget, tag, *span_of(widget, first, last), False),
    "tag cget": lambda widget, tag, name: configure_tag(widget, tag, name)[-1],
    "tag ranges": lambda widget, tag: tuple(index_at(widget, offset) for span in widget.content.ranges.get(tag, ())
                                            for offset in span),
})

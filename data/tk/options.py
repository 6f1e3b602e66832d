"""Reads options as Tk does: by their short names too, and refusing the same values."""
from collections.abc import Callable, Sequence
from typing import Any

from . import colours, fonts, screen, tcl
from .app import App
from .tcl import TclError

Values = dict[str, Any]
SHORT_NAMES = {"bd": "borderwidth", "bg": "background", "fg": "foreground", "invcmd": "invalidcommand",
               "vcmd": "validatecommand"}
ANCHORS = "n ne e se s sw w nw center".split()
WORDS = {
    "anchor": ("anchor", ANCHORS),
    "arrow": ("arrow spec", "none first last both".split()),
    "capstyle": ("cap style", "butt projecting round".split()),
    "joinstyle": ("join style", "bevel miter round".split()),
    "justify": ("justification", "left right center".split()),
    "orient": ("orient", "horizontal vertical".split()),
    "relief": ("relief", "flat groove raised ridge solid sunken".split()),
    "validate": ("validate", "all key focus focusin focusout none".split()),
}
STATES = {"entry": "disabled normal readonly", "spinbox": "disabled normal readonly", "text": "disabled normal",
          "listbox": "disabled normal", "canvas": "normal disabled hidden", "item": "normal hidden disabled"}
COLOURS = ("ground", "color", "fill", "outline")
# Where `width` and `height` count characters.
IN_CHARACTERS = "label button checkbutton radiobutton menubutton entry spinbox text listbox".split()
READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys("""borderwidth height highlightthickness insertwidth length padx pady sliderlength width
                       wraplength""".split(), tcl.pixels),
    **dict.fromkeys("aspect digits repeatdelay repeatinterval".split(), tcl.integer),
    **dict.fromkeys("angle bigincrement extent from increment resolution start tickinterval to".split(), tcl.number),
    **dict.fromkeys("exportselection indicatoron showvalue tearoff undo".split(), lambda value: int(tcl.truth(value))),
}
NOT_DRAWN = ("bitmap", "stipple", "outlinestipple", "selectimage", "labelwidget", "activeimage", "elide",
             "disabledfill", "disabledoutline", "tabs", "lmargin1", "lmargin2")


def full_name(word: Any, known: Values) -> str:
    name = str(word).removeprefix("-")
    if name in known:
        return name
    close = tcl.starting_with(SHORT_NAMES.get(name, name), known)
    if len(close) != 1:
        raise TclError(f'unknown option "-{name}"')
    return close[0]


def checked(app: App, kind: str, name: str, value: Any) -> Any:
    """`value` as it is kept for that option of a `kind` of widget, or of an `item`, an `entry` or a `tag`."""
    value = tcl.kept(value)
    if name == "text" or (value == "" and kind.startswith(("ttk", "tag", "row"))):
        return value
    if name.endswith(COLOURS):
        if value != "" or (kind in IN_CHARACTERS and name in ("background", "foreground")):
            colours.rgb(value)
    elif name in WORDS:
        return tcl.choice(value, WORDS[name][1], WORDS[name][0])
    elif name == "state" and not kind.startswith("ttk") and (value, kind) != ("", "item"):
        return tcl.choice(value, STATES.get(kind, "active disabled normal").split(), "state")
    elif name in ("width", "height") and kind.removeprefix("ttk::") in IN_CHARACTERS:
        return tcl.integer(value)
    elif name == "width" and kind == "item":
        return tcl.distance(value)
    elif name in READERS:
        return READERS[name](value)
    elif name == "font" and value != "":
        fonts.font_of(app, value)
    elif name == "image" and value != "":
        if str(tcl.items(value)[0]) not in app.images:
            raise TclError(f'image "{tcl.text(value)}" doesn\'t exist')
    elif name in NOT_DRAWN and value != "":
        screen.host.lacks(name, True)
    return value


def read(app: App, kind: str, known: Values, words: Sequence[Any]) -> Values:
    """The values that `-name value…` gives. It raises before anything is changed."""
    named = ((full_name(word, known), value) for word, value in tcl.pairs(words).items())
    return {name: checked(app, kind, name, value) for name, value in named}


def described(defaults: Values, value_of: Callable[[str], Any], words: Sequence[Any]) -> Any:
    """What `configure` answers when it is given one name, or none."""
    def line(name: str) -> tuple[Any, ...]:
        return "-" + name, name, name.capitalize(), defaults[name], value_of(name)

    if words:
        return line(full_name(words[0], defaults))
    short = [("-" + name, "-" + whole) for name, whole in SHORT_NAMES.items() if whole in defaults and "style" not in defaults]
    return (*map(line, sorted(defaults)), *short)

"""One class for every widget. What differs between kinds is in tables: their options and their methods."""
import enum
import fnmatch
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Optional, Union

from . import fonts, kinds, options, screen, tcl
from .app import COMMANDS, App, F, Function


class Hook(enum.Enum):
    """What a family of widgets may do, beside its methods. Each takes the widget first."""

    CONTENT = "gives what a new widget holds"
    CONFIGURED = "follows new options, whose values it is given"
    VARIABLE = "follows its variable"
    BEFORE_BINDINGS = "sees an event first"
    EVENT = "does what its class does on an event"
    CHOOSE = "takes the user's choice of a row, an entry, a tab or a value"
    SIZE = "gives the size that it asks for"
    ARRANGED = "follows its new size"
    EXTENT = "gives, along an axis, the first unit in view, the number in view and their total"
    SCROLL = "puts a unit first in view"
    DESTROYED = "lets go"


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


# By family, which is the kind without `ttk::`. Those of `any` serve all.
METHODS: dict[str, dict[Union[str, Hook], Function]] = {}
VARIABLES = ("textvariable", "variable", "listvariable")
# Set by `layout`, which needs this module.
ARRANGE: list[Callable[[], None]] = []


def method(families: str, *names: Union[str, Hook]) -> Callable[[F], F]:
    def add(function: F) -> F:
        add_methods(families, dict.fromkeys(names, function))
        return function

    return add


def add_methods(families: str, functions: dict[Union[str, Hook], Function]) -> None:
    for family in families.split():
        METHODS.setdefault(family, {}).update(functions)


def rearrange() -> None:
    screen.idle["arrange"] = ARRANGE[0]


class Widget:
    def __init__(self, app: App, kind: str, path: str, words: Sequence[Any]) -> None:
        self.app, self.kind, self.path, self.number = app, kind, path, next(screen.serials)
        self.family, self.is_themed = kind.removeprefix("ttk::"), kind.startswith("ttk::")
        self.parent = None if path == "." else app.widget(path.rpartition(".")[0] or ".")
        self.window: Widget = self.parent.window if self.parent and kind != "toplevel" else self
        self.class_name, self.defaults = kinds.WIDGETS[kind]
        given = self.suggested() | options.read(app, kind, self.defaults, words)
        self.class_name = given.get("class") or self.class_name
        self.options: options.Values = dict(self.defaults)
        self.tags: tuple[str, ...] = tuple(dict.fromkeys((path, self.class_name, self.window.path, "all")))
        # The lowest first.
        self.children: list[Widget] = []
        # Who arranges this widget and how, then those that it arranges.
        self.manager = ""
        self.master: Optional[Widget] = None
        self.placing: options.Values = {}
        self.managed: list[Widget] = []
        self.propagates, self.grid_anchor = True, "nw"
        self.slots: tuple[dict[int, options.Values], ...] = ({}, {})
        self.offsets: list[list[int]] = [[0], [0]]
        # The size that it asks for, and the place that it has in its window.
        self.wanted, self.is_measured = (1, 1), False
        self.box, self.is_mapped = Box(0, 0, 1, 1), False
        self.states: set[str] = set()
        self.watched: list[str] = []
        self.scrolled: list[object] = [None, None]
        self.content: Any = self.hook(Hook.CONTENT)
        if path in app.widgets:
            app.call("destroy", path)
        app.widgets[path] = self
        if self.parent:
            self.parent.children.append(self)
        self.configure(given)

    def suggested(self) -> options.Values:
        """What `option_add` has set for such a widget."""
        return {name: value for owner, name, value in self.app.defaults
                if name in self.defaults and fnmatch.fnmatch(self.class_name, owner)}

    def exists(self) -> bool:
        return self.app.widgets.get(self.path) is self

    def hook(self, hook: Hook, *arguments: Any) -> Any:
        function = METHODS.get(self.family, {}).get(hook)
        return function(self, *arguments) if function else None

    def resolve(self, words: tuple[Any, ...]) -> tuple[Function, tuple[Any, ...]]:
        own, name = METHODS.get(self.family, {}), words[0]
        if function := own.get(name) or METHODS["any"].get(name):
            return function, (self, *words[1:])
        if len(words) > 1 and (function := own.get(f"{name} {words[1]}")):
            return function, (self, *words[2:])
        screen.lack(f"{self.class_name} {name}")

    def configure(self, values: options.Values) -> None:
        self.options.update(values)
        if "state" in values:
            self.states = self.states - {"disabled", "readonly"} | {"disabled", "readonly"} & {values["state"]}
        self.hook(Hook.CONFIGURED, values)
        self.watch([str(self.options[name]) for name in VARIABLES if self.options.get(name)])
        self.follow_variables()

    def watch(self, names: list[str]) -> None:
        for name in self.watched:
            self.app.watchers[name].remove(self)
            if not self.app.watchers[name]:
                del self.app.watchers[name]
        self.watched = names
        for name in names:
            self.app.watchers.setdefault(name, []).append(self)

    def follow_variables(self) -> None:
        if "text" in self.options and self.options.get("textvariable"):
            self.options["text"] = self.variable("textvariable", self.options["text"])
        self.hook(Hook.VARIABLE)
        self.resized()

    def variable(self, option: str, initial: Any) -> Any:
        """The value of the variable that `option` names. One that does not exist starts as `initial`."""
        name = str(self.options.get(option, ""))
        return self.app.variables.setdefault(name, initial) if name else initial

    def set_variable(self, option: str, value: Any) -> None:
        if self.options.get(option):
            self.app.setvar(self.options[option], value)

    def resized(self) -> None:
        """It looks different, and may ask for another size."""
        screen.changed.add(self)
        # Most new texts take the room of the old, which spares arranging the whole window.
        is_simple = self.is_measured and "textvariable" in self.options and not self.managed
        if not is_simple or self.hook(Hook.SIZE) != self.wanted:
            self.is_measured = False
            rearrange()

    def look(self, name: str) -> Any:
        """The value of an option, which for a ttk widget may come from its style. Empty if it has none."""
        value = self.options.get(name, "")
        if value != "" or not self.is_themed:
            return value
        parts = str(self.options["style"] or self.class_name).split(".")
        styles = [self.app.styles.get(".".join(parts[rank:]), {}) for rank in range(len(parts))]
        if name == "background" and "show" in self.options:
            styles = [{name: style["fieldbackground"]} for style in styles if "fieldbackground" in style]
        theme = kinds.THEME_BY_CLASS.get(kinds.WIDGETS[self.kind][0], {})
        return next((table[name] for table in (*styles, theme, self.app.styles.get(".", {}), kinds.THEME)
                     if name in table), "")

    def pixels(self, name: str) -> int:
        return tcl.pixels(self.look(name) or 0)

    def font(self) -> fonts.Font:
        return fonts.font_of(self.app, self.look("font") or "TkDefaultFont")

    def inset(self) -> int:
        return max(0, self.pixels("borderwidth")) + max(0, self.pixels("highlightthickness"))

    def is_enabled(self) -> bool:
        return "disabled" not in self.states

    def is_viewable(self) -> bool:
        return self.is_mapped and (self.window is self or (self.parent is not None and self.parent.is_viewable()))

    def is_within(self, other: "Widget") -> bool:
        return self is other or (self.parent is not None and self.parent.is_within(other))

    def run(self, option: str, *arguments: Any) -> Any:
        return self.app.run(self.options.get(option, ""), *arguments)


def creator(kind: str) -> Function:
    return lambda app, path, *words: Widget(app, kind, path, words).path


COMMANDS.update({kind: creator(kind) for kind in kinds.WIDGETS})


@method("any", "cget")
def option_value(widget: Widget, word: Any) -> Any:
    name = options.full_name(word, widget.defaults)
    value = widget.options[name]
    if widget.kind in ("canvas", "scrollbar"):
        return tcl.text(value)
    if name == "values" and widget.is_themed:
        return tcl.items(value) or ""
    # The tables give every default as a text.
    is_number = name in options.READERS and value is widget.defaults[name] and value[-1:].isdigit()
    return options.READERS[name](value) if is_number else value


@method("any", "configure")
def configure(widget: Widget, *words: Any) -> Any:
    if len(words) < 2:
        return options.described(widget.defaults, lambda name: option_value(widget, name), words)
    return widget.configure(options.read(widget.app, widget.kind, widget.defaults, words))


@method("any", "instate")
def is_in_state(widget: Widget, wanted: Any) -> bool:
    states = widget.states | ({"focus"} if screen.focus is widget else set())
    return all((word.lstrip("!") in states) != word.startswith("!") for word in tcl.items(wanted))


@method("any", "state")
def change_state(widget: Widget, wanted: Any = None) -> Any:
    if wanted is None:
        return " ".join(sorted(widget.states))
    changes = [word for word in tcl.items(wanted) if not is_in_state(widget, word)]
    widget.states ^= {word.lstrip("!") for word in changes}
    screen.changed.add(widget)
    return " ".join(word[1:] if word[0] == "!" else "!" + word for word in changes)

"""One application, as `tkinter` sees it: its commands, its variables and its timers."""
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from . import screen, tcl
from .tcl import TclError

if TYPE_CHECKING:
    from .widgets import Widget

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)
# By name, such as `bind` or `wm title`. Each takes the application, then its words.
COMMANDS: dict[str, Function] = {}
# These are Tcl's own, and outlive the main window.
WITHOUT_TK = ("after", "info", "trace", "update", "font")
OUR_FAULTS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)


def command(*names: str) -> Callable[[F], F]:
    def add(function: F) -> F:
        COMMANDS.update(dict.fromkeys(names, function))
        return function

    return add


class App:
    def __init__(self) -> None:
        self.widgets: dict[str, "Widget"] = {}
        self.callbacks: dict[str, Function] = {}
        self.variables: dict[str, Any] = {"tk_version": "8.6", "tcl_version": "8.6", "tk_patchLevel": "8.6.13"}
        self.traces: dict[str, list[tuple[tuple[str, ...], Any]]] = {}
        self.tracing: set[str] = set()
        # The widgets that show each variable.
        self.watchers: dict[str, list["Widget"]] = {}
        self.bindings: dict[str, dict[Any, str]] = {}
        self.fonts: dict[str, Any] = {}
        self.images: dict[str, Any] = {}
        # Each image is a command too.
        self.own_commands: dict[str, Function] = {}
        self.styles: dict[str, dict[str, Any]] = {}
        self.defaults: list[tuple[str, str, Any]] = []
        self.theme, self.clipboard = "default", ""

    def call(self, *words: Any) -> Any:
        if len(words) == 1 and isinstance(words[0], tuple):
            words = words[0]
        for rank, word in enumerate(words):
            if word is None:
                words = words[:rank]
                break
        name = str(words[0])
        if name in self.callbacks:
            result = self.callbacks[name](*map(tcl.text, words[1:]))
            return "None" if result is None else tcl.kept(result)
        function, arguments = self.resolve(name, words[1:])
        try:
            result = function(*arguments)
        except OUR_FAULTS as error:
            said = " ".join(map(tcl.text, words[:2]))
            if error.__traceback__ and error.__traceback__.tb_next is None:
                raise TclError(f'wrong # args for "{said}"') from None
            screen.lack(f"{said} ({error!r})")
        return "" if result is None else result

    def resolve(self, name: str, words: tuple[Any, ...]) -> tuple[Function, tuple[Any, ...]]:
        if widget := self.widgets.get(name):
            return widget.resolve(words)
        if name in self.own_commands:
            return self.own_commands[name], (self, *words)
        if name[:1] in ".0123456789" or name.startswith("pyimage"):
            raise TclError(f'invalid command name "{name}"')
        if "." not in self.widgets and name not in WITHOUT_TK:
            raise TclError(f'can\'t invoke "{name}" command: application has been destroyed')
        longer = f"{name} {words[0]}" if words else name
        if words and longer in COMMANDS:
            return COMMANDS[longer], (self, *words[1:])
        if name in COMMANDS:
            return COMMANDS[name], (self, *words)
        screen.lack(longer if any(known.startswith(name + " ") for known in COMMANDS) else name)

    def run(self, script: Any, *more: Any) -> Any:
        """Runs a script that is one plain command, as all of `tkinter`'s are."""
        words = tcl.items(script)
        if not words:
            return ""
        if words[0] in self.callbacks or words[0] in self.widgets or words[0] in COMMANDS:
            return self.call(*words, *more)
        # Tk only reports these, as for a callback whose widget is gone, or `command="name"`.
        if not words[0][:1].isdigit():
            screen.host.failed(TclError(f'invalid command name "{words[0]}"'))
        return ""

    def eval(self, script: str) -> str:
        if script == "return $ttk::currentTheme":
            return self.theme
        if re.search(r"[$\[;\n]", script):
            screen.lack("eval")
        return tcl.text(self.call(tcl.items(script)))

    def widget(self, path: Any) -> "Widget":
        if str(path) not in self.widgets:
            raise TclError(f'bad window path name "{tcl.text(path)}"')
        return self.widgets[str(path)]

    def createcommand(self, name: str, function: Function) -> None:
        self.callbacks[name] = function

    def deletecommand(self, name: str) -> None:
        if self.callbacks.pop(name, None) is None:
            raise TclError("can't delete Tcl command")

    def getvar(self, name: Any) -> Any:
        self.trace(str(name), "read")
        if str(name) not in self.variables:
            raise TclError(f'can\'t read "{name}": no such variable')
        return self.variables[str(name)]

    def setvar(self, name: Any, value: Any) -> None:
        self.variables[str(name)] = tcl.kept(value)
        for widget in self.watchers.get(str(name), ()):
            widget.follow_variables()
        self.trace(str(name), "write")

    def unsetvar(self, name: Any) -> None:
        self.trace(name, "unset")
        self.traces.pop(name, None)
        # A widget keeps its variable alive.
        if not self.watchers.get(name):
            self.variables.pop(name, None)

    def trace(self, name: str, operation: str) -> None:
        if name in self.traces and name not in self.tracing:
            self.tracing.add(name)
            try:
                for operations, script in self.traces[name][:]:
                    for asked in {operation, operation[0]}.intersection(operations):
                        self.run(script, name, "", asked)
            finally:
                self.tracing.discard(name)

    def mainloop(self, _: int = 0) -> None:
        screen.main_loop()

    def quit(self) -> None:
        screen.is_quitting = True

    def wantobjects(self) -> bool:
        return True

    globalgetvar, globalsetvar, globalunsetvar = getvar, setvar, unsetvar
    getint = staticmethod(tcl.integer)
    getdouble = staticmethod(tcl.number)
    getboolean = staticmethod(tcl.truth)
    splitlist = staticmethod(tcl.items)


# A misspelt method of the main window is looked for here, and Python's message names this class.
App.__name__ = "_tkinter.tkapp"


@command("after")
def after(app: App, delay: Any, script: Any = None) -> Any:
    if delay != "idle" and not re.fullmatch(r"-?\d+", tcl.text(delay)):
        raise TclError(f'bad argument "{tcl.text(delay)}": must be cancel, idle, info, or an integer')
    if script is None:
        return screen.pause(int(delay) / 1000)
    name = f"after#{next(screen.serials)}"

    def action() -> Any:
        return app.run(script)

    setattr(action, "script", script)
    if delay == "idle":
        screen.idle[name] = action
    else:
        screen.timers[name] = screen.Timer(screen.host.now() + int(delay) / 1000, action)
    return name


@command("after cancel")
def cancel(_: App, name: Any) -> None:
    screen.timers.pop(str(name), None)
    screen.idle.pop(str(name), None)


@command("after info")
def timer_info(_: App, name: Any = None) -> Any:
    if name is None:
        return tuple(reversed(screen.timers))
    if name in screen.timers:
        return getattr(screen.timers[name].action, "script"), "timer"
    if name in screen.idle:
        return getattr(screen.idle[name], "script"), "idle"
    raise TclError(f'event "{name}" doesn\'t exist')


@command("update")
def update(_: App, only_idle: Any = None) -> None:
    if only_idle:
        screen.run_idle()
        screen.host.wait(0, False)
    else:
        screen.update()


@command("trace add")
def add_trace(app: App, _: str, name: str, operations: Any, script: Any) -> None:
    known = ("array", "read", "unset", "write")
    chosen = tuple(tcl.choice(word, known, "operation") for word in tcl.items(operations))
    if chosen != tcl.items(operations):
        raise TclError(f'bad operation "{tcl.text(operations)}": must be array, read, unset, or write')
    app.traces.setdefault(name, []).insert(0, (chosen, script))


@command("trace variable")
def add_old_trace(app: App, name: str, letters: str, script: Any) -> None:
    if not letters or set(letters) - set("rwua"):
        raise TclError(f'bad operations "{letters}": should be one or more of rwua')
    app.traces.setdefault(name, []).insert(0, (tuple(letters), script))


@command("trace remove", "trace vdelete")
def remove_trace(app: App, *words: Any) -> None:
    name, _, script = words[-3:]
    app.traces[name] = [trace for trace in app.traces.get(name, ()) if tcl.text(trace[1]) != tcl.text(script)]


@command("trace info", "trace vinfo")
def list_traces(app: App, *words: str) -> Any:
    return tuple((operations, tcl.text(script)) for operations, script in app.traces.get(words[-1], ()))


@command("tkwait variable")
def wait_for_variable(app: App, name: Any) -> None:
    writes: list[object] = []
    callback = f"{next(screen.serials)}wait"
    app.callbacks[callback] = lambda *words: writes.append(words)
    add_trace(app, "variable", str(name), "write", callback)
    screen.run_until(lambda: bool(writes) or not screen.windows)
    remove_trace(app, str(name), "write", callback)
    del app.callbacks[callback]


COMMANDS.update({
    "info exists": lambda app, name: int(name in app.variables),
    "info patchlevel": lambda app: app.variables["tk_patchLevel"],
})

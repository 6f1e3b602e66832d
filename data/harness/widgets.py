"""A tkinter that draws nothing, but remembers its buttons and all that it is told to show."""
from collections.abc import Callable, Iterator
from typing import Any

from harness import limits

# What the window was asked to do, and its controls, each a label and a command.
doings: list[object] = []
controls: list[Callable[[], tuple[str, Any]]] = []


def note(action: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
    # So that a game's main loop ends soon.
    limits.spend(20)
    plain = [value for value in (*arguments, *options.values()) if isinstance(value, (str, int, float))]
    doings.append((action, plain))


class InertWidget:
    """Any widget or variable. It keeps its options and its text, and accepts everything else."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.configure(**options)
        controls.append(lambda: (str(self.cget("text")), self._options().get("command")))

    def _options(self) -> dict[str, Any]:
        options: dict[str, Any] = vars(self).setdefault("_inert_options", {})
        return options

    def configure(self, *_: object, **options: Any) -> None:
        note("configure", tuple(options), options)
        self._options().update(options)

    config = configure

    def cget(self, option: str) -> Any:
        variable = self._options().get("textvariable")
        return variable.get() if option == "text" and variable else self._options().get(option, "")

    __getitem__ = cget

    def __setitem__(self, option: str, value: object) -> None:
        self.configure(**{str(option): value})

    def get(self, *_: object) -> Any:
        variable = self._options().get("textvariable")
        return variable.get() if variable else self._options().get("value", "")

    def set(self, value: object = "", *_: object) -> None:
        (self._options().get("textvariable") or self).configure(value=value)

    def insert(self, _: object = 0, text: object = "", *__: object, **___: object) -> None:
        self.set(f"{self.get()}{text}")

    def delete(self, *_: object) -> None:
        self.set("")

    def bind(self, sequence: str = "", command: Any = None, *_: object, **__: object) -> None:
        if command and "1" in sequence:
            self._options().setdefault("command", lambda: command(InertWidget()))

    def add_command(self, label: str = "", command: Any = None, **_: object) -> None:
        controls.append(lambda: (label, command))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return InertMember(name)


class InertMember:
    """A function, a module or a result of tkinter's."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *arguments: Any, **options: Any) -> "InertMember":
        note(self.name, arguments, options)
        return self

    def __getattr__(self, name: str) -> Any:
        return thing_named(name)

    def __iter__(self) -> Iterator[object]:
        return iter(())

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __call__


def thing_named(name: str) -> Any:
    """tkinter's constants are in capitals, and its classes start with one."""
    if name.startswith("__"):
        raise AttributeError(name)
    if name.isupper():
        return name.lower()
    return InertWidget if name[0].isupper() else InertMember(name)

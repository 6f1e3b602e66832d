"""Buttons, scales, progress bars and notebooks."""
from typing import Any

from . import events, kinds, managers, options, screen, sizes, tcl
from .events import Event
from .tcl import TclError
from .widgets import Hook, Widget, add_methods, method

BUTTONS = "button checkbutton radiobutton"


def on_value(widget: Widget) -> Any:
    return widget.options["onvalue" if widget.family == "checkbutton" else "value"]


@method("checkbutton", Hook.CONFIGURED)
def name_variable(widget: Widget, _: options.Values) -> None:
    if not widget.options["variable"]:
        widget.options["variable"] = widget.path if widget.is_themed else widget.path.rpartition(".")[2]


@method("checkbutton radiobutton", Hook.VARIABLE)
def follow_choice(widget: Widget) -> None:
    is_on = tcl.text(widget.variable("variable", widget.options.get("offvalue", ""))) == tcl.text(on_value(widget))
    widget.states = widget.states - {"selected"} | ({"selected"} if is_on else set())


@method("checkbutton radiobutton", "select")
def select(widget: Widget) -> None:
    widget.set_variable("variable", on_value(widget))


@method("checkbutton radiobutton", "deselect")
def deselect(widget: Widget) -> None:
    if widget.family == "checkbutton" or "selected" in widget.states:
        widget.set_variable("variable", widget.options.get("offvalue", ""))


@method("checkbutton", "toggle")
def toggle(widget: Widget) -> None:
    (deselect if "selected" in widget.states else select)(widget)


@method(BUTTONS, "invoke")
def invoke(widget: Widget) -> Any:
    if not widget.is_enabled():
        return None
    if widget.family != "button":
        (toggle if widget.family == "checkbutton" else select)(widget)
    return widget.run("command")


@method(BUTTONS, Hook.EVENT)
def press(widget: Widget, event: Event) -> None:
    if event[:2] == ("Button", "1") and widget.is_enabled():
        widget.states.add("pressed")
    elif event[:2] == ("ButtonRelease", "1") and "pressed" in widget.states:
        widget.states.remove("pressed")
        if widget.box.holds(widget.box.x + event.x, widget.box.y + event.y):
            invoke(widget)
    elif event[:2] == ("Key", "space"):
        invoke(widget)


def allowed(widget: Widget, value: float) -> float:
    """The nearest value that a scale can take."""
    start, end, step = (float(widget.options.get(name, 0)) for name in ("from", "to", "resolution"))
    if step > 0:
        value = start + tcl.rounded((value - start) / step) * step
    return max(min(start, end), min(max(start, end), value))


@method("scale", "get")
def scale_value(widget: Widget) -> Any:
    shown = sizes.scale_text(widget, widget.content)
    return float(shown) if "." in shown or "e" in shown else int(shown)


@method("scale", Hook.VARIABLE)
def follow_value(widget: Widget) -> None:
    value = tcl.number(widget.variable("variable", widget.content) or 0)
    widget.content = value if widget.is_themed else allowed(widget, value)
    if widget.options["variable"] and not widget.is_themed:
        widget.app.variables[str(widget.options["variable"])] = scale_value(widget)


@method("scale", Hook.CONFIGURED)
def take_value(widget: Widget, values: options.Values) -> None:
    widget.content = tcl.number(values.get("value", widget.content))


@method("scale", "set", Hook.CHOOSE)
def set_value(widget: Widget, wanted: Any) -> None:
    value = allowed(widget, tcl.number(wanted))
    if not widget.is_enabled() or (value == widget.content and not widget.is_themed):
        return
    widget.content = value
    widget.set_variable("variable", scale_value(widget))
    screen.changed.add(widget)
    if widget.is_themed:
        widget.options["value"] = value
        widget.run("command", value)
    else:
        screen.idle[widget] = lambda: widget.run("command", sizes.scale_text(widget, widget.content))


@method("progressbar", Hook.VARIABLE)
def follow_progress(widget: Widget) -> None:
    widget.options["value"] = widget.variable("variable", widget.options["value"])


@method("progressbar", "step")
def step(widget: Widget, amount: Any = 1) -> None:
    value = (tcl.number(widget.options["value"]) + tcl.number(amount)) % tcl.number(widget.options["maximum"])
    widget.set_variable("variable", value)
    widget.configure({"value": value})


@method("progressbar", "start")
def start(widget: Widget, interval: Any = 50) -> None:
    step(widget)
    due = screen.host.now() + tcl.integer(interval) / 1000
    screen.timers[f"progress#{widget.number}"] = screen.Timer(due, lambda: start(widget, interval))


@method("progressbar", "stop", Hook.DESTROYED)
def stop(widget: Widget) -> None:
    screen.timers.pop(f"progress#{widget.number}", None)


def tab_of(widget: Widget, index: Any) -> Widget:
    for rank, tab in enumerate(widget.managed):
        if str(index) in (str(rank), tab.path) or (index == "current" and tab is widget.content):
            return tab
    raise TclError(f"Invalid slave specification {index}")


@method("notebook", "add")
def add_tab(widget: Widget, path: Any, *words: Any) -> None:
    tab = widget.app.widget(path)
    former = tab.placing | {"state": "normal"} if tab.master is widget else kinds.TAB
    managers.manage(tab, widget, "notebook", former | options.read(widget.app, "ttk::tab", kinds.TAB, words))
    show_a_tab(widget)


def show_a_tab(widget: Widget) -> None:
    widget.resized()
    usable = [tab for tab in widget.managed if tab.placing["state"] == "normal"]
    if usable and widget.content not in usable:
        select_tab(widget, usable[0].path)


@method("notebook", "select", Hook.CHOOSE)
def select_tab(widget: Widget, index: Any = None) -> Any:
    if index is None:
        return widget.content and widget.content.path
    if tab_of(widget, index).placing["state"] != "disabled":
        widget.content = tab_of(widget, index)
        widget.content.placing["state"] = "normal"
        widget.resized()
        events.post(widget, "<<NotebookTabChanged>>")
    return None


@method("notebook", "tab")
def configure_tab(widget: Widget, index: Any, *words: Any) -> Any:
    placing = tab_of(widget, index).placing
    if len(words) < 2:
        return placing[options.full_name(words[0], placing)] if words else tcl.unpaired(placing)
    placing.update(options.read(widget.app, "ttk::tab", kinds.TAB, words))
    return show_a_tab(widget)


@method("notebook", "forget")
def forget_tab(widget: Widget, index: Any) -> None:
    managers.release(tab_of(widget, index))
    show_a_tab(widget)


add_methods(BUTTONS, {"flash": lambda _: screen.host.lacks("flash", True)})
add_methods("scale", {Hook.CONTENT: lambda _: 0.0})
add_methods("notebook", {
    "hide": lambda widget, index: configure_tab(widget, index, "-state", "hidden"),
    "index": lambda widget, index: len(widget.managed) if index == "end" else widget.managed.index(tab_of(widget, index)),
    "tabs": lambda widget: tuple(tab.path for tab in widget.managed),
})

"""ttk's styles, and the defaults of `option_add`. All themes look alike here."""
import re
from typing import Any

from . import screen, tcl
from .app import App, command

THEMES = ("clam", "alt", "default", "classic")


@command("ttk::style configure")
def configure(app: App, name: str, *words: Any) -> Any:
    style = app.styles.setdefault(name, {})
    if len(words) < 2:
        return style.get(words[0][1:], "") if words else tcl.unpaired(style)
    style.update(tcl.pairs(tcl.kept(words)))
    for widget in app.widgets.values():
        widget.resized()
    return None


@command("ttk::style lookup")
def lookup(app: App, name: str, option: str, *_: Any) -> Any:
    return configure(app, name, option) or configure(app, ".", option)


@command("ttk::style map", "ttk::style layout", "ttk::style element", "tk_setPalette")
def refine(*_: Any) -> None:
    screen.host.lacks("Style.map, Style.layout, tk_setPalette", True)


@command("ttk::style theme")
def theme(app: App, verb: str, *words: Any) -> Any:
    if verb == "names":
        return THEMES
    return use_theme(app, words[0]) if verb == "use" else screen.host.lacks(f"theme_{verb}", True)


@command("ttk::setTheme")
def use_theme(app: App, name: str) -> None:
    if name != "default":
        screen.host.lacks("theme_use", True)
    app.theme = name


@command("option add")
def add_default(app: App, pattern: str, value: Any, _priority: Any = None) -> None:
    *owners, name = re.split(r"[*.]", pattern)
    app.defaults.append((owners[-1] if owners and owners[-1] else "*", name.lower(), tcl.kept(value)))

"""The message box, which is an ordinary window of a label and buttons."""
from typing import Any

from . import options, screen, tcl
from .app import App, command

BUTTONS = {"abortretryignore": "abort retry ignore", "ok": "ok", "okcancel": "ok cancel", "retrycancel": "retry cancel",
           "yesno": "yes no", "yesnocancel": "yes no cancel"}
KNOWN = ("-default", "-detail", "-icon", "-message", "-parent", "-title", "-type")


@command("tk_messageBox")
def show_message(app: App, *words: Any) -> str:
    given: options.Values = {tcl.choice("-" + name, KNOWN, "option")[1:]: tcl.text(value)
                             for name, value in tcl.pairs(words).items()}
    names = BUTTONS[tcl.choice(given.get("type", "ok"), list(BUTTONS), "-type value")].split()
    path, former_grab = f".message{next(screen.serials)}", screen.grab
    answers: list[str] = []

    def answer(name: str, *_: str) -> None:
        answers.append(name)
        del app.callbacks["0" + path]
        app.call("destroy", path)
        screen.grab = former_grab if former_grab and former_grab.exists() else None

    app.callbacks["0" + path] = answer
    window = app.widget(app.call("toplevel", path, "-class", "Dialog", "-padx", 12, "-pady", 12))
    window.content.title, window.content.icon = given.get("title", ""), given.get("icon", "info")
    text = "\n\n".join(given[name] for name in ("message", "detail") if name in given)
    app.call("label", path + ".text", "-text", text, "-wraplength", 360, "-justify", "left")
    app.call("pack", "configure", path + ".text", "-padx", 8, "-pady", (4, 16))
    for name in names:
        button = app.call("button", f"{path}.{name}", "-width", 9, "-command", f"0{path} {name}",
                          "-text", screen.host.words.get(name, "OK" if name == "ok" else name.capitalize()))
        app.call("pack", "configure", button, "-side", "left", "-expand", 1, "-padx", 4)
        app.call("bind", button, "<Return>", f"0{path} {name}")
    app.call("focus", f"{path}.{given['default'] if given.get('default') in names else names[0]}")
    app.call("bind", path, "<Escape>", f"0{path} {names[-1]}")
    app.call("wm", "protocol", path, "WM_DELETE_WINDOW", f"0{path} {names[-1]}")
    screen.grab = window
    if screen.host.can_wait or len(names) > 1:
        screen.run_until(lambda: not window.exists())
    return answers[0] if answers else names[-1]

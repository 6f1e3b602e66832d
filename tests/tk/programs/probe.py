"""What the programs share: a way to print what Tk does, and a user for either Tk."""
import subprocess
import time

import _tkinter

IS_OURS = hasattr(_tkinter, "screen")


def plain(value):
    if isinstance(value, (tuple, list)):
        return type(value)(map(plain, value))
    if isinstance(value, dict):
        return {name: plain(value[name]) for name in sorted(value)}
    return value if value is None or isinstance(value, (int, float)) else str(value)


def show(lines, names):
    """Runs each line, and prints its value or its error."""
    for line in filter(None, lines.splitlines()):
        try:
            code = compile(line, "line", "eval")
        except SyntaxError:
            code = line
        try:
            print(line, "->", ascii(plain((exec if code is line else eval)(code, names))))
        except Exception as error:
            print(line, "->", type(error).__name__, error)


def xdotool(widget, *words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
    for _ in range(4):
        time.sleep(0.01)
        widget.update()


def click(widget, x=5, y=5, button=1):
    widget.update()
    if IS_OURS:
        from _tkinter import user

        own = widget.tk.widget(widget)
        user.click(own.window, own.box.x + x, own.box.y + y, button)
        widget.update()
    else:
        xdotool(widget, "mousemove", widget.winfo_rootx() + x, widget.winfo_rooty() + y, "click", button)


def press(widget, *names):
    if IS_OURS:
        from _tkinter import user

        for name in names:
            for is_down in (True, False):
                user.key(widget.tk.widget(widget).window, name, is_down)
        widget.update()
    else:
        xdotool(widget, "key", *names)

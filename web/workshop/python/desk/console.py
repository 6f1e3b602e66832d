"""Runs a file as Python would, and the commands typed after `>>>`."""
import ast
import codeop
import sys
from typing import Any

from desk import channel, world
from desk.project import Project, describe, load, new_main, prepare

CONSOLE = "<console>"
names: dict[str, Any] = {}


def run_file(project: Project) -> None:
    tree, path = prepare(project, names)
    code = compile(tree, path, "exec")
    channel.tell_first_visits(code)
    exec(code, names)


def is_incomplete(source: str) -> bool:
    try:
        return codeop.compile_command(source, CONSOLE) is None
    except SyntaxError:
        # Running it gives the error, unless it is only several statements pasted at once.
        return False


def run_command(source: str) -> None:
    channel.files[CONSOLE] = source
    if is_incomplete(source):
        channel.send({"incomplete": True})
    else:
        exec(compile(ast.Interactive(ast.parse(source, CONSOLE).body), CONSOLE, "single"), names)


def run_entry(entry: dict[str, Any], is_new: bool) -> None:
    past = world.begin(entry, shown=is_new, may_ask=is_new)
    try:
        if "run" in entry:
            run_file(entry["run"])
        elif "load" in entry:
            load(entry["load"], names)
        else:
            run_command(entry["command"])
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        if is_new:
            channel.send({"error": describe(error)})
    if is_new:
        channel.send({"clocks": past.clocks})


def play(job: dict[str, Any]) -> None:
    """Runs the `past` entries again in silence, then the new `entry`."""
    global names
    if not names:
        world.install(job["seed"])
        names = new_main()
    for entry in job["past"]:
        run_entry(entry, is_new=False)
    run_entry(job["entry"], is_new=True)

"""Runs a file as Python would, and the commands typed after `>>>`."""
import ast
import codeop
import io
import sys
import traceback
from collections.abc import Generator
from typing import Any

from desk import channel, folder, world
from desk.project import Project, describe, load, new_main, prepare

CONSOLE = "<console>"
names: dict[str, Any] = {}
# See `start.Step`.
Steps = Generator[float, str, None]


def run_file(project: Project) -> Steps:
    """If `mainloop` cannot wait, it is left and run from here. The file goes on after its statement."""
    tree, path = prepare(project, names)
    folder.watch(world.past.shown)
    while tree.body:
        code = compile(tree, path, "exec")
        channel.tell_first_visits(code)
        try:
            return exec(code, names)
        except world.Parked as parked:
            line = next(line for frame, line in traceback.walk_tb(parked.__traceback__) if frame.f_code is code)
            tree.body = [statement for statement in tree.body if statement.lineno > line]
        if world.past.is_live():
            yield from world.windows().loop()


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


def run_entry(entry: dict[str, Any], is_new: bool) -> Steps:
    past = world.begin(entry, shown=is_new, may_ask=is_new)
    has_failed = False
    folder.watch(is_new and "command" in entry)
    try:
        if "run" in entry:
            yield from run_file(entry["run"])
        elif "load" in entry:
            load(entry["load"], names)
        else:
            run_command(entry["command"])
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
    except world.Parked:
        if is_new:
            yield from world.windows().loop()
    except BaseException as error:
        has_failed = True
        if is_new:
            # What our Tk lacks has been told, as ours.
            channel.send({"lacked": True} if type(error).__name__ == "Lacking" else {"error": describe(error)})
    if is_new:
        finish(entry, has_failed)
        channel.send({"clocks": past.clocks, "answers": past.answers})


def finish(entry: dict[str, Any], has_failed: bool) -> None:
    # Python would write out the files left open as it exits.
    for value in list(names.values()):
        if isinstance(value, (io.TextIOWrapper, io.BufferedWriter)) and not value.closed:
            value.flush()
    folder.tell(at_once=True)
    if world.windows() and "load" not in entry:
        world.windows().finish("run" in entry, has_failed)


def play(job: dict[str, Any]) -> Steps:
    """Runs the `past` entries again in silence, then the new `entry`."""
    global names
    world.words.update(job["words"])
    if not names:
        world.install(job["seed"])
        names = new_main()
    for entry in job["past"]:
        yield from run_entry(entry, is_new=False)
    yield from run_entry(job["entry"], is_new=True)

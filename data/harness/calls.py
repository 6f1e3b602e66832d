"""The task that calls a pupil's functions and tells what they did. Judging it is the engine's work."""
import builtins
import marshal
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any, Optional

from harness import doubts, limits, stops
from harness.clues import Watch, lasting_values, what_is_kept, why_missing
from harness.loader import Loader
from harness.names import bound_by
from harness.program import Program
from harness.stops import Event, Send
from harness.survey import survey
from harness.tests import Tests
from harness.values import decode, encode, valid_text

# All that is sent of what one group of calls prints, so that it cannot fill the channel.
OUTPUT_BYTES = 500_000
# After one of these, another call would only take as long to go the same way.
FINAL_STOPS = {"slow", "recursion", "depth", "memory", "unwritten"}
LONGEST_CALL = 10_000
# The last call that a probe has had printed, with all it takes to make it again.
dialogue: Event = {}


def printed(function: Callable[..., object], *arguments: Any, typed: Iterable[str] = ()) -> str:
    """`limits.printed`, which also notes the `dialogue`."""
    name, state = getattr(function, "__name__", ""), random.getstate()[1]
    read: list[str] = []
    # A word of the generator's state and its place in it tell how far it has come since its seed.
    dialogue.update(call="", typed=read, chance=[state[1], state[-1]])
    with suppress(ValueError):
        # Only plain values can be written out, and doing so runs nothing of the pupil's.
        if name.isidentifier() and len(marshal.dumps(arguments)) <= LONGEST_CALL:
            dialogue["call"] = valid_text(f"{name}({', '.join(map(repr, arguments))})")

    def noting() -> Iterator[str]:
        for line in typed:
            if len(read) < LONGEST_CALL:
                read.append(line)
            yield line

    return limits.printed(function, *arguments, typed=noting())


def call(function: Callable[..., object], original: list[Any], steps: int) -> Event:
    """Makes one call, on a copy of the arguments. It raises whatever stops the function."""
    arguments = marshal.loads(marshal.dumps(original))
    limits.allow(steps)
    result = function(*arguments)
    if limits.steps_left < 0 or limits.has_asked:
        # The function caught the interruption, so its result means nothing.
        raise limits.Stopped
    event: Event = {"event": "result", "got": encode(result)}
    if arguments != original:
        event["after"] = [encode(argument) for argument in arguments]
    if limits.is_made_up:
        event["made_up"] = True
    return event


def load_probes(source: str, module: ModuleType) -> dict[str, Any]:
    """The exercise's probes, in a copy of the module's names, so that they replace none of them."""
    names = {key: value for key, value in vars(module).items() if key not in vars(builtins)}
    names.update(printed=printed, module=module)
    exec(compile(source, "<probes>", "exec"), names)
    return names


def run_group(group: dict[str, Any], function: Callable[..., object], loader: Loader, watch: Watch) -> bool:
    """Makes the calls in order. False if it was not worth going on."""
    before = lasting_values(loader.modules)
    room, describe, goes_on = OUTPUT_BYTES, stops.explained, True
    watch.mix_up = {}
    random.seed(0)
    for arguments in decode(group["calls"]):
        watch.none_line = 0
        dialogue.clear()
        limits.allow_seconds(group["seconds"])
        try:
            event = call(function, arguments, group["steps"])
            if watch.none_line:
                event["line"] = watch.none_line
        except BaseException as error:
            event = describe(error, loader.files) | {"event": "stop"}
            describe, goes_on = stops.describe, event["stop"] not in FINAL_STOPS and limits.steps_left >= 0
        if limits.output:
            event["output"] = stops.shown_output(limits.output) if room > 0 else "…"
            room -= len(ascii(event["output"]))
        loader.send(event | {"dialogue": dialogue} if dialogue else event)
        if not goes_on:
            break
    for clue in (what_is_kept(before, loader.modules, arguments), watch.mix_up):
        if clue:
            loader.send(clue)
    return goes_on


def absence_of(name: str, job: dict[str, Any], found: Event, loader: Loader, module: ModuleType) -> Optional[Event]:
    """Why there is no function `name`. A method may be in any class of the pupil's."""
    is_there = found["functions"][name].get("defined") if name in job["methods"] else callable(vars(module).get(name))
    if is_there or name in job["programs"]:
        return None
    if name in doubts.lost:
        return doubts.lost[name]
    if name in job["methods"]:
        return {"stop": "missing"}
    for statement, line in loader.skipped.items():
        if name in bound_by(statement):
            return {"stop": "missing", "cause": {"key": "marking.cause.cell", "values": {"line": line}}}
    return why_missing(name, loader.trees[job["main"]], module, job["names"])


def add_forbidden_uses(found: Event, job: dict[str, Any], main: Program) -> None:
    from harness.forbidden import File, first_use

    others = {path: Program(text, path) for path, text in job["files"].items()
              if path != job["main"] and path.rpartition("/")[2].partition(".")[0] in main.source}
    files = [File(path, program.tree, program.source) for path, program in ({job["main"]: main} | others).items()]
    for name, words in job["forbidden"].items():
        if use := first_use(name, words, files, name in job["programs"]):
            found["functions"][name]["forbidden"] = use


def run(job: dict[str, Any], send: Send) -> None:
    """Surveys the main file, loads it, calls each group of the job, then runs the exercise's tests."""
    limits.allow_seconds(job["seconds"])
    send({"event": "start"})
    loader = Loader(job, send)
    program = loader.read(job["main"])
    found = survey(job, program.tree, program.source) | {"python": sys.version.split()[0]}
    if job["forbidden"]:
        add_forbidden_uses(found, job, program)
    if program.fault:
        found |= stops.syntax_fault(program.fault, job["files"]) | {"in_a_cell": program.is_notebook}
    send(found)
    watch = Watch(program.tree, job["names"])
    tests = Tests(marshal.loads(bytes.fromhex(job["tests"])), send) if job["tests"] else None
    loader.add_program(job["main"], program.tree)
    random.seed(0)
    # What a file reads while it loads, for its author's own trials, is not part of the answer.
    doubts.has_needed_files = job["opens_files"] and bool(job["programs"])
    module = loader.load_main()
    doubts.has_needed_files = job["opens_files"]
    send({"event": "loaded", "output": stops.shown_output(loader.output)})
    for name, limit in doubts.doubts_on(job["names"], loader.trees.values(), bool(job["programs"])).items():
        send(limit | {"event": "doubt", "name": name})
    stopped = set(job["stopped"])
    for name in job["names"]:
        if absence := absence_of(name, job, found, loader, module):
            send(absence | {"event": "absent", "name": name})
            stopped.add(name)
    for group in job["groups"]:
        send({"event": "group"})
        if group["name"] not in stopped:
            function = load_probes(job["probes"], module)[group["probe"]] if group["probe"] else vars(module)[group["name"]]
            if not run_group(group, function, loader, watch):
                stopped.add(group["name"])
    if tests:
        tests.run(module, loader.env, loader.files, stopped)
    send({"event": "end"})

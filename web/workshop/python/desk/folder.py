"""Tells the page of the files that a program writes or removes, so that its next run finds them.

Stop ends the interpreter with no warning, so they are told as it goes.
"""
import base64
import os
from typing import Optional

from desk import channel

FOLDER = os.getcwd()
MOST_BYTES = 1 << 20
PAUSE_SECONDS = 0.25
# The size and the date of each file as the page has it. None while what is written is not to be kept.
known: Optional[dict[str, tuple[int, int]]] = None
next_look = 0.0


def listing() -> dict[str, tuple[int, int]]:
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(FOLDER) for name in names)
    facts = {path: os.stat(path) for path in paths if not path.endswith(".py") and os.path.isfile(path)}
    return {path: (fact.st_size, fact.st_mtime_ns) for path, fact in facts.items()}


def watch(is_kept: bool) -> None:
    global known
    known = listing() if is_kept else None


def content_of(path: str) -> str:
    with open(path, "rb") as file:
        return base64.b64encode(file.read()).decode()


def tell(at_once: bool = False) -> None:
    global known, next_look
    if known is None or not (at_once or channel.now() >= next_look):
        return
    next_look = channel.now() + PAUSE_SECONDS
    former, known = known, listing()
    for path in former.keys() | known.keys():
        name = os.path.relpath(path, FOLDER)
        if path not in known:
            channel.send({"written": [name, None]})
        elif known[path][0] > MOST_BYTES >= former.get(path, (0, 0))[0]:
            channel.send({"note": {"note": "workshop.folder.large", "values": {"name": name}}})
        elif known[path] != former.get(path) and known[path][0] <= MOST_BYTES:
            channel.send({"written": [name, content_of(path)]})


channel.chores.append(tell)

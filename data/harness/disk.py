"""Puts a program's files where it looks for them on its author's computer."""
import builtins
import io
import os
import posixpath
import re
from contextlib import suppress
from typing import Any

real_open, real_exists, real_isfile = open, os.path.exists, os.path.isfile
ON_WINDOWS = re.compile(r"[A-Za-z]:[\\/]|.*\\")


class NotGiven(FileNotFoundError):
    """The program reads a file that is not among those of the job."""


class Disk:
    """The job's files, by their path from the pupil's folder. The folder of `main` becomes the current one."""

    def __init__(self, main: str, files: dict[str, bytes], sources: dict[str, str]) -> None:
        self.root = os.getcwd()
        self.files: list[str] = []
        self.sources = sources
        for path, content in files.items():
            # One that has no room, or no possible name, is as if it had not been given.
            with suppress(OSError, ValueError):
                self.write(path, content)
                self.files.append(path)
        with suppress(OSError, ValueError):
            os.makedirs(posixpath.dirname(self.place_of(main)), exist_ok=True)
            os.chdir(posixpath.dirname(self.place_of(main)))
        vars(builtins)["open"] = vars(io)["open"] = self.open
        vars(os.path).update(exists=lambda path: real_exists(path) or self.is_there_on_windows(path),
                             isfile=lambda path: real_isfile(path) or self.is_there_on_windows(path))

    def is_there_on_windows(self, name: object) -> bool:
        """True if `name` is one of the files, but for its case and its backslashes."""
        wanted = os.path.abspath(name.replace("\\", "/")).lower() if isinstance(name, str) else ""
        return any(place.lower() == wanted and real_isfile(place) for place in map(self.place_of, self.files))

    def place_of(self, path: str) -> str:
        return posixpath.join(self.root, path.lstrip("/"))

    def write(self, path: str, content: bytes) -> str:
        place = self.place_of(path)
        os.makedirs(posixpath.dirname(place), exist_ok=True)
        with real_open(place, "wb") as file:
            file.write(content)
        return place

    def stand_in_for(self, name: str) -> str:
        """The file whose path ends most like `name`: Windows ignores case, and its folders are not here."""
        def likeness(path: str) -> int:
            return len(posixpath.commonprefix([path.lower().split("/")[::-1], name.lower().split("/")[::-1]]))

        path = max([*self.files, *self.sources], key=likeness, default="")
        if not path or likeness(path) == 0:
            raise NotGiven(2, "No such file or directory", name)
        # Python files stay off the disk until then, where Python's own imports would find them.
        return self.place_of(path) if path in self.files else self.write(path, self.sources[path].encode())

    def open(self, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *more: Any, **options: Any) -> Any:
        name = os.fspath(file) if isinstance(file, os.PathLike) else file
        if isinstance(name, str) and "r" in mode:
            file = name if real_exists(name) else self.stand_in_for(name.replace("\\", "/"))
            if "b" not in mode and encoding in (None, "locale", "utf-8") and os.path.isfile(file):
                encoding = encoding_of(file)
        elif isinstance(name, str) and ON_WINDOWS.match(name):
            file = re.split(r"[\\/]", name)[-1]
        return real_open(file, mode, buffering, encoding, *more, **options)


def encoding_of(path: str) -> str:
    """Windows reads and writes its own encoding unless it is told otherwise."""
    with real_open(path, "rb") as file:
        try:
            file.read().decode()
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8"

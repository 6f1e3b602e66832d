"""Puts a program's files where it looks for them on its author's computer."""
import builtins
import errno
import io
import os
import posixpath
import re
from contextlib import suppress
from typing import Any, Optional

real_open, real_exists, real_isfile = open, os.path.exists, os.path.isfile
OF_ANOTHER_COMPUTER = r"/|[A-Za-z]:[\\/]|.*\\"


class LeftOut(FileNotFoundError):
    """The program reads a file that was handed in, and that the job could not bring."""


class Disk:
    """The job's files, by their path from the pupil's folder. The folder of `main` becomes the current one."""

    def __init__(self, main: str, files: dict[str, bytes], sources: dict[str, str], left_out: list[str]) -> None:
        self.root = os.getcwd()
        self.main, self.given, self.sources, self.too_large = main, files, sources, left_out
        self.foreign = set(os.listdir())
        self.lay_out()
        vars(builtins)["open"] = vars(io)["open"] = self.open
        vars(os.path).update(exists=lambda path: real_exists(path) or self.has_stand_in(path),
                             isfile=lambda path: real_isfile(path) or self.has_stand_in(path))

    def lay_out(self) -> None:
        """Writes the job's files, in place of whatever earlier code left."""
        os.chdir(self.root)
        for name in set(os.listdir()) - self.foreign:
            remove(name)
        self.files = [*self.given, *self.too_large]
        self.left_out = set(self.files)
        for path, content in self.given.items():
            # One that has no room, or no possible name, stays out.
            with suppress(OSError, ValueError):
                self.write(path, content)
                self.left_out.remove(path)
        with suppress(OSError, ValueError):
            os.makedirs(posixpath.dirname(self.place_of(self.main)), exist_ok=True)
            os.chdir(posixpath.dirname(self.place_of(self.main)))

    def place_of(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(self.root, path.lstrip("/")))

    def write(self, path: str, content: bytes) -> str:
        place = self.place_of(path)
        os.makedirs(posixpath.dirname(place), exist_ok=True)
        with real_open(place, "wb") as file:
            file.write(content)
        return place

    def stand_in_for(self, name: str) -> Optional[str]:
        """The file whose path ends most like `name`: Windows ignores case, and its folders may not be here."""
        wanted = posixpath.abspath(name.replace("\\", "/"))
        parts, folder = wanted.lower().split("/")[::-1], posixpath.join(posixpath.dirname(wanted), "")

        def likeness(path: str) -> int:
            return len(posixpath.commonprefix([self.place_of(path).lower().split("/")[::-1], parts]))

        # A folder that is here, and is not the program's own or above it, is the very one that is meant.
        is_exact = os.path.isdir(folder) and not (os.getcwd() + "/").startswith(folder)
        path = max([*self.files, *self.sources], key=likeness, default="")
        return path if path and likeness(path) >= (len(parts) if is_exact else 1) else None

    def has_stand_in(self, file: object) -> bool:
        name = os.fspath(file) if isinstance(file, os.PathLike) else file
        path = self.stand_in_for(name) if isinstance(name, str) else None
        return path is not None and (path in self.sources or real_isfile(self.place_of(path)))

    def place_to_read(self, name: str) -> str:
        path = None if real_exists(name) else self.stand_in_for(name)
        if path is None:
            return name
        if path in self.left_out:
            raise LeftOut(errno.ENOENT, "No such file or directory", name)
        # Python files stay off the disk until then, where Python's own imports would find them.
        return self.write(path, self.sources[path].encode()) if path in self.sources else self.place_of(path)

    def place_to_write(self, name: str) -> str:
        """A whole path, or one of Windows, leads into its folder if that is here, and else beside the program."""
        if re.match(OF_ANOTHER_COMPUTER, name):
            name = name.replace("\\", "/")
            name = name if os.path.isdir(posixpath.dirname(name)) else posixpath.basename(name)
        path = posixpath.relpath(name or ".", self.root)
        self.left_out.discard(path)
        if path not in self.files:
            self.files.append(path)
        return name

    def open(self, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *more: Any, **options: Any) -> Any:
        name = os.fspath(file) if isinstance(file, os.PathLike) else file
        if isinstance(name, str) and "r" in mode:
            file = self.place_to_read(name)
            if "b" not in mode and encoding in (None, "locale", "utf-8") and real_isfile(file):
                encoding = encoding_of(file)
        elif isinstance(name, str):
            file = self.place_to_write(name)
        return real_open(file, mode, buffering, encoding, *more, **options)


def remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        import shutil

        shutil.rmtree(path)
    else:
        os.remove(path)


def encoding_of(path: str) -> str:
    """Windows reads and writes its own encoding unless it is told otherwise."""
    with real_open(path, "rb") as file:
        try:
            file.read().decode()
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8"

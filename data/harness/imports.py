"""Finds a pupil's own modules among the files of the job, which are not on a disk."""
import builtins
import posixpath
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, Optional

from harness import doubts, stand_ins

# A pupil's `queue.py` is imported under this prefix, so that Python's own modules keep theirs.
SHADOW = "marelle_own_"
# Each module that is not Python's has its path in this variable.
PATH = "__marelle_path__"
# The program and the workshop offer the same modules, so neither has those that the other lacks.
ABSENT = set("""
    curses dbm ensurepip ftplib grp http idlelib imaplib mailbox multiprocessing poplib pwd readline resource smtplib
    socketserver syslog turtledemo venv wsgiref xmlrpc js micropip pyodide pyodide_js
""".split())
real_import = builtins.__import__


def is_pythons(name: str) -> bool:
    """True for the name of one of Python's own modules."""
    known = getattr(sys, "stdlib_module_names", None)
    return name in known if known else name in sys.builtin_module_names or PathFinder.find_spec(name) is not None


class Imports:
    """An import hook for the pupil's modules, and for the libraries that have a stand-in."""

    def __init__(self, files: dict[str, str], main: str, execute: Callable[[str, ModuleType], None]) -> None:
        self.files = files
        self.main = main
        self.execute = execute
        self.registered: list[str] = []
        self.near = [posixpath.dirname(main)]
        while self.near[-1]:
            self.near.append(posixpath.dirname(self.near[-1]))
        self.far = sorted({posixpath.dirname(path) for path in files}.difference(self.near))
        hooks: list[Any] = sys.meta_path
        hooks.insert(1, self)
        vars(builtins)["__import__"] = self.import_for

    def register(self, name: str, module: ModuleType) -> None:
        sys.modules[name] = module
        self.registered.append(name)

    def forget(self) -> None:
        """Has the pupil's modules run again when they are next imported."""
        while self.registered:
            sys.modules.pop(self.registered.pop(), None)

    def path_of(self, name: str) -> Optional[str]:
        """The file or folder of the module `name`: beside the main file, above it, or else anywhere.

        Only a folder that the pupil put in `sys.path` is searched for one of Python's own names.
        """
        folders = self.near + self.far
        if is_pythons(name.partition(".")[0]):
            added = {posixpath.basename(posixpath.normpath(str(entry))) for entry in sys.path}
            folders = self.near[:1] + [folder for folder in self.far if posixpath.basename(folder) in added]
        for folder in folders:
            stem = posixpath.join(folder, *name.split("."))
            for path in (stem + ".py", stem + "/__init__.py", stem + ".ipynb"):
                if path in self.files:
                    return path
            if not is_pythons(name) and any(path.startswith(stem + "/") for path in self.files):
                return stem + "/"
        return None

    def import_for(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (),
                   level: int = 0) -> ModuleType:
        """Stands for `__import__`. In the pupil's files alone, their modules come before Python's."""
        top = name.partition(".")[0]
        importer = globals.get(PATH) if isinstance(globals, dict) else None
        if level == 0 and importer is not None:
            is_own = self.path_of(top) not in (None, importer, self.main)
            if is_own and is_pythons(top) and top not in sys.builtin_module_names:
                name = SHADOW + name
            elif top in ABSENT and not is_own:
                doubts.missed.add(top)
                raise ModuleNotFoundError(f"No module named '{top}'", name=top)
            elif top == "asyncio":
                real_import("harness.waiting")
        if name == "pytest" and level == 0 and self.path_of(name) is None:
            return real_import("harness.pytests", fromlist=["*"])
        try:
            module = real_import(name, globals, locals, fromlist, level)
        except ModuleNotFoundError as error:
            doubts.missed.add(error.name or top)
            raise
        # Not while `tkinter` is still importing its own parts.
        if level == 0 and name.partition(".")[0] in ("tkinter", "turtle") and hasattr(sys.modules["tkinter"], "Tk"):
            from harness import unseen

            unseen.adapt()
        return module

    def find_spec(self, name: str, *_: object) -> Optional[ModuleSpec]:
        loader: Any = self
        top = name.partition(".")[0]
        path = None if is_pythons(top) else self.path_of(name.removeprefix(SHADOW))
        if path is None:
            return ModuleSpec(name, loader, is_package=True) if top in stand_ins.MODULES else None
        return ModuleSpec(name, loader, origin=path, is_package=path.endswith(("/", "__init__.py")))

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = module.__spec__.origin if module.__spec__ else None
        if path is None:
            stand_ins.fill(module)
            return
        self.register(module.__name__, module)
        if path in self.files:
            self.execute(path, module)

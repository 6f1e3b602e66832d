"""Run by Pyodide during the build. Writes the library that the workshop's Python starts from.

Most of Pyodide's start goes into compiling the modules that it imports. Here they are compiled once.
To save room, their code knows its lines but not its columns.
"""
import importlib
import py_compile
import re
import sys
import zipfile
from pathlib import Path

ORIGINAL = next(path for path in sys.path if path.endswith(".zip"))
OWN = "/own"
# What a job or a pupil often imports later, and is slow to compile.
LATER = ("dataclasses", "doctest", "harness.prepare", "queue", "string", "unittest")
# These need a network or a second process, which the sandbox has not.
LEFT_OUT = ("ftplib.", "http/", "imaplib.", "mailbox.", "multiprocessing/", "poplib.", "smtplib.",
            "socketserver.", "wsgiref/", "xmlrpc/")
# Our own packages, and those that are only compiled because another module imports them.
WITHOUT_DOCSTRINGS = ("_tkinter/", "asyncio/", "concurrent/", "desk/", "harness/", "importlib/", "logging/", "tkinter/")
# The table of an encoding names each character in a comment, which is most of its size.
NAME_OF_CHARACTER = re.compile(rb"(?<=[',]) +#  .*")


def compiled(name: str, source: bytes) -> bytes:
    with open("/tmp/source.py", "wb") as file:
        file.write(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/source.py", "/tmp/code.pyc", f"{ORIGINAL}/{name}", True,
                       optimize=2 if name.startswith(WITHOUT_DOCSTRINGS) else 0, invalidation_mode=unchecked)
    with open("/tmp/code.pyc", "rb") as code:
        return code.read()


def own_files() -> dict[str, bytes]:
    return {str(path.relative_to(OWN)): path.read_bytes() for path in sorted(Path(OWN).rglob("*.py"))}


def write_library(path: str) -> None:
    for name in LATER:
        importlib.import_module(name)
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(ORIGINAL) as original:
        files = {name: original.read(name) for name in original.namelist() if not name.startswith(LEFT_OUT)}
    own = own_files()
    with zipfile.ZipFile(path, "w") as library:
        for name, content in (files | own).items():
            if name in own or f"{ORIGINAL}/{name}" in imported:
                name, content = name + "c", compiled(name, content)
            elif name.startswith("encodings/"):
                content = NAME_OF_CHARACTER.sub(b"", content)
            # With no date, two builds give the same file. Stored, it packs better as a whole.
            library.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_STORED)

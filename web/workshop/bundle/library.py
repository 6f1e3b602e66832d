"""Run by Pyodide during the build. Writes the library that the workshop's Python starts from.

Most of Pyodide's start goes into compiling the modules that it imports. Here they are compiled once.
"""
import importlib
import os
import py_compile
import sys
import zipfile

ORIGINAL = next(path for path in sys.path if path.endswith(".zip"))
OWN = "/own"
# What a job or a pupil often imports later, and is slow to compile.
LATER = ("dataclasses", "doctest", "queue", "string", "unittest")
# These need a network or a second process, which the sandbox has not.
LEFT_OUT = ("ftplib.", "http/", "imaplib.", "mailbox.", "multiprocessing/", "poplib.", "smtplib.",
            "socketserver.", "wsgiref/", "xmlrpc/")


def compiled(name: str, source: bytes) -> bytes:
    with open("/tmp/source.py", "wb") as file:
        file.write(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/source.py", "/tmp/code.pyc", f"{ORIGINAL}/{name}", True, invalidation_mode=unchecked)
    with open("/tmp/code.pyc", "rb") as code:
        return code.read()


def own_files() -> dict[str, bytes]:
    files = {}
    for package in sorted(os.listdir(OWN)):
        files[f"{package}/__init__.py"] = b""
        for name in sorted(os.listdir(f"{OWN}/{package}")):
            with open(f"{OWN}/{package}/{name}", "rb") as file:
                files[f"{package}/{name}"] = file.read()
    return files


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
            # With no date, two builds give the same file. Stored, it packs better as a whole.
            library.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_STORED)

"""Where the harness starts, on the command line and in the workshop alike.

A job is one JSON object. It brings the harness's other modules, and names the one whose `run` does
the work. What happens is sent back as one JSON object a line, which src/marking/run/events.cpp reads.
"""
import gc
import json
import marshal
import os
import sys
from binascii import a2b_base64
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, Optional


class Package:
    """An import hook for the modules that come with the job: `harness`, partly compiled, and tkinter's."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.sources = {"harness." + name: source for name, source in job["harness"].items()}
        self.compiled = {"harness." + name: code for name, code in job.get("compiled", {}).items()}
        self.codes: dict[str, CodeType] = {}
        self.sources["harness.__init__"] = ""
        self.sources |= {path.removesuffix(".py").replace("/", "."): text for path, text in job.get("toolkit", {}).items()}

    def find_spec(self, name: str, *_: object) -> Optional[ModuleSpec]:
        loader: Any = self
        is_package = name + ".__init__" in self.sources
        return ModuleSpec(name, loader, is_package=is_package) if is_package or name in self.sources or name in self.compiled else None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> CodeType:
        if name in self.compiled:
            self.codes[name] = marshal.loads(a2b_base64(self.compiled[name]))
        elif name not in self.codes:
            source = self.sources.get(name + ".__init__", self.sources.get(name, ""))
            self.codes[name] = compile(source, name, "exec", optimize=2 if name.startswith("harness.") else 0)
        return self.codes[name]


def ask_over_pipes(question: str) -> int:
    os.write(4, question.encode() + b"?")
    return int(os.read(5, 16))


def serve(job_text: str, send_line: Callable[[str], object], ask: Callable[[str], int] = ask_over_pipes) -> None:
    """Does one job. The interpreter is not fit for another afterwards.

    `ask` questions the job's machines, which src/marking/run/machines.hpp describes.
    """
    # Nothing that starting makes is garbage, so none is looked for there, now or later.
    gc.disable()
    job = json.loads(job_text) | {"ask": ask}
    # The workshop's interpreter starts with the package in it.
    if "harness" not in sys.modules:
        hooks: list[Any] = sys.meta_path
        hooks.insert(0, Package(job))
    encode = json.JSONEncoder(separators=(",", ":")).encode
    task = "harness." + job["task"]
    __import__(task)
    gc.freeze()
    gc.enable()
    sys.modules[task].run(job, lambda event: send_line(encode(event)))


def serve_standard_streams() -> None:
    """Reads a job on standard input and answers on standard output, which the pupil's code loses."""
    job_text = sys.stdin.buffer.read().decode()
    channel = open(os.dup(1), "w", encoding="ascii", buffering=1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    serve(job_text, lambda line: channel.write(line + "\n"))
    # The pupil's threads and exit handlers are not waited for.
    os._exit(0)


if __name__ == "__main__":
    serve_standard_streams()

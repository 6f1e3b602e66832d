"""Where the harness starts, on the command line and in the workshop alike.

A job is one JSON object. It brings the harness's other modules, a pupil's files and the calls to
make, but never their answers. What happens is sent back as one JSON object a line, which
src/classroom/marking/transcript.cpp reads.
"""
import json
import os
import sys
from collections.abc import Callable
from types import ModuleType


def serve(job_text: str, send_line: Callable[[str], object]) -> None:
    """Does one job. The interpreter is not fit for another afterwards."""
    job = json.loads(job_text)
    for name, source in job["harness"].items():
        module = sys.modules[name] = ModuleType(name)
        exec(compile(source, name, "exec"), vars(module))
    encode = json.JSONEncoder().encode
    sys.modules["marelle_calls"].run(job, lambda event: send_line(encode(event)))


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

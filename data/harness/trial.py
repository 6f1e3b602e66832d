"""The task that runs a game's own program, which comes with the job, on a pupil's code."""
from typing import Any

from harness.stops import Send


def run(job: dict[str, Any], send: Send) -> None:
    send({"event": "start"})
    names: dict[str, Any] = {"__name__": "harness.trial"}
    exec(compile(job["program"], "harness.trial", "exec"), names)
    names["run"](job, send)
    send({"event": "end"})

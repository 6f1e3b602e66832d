"""The task that asks the model for answers, or the teacher's judges for rulings on a pupil's."""
from typing import Any

from harness import limits
from harness.calls import call
from harness.model import SECONDS, STEPS, Model, ruling
from harness.stops import Send
from harness.values import decode


def run(job: dict[str, Any], send: Send) -> None:
    """Sends one event for each question, in order."""
    send({"event": "start"})
    model = Model(job, lambda _: None)
    names = model.scope_of(model.load())
    for question in job["questions"]:
        function, arguments = names[question["function"]], decode(question["arguments"])
        if "got" in question:
            try:
                send(ruling(function, decode(question["got"]), arguments))
            except (TypeError, ValueError):
                send({"event": "ruling", "refused": True})
            continue
        limits.allow_seconds(SECONDS)
        try:
            send(call(function, arguments, STEPS))
        except (Exception, limits.Stopped):
            send({"event": "stop", "stop": "raised"})

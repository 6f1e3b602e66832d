"""Where the workshop's own jobs start. python/jobs.ts describes them, and what comes back."""
import json
from collections.abc import Callable
from typing import Any, Optional

from desk import channel
from desk.console import play
from desk.record import measure, record

JOBS = {"record": record, "measure": measure}
# Goes on with what the page has said since, if anything. It gives the seconds to wait for more, which
# are negative for no limit, or None at the end.
Step = Callable[[Any], Optional[float]]


def serve(job_text: str, send_line: Callable[[str], object], receive: Any = None) -> Optional[Step]:
    """Does one job. Only a console's is done by steps, and leaves its interpreter fit for another."""
    job = json.loads(job_text)
    channel.open_to(send_line, receive)
    if job["do"] in JOBS:
        JOBS[job["do"]](job)
        channel.flush()
        return None
    steps = play(job)

    def step(said: Any) -> Optional[float]:
        try:
            return steps.send(said)
        except StopIteration:
            channel.flush()
            return None

    return step

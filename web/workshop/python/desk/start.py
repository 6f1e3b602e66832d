"""Where the workshop's own jobs start. python/jobs.ts describes them, and what comes back."""
import json
from collections.abc import Callable

from desk import channel
from desk.console import play
from desk.record import measure, record

JOBS = {"console": play, "record": record, "measure": measure}


def serve(job_text: str, send_line: Callable[[str], object]) -> None:
    """Does one job. Only a console's interpreter is fit for another afterwards."""
    job = json.loads(job_text)
    channel.open_to(send_line)
    JOBS[job["do"]](job)
    channel.flush()

"""What all the applications of a program share: their host, their windows and the event loop."""
import itertools
import time
import traceback
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, Optional

if TYPE_CHECKING:
    from .widgets import Widget

WIDTH, HEIGHT = 1440, 900
Action = Callable[[], object]


class Lacking(Exception):
    """The program needs something of Tk that ours has not. This is never its author's fault."""


class Host:
    """Whoever shows or plays the windows. This one only lets time pass."""

    # If false, a message that has one button stays on show while the program goes on.
    can_wait = True
    # The texts of a message's buttons, by Tk's names for them.
    words: dict[str, str] = {}

    def now(self) -> float:
        """In seconds."""
        return time.monotonic()

    def wait(self, seconds: Optional[float], is_idle: bool) -> None:
        """Returns after that long at most, or with no limit once there is something in `queue`.

        The program `is_idle` in `mainloop` or before a dialog, and not in `update` or a pause.
        """
        time.sleep(1 if seconds is None else seconds)

    def failed(self, error: BaseException) -> None:
        """A callback has raised. Unless this raises in turn, the window goes on."""
        traceback.print_exception(type(error), error, error.__traceback__)

    def lacks(self, what: str, is_only_looks: bool) -> None:
        """Told even if the program catches `Lacking`, which is not raised for a matter of looks."""

    def lost_image(self) -> None:
        """An image on show was deleted, most often since no variable held it."""


class Timer(NamedTuple):
    due: float
    action: Action


host = Host()
# The open windows, the foremost last.
windows: list["Widget"] = []
focus: Optional["Widget"] = None
grab: Optional["Widget"] = None
# What may look different since the host last emptied this set.
changed: set["Widget"] = set()
# The user's doings, and the events that they cause.
queue: deque[Action] = deque()
timers: dict[str, Timer] = {}
idle: dict[object, Action] = {}
serials = itertools.count()
is_quitting = False
has_looped = False
# What ends the latest wait: `loop_is_over` for `mainloop`.
awaited: Optional[Callable[[], bool]] = None


def lack(what: str) -> NoReturn:
    host.lacks(what, False)
    raise Lacking(what)


def run_idle() -> None:
    # As in Tk, what these add waits for the next round.
    for name in list(idle):
        if action := idle.pop(name, None):
            action()


def run_due(is_over: Callable[[], bool] = lambda: False) -> None:
    """One round: the events, the timers that are due, then what waits for a lull."""
    while queue and not is_over():
        queue.popleft()()
    now = host.now()
    for name in sorted((name for name in timers if timers[name].due <= now), key=lambda name: timers[name].due):
        if name in timers and not is_over():
            timers.pop(name).action()
    if not is_over():
        run_idle()


def time_to_spare() -> Optional[float]:
    """The seconds until there is something to do; None if only the user can bring any."""
    if queue or idle:
        return 0
    return max(0, min(timer.due for timer in timers.values()) - host.now()) if timers else None


def run_until(is_over: Callable[[], bool]) -> None:
    global awaited
    while not is_over():
        run_due(is_over)
        if not is_over():
            awaited = is_over
            host.wait(time_to_spare(), True)


def loop_is_over() -> bool:
    return is_quitting or not windows


def main_loop() -> None:
    global is_quitting, has_looped
    is_quitting, has_looped = False, True
    run_until(loop_is_over)
    is_quitting = False


def update() -> None:
    run_due()
    # Arranging the widgets causes events, which may call for a new arrangement.
    while queue:
        run_due()
    host.wait(0, False)


def pause(seconds: float) -> None:
    """Lets time pass. The user's doings wait in the queue."""
    end = host.now() + seconds
    while (left := end - host.now()) > 1e-9:
        host.wait(left, False)


def reset() -> None:
    """Forgets every window and timer, and runs no callback."""
    global focus, grab, has_looped
    focus, grab, has_looped = None, None, False
    collection: Any
    for collection in (windows, changed, queue, timers, idle):
        collection.clear()

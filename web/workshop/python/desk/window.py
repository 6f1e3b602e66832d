"""The page as the host of a program's windows. This is only imported along with `tkinter`."""
import json
import sys
from collections.abc import Generator
from typing import TYPE_CHECKING, Any, Optional

from desk import channel, world
from desk.picture import Picture
from desk.project import describe
from harness.explain_window import called_commands, place_of_callback

if TYPE_CHECKING:
    from tk import keys, screen, user
else:
    from _tkinter import keys, screen, user

FRAME_SECONDS = 0.015


class Page(screen.Host):
    def __init__(self) -> None:
        self.can_wait, self.words = channel.receive is not None, world.words
        self.picture = Picture()
        self.heard = 0
        # The pauses that took no time, since the pupil has sat through them already.
        self.skipped = 0.0
        self.next_frame = self.next_look = 0.0
        self.owes_frame = self.has_checked = False
        self.told: set[object] = set()

    def now(self) -> float:
        return channel.now() + self.skipped

    def show(self) -> None:
        start, self.owes_frame = self.now(), False
        if changes := self.picture.changes(self.heard):
            channel.send({"frame": changes})
            # Most of the time is left to the program, however much it draws.
            self.next_frame = start + max(FRAME_SECONDS, 4 * (self.now() - start))

    def catch_up(self) -> None:
        if self.owes_frame:
            self.show()

    def take(self, deed: list[Any]) -> None:
        """A function of `user`, the number of its widget, then its other arguments."""
        name, number, *arguments = deed
        if name == "key" and len(arguments[0]) == 1:
            arguments[0] = keys.name_of(arguments[0])
        for widget in self.picture.views:
            if widget.number == number:
                getattr(user, name)(widget, *arguments)
        screen.queue.append(lambda: setattr(self, "heard", self.heard + 1))

    def before_waiting(self, seconds: Optional[float]) -> None:
        self.owes_frame = True
        if seconds is None or self.now() + seconds >= self.next_frame:
            self.show()

    def wait(self, seconds: Optional[float], is_idle: bool) -> None:
        if not world.past.is_live():
            if is_idle:
                raise world.Parked
            self.skipped += seconds or 0
            return
        self.before_waiting(seconds)
        if is_idle:
            self.check_commands()
        if is_idle and not self.can_wait:
            if screen.awaited is screen.loop_is_over:
                raise world.Parked
            self.refuse_to_wait("wait_window")
        if seconds != 0 or self.now() >= self.next_look:
            world.wait(seconds)
            self.next_look = self.now() + FRAME_SECONDS / 2

    def refuse_to_wait(self, what: str) -> None:
        self.tell("workshop.window.cannot_wait", is_fault=True)
        raise screen.Lacking(what)

    def loop(self) -> Generator[float, str, None]:
        """`mainloop`, for a browser that cannot make Python wait. It yields as `start.Step` says."""
        world.past.has_parked = True
        while not screen.loop_is_over():
            seconds = screen.time_to_spare()
            self.before_waiting(seconds)
            world.before_waiting(seconds)
            world.hear((yield -1 if seconds is None else seconds))
            screen.run_due(screen.loop_is_over)

    def tell(self, note: str, place: Optional[channel.Event] = None, is_fault: bool = False, **values: str) -> None:
        """Once, with the line that is running unless another is given."""
        told = (note, *values.values())
        if world.past.is_live() and told not in self.told:
            self.told.add(told)
            channel.send({"note": {"note": note, "values": values, "isFault": is_fault,
                                   "place": place or channel.place_of(sys._getframe())}})

    def failed(self, error: BaseException) -> None:
        if isinstance(error, channel.Stopped):
            raise error
        if world.past.is_live() and not isinstance(error, (screen.Lacking, world.Parked)):
            described = describe(error)
            if place := place_of_callback(error, channel.files):
                described["calls"].append(place | {"inside": "<module>"})
            world.count_output(len(json.dumps(described)))
            channel.send({"mishap": described})

    def lacks(self, what: str, is_only_looks: bool) -> None:
        self.tell("workshop.window.not_drawn" if is_only_looks else "workshop.window.lacks",
                  is_fault=not is_only_looks, name=what)

    def lost_image(self) -> None:
        if screen.windows:
            self.tell("workshop.window.lost_image")

    def check_commands(self) -> None:
        if not self.has_checked:
            self.has_checked = True
            for path in {getattr(module, "__file__", "") for module in list(sys.modules.values())} & channel.files.keys():
                for line, name in called_commands(channel.files[path]):
                    self.tell("workshop.window.called", {"file": path, "line": line}, True, name=name)

    def finish(self, was_run: bool, has_failed: bool) -> None:
        """Shows the windows as a run or a command leaves them."""
        if was_run:
            self.check_commands()
        if was_run or self.picture.views:
            screen.idle.pop("arrange", lambda: None)()
            self.show()
        is_forgotten = not screen.has_looped and any(window.is_mapped for window in screen.windows)
        if was_run and is_forgotten and not has_failed and "turtle" not in sys.modules:
            channel.send({"note": {"note": "workshop.window.no_mainloop"}})


page = screen.host = Page()
channel.chores.append(page.catch_up)

"""Runs coroutines with no socket and no clock, which neither sandbox has to offer."""
import asyncio
from collections.abc import Coroutine
from typing import Any, Optional


class Loop(asyncio.BaseEventLoop):
    """Whatever sleeps wakes at once, in its turn."""

    def __init__(self) -> None:
        super().__init__()
        self.now = 0.0
        self._selector = self

    def time(self) -> float:
        return self.now

    def select(self, timeout: Optional[float]) -> list[object]:
        if timeout is None:
            raise RuntimeError("every task waits for another")
        self.now += timeout
        return []

    def _process_events(self, _: object) -> None:
        pass


def finish(coroutine: Coroutine[Any, Any, Any], **_: object) -> Any:
    """Stands for `asyncio.run`."""
    # The workshop's Python starts with a loop of its own, which never gets a turn during a job.
    outer = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        loop: Any = Loop
        return loop().run_until_complete(coroutine)
    finally:
        asyncio._set_running_loop(outer)


vars(asyncio).update(run=finish, sleep=asyncio.tasks.sleep)

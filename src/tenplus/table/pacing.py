"""Keeping one table's heavy work from holding up the others, which share its event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
#: In seconds of CPU. An ordinary command takes a twentieth of this, and is never made to wait.
HEAVY = 0.03
#: After heavy work, a table waits this many times as long as the work took.
REST = 3
#: What takes more steps of effort than this is begun again on a thread.
QUICK_EFFORT = 50_000


class Pace:
    def __init__(self) -> None:
        self._rested_at = 0.0
        self._one_thread = asyncio.Lock()

    async def rest(self) -> None:
        """Wait until the other tables have had their time."""
        while (left := self._rested_at - time.monotonic()) > 0:
            await asyncio.sleep(left)

    @contextmanager
    def working(self) -> Iterator[None]:
        """Around work that is done on the event loop. Never await inside it."""
        start = time.thread_time()
        try:
            yield
        finally:
            if (spent := time.thread_time() - start) > HEAVY:
                self._rested_at = max(self._rested_at, time.monotonic()) + REST * spent

    async def aside(self, work: Callable[[], T]) -> T:
        """Run work that grows with the campaign on a thread. It may read only what never changes."""
        async with self._one_thread:
            return await asyncio.to_thread(work)

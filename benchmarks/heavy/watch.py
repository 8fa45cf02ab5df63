"""A table that keeps rolling on the same server, and a record of how it and the server fared."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import httpx

from benchmarks import ours
from benchmarks.errors import ClosedError, FaultError, RefusedError
from benchmarks.measures import Figures
from benchmarks.processes import PATIENCE, family, memory_mb

SECONDS_BETWEEN_ROLLS = 0.02
#: The watch goes on this long after the work, for whatever the server has put off.
SECONDS_AFTER = 1
_FAILURES = (FaultError, ClosedError, httpx.TransportError, OSError)


class Watch:
    def __init__(self, server: ours.Server, neighbour: ours.Pages) -> None:
        self._server = server
        self._neighbour = neighbour
        self._rolls: list[float] = []
        self._memory: dict[str, int] = {}
        self._refusals: set[str] = set()
        self._failures: set[str] = set()

    @asynccontextmanager
    async def during(self) -> AsyncIterator[None]:
        """The work to be watched. What comes before it only sets the scene."""
        process, over = self._server.process, asyncio.Event()
        self._memory = {"memory_before_mb": memory_mb(process), "memory_peak_mb": 0}
        watching = asyncio.gather(self._keep_rolling(over), self._follow_memory(over))
        try:
            with self.step():
                yield
            await asyncio.sleep(SECONDS_AFTER)
        finally:
            over.set()
            await watching
        self._memory["memory_after_mb"] = memory_mb(process)

    @contextmanager
    def step(self) -> Iterator[None]:
        """A refusal or a failure ends this step, and is recorded."""
        try:
            yield
        except RefusedError as refusal:
            self._refusals.add(str(refusal))
        except _FAILURES as failure:
            self._failures.add(repr(failure))

    def figures(self) -> Figures:
        return {
            "slowest_roll_seconds": round(max(self._rolls), 3),
            "rolls": len(self._rolls),
            **self._memory,
            "refusals": sorted(self._refusals),
            "failures": sorted(self._failures),
        }

    async def _keep_rolling(self, over: asyncio.Event) -> None:
        try:
            while not over.is_set():
                self._rolls.append(await self._neighbour.move())
                await asyncio.sleep(SECONDS_BETWEEN_ROLLS)
        except (ClosedError, FaultError, RefusedError, TimeoutError) as failure:
            # A roll that never comes is as slow as any can be.
            self._rolls.append(PATIENCE)
            self._failures.add(f"At the other table: {failure!r}")

    async def _follow_memory(self, over: asyncio.Event) -> None:
        """The peak counts the server's child processes too."""
        while not over.is_set():
            now = memory_mb(*family(self._server.process))
            self._memory["memory_peak_mb"] = max(self._memory["memory_peak_mb"], now)
            await asyncio.sleep(0.1)

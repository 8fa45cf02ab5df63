"""Ways to keep tables playing, and what a server did meanwhile."""

import asyncio
import itertools
import math
import random
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

import psutil

from benchmarks.processes import cpu_seconds
from benchmarks.sockets import Table

#: Makes one table's next move, and returns the seconds that it took.
Move: TypeAlias = Callable[[], Awaitable[float]]

ROUNDS = 3


@dataclass
class Sample:
    """What some processes did in some stretches of time."""

    processes: Sequence[psutil.Process]
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu_seconds: float = 0

    @contextmanager
    def timing(self) -> Iterator[None]:
        start, cpu = time.perf_counter(), self._cpu_so_far()
        yield
        self.seconds += time.perf_counter() - start
        self.cpu_seconds += self._cpu_so_far() - cpu

    def figures(self) -> dict[str, float]:
        ordered, count = sorted(self.latencies), len(self.latencies)
        return {
            "moves": count,
            "moves_per_second": round(count / self.seconds, 1),
            "p50_ms": round(1000 * ordered[count // 2], 2),
            "p99_ms": round(1000 * ordered[math.ceil(count * 0.99) - 1], 2),
            "server_cpu_ms_per_move": round(1000 * self.cpu_seconds / count, 3),
        }

    def _cpu_so_far(self) -> float:
        return sum(map(cpu_seconds, self.processes))


@dataclass(frozen=True)
class Contender:
    processes: Sequence[psutil.Process]
    moves: Sequence[Move]  # one for each table


async def take_turns(contenders: dict[str, Contender], seconds: float) -> dict[str, dict[str, float]]:
    """Each plays flat out in short rounds, so that a change in the machine's load falls on all alike."""
    samples = {name: Sample(contender.processes) for name, contender in contenders.items()}
    for _ in range(ROUNDS):
        for name, sample in samples.items():
            with sample.timing():
                sample.latencies += await flat_out(contenders[name].moves, seconds / ROUNDS)
    return {name: sample.figures() for name, sample in samples.items()}


async def flat_out(moves: Sequence[Move], seconds: float) -> list[float]:
    """Each table makes its next move as soon as all have the last."""
    end = time.perf_counter() + seconds

    async def play(move: Move) -> list[float]:
        latencies = [await move()]
        while time.perf_counter() < end:
            latencies.append(await move())
        return latencies

    return list(itertools.chain(*await asyncio.gather(*map(play, moves))))


async def paced(tables: Sequence[Table], interval: float, rounds: int) -> list[float]:
    """Each table moves once an interval, from a random start. A move is timed from when it was due."""
    start, chance = time.perf_counter(), random.Random(1)

    async def play(table: Table, first: float) -> list[float]:
        latencies = []
        for n in range(rounds):
            due = first + n * interval
            await asyncio.sleep(due - time.perf_counter())
            late = max(time.perf_counter() - due, 0)
            latencies.append(late + await table.move())
        return latencies

    played = await asyncio.gather(*(play(table, start + chance.uniform(0, interval)) for table in tables))
    return list(itertools.chain(*played))


async def warm(tables: Sequence[Table], moves: int) -> None:
    async def play(table: Table) -> None:
        for _ in range(moves):
            await table.move()

    for first in range(0, len(tables), 20):
        await asyncio.gather(*map(play, tables[first : first + 20]))


async def close(tables: Iterable[Table]) -> None:
    await asyncio.gather(*(table.close() for table in tables))

"""What a change costs in a campaign with many NPCs, against one with few."""

import statistics
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeAlias

from benchmarks import databases, driving, ours
from benchmarks.errors import ClosedError
from benchmarks.measures import Figures, show
from benchmarks.ours import GM
from benchmarks.processes import cpu_seconds, until_idle
from tenplus.engine.limits import OPEN_CARDS

FEW, MANY = 40, 400
ROUNDS = 5
MOVES_A_ROUND = 20
NPCS_A_ROUND = 5
COMPARED = ("npc_cpu_ms", "npc_bytes", "move_cpu_ms", "move_bytes")


class Cast:
    """One campaign, and what each round found in it. Once a socket has closed, nothing more is measured."""

    def __init__(self, server: ours.Server, campaign: ours.Campaign, format: str) -> None:
        self._server = server
        self._campaign = campaign
        self._format = format
        self._table: ours.Pages
        self._found: defaultdict[str, list[float]] = defaultdict(list)
        self._stopped: str | None = None

    async def open_as_gm(self) -> None:
        start = time.perf_counter()
        socket, opening = await self._server.open(self._campaign, GM, self._format)
        self._found["opening_ms"].append(1000 * (time.perf_counter() - start))
        self._found["opening_bytes"].append(len(opening))
        await socket.close()

    async def sit_down(self) -> None:
        self._table = await self._server.sit(self._campaign, self._format)
        await driving.warm([self._table], OPEN_CARDS)

    async def move(self) -> None:
        async with self._costing("move", MOVES_A_ROUND):
            for _ in range(MOVES_A_ROUND):
                await self._table.move()

    async def add_npcs(self) -> None:
        async with self._costing("npc", NPCS_A_ROUND):
            cards = [await self._table.add_npc() for _ in range(NPCS_A_ROUND)]
        # Every round starts from the same number of NPCs.
        for card in reversed(cards):
            await self._table.do(GM, {"type": "undo", "card": card})

    async def audit(self) -> None:
        view = await self._server.call(self._campaign.api, self._campaign.tokens[GM])
        npcs = sum(sheet["kind"] == "npc" for sheet in view["table"]["sheets"])
        if npcs not in (FEW, MANY):
            raise SystemExit(f"The campaign has {npcs} NPCs, so the rounds were not alike.")

    async def attempt(self, step: "Step") -> None:
        if self._stopped:
            return
        try:
            await step(self)
        except (ClosedError, TimeoutError) as error:
            self._stopped = f"{step.__name__}: {error!r}"

    def figures(self) -> Figures:
        medians = {name: round(statistics.median(found), 2) for name, found in self._found.items()}
        return {**medians, "stopped": self._stopped}

    @asynccontextmanager
    async def _costing(self, name: str, count: int) -> AsyncIterator[None]:
        process, heard = self._server.process, self._table.bytes_heard
        await until_idle(process)
        cpu_before, bytes_before = cpu_seconds(process), heard[GM]
        yield
        await until_idle(process)
        self._found[f"{name}_cpu_ms"].append(1000 * (cpu_seconds(process) - cpu_before) / count)
        self._found[f"{name}_bytes"].append((heard[GM] - bytes_before) / count)


Step: TypeAlias = Callable[[Cast], Awaitable[None]]


async def measure(folder: Path, options: Namespace) -> Figures:
    figures = {}
    for format in ("html", "json"):
        with databases.new(folder) as database:
            async with ours.serve(folder, database) as server:
                few, many = await _compare(server, format)
        ratios = _ratios(few, many)
        figures[format] = {f"npcs_{FEW}": few, f"npcs_{MANY}": many, "ratios": ratios}
        for title, found in figures[format].items():
            show(f"{format}, {title}", found)
    return {"growth": figures, **figures["html"]["ratios"]}


async def _compare(server: ours.Server, format: str) -> list[Figures]:
    casts = []
    for npcs in (FEW, MANY):
        campaign = await server.campaign()
        await server.add_npcs(campaign, npcs)
        casts.append(Cast(server, campaign, format))
    steps = [*[Cast.open_as_gm] * ROUNDS, Cast.sit_down, *[Cast.move] * ROUNDS, *[Cast.add_npcs] * ROUNDS]
    for step in [*steps, Cast.audit]:
        for cast in casts:
            await cast.attempt(step)
    return [cast.figures() for cast in casts]


def _ratios(few: Figures, many: Figures) -> Figures:
    """None where a socket closed first."""
    ratios: Figures = {}
    for name in COMPARED:
        key = f"{name.removesuffix('_ms')}_ratio"
        ratios[key] = None
        if name in few and name in many:
            ratios[key] = round(many[name] / few[name], 3)
    return ratios

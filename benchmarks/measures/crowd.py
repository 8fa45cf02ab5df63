"""Many tables at a human pace, each holding as many open cards as a table does in long play."""

import asyncio
from argparse import Namespace
from itertools import islice
from pathlib import Path

from benchmarks import aging, databases, driving, ours
from benchmarks.measures import Figures, show
from benchmarks.page import PLAYERS
from benchmarks.processes import MB
from tenplus.campaigns.history import SNAPSHOT_EVERY
from tenplus.engine.limits import OPEN_CARDS
from tenplus.store import Store

SECONDS_BETWEEN_MOVES = 10


async def measure(folder: Path, options: Namespace) -> Figures:
    figures = {}
    for name, postgres in databases.kinds(options.postgres).items():
        with databases.new(folder, postgres) as database:
            campaigns = await _add_campaigns(database, options.tables)
            async with ours.serve(folder, database) as server:
                figures[name] = await _play(server, campaigns, options.paced_moves)
        show(f"crowd, {name}", figures[name])
    return {"crowd": figures}


async def _add_campaigns(database: str, count: int) -> list[tuple[str, list[str]]]:
    past = [append for append, _ in islice(aging.endless_play(), OPEN_CARDS + SNAPSHOT_EVERY)]
    # Their ages differ, so that their snapshots fall due at different times.
    ages = (OPEN_CARDS + n % SNAPSHOT_EVERY for n in range(count))
    with Store.open(database) as store:
        return [await store.write(aging.add_campaign, past[:age]) for age in ages]


async def _play(server: ours.Server, campaigns: list[tuple[str, list[str]]], moves: int) -> Figures:
    tables = [await server.sit(await server.find(id, tokens)) for id, tokens in campaigns]
    await driving.warm(tables, len(PLAYERS))
    sample, peak = driving.Sample([server.process]), 0
    with sample.timing():
        playing = asyncio.create_task(driving.paced(tables, SECONDS_BETWEEN_MOVES, moves))
        while not playing.done():
            peak = max(peak, server.process.memory_info().rss)
            await asyncio.wait([playing], timeout=0.5)
    sample.latencies = playing.result()
    await server.audit()
    return {"tables": len(tables), "sockets": 5 * len(tables), **sample.figures(), "memory_mb": peak // MB}

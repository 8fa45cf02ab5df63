"""Opening a long campaign and moving in it, against one a tenth as long."""

import statistics
from argparse import Namespace
from pathlib import Path

from benchmarks import aging, databases, ours
from benchmarks.measures import Figures, show
from tenplus.store import Store

OPENINGS = 21
MOVES = 300


async def measure(folder: Path, options: Namespace) -> Figures:
    figures = {}
    for name, postgres in databases.kinds(options.postgres).items():
        with databases.new(folder, postgres) as database:
            figures[name] = await _compare(folder, database, options.events)
        show(f"long, {name}", figures[name])
    return {"long": figures}


async def _compare(folder: Path, database: str, events: int) -> Figures:
    sizes = (events // 10, events)
    opened, moved = [], []
    with Store.open(database) as store:
        campaigns = [await store.write(aging.add_campaign, aging.past_of(n)) for n in sizes]
        for _ in range(OPENINGS):
            opened.append([await aging.seconds_to_open(store, tokens[ours.GM]) for _, tokens in campaigns])
    async with ours.serve(folder, database) as server:
        tables = [await server.sit(await server.find(id, tokens)) for id, tokens in campaigns]
        for _ in range(MOVES):
            moved.append([await table.move() for table in tables])
        await server.audit()
    return {"events": sizes, **_medians("open", opened), **_medians("move", moved)}


def _medians(name: str, pairs: list[list[float]]) -> Figures:
    short, long = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    return {f"{name}_ms": [round(short, 2), round(long, 2)], f"{name}_ratio": round(long / short, 3)}

"""Two server processes on one PostgreSQL, against one. Without --postgres there is nothing to measure."""

from argparse import Namespace
from pathlib import Path

from benchmarks import databases, driving, ours
from benchmarks.driving import Contender
from benchmarks.measures import Figures, show
from tenplus.engine.limits import OPEN_CARDS

TABLES = 20


async def measure(folder: Path, options: Namespace) -> Figures:
    if not options.postgres:
        show("processes", {"skipped": "without --postgres"})
        return {}
    # The lone server has a database of its own, so that it is not told of the pair's commits.
    with databases.new(folder, options.postgres) as own, databases.new(folder, options.postgres) as shared:
        async with (
            ours.serve(folder, own) as alone,
            ours.serve(folder, shared) as first,
            ours.serve(folder, shared) as second,
        ):
            figures = await driving.take_turns(await _contenders(alone, first, second), options.seconds)
            for server in (alone, first, second):
                await server.audit()
    for name, reached in figures.items():
        show(name, reached)
    one = figures["one_process"]["moves_per_second"]
    return {
        "processes": figures,
        "split_tables_ratio": round(figures["split_tables"]["moves_per_second"] / one, 3),
        "split_seats_ratio": round(figures["split_seats"]["moves_per_second"] / one, 3),
    }


async def _contenders(alone: ours.Server, first: ours.Server, second: ours.Server) -> dict[str, Contender]:
    together = [await alone.table() for _ in range(TABLES)]
    split_tables, split_seats = [], []
    for server, other in [(first, second), (second, first)] * (TABLES // 2):
        split_tables.append(await server.table())
        split_seats.append(await server.sit(await server.campaign(), beside=other))
    await driving.warm([*together, *split_tables, *split_seats], 2 * OPEN_CARDS)
    pair = [first.process, second.process]
    return {
        "one_process": Contender([alone.process], [table.move for table in together]),
        "split_tables": Contender(pair, [table.move for table in split_tables]),
        "split_seats": Contender(pair, [table.move for table in split_seats]),
    }

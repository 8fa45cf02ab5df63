"""Moves a second and latency, beside boardgame.io."""

from argparse import Namespace
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks import boardgame, databases, driving, ours
from benchmarks.driving import Contender
from benchmarks.measures import Figures, show
from tenplus.engine.limits import OPEN_CARDS

TABLES = 20


async def measure(folder: Path, options: Namespace) -> Figures:
    async with AsyncExitStack() as stack:
        own = {}
        for name, postgres in databases.kinds(options.postgres).items():
            database = stack.enter_context(databases.new(folder, postgres))
            own[name] = await stack.enter_async_context(ours.serve(folder, database))
        peers = {
            "peer_memory": stack.enter_context(boardgame.serve(folder, files=False)),
            "peer_files": stack.enter_context(boardgame.serve(folder, files=True)),
        }
        figures = await _play(own, peers, options.seconds)
    for name in own:
        figures |= _ratios(figures, name)
    return figures


async def _play(own: dict[str, ours.Server], peers: dict[str, boardgame.Server], seconds: float) -> Figures:
    many, one, seated = {}, {}, []
    for name, server in (own | peers).items():
        tables = [await server.table() for _ in range(TABLES)]
        await driving.warm(tables, 2 * OPEN_CARDS)
        seated += tables
        many[name] = Contender([server.process], [table.move for table in tables])
        one[name] = Contender([server.process], [tables[0].move])
        if name in own:
            moves = [table.move_from_the_panel for table in tables]
            many[f"{name}_with_panel"] = Contender([server.process], moves)

    figures = {}
    for count, contenders in ((TABLES, many), (1, one)):
        figures[f"tables_{count}"] = await driving.take_turns(contenders, seconds)
        for name, reached in figures[f"tables_{count}"].items():
            show(f"{count} × {name}", reached)
    for server in own.values():
        await server.audit()
    await driving.close(seated)
    return figures


def _ratios(figures: Figures, name: str) -> Figures:
    def ratio(shape: str, figure: str, peer: str) -> float:
        return round(figures[shape][name][figure] / figures[shape][peer][figure], 3)

    prefix = "" if name == "sqlite" else f"{name}_"
    return {
        f"{prefix}throughput_ratio": ratio("tables_20", "moves_per_second", "peer_memory"),
        f"{prefix}durable_ratio": ratio("tables_20", "moves_per_second", "peer_files"),
        f"{prefix}p99_ratio": ratio("tables_1", "p99_ms", "peer_memory"),
    }

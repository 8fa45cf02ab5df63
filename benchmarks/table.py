"""The live table's speed, beside boardgame.io: python -m benchmarks.table

The last line of its output is JSON. docs/performance.md has the method.
"""

import argparse
import asyncio
import gc
import json
import statistics
import tempfile
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import psutil

from benchmarks import aging, servers
from benchmarks.driving import Sample, Table, flat_out, paced, warm
from tenplus.campaigns.history import SNAPSHOT_EVERY
from tenplus.engine.limits import OPEN_CARDS
from tenplus.store import Store

ROUNDS = 3
MB = 1024 * 1024


async def beside_the_peer(folder: Path, options: argparse.Namespace) -> dict[str, Any]:
    """Servers take turns in short rounds, so that a change in the machine's load falls on all alike."""
    figures: dict[str, Any] = {}
    with ExitStack() as stack:
        running: dict[str, Any] = {
            name: stack.enter_context(
                servers.ours(folder, stack.enter_context(servers.new_database(folder, url)))
            )
            for name, url in _databases(options).items()
        }
        running["peer_memory"] = stack.enter_context(servers.peer(folder, files=False))
        running["peer_files"] = stack.enter_context(servers.peer(folder, files=True))
        tables = {name: [await server.table() for _ in range(20)] for name, server in running.items()}
        for each in tables.values():
            await warm(each, 2 * OPEN_CARDS)
        for count in (20, 1):
            samples = {name: Sample([]) for name in running}
            for _ in range(ROUNDS):
                for name, sample in samples.items():
                    with sample.timing(running[name].process):
                        sample.latencies += await flat_out(tables[name][:count], options.seconds / ROUNDS)
            figures[f"tables_{count}"] = {
                name: _shown(f"{count} × {name}", s.figures()) for name, s in samples.items()
            }
        for name in _databases(options):
            running[name].audit()
        await _close([table for each in tables.values() for table in each])

    def ratio(shape: str, name: str, figure: str) -> float:
        return round(figures[shape][name][figure] / figures[shape]["peer_memory"][figure], 3)

    for name in _databases(options):
        prefix = "" if name == "sqlite" else f"{name}_"
        figures[f"{prefix}throughput_ratio"] = ratio("tables_20", name, "moves_per_second")
        figures[f"{prefix}p99_ratio"] = ratio("tables_1", name, "p99_ms")
    return figures


async def crowd(folder: Path, database: str, options: argparse.Namespace) -> dict[str, Any]:
    """Many tables at a human pace, each holding as many open cards as a table does in long play."""
    past = [append for append, _ in islice(aging.endless_play(), OPEN_CARDS + SNAPSHOT_EVERY)]
    with Store.open(database) as store:
        # Their ages differ, so that their snapshots fall due at different times.
        ages = (OPEN_CARDS + n % SNAPSHOT_EVERY for n in range(options.tables))
        campaigns = [await store.write(aging.add_campaign, past[:age]) for age in ages]
    with servers.ours(folder, database) as server:
        tables = [await server.sit(*campaign) for campaign in campaigns]
        await warm(tables, len(servers.PLAYERS))
        sample, peak = Sample([]), 0
        with sample.timing(server.process):
            playing = asyncio.create_task(paced(tables, 10, options.paced_moves))
            while not playing.done():
                peak = max(peak, server.process.memory_info().rss)
                await asyncio.wait([playing], timeout=0.5)
        sample.latencies = playing.result()
        server.audit()
        await _close(tables)
    return {"tables": len(tables), "sockets": 5 * len(tables), **sample.figures(), "memory_mb": peak // MB}


async def long_campaign(folder: Path, database: str, options: argparse.Namespace) -> dict[str, Any]:
    sizes = (options.events // 10, options.events)
    with Store.open(database) as store:
        campaigns = [await store.write(aging.add_campaign, aging.past_of(events)) for events in sizes]
        opened = [
            [await aging.seconds_to_open(store, tokens[0]) for _, tokens in campaigns] for _ in range(21)
        ]
    with servers.ours(folder, database) as server:
        tables = [await server.sit(*campaign) for campaign in campaigns]
        moved = [[await table.move() for table in tables] for _ in range(300)]
        server.audit()
        await _close(tables)
    figures: dict[str, Any] = {"events": sizes}
    for name, pairs in (("open", opened), ("move", moved)):
        short, long = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
        figures |= {f"{name}_ms": [round(short, 2), round(long, 2)], f"{name}_ratio": round(long / short, 3)}
    return figures


async def run(options: argparse.Namespace) -> dict[str, Any]:
    figures: dict[str, Any] = {"cores": psutil.cpu_count(), "load_before": round(psutil.getloadavg()[0], 2)}
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        folder = Path(scratch)
        if "peer" in options.measures:
            figures |= await beside_the_peer(folder, options)
        for title, measure in (("crowd", crowd), ("long", long_campaign)):
            for name, url in _databases(options).items() if title in options.measures else ():
                with servers.new_database(folder, url) as database:
                    result = await measure(folder, database, options)
                figures.setdefault(title, {})[name] = _shown(f"{title}, {name}", result)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--measures", nargs="+", choices=["peer", "crowd", "long"], default=["peer"], help="what to run")
    add("--postgres", metavar="URL", help="measure there too; its user must be able to create databases")
    add("--folder", type=Path, help="for the databases, if the temporary folder is not on a real disk")
    add("--seconds", type=float, default=9, help="for each server, at 20 tables and again at one")
    add("--tables", type=int, default=500, help="in the crowd")
    add("--paced-moves", type=int, default=6, help="at each table of the crowd, 10 seconds apart")
    add("--events", type=int, default=100_000, help="in the long campaign")
    options = parser.parse_args()
    _allow_many_sockets()
    # The driver's own collections would show up as the servers' latency.
    gc.freeze()
    gc.set_threshold(100_000, 1_000, 1_000)
    try:
        from uvloop import run as run_loop
    except ImportError:
        from asyncio import run as run_loop
    print(json.dumps(run_loop(run(options))))


def _databases(options: argparse.Namespace) -> dict[str, str | None]:
    return {"sqlite": None} | ({"postgresql": options.postgres} if options.postgres else {})


def _shown(title: str, figures: dict[str, Any]) -> dict[str, Any]:
    print(f"{title:<18}", "  ".join(f"{name} {value}" for name, value in figures.items()), flush=True)
    return figures


async def _close(tables: list[Table]) -> None:
    await asyncio.gather(*(table.close() for table in tables))


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240), hard))


if __name__ == "__main__":
    main()

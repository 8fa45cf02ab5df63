"""The slowest roll at one table, and the server's memory, while another table does something heavy."""

from argparse import Namespace
from pathlib import Path

import psutil

from benchmarks import databases, driving, ours
from benchmarks.heavy.cases import CASES
from benchmarks.heavy.watch import Watch
from benchmarks.measures import Figures, show
from benchmarks.page import PLAYERS
from benchmarks.processes import MB, family

#: A server that wants more than this fails, and the machine is spared.
MOST_MEMORY = 3_072 * MB


async def measure(folder: Path, options: Namespace) -> Figures:
    cases = {}
    for name in options.cases:
        cases[name] = await _watch(folder, name)
        show(name, cases[name])
    worst = max(cases, key=lambda name: cases[name]["slowest_roll_seconds"])
    return {
        "neighbours": cases,
        "slowest_roll_seconds": cases[worst]["slowest_roll_seconds"],
        "slowest_roll_case": worst,
        "failed_cases": [name for name, found in cases.items() if found["failures"]],
    }


async def _watch(folder: Path, case: str) -> Figures:
    with databases.new(folder) as database:
        async with ours.serve(folder, database) as server:
            for process in family(server.process):
                process.rlimit(psutil.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
            neighbour = await server.table()
            await driving.warm([neighbour], len(PLAYERS))
            watch = Watch(server, neighbour)
            await CASES[case](server, watch)
    return watch.figures()

"""The server's CPU for a line of chat, against a move at the same tables."""

from argparse import Namespace
from pathlib import Path

from benchmarks import databases, driving, ours
from benchmarks.driving import Contender
from benchmarks.measures import Figures, show
from tenplus.engine.limits import OPEN_CARDS

TABLES = 20


async def measure(folder: Path, options: Namespace) -> Figures:
    figures = {}
    with databases.new(folder) as database:
        async with ours.serve(folder, database) as server:
            tables = [await server.table() for _ in range(TABLES)]
            await driving.warm(tables, OPEN_CARDS)
            for count in (TABLES, 1):
                figures[f"tables_{count}"] = await _compare(server, tables[:count], options.seconds / 2)
                show(f"{count} × chat", figures[f"tables_{count}"])
            await server.audit()
    return {"chat": figures, "chat_ratio": figures[f"tables_{TABLES}"]["ratio"]}


async def _compare(server: ours.Server, tables: list[ours.Pages], seconds: float) -> Figures:
    contenders = {
        "move": Contender([server.process], [table.move for table in tables]),
        "chat": Contender([server.process], [table.chat for table in tables]),
    }
    reached = await driving.take_turns(contenders, seconds)
    move, chat = (reached[name]["server_cpu_ms_per_move"] for name in contenders)
    return {"move_cpu_ms": move, "chat_cpu_ms": chat, "ratio": round(chat / move, 3)}

"""How long the editor keeps its author waiting, on a small game and a large one.

    python -m benchmarks.editing

A game is tremulus with its rolled moves copied up to the count. Each round has a new server, so the first
opening includes starting a child process. Figures are by the clock, over loopback: a median, and the slowest.
"""

import argparse
import itertools
import json
import secrets
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from benchmarks.processes import PATIENCE, cpu_seconds, family, running
from tenplus import games
from tenplus.rules.yaml_io import dump_yaml
from tests.support.browser import chromium

EDITS = 5
TYPING = 2  # seconds between opening a move and its first save


def pack_of(count: int) -> str:
    game = games.load("tremulus")
    data = json.loads(json.dumps(game.data))
    rolled = [move for move in data["moves"].values() if "results" in move]
    for n, move in zip(range(count - len(game.moves)), itertools.cycle(rolled)):
        data["moves"][f"copy-{n}"] = move | {"name": f"{move['name']} {n}"}
    return dump_yaml(data)


class Taken(NamedTuple):
    clock: float
    cpu: float  # of the server and its children


def taken_by(server: psutil.Process, work: Callable[[], object]) -> Taken:
    cpu = sum(map(cpu_seconds, family(server)))
    start = time.perf_counter()
    work()
    return Taken(time.perf_counter() - start, sum(map(cpu_seconds, family(server))) - cpu)


def in_a_browser(server: psutil.Process, http: httpx.Client, home: str) -> Iterator[tuple[str, Taken]]:
    """Until the page can be used, with nothing in the browser's cache."""
    with chromium() as browser:
        page = browser.new_page(extra_http_headers={"authorization": http.headers["authorization"]})

        def load(path: str, ready: str) -> None:
            page.goto(f"{http.base_url}{home}{path}")
            page.wait_for_selector(ready)

        yield "Open in Chromium", taken_by(server, partial(load, "/edit#moves/copy-1", "#form .step"))
        yield "The game's page in Chromium", taken_by(server, partial(load, "", ".move-line"))


def editing(server: psutil.Process, http: httpx.Client, home: str) -> Iterator[tuple[str, Taken]]:
    timed = partial(taken_by, server)

    def open_it() -> dict:
        for path in (f"{home}/edit", "/editor/shapes", f"{home}/editor/outline"):
            http.get(path).raise_for_status()
        return http.get(f"{home}/editor/part", params={"id": "moves/copy-1"}).raise_for_status().json()

    yield "Open, on a new server", timed(open_it)
    time.sleep(TYPING)
    yield "Open again", timed(open_it)
    yield from in_a_browser(server, http, home)
    yield "The game's page, with its list of moves", timed(lambda: http.get(home).raise_for_status())
    value = open_it()["value"]

    def preview() -> None:
        http.get(f"{home}/editor/preview", params={"id": "moves/copy-1"}).raise_for_status()

    def save() -> None:
        nonlocal value
        draft = value | {"trigger": f"When you try {secrets.token_hex(4)}"}
        reply = http.post(f"{home}/editor/part", json={"id": "moves/copy-1", "base": value, "value": draft})
        assert reply.json()["saved"], reply.text
        value = reply.json()["value"]

    yield "The first save", timed(save)
    for _ in range(EDITS):
        preview()
        yield "A later save", timed(save)
    add = {"do": "add", "into": "moves", "name": "One more"}
    yield "Add a move", timed(lambda: http.post(f"{home}/editor/action", json=add).raise_for_status())


def one_round(text: str, env: dict[str, str]) -> Iterator[tuple[str, Taken]]:
    key = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tenplus", "serve", "--no-browser", "--port", "0", "--data", folder]
        # One server takes the game in, and another opens it with nothing in memory.
        for is_second in (False, True):
            with (
                running(command, Path(folder), env | {"TENPLUS_HOST_KEY": key}) as (server, port),
                httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as http,
            ):
                http.headers["authorization"] = f"Bearer {key}"
                if is_second:
                    yield from editing(server, http, "/games/timed")
                else:
                    http.put("/api/v1/games/timed", json={"text": text}).raise_for_status()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--moves", type=int, nargs="+", default=[50, 500])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as bytecode:
        # As in an installed copy, the server that is timed finds its code compiled.
        env = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        for count in options.moves:
            text, seconds = pack_of(count), defaultdict(list)
            for _ in range(options.rounds):
                for what, taken in one_round(text, env):
                    seconds[what].append(taken)
            print(f"{count} moves, {len(text) // 1000} KB")
            for what, each in seconds.items():
                clock, cpu = zip(*each, strict=True)
                print(f"  {what}: {median(clock):.2f} s, at most {max(clock):.2f} s; CPU {median(cpu):.2f} s")


if __name__ == "__main__":
    main()

"""What the bundled games cost: listing them, the first home page, and starting a campaign of each.

    python -m benchmarks.packs

Each round has a new process, so nothing is in memory yet. Figures are medians of CPU time.
"""

import argparse
import os
import secrets
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import httpx
import psutil

from benchmarks.processes import PATIENCE, cpu_seconds, running
from tenplus import games

TENPLUS = [sys.executable, "-m", "tenplus"]


def listing(env: dict[str, str]) -> float:
    before = psutil.Process().cpu_times()
    subprocess.run([*TENPLUS, "games"], capture_output=True, check=True, env=os.environ | env)
    after = psutil.Process().cpu_times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def serving(env: dict[str, str]) -> Iterator[tuple[str, float]]:
    key = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as folder:
        command = [*TENPLUS, "serve", "--no-browser", "--port", "0", "--data", folder]
        with (
            running(command, Path(folder), env | {"TENPLUS_HOST_KEY": key}) as (server, port),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as http,
        ):
            http.headers["authorization"] = f"Bearer {key}"
            before = cpu_seconds(server)
            http.get("/").raise_for_status()
            yield "The first home page", cpu_seconds(server) - before
            for id in games.bundled():
                before = cpu_seconds(server)
                http.post("/api/v1/campaigns", json={"game": id, "name": "A"}).raise_for_status()
                yield f"The first campaign of {id}", cpu_seconds(server) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    seconds = defaultdict(list)
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed copy is compiled already, so a first round compiles, and does not count.
        env = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        for _ in range(rounds + 1):
            for what, used in [("tenplus games", listing(env)), *serving(env)]:
                seconds[what].append(used)
    for what, each_round in seconds.items():
        print(f"{what}: {median(each_round[1:]):.2f} s")


if __name__ == "__main__":
    main()

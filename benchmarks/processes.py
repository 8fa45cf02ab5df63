"""A server as a process of its own on 127.0.0.1, and what it uses of the machine."""

import asyncio
import ctypes
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

#: Seconds to wait for anything.
PATIENCE = 60
MB = 1024 * 1024


@contextmanager
def running(command: list[str], folder: Path, env: dict[str, str]) -> Iterator[tuple[psutil.Process, int]]:
    """Yields the process and its port. Afterwards it is killed, with any children."""
    log = folder / f"{secrets.token_hex(4)}.log"
    env = {name: value for name, value in os.environ.items() if not name.startswith("TENPLUS_")} | env
    with log.open("wb") as output, psutil.Popen(command, stdout=output, stderr=output, env=env) as process:
        try:
            yield process, _port_once_started(process, log)
        finally:
            for member in family(process):
                with suppress(psutil.NoSuchProcess):
                    member.kill()


def _port_once_started(process: psutil.Popen, log: Path) -> int:
    deadline = time.monotonic() + PATIENCE
    while not (found := re.search(r"running at http://127\.0\.0\.1:(\d+)", log.read_text("utf-8"))):
        if process.poll() is not None or time.monotonic() > deadline:
            raise SystemExit(f"{process.args[0]} did not start:\n{log.read_text('utf-8')}")
        time.sleep(0.05)
    return int(found[1])


def family(process: psutil.Process) -> list[psutil.Process]:
    """It and its children, or nothing if it has gone."""
    try:
        return [process, *process.children(recursive=True)]
    except psutil.NoSuchProcess:
        return []


def cpu_seconds(process: psutil.Process) -> float:
    """From its own CPU clock, since psutil counts in hundredths of a second and a move takes less."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


async def until_idle(process: psutil.Process) -> None:
    """Waits out whatever it has put off, until it uses under 5 ms of CPU in 0.3 seconds."""
    async with asyncio.timeout(PATIENCE):
        while True:
            before = cpu_seconds(process)
            await asyncio.sleep(0.3)
            if cpu_seconds(process) - before < 0.005:
                return


def memory_mb(*processes: psutil.Process) -> int:
    """Their resident memory together. One that has gone has none."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total // MB

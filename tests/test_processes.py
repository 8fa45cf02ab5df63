"""Heavy work runs in a child, within its caps, and leaves nothing behind."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from tenplus import processes
from tenplus.errors import RequestError
from tenplus.processes import MB, Caps, Child, Lane, Stopped, Usage
from tests.support import jobs
from tests.support.server import PATIENCE, eventually

CAPS = Caps("Digging", PATIENCE, 1024 * MB, "Dig less.")
PARENT = """
from tenplus.processes import Caps, Child
from tests.support import jobs
Child().run(jobs.write_a_file_and_sleep, Caps("", 600, 2**30, ""), progress=print)
"""


@pytest.fixture
def lane():
    return Lane(CAPS, at_once=1, waiting=1, busy="Too many.")


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_child_at_low_priority_serves_job_after_job_whatever_they_raise(lane):
    pid = lane.run_now(os.getpid)
    with pytest.raises(FileNotFoundError):
        lane.run_now(os.stat, "no such file")
    assert lane.run_now(os.getpid) == pid != os.getpid()
    assert psutil.Process(pid).nice() >= 10


@pytest.mark.parametrize(
    ("job", "caps", "reason"),
    [
        (jobs.spin, Caps("Digging", 0.1, 1024 * MB, "Dig less."), "0.1 seconds. Dig less."),
        (jobs.hog, Caps("Digging", PATIENCE, 200 * MB, "Dig less."), "200 MB of memory. Dig less."),
        (partial(os._exit, 1), CAPS, "its process was stopped"),
    ],
)
def test_a_job_past_its_caps_is_refused_and_its_process_ended(job, caps, reason):
    with Child() as child:
        with pytest.raises(Stopped, match=f"^Digging .*{reason}"):
            child.run(job, caps)
        assert not child.alive


def test_time_is_the_processor_s_with_a_longer_limit_by_the_clock():
    caps, began = Caps("Digging", 60, MB, ""), Usage(clock=1000, seconds=500, memory=0)
    caps.enforce(began, Usage(clock=1299, seconds=559, memory=MB))
    for now in (Usage(clock=1060, seconds=560, memory=0), Usage(clock=1300, seconds=500, memory=0)):
        with pytest.raises(Stopped, match="more than 60 seconds"):
            caps.enforce(began, now)


def test_a_child_that_has_grown_or_died_or_idled_is_not_kept(lane, monkeypatch):
    grown = lane.run_now(os.getpid)
    lane.run_now(jobs.grow)
    assert is_gone(grown)
    killed = lane.run_now(os.getpid)
    psutil.Process(killed).kill()
    eventually(lambda: is_gone(killed) and psutil.Process(killed).num_threads() == 1)
    monkeypatch.setattr(processes, "IDLE_SECONDS", 0)
    idle = lane.run_now(os.getpid)
    eventually(lambda: is_gone(idle), "the idle child to end")


def test_a_full_lane_refuses_and_a_cancelled_job_frees_its_place(lane):
    async def crowd():
        running = asyncio.create_task(lane.run(time.sleep, 600))
        waiting = asyncio.create_task(lane.run(abs, -3))
        await asyncio.sleep(0)
        with pytest.raises(RequestError, match="Too many") as refused:
            await lane.run(abs, -4)
        assert refused.value.retry
        running.cancel()
        assert await asyncio.wait_for(waiting, PATIENCE) == 3
        assert await lane.run(abs, -5) == 5

    asyncio.run(crowd())


@pytest.mark.parametrize("ending", ["killed", "Ctrl+C"])
def test_a_child_and_its_files_go_with_its_parent(ending):
    with subprocess.Popen(
        [sys.executable, "-uc", PARENT],
        cwd=Path(__file__).parents[1],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as parent:
        file = Path(parent.stdout.readline().strip())
        children = [child.pid for child in psutil.Process(parent.pid).children()]
        assert children
        assert file.is_file()
        if ending == "killed":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)
    eventually(lambda: all(map(is_gone, children)), "the children to end")
    assert not file.exists()

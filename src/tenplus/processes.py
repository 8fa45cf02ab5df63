"""Child processes for heavy work, so that no pack, picture or file can stall or crash the server.

A `Child` runs functions under `Caps` on time and memory. A `Lane` bounds how many jobs of one kind run and
wait. A function must be defined at the top of a module, and its arguments, result and errors must pickle.
Children are spawned and then watched from outside, which works alike on Linux, macOS and Windows.
A `Program` is someone else's executable, which runs beside the server and ends with it.
"""

import asyncio
import contextlib
import faulthandler
import gc
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, Self, TypeVar

import psutil

from tenplus.errors import RequestError

P = ParamSpec("P")
T = TypeVar("T")

MB = 1024 * 1024
#: Starting a child takes most of a second, so a few are kept for a while, unless they have grown.
MOST_IDLE = 2
IDLE_SECONDS = 300
IDLE_MEMORY = 200 * MB

_WATCH_EVERY = 0.05  # seconds
#: On a busy machine a child gets little of the processor, so by the clock it has this many times its cap.
_PATIENCE = 5
_GRACE = 10  # seconds after that, when a child ends itself
_PROGRAM_GRACE = 1  # seconds between asking a program to stop and killing it
_LULL = 0.5  # seconds without a job
_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # Windows's name, or a niceness


class Stopped(RequestError):
    """A job passed one of its caps, lost its process, or was no longer wanted."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, 422)


@dataclass(frozen=True, slots=True)
class Usage:
    """A child's processor seconds so far and its resident memory, at one time by the clock."""

    clock: float
    seconds: float
    memory: int


@dataclass(frozen=True, slots=True)
class Caps:
    """What one job may take. A refusal begins with `doing`, as in "Printing this", and ends with `advice`."""

    doing: str
    seconds: float  # of processor time
    memory: int
    advice: str

    def enforce(self, began: Usage, now: Usage) -> None:
        worked, waited = now.seconds - began.seconds, now.clock - began.clock
        if worked >= self.seconds or waited >= self.seconds * _PATIENCE:
            raise Stopped(f"{self.doing} takes more than {self.seconds:g} seconds. {self.advice}")
        if now.memory > self.memory:
            raise Stopped(f"{self.doing} needs more than {self.memory // MB} MB of memory. {self.advice}")


class Child:
    """A process at low priority, which runs one job at a time and never outlives its parent."""

    def __init__(self) -> None:
        # Its temporary files go here, so that killing it leaves none behind.
        self._folder = tempfile.TemporaryDirectory(prefix="tenplus-", ignore_cleanup_errors=True)
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, self._folder.name), daemon=True)
        self._process.start()
        far_end.close()
        with contextlib.suppress(psutil.Error):
            psutil.Process(self._process.pid).nice(_LOW_PRIORITY)

    def run(
        self,
        job: Callable[[], T],
        caps: Caps,
        *,
        progress: Callable[..., None] = lambda *values: None,
        stop: threading.Event | None = None,
    ) -> T:
        """Blocks, and returns or raises what `job` does. `progress` gets whatever the job gives to `report`.

        Setting `stop`, passing a cap or raising from `progress` ends the process.
        """
        began = self.usage()
        try:
            self._pipe.send((job, caps.seconds))
            kind, content = self._next_message(caps, began, stop)
            while kind == "progress":
                progress(*content)
                kind, content = self._next_message(caps, began, stop)
        except (EOFError, OSError):
            self.close()
            raise Stopped(
                f"{caps.doing} failed: its process was stopped. The input may be damaged, or memory short."
            ) from None
        except BaseException:
            self.close()
            raise
        if kind == "error":
            raise content
        result: T = content
        return result

    def _next_message(self, caps: Caps, began: Usage, stop: threading.Event | None) -> tuple[str, Any]:
        while True:
            if stop and stop.is_set():
                raise Stopped("Nobody is waiting for this any more.")
            caps.enforce(began, self.usage())
            if self._pipe.poll(_WATCH_EVERY):
                message: tuple[str, Any] = self._pipe.recv()
                return message

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def usage(self) -> Usage:
        try:
            process = psutil.Process(self._process.pid)
            times = process.cpu_times()
            return Usage(time.monotonic(), times.user + times.system, process.memory_info().rss)
        except psutil.Error:  # it has ended, which its pipe will tell
            return Usage(time.monotonic(), 0, 0)

    def close(self) -> None:
        """A second call does nothing."""
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._folder.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _IdleChildren:
    """Children between jobs, for any lane to use."""

    def __init__(self) -> None:
        self._timers: dict[Child, threading.Timer] = {}
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Child]:
        child = self._take() or Child()
        try:
            yield child
        finally:
            self._give_back(child)

    def _take(self) -> Child | None:
        """The one used last, which is the likeliest to have the same pack in its cache."""
        with self._lock:
            while self._timers:
                child, timer = self._timers.popitem()
                timer.cancel()
                if child.alive:
                    return child
                child.close()
        return None

    def _give_back(self, child: Child) -> None:
        with self._lock:
            if child.alive and child.usage().memory <= IDLE_MEMORY and len(self._timers) < MOST_IDLE:
                timer = self._timers[child] = threading.Timer(IDLE_SECONDS, self._retire, [child])
                timer.daemon = True
                timer.start()
                return
        child.close()

    def _retire(self, child: Child) -> None:
        with self._lock:
            still_idle = self._timers.pop(child, None)
        if still_idle:
            child.close()


_idle = _IdleChildren()


class Lane:
    """Jobs of one kind: `at_once` run, `waiting` more wait, and the next is refused with `busy`."""

    def __init__(self, caps: Caps, *, at_once: int, waiting: int, busy: str) -> None:
        self.caps = caps
        self._busy = busy
        self._places = threading.Semaphore(at_once + waiting)
        # Each of these threads only watches a child. A job that waits its turn holds no thread.
        self._watchers = ThreadPoolExecutor(at_once, "tenplus-lane")

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `work` in a child. Cancelling this ends the child."""
        stop = threading.Event()
        try:
            return await asyncio.wrap_future(self._submit(partial(work, *args, **kwargs), stop))
        finally:
            stop.set()

    def run_now(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Like `run`, but it blocks."""
        stop = threading.Event()
        try:
            return self._submit(partial(work, *args, **kwargs), stop).result()
        finally:
            stop.set()

    def warm_up(self, work: Callable[[], object]) -> None:
        """Have a child load what `work` needs, ahead of the jobs to come. It returns at once."""
        with contextlib.suppress(RequestError):  # a busy lane is warm
            self._submit(work, threading.Event())

    def _submit(self, job: Callable[[], T], stop: threading.Event) -> Future[T]:
        if not self._places.acquire(blocking=False):
            raise RequestError(self._busy, 429)
        future = self._watchers.submit(self._watch, job, stop)
        future.add_done_callback(lambda _: self._places.release())
        return future

    def _watch(self, job: Callable[[], T], stop: threading.Event) -> T:
        with _idle.borrow() as child:
            return child.run(job, self.caps, stop=stop)


class ProgramEnded(Exception):
    """A program could not start, or ended without being asked to."""


class Program:
    """A child runs `command` and passes on what it prints. It stops the program even if we are killed."""

    def __init__(self, command: list[str]) -> None:
        context = multiprocessing.get_context("spawn")
        self._lines, far_lines = context.Pipe(duplex=False)
        # Nothing is sent on this. The child sees it close, whether by `close` or by our death.
        far_lifeline, self._lifeline = context.Pipe(duplex=False)
        self._minder = context.Process(target=_mind, args=(command, far_lines, far_lifeline), daemon=True)
        self._minder.start()
        far_lines.close()
        far_lifeline.close()

    def next_line(self, seconds: float | None) -> str:
        """Empty if none comes in time. After the last, raises ProgramEnded, or EOFError if it was stopped."""
        try:
            line: str | None = self._lines.recv() if self._lines.poll(seconds) else ""
        except OSError:  # how Windows reports a closed pipe
            raise EOFError from None
        if line is None:
            raise ProgramEnded
        return line

    def close(self) -> None:
        """Returns once the program has ended. A second call does nothing."""
        self._lifeline.close()
        self._minder.join()


def cores() -> int:
    """Those that this process may use, which in a container can be far fewer than the machine has."""
    allowed = getattr(psutil.Process(), "cpu_affinity", None)
    if allowed:
        return len(allowed())
    return os.cpu_count() or 1


# The rest runs in the child.

_to_parent: Connection | None = None


def report(*values: object) -> None:
    """Called by a job, to pass these to its parent's `progress`."""
    assert _to_parent is not None
    _to_parent.send(("progress", values))


def _serve(pipe: Connection, folder: str) -> None:
    global _to_parent
    _to_parent = pipe
    tempfile.tempdir = folder
    # A large game is a million objects that all stay in use, so looking for garbage often only wastes time.
    gc.set_threshold(50_000)
    # Ctrl+C reaches every process in the terminal, and should end this one without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, args=(folder,), daemon=True).start()
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        while True:
            _answer(pipe)
            _tidy_up(pipe)
    shutil.rmtree(folder, ignore_errors=True)


def _tidy_up(pipe: Connection) -> None:
    """Garbage alone must not make a child too large to keep. Until that is near, it waits for a lull."""
    fullness = psutil.Process().memory_info().rss / IDLE_MEMORY
    if fullness > 0.9 or (fullness > 0.5 and not pipe.poll(_LULL)):
        gc.collect()


def _answer(pipe: Connection) -> None:
    job, seconds = pipe.recv()
    # If the parent dies while the job is stuck in C code, only this watchdog can still end the process.
    faulthandler.dump_traceback_later(seconds * _PATIENCE + _GRACE, exit=True)
    try:
        message: tuple[str, object] = ("result", job())
    except Exception as error:
        error.add_note(f"In a child process:\n{traceback.format_exc()}")
        message = ("error", error)
    faulthandler.cancel_dump_traceback_later()
    pipe.send(message)


def _mind(command: list[str], lines: Connection, lifeline: Connection) -> None:
    # These reach every process in a terminal. Leaving by an exception stops the program on the way.
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], lambda *_: sys.exit())
    try:
        program = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except OSError as error:
        lines.send(str(error))
        lines.send(None)
        return
    stopping = threading.Event()
    try:
        threading.Thread(target=_pass_on, args=(program, lines, stopping), daemon=True).start()
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
    finally:
        stopping.set()
        _stop(program)


def _pass_on(program: subprocess.Popen[bytes], lines: Connection, stopping: threading.Event) -> None:
    """Send each line that the program prints, and then None if it ended by itself."""
    assert program.stdout is not None
    with contextlib.suppress(OSError):  # the parent has gone
        for line in program.stdout:
            lines.send(line.decode(errors="replace").strip())
        # Ctrl+C may have reached the program a moment before it reaches us.
        if not stopping.wait(_WATCH_EVERY):
            lines.send(None)


def _stop(program: subprocess.Popen[bytes]) -> None:
    try:
        program.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            program.wait(_PROGRAM_GRACE)
    finally:
        program.kill()
        program.wait()


def _end_with_parent(folder: str) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)

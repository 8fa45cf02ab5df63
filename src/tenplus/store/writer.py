"""Group commit: all the writes that arrive during one flush to disk share the next."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from tenplus.store.checkpoints import Checkpoints
from tenplus.store.connecting import explain
from tenplus.store.errors import Unavailable

T = TypeVar("T")
MAX_GROUP = 200
logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    run: Callable[..., Any] | None  # None asks for a scrub
    items: list[Any] | None = None
    future: Future[Any] = field(default_factory=Future)


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._checkpoints = Checkpoints(engine)
        self._stopped = False
        self._thread = threading.Thread(target=self._work, name="tenplus-write", daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[Connection], T]) -> Future[T]:
        return self._put(_Job(job))

    def submit_item(self, job: Callable[[Connection, list[T]], None], item: T) -> Future[None]:
        return self._put(_Job(job, [item]))

    def scrub(self) -> Future[None]:
        return self._put(_Job(None))

    def stop(self) -> None:
        """Finish what is queued, then end."""
        self._stopped = True
        self._queue.put(None)
        self._thread.join()

    def _put(self, job: _Job) -> Future[Any]:
        if self._stopped:
            raise Unavailable("The server is stopping.")
        # A running future cannot be cancelled, so a write that was asked for is always tried.
        job.future.set_running_or_notify_cancel()
        self._queue.put(job)
        return job.future

    def _work(self) -> None:
        while True:
            taken = self._take()
            group = [job for job in taken if job and job.run]
            if group:
                self._commit(group)
            for job in taken:
                if job and not job.run:
                    self._checkpoints.ask_for_scrub(job.future)
            self._checkpoints.run_due(len(group))
            if None in taken:
                self._checkpoints.release_all()
                return

    def _take(self) -> list[_Job | None]:
        """The jobs that are waiting. Empty if it is time to try a scrub again."""
        try:
            taken = [self._queue.get(timeout=self._checkpoints.idle_seconds)]
        except Empty:
            return []
        while len(taken) < MAX_GROUP and not self._queue.empty():
            taken.append(self._queue.get())
        return taken

    def _commit(self, group: list[_Job]) -> None:
        ran = False
        try:
            with self._engine.begin() as connection:
                try:
                    results = _run(connection, group)
                except Exception:
                    ran = True
                    raise
        except Exception as error:
            # A job's own failure must not fail the others. A failure to connect or commit is everyone's.
            if ran and len(group) > 1:
                for job in group:
                    self._commit([job])
                return
            for job in group:
                job.future.set_exception(_explained(error))
        else:
            for job, result in zip(group, results, strict=True):
                job.future.set_result(result)


def _run(connection: Connection, group: list[_Job]) -> list[Any]:
    results = []
    together: dict[Callable[..., Any], list[Any]] = {}
    for job in group:
        assert job.run is not None
        if job.items is None:
            results.append(job.run(connection))
        else:
            together.setdefault(job.run, []).extend(job.items)
            results.append(None)
    for run, items in together.items():
        run(connection, items)
    return results


def _explained(error: Exception) -> Exception:
    ours = explain(error)
    if isinstance(ours, Unavailable) and ours is not error:
        logger.warning("%s (%s)", ours, str(getattr(error, "orig", error)).partition("\n")[0])
    return ours

"""Folding SQLite's journal into its file, without ever waiting for a reader."""

import logging
import time
from concurrent.futures import Future
from contextlib import closing

from sqlalchemy import Engine

#: SQLite would fold its journal into the file during a commit, with someone waiting. We do it just after one.
JOBS_PER_CHECKPOINT = 400
_RETRY_SECONDS = 0.02
#: Long enough for an ordinary read to end, and too short for a table to notice.
_MOST_WAITED = 0.1
logger = logging.getLogger(__name__)


class Checkpoints:
    """For the writer's thread alone: older SQLite can be damaged by a checkpoint beside a write.

    A *scrub* empties the journal, so that it holds no deleted text. A reader in any process can be in the
    way, so a scrub is tried again until it works.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._has_journal = engine.dialect.name == "sqlite"
        self._jobs_unfolded = 0
        # The last run may have been killed with a scrub still to do.
        self._scrub_owed = self._has_journal
        self._next_try = 0.0
        self._waiting: dict[Future[None], float] = {}  # with the time at which each stops waiting

    @property
    def idle_seconds(self) -> float | None:
        """How long the writer may sleep before it calls `run_due`. None is for as long as it likes."""
        return _RETRY_SECONDS if self._scrub_owed else None

    def ask_for_scrub(self, done: Future[None]) -> None:
        self._scrub_owed = True
        self._next_try = 0.0
        self._waiting[done] = time.monotonic() + _MOST_WAITED

    def run_due(self, jobs_committed: int) -> None:
        if not self._has_journal:
            return
        self._jobs_unfolded += jobs_committed
        if self._jobs_unfolded >= JOBS_PER_CHECKPOINT:
            self._jobs_unfolded = 0
            self._checkpoint("PASSIVE")
        if self._scrub_owed and time.monotonic() >= self._next_try:
            self._try_scrub()

    def release_all(self) -> None:
        for done in self._waiting:
            done.set_result(None)
        self._waiting.clear()

    def _try_scrub(self) -> None:
        self._scrub_owed = self._checkpoint("TRUNCATE")
        now = time.monotonic()
        self._next_try = now + _RETRY_SECONDS
        for done, deadline in list(self._waiting.items()):
            if not self._scrub_owed or now >= deadline:
                del self._waiting[done]
                done.set_result(None)

    def _checkpoint(self, mode: str) -> bool:
        """Returns whether a reader was in the way."""
        try:
            with closing(self._engine.raw_connection()) as connection:
                cursor = connection.cursor()
                (usual_wait,) = cursor.execute("PRAGMA busy_timeout").fetchone()
                cursor.execute("PRAGMA busy_timeout=0")
                try:
                    blocked, _, _ = cursor.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
                finally:
                    cursor.execute(f"PRAGMA busy_timeout={usual_wait}")
        except Exception as error:
            logger.warning("The database's journal could not be emptied: %s", error)
            return False
        return bool(blocked)

"""One interface to either database: reads on a few threads, and writes through a single one."""

import asyncio
import sqlite3
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import URL, Connection, Engine, exc

from tenplus.store import addresses, connecting, migrating
from tenplus.store.errors import StoreError
from tenplus.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    """Each function given to `read` or `write` runs in a transaction, and takes its connection first."""

    def __init__(self, place: Path | URL, readonly: bool, resources: ExitStack) -> None:
        self.place = place
        self._resources = resources
        self._writer: Writer | None = None
        if isinstance(place, Path):
            _prepare_file(place, readonly, resources)
            writes = connecting.sqlite_engine(place, writes=True)
            self._reads = connecting.sqlite_engine(place, writes=False)
        else:
            writes = connecting.postgres_engine(place, writes=True)
            self._reads = connecting.postgres_engine(place, writes=False)
        # The writer closes last, and so is the one to fold SQLite's journal into the file.
        resources.callback(writes.dispose)
        resources.callback(self._reads.dispose)
        if not readonly:
            _migrate(place, writes)
            self._writer = Writer(writes)
            resources.callback(self._writer.stop)
        elif not migrating.is_current(self._reads):
            self._reads = _upgraded_copy(self._reads, resources)
        self._readers = resources.enter_context(ThreadPoolExecutor(connecting.READERS, "tenplus-read"))
        self._long_readers = resources.enter_context(
            ThreadPoolExecutor(connecting.LONG_READERS, "tenplus-read-long")
        )

    @classmethod
    def open(cls, target: str | Path, *, readonly: bool = False) -> Self:
        """Open a SQLite file or a postgresql:// address. Read-only is safe beside a running server."""
        place = addresses.locate(target)
        with ExitStack() as resources:
            try:
                store = cls(place, readonly, resources)
            except (exc.DBAPIError, sqlite3.Error, OSError) as error:
                shown = place if isinstance(place, Path) else place.set(drivername="postgresql", query={})
                cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
                if cause == "disk I/O error":
                    cause += ". The disk may be full."
                raise StoreError(f"The database {shown} cannot be opened: {cause}") from error
            store._resources = resources.pop_all()
        return store

    @property
    def shared(self) -> bool:
        """Whether other processes may be writing too."""
        return isinstance(self.place, URL)

    def read_now(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            with self._reads.connect() as connection:
                return query(connection, *args, **kwargs)
        except exc.SQLAlchemyError as error:
            raise connecting.explain(error) from error

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.wrap_future(self._readers.submit(lambda: self.read_now(query, *args, **kwargs)))

    async def read_long(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `read`, for a query that goes through a whole campaign. These take turns on another thread."""
        reading = self._long_readers.submit(lambda: self.read_now(query, *args, **kwargs))
        return await asyncio.wrap_future(reading)

    def write_now(self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._submit(lambda connection: job(connection, *args, **kwargs)).result()

    async def write(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the job is durable. It may be run twice, so it must touch only the database."""
        return await asyncio.wrap_future(self._submit(lambda connection: job(connection, *args, **kwargs)))

    async def write_item(self, job: Callable[[Connection, list[T]], None], item: T) -> None:
        """Like `write`, but the items waiting for one job are given to it together."""
        await asyncio.wrap_future(self._writing().submit_item(job, item))

    async def scrub(self) -> None:
        """Leave no trace of deleted rows in SQLite's journal.

        If a long read is under way, this returns without waiting, and the journal is emptied when that ends.
        """
        if not self.shared:
            await asyncio.wrap_future(self._writing().scrub())

    def _submit(self, job: Callable[[Connection], T]) -> Future[T]:
        return self._writing().submit(job)

    def _writing(self) -> Writer:
        if self._writer is None:
            raise StoreError("The database was opened only for reading.")
        return self._writer

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self.close()


def _prepare_file(file: Path, readonly: bool, resources: ExitStack) -> None:
    if not readonly:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        resources.callback(connecting.claim(file).close)
    elif not file.is_file():
        raise StoreError(f"There is no database at {file}.")


def _upgraded_copy(older: Engine, resources: ExitStack) -> Engine:
    """An older release may still be serving the database, so a reader migrates a copy of it."""
    file = Path(resources.enter_context(tempfile.TemporaryDirectory()), "upgraded.db")
    copy = connecting.sqlite_engine(file, writes=True)
    try:
        migrating.upgraded_copy(older, copy)
    finally:
        copy.dispose()
    reads = connecting.sqlite_engine(file, writes=False)
    resources.callback(reads.dispose)
    return reads


def _migrate(place: Path | URL, writes: Engine) -> None:
    if isinstance(place, Path):
        migrating.upgrade(writes, place)
        return
    # A migration, or the wait for another process's, may rightly be silent for minutes.
    untimed = connecting.postgres_engine(place.update_query_dict({"tcp_user_timeout": "0"}), writes=True)
    try:
        migrating.upgrade(untimed, None)
    finally:
        untimed.dispose()

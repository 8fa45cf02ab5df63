"""How each database is opened, so that both behave alike."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

from tenplus.store.addresses import NO_DRIVER
from tenplus.store.errors import Conflict, InUse, StoreError, Unavailable

READERS = 4
LONG_READERS = 1
_POSTGRES_DISK_FULL = "53100"
_POSTGRES_READ_ONLY = "25006"  # as a standby is, or a hosted database that has run out of room


def sqlite_engine(path: Path, *, writes: bool) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        pool_size=1 if writes else READERS + LONG_READERS,
        max_overflow=0,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "isolation_level": None},
    )
    writing = (
        "journal_mode=WAL",
        "synchronous=FULL",
        "fullfsync=ON",
        "foreign_keys=ON",
        "secure_delete=ON",
        "wal_autocheckpoint=8000",  # pages: a backstop for the writer's own checkpoints
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in writing if writes else ("query_only=ON",):
            connection.execute(f"PRAGMA {pragma}")

    # Left to itself, the driver runs reads and schema changes outside any transaction.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def postgres_engine(url: URL, *, writes: bool) -> Engine:
    try:
        from tenplus.store import postgres
    except ImportError:
        raise StoreError(NO_DRIVER) from None
    engine = create_engine(
        postgres.for_queries(url),
        pool_size=1 if writes else READERS + LONG_READERS,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        connect_args=postgres.defaults_for(url),
    )
    connector = postgres.Connector()

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, args: list[Any], settings: dict[str, Any]) -> Any:
        connection = connector.connect(*args, **settings)
        # A pooler can pass on the listener's notifications, which the driver would keep for ever.
        connection.add_notify_handler(lambda _: None)
        return connection

    return engine


def claim(path: Path) -> sqlite3.Connection:
    """Become the file's one writer, for as long as the result stays open.

    SQLite's own lock on a file beside it works on every system, and ends with the process.
    """
    lock = sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise InUse(
            f"Another tenplus is already using {path}. Stop it first, or choose another folder with --data."
        ) from None
    return lock


def explain(error: Exception) -> Exception:
    """A driver's error as one of ours. Any other error is a bug, and stays as it is."""
    if isinstance(error, exc.IntegrityError):
        return Conflict("Something else was saved first.")
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    state = getattr(cause, "sqlstate", None)
    if code == sqlite3.SQLITE_FULL or state == _POSTGRES_DISK_FULL:
        return Unavailable("The server's disk is full.")
    if state == _POSTGRES_READ_ONLY:
        return Unavailable("The server's database takes no changes just now. It may be full.")
    if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return StoreError("The database file is damaged, or is not a database.")
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return Unavailable("The server cannot write to its disk, which may be full.")
    if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError):
        return Unavailable("The server cannot reach its database.")
    return error

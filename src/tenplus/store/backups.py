"""A backup is one SQLite file that holds a whole server, whichever database that runs on."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, insert, select

from tenplus.store import addresses, campaigns, migrating, schema
from tenplus.store.database import Store
from tenplus.store.errors import StoreError


def back_up(source: str | Path, target: Path) -> int:
    """Copy a database as of one moment, even while it is served. Returns how many campaigns it holds."""
    place = addresses.locate(source)
    if isinstance(place, Path):
        if not place.is_file():
            raise StoreError(f"There is no database at {place}.")
        if target.resolve() in (Path(f"{place}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")):
            raise StoreError(f"{target} is the database itself. Give the backup another name.")
    with (
        _plainly(f"No backup was made at {target}"),
        tempfile.TemporaryDirectory(dir=target.parent) as folder,
    ):
        made = Path(folder, "backup.db")
        if isinstance(place, Path):
            migrating.copy(place, made)
        else:
            filled = Path(folder, "filled.db")
            with Store.open(source, readonly=True) as old, Store.open(filled) as new:
                new.write_now(lambda db: old.read_now(_copy_everything, db))
            migrating.copy(filled, made)
        count = _checked(made)
        made.replace(target)
    return count


def put_back(backup: Path, store: Store) -> int:
    """Fill an empty database from a backup, with every link as it was. The backup is only read."""

    def fill(db: Connection) -> int:
        if not _is_empty(db):
            raise StoreError(
                "A backup goes only into an empty database, and this one is in use. Choose a new folder with "
                "--data. To bring over a single campaign, export it from there."
            )
        old.read_now(_copy_everything, db)
        return len(campaigns.listed(db))

    with _plainly(f"{backup} cannot be restored"), tempfile.TemporaryDirectory() as folder:
        # An older backup is migrated on opening, so open a copy.
        copy = Path(folder, "backup.db")
        if Path(f"{backup}-wal").exists():
            migrating.copy(backup, copy)
        else:
            shutil.copyfile(backup, copy)
        _checked(copy)
        with Store.open(copy) as old:
            return store.write_now(fill)


def _is_empty(db: Connection) -> bool:
    tables = schema.campaigns, schema.library, schema.bestiary
    return not any(db.execute(select(table).limit(1)).first() for table in tables)


def _copy_everything(source: Connection, target: Connection) -> None:
    """From either kind of database to an empty one of either kind."""
    for table in schema.metadata.sorted_tables:
        # These belong to the processes that were running then.
        if table not in (schema.presence, schema.posts):
            batch = 4 if table in (schema.pictures, schema.game_versions) else 500
            for rows in source.execute(select(table).execution_options(yield_per=batch)).partitions():
                target.execute(insert(table), [row._asdict() for row in rows])


def _checked(file: Path) -> int:
    with closing(sqlite3.connect(file)) as db:
        if (verdict := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged ({verdict.splitlines()[-1]})")
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'campaigns'").fetchone():
            raise sqlite3.DatabaseError("it is not a database of tenplus")
        count: int = db.execute("SELECT count(*) FROM campaigns").fetchone()[0]
    return count


@contextmanager
def _plainly(failure: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"{failure}: {getattr(error, 'strerror', None) or error}.") from None

"""Bringing a database up to this release's schema."""

import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, MetaData, func, insert, inspect, select

from tenplus.store.errors import StoreError

MIGRATIONS = Path(__file__).with_name("migrations")
_UPGRADE_LOCK = 0x74656E706C7573  # "tenplus"
_ROWS_AT_ONCE = 20  # some are pictures


def upgrade(engine: Engine, file: Path | None) -> None:
    """Migrate in one transaction. A SQLite file is copied first."""
    config = _config()
    with engine.begin() as connection:
        if file is None:
            _require_unicode(connection)
            # Processes that start together take turns.
            connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
        current, latest = _versions(connection, config)
        if current == latest:
            return
        if current and file:
            copy(file, file.with_name(f"{file.stem}-before-{latest}-{time.strftime('%Y%m%d-%H%M%S')}.db"))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def is_current(engine: Engine) -> bool:
    with engine.connect() as connection:
        current, latest = _versions(connection, _config())
    if current is None:
        raise StoreError("The database is empty. Run `tenplus serve` on it once.")
    return current == latest


def upgraded_copy(source: Engine, target: Engine) -> None:
    """Fill an empty database from an older one, which is only read, and migrate it."""
    config = _config()
    with source.connect() as old, target.begin() as new:
        config.attributes["connection"] = new
        command.upgrade(config, _versions(old, config)[0] or "base")
        tables = MetaData()
        tables.reflect(new, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            for rows in old.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).partitions():
                new.execute(insert(table), [row._asdict() for row in rows])
        command.upgrade(config, "head")


def copy(source: Path, target: Path) -> None:
    """A consistent copy of a SQLite file, even one that is being written. It appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    # SQLite takes a Windows share's server as part of the path, and refuses it as a host.
    address = re.sub("^file://(?!/)", "file:////", source.resolve().as_uri())
    try:
        with (
            closing(sqlite3.connect(f"{address}?mode=ro", uri=True)) as old,
            closing(sqlite3.connect(partial)) as new,
        ):
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")
        partial.chmod(0o600)  # it holds everyone's whispers and private notes
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _require_unicode(connection: Connection) -> None:
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    # SQL_ASCII stores any bytes as they come.
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(
            f"The database's encoding is {encoding}, which cannot hold every name. "
            "Make one with: createdb --encoding UTF8 --template template0 NAME"
        )


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _versions(connection: Connection, config: Config) -> tuple[str | None, str | None]:
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise StoreError("That database holds another program's tables. Give tenplus one of its own.")
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError("The database was made by a newer release of tenplus. Upgrade tenplus to open it.")
    return current, scripts.get_current_head()

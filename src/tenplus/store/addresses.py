"""Reading what `--database` names. No message here quotes it, since it may hold a password."""

import logging
import os
import re
from pathlib import Path

from sqlalchemy import URL, exc, make_url

from tenplus.store.errors import StoreError

NO_DRIVER = 'PostgreSQL needs its driver: pip install "psycopg[binary]"'

_DRIVER = "postgresql+psycopg"
_USUAL_FORM = "The database address should look like postgresql://user:password@host/name."
# PostgreSQL's other way to write an address: host=db user=ten dbname=games.
_SETTINGS = re.compile(r"\s*(\w+\s*=.*[\s;])?(host|hostaddr|port|dbname|user|password|service)\s*=", re.I)
# An address that has lost some of its start, as in postgresql:/db/games or ten:secret@db/games.
_BROKEN_ADDRESS = re.compile(r"postgres(ql)?:|[\w.-]{2,}:.*@")
logger = logging.getLogger(__name__)


def locate(target: str | Path) -> Path | URL:
    """A SQLite file's path, or a PostgreSQL address."""
    if isinstance(target, Path):
        return target.expanduser().resolve()
    is_settings = _SETTINGS.match(target)
    if "://" in target and not is_settings:
        return _from_url(target)
    if not is_settings and not _BROKEN_ADDRESS.match(target):
        return Path(target).expanduser().resolve()
    # Path.is_file would raise an error, and quote the password, if the text is too long for a name.
    if os.path.isfile(target):  # noqa: PTH113
        logger.warning(
            "Using the SQLite file that is named like this database address, and not PostgreSQL. "
            "To move over, run `tenplus backup`, take that file away, and run `tenplus restore`."
        )
        return Path(target).resolve()
    if not is_settings:
        raise StoreError(_USUAL_FORM)
    return _from_settings(target)


def _from_url(target: str) -> Path | URL:
    try:
        url = make_url(target)
    except (exc.ArgumentError, ValueError):
        raise StoreError(_USUAL_FORM) from None
    kind = url.drivername.partition("+")[0]
    if kind == "sqlite" and url.database:
        return Path(url.database).resolve()
    if kind not in ("postgres", "postgresql"):
        raise StoreError(f"The database must be a SQLite file or a postgresql:// address, not {kind}://.")
    if "@" in (url.host or ""):
        raise StoreError("In the database address, write each @ of the password as %40.")
    return url.set(drivername=_DRIVER)


def _from_settings(target: str) -> URL:
    try:
        import psycopg
    except ImportError:
        raise StoreError(NO_DRIVER) from None
    try:
        parsed = psycopg.conninfo.conninfo_to_dict(target)
    except psycopg.ProgrammingError:
        raise StoreError(
            "The database's settings should look like: host=HOST user=USER password='PASS WORD' dbname=NAME"
        ) from None
    settings = {name: str(value) for name, value in parsed.items()}
    return URL.create(
        _DRIVER,
        username=settings.pop("user", None),
        password=settings.pop("password", None),
        database=settings.pop("dbname", None),
        query=settings,
    )

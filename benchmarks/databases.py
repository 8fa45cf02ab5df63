"""Empty databases for a run."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url


def kinds(postgres: str | None) -> dict[str, str | None]:
    """What to give `new` for each kind of database that is to be measured, by its name."""
    if postgres:
        return {"sqlite": None, "postgresql": postgres}
    return {"sqlite": None}


@contextmanager
def new(folder: Path, postgres: str | None = None) -> Iterator[str]:
    """A SQLite file, or a database made for the run and dropped after it."""
    name = f"tenplus_benchmark_{secrets.token_hex(4)}"
    if postgres is None:
        yield str(folder / f"{name}.db")
        return
    import psycopg

    with psycopg.connect(postgres, autocommit=True) as admin:
        for setting in ("fsync", "synchronous_commit"):
            if admin.execute("SELECT current_setting(%s)", [setting]).fetchone() == ("off",):
                raise SystemExit(f"That PostgreSQL has {setting} off, so its figures would mean nothing.")
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(postgres).set(database=name).render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")

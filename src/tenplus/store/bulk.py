"""Inserting rows on the path that every move and chat line takes, with as little work as can be."""

from functools import cache
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Table

#: Old releases of SQLite take 999 values in a statement.
_ROWS_AT_ONCE = 100


@cache
def _insertion(table: Table, rows: int, mark: str, updating: tuple[str, ...]) -> str:
    row = f"({', '.join([mark] * len(table.c))})"
    sql = f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) VALUES {', '.join([row] * rows)}"
    if updating:
        key = ", ".join(column.name for column in table.primary_key)
        sql += f" ON CONFLICT ({key}) DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in updating)}"
    return sql


def insert(db: Connection, table: Table, rows: list[tuple[Any, ...]], *updating: str) -> None:
    """Many rows in a statement: one at a time, each would wait its turn for the interpreter's lock.

    A row has every column, in order. With `updating`, those columns are set in a row that is there already.
    """
    mark = "?" if db.dialect.name == "sqlite" else "%s"
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        db.exec_driver_sql(_insertion(table, len(some), mark, updating), tuple(chain.from_iterable(some)))

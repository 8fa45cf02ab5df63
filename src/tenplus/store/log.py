"""The event log, with the cards and snapshots that spare us reading all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, select

from tenplus.store import notifications
from tenplus.store.schema import cards, commits, snapshots
from tenplus.store.searching import containing


class Commit(NamedTuple):
    """All that one command did."""

    sequence: int
    command: str
    seat: str
    revision: str  # of the pack in force from this command on
    card: str  # what the command answered with
    at: float
    events: str  # a JSON array


class StoredCard(NamedTuple):
    id: str
    position: int  # the sequence of the commit that opened it; with `at`, it never changes
    at: float
    body: str
    words: str  # from `searching.folded`


class Snapshot(NamedTuple):
    sequence: int
    version: int
    state: str


@dataclass(frozen=True, slots=True)
class Append:
    campaign: str
    commit: Commit
    cards: tuple[StoredCard, ...] = ()
    snapshot: Snapshot | None = None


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


def _insert(db: Connection, table: Table, rows: list[tuple[Any, ...]], *updating: str) -> None:
    """Many rows in a statement: one at a time, each would wait its turn for the interpreter's lock."""
    mark = "?" if db.dialect.name == "sqlite" else "%s"
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        db.exec_driver_sql(_insertion(table, len(some), mark, updating), tuple(chain.from_iterable(some)))


def append(db: Connection, appends: list[Append]) -> None:
    """Fails with a conflict if a sequence or a command id is taken."""
    # Two processes that take their locks in one order cannot deadlock.
    appends = sorted(appends, key=attrgetter("campaign"))
    _insert(db, commits, [(a.campaign, *a.commit) for a in appends])
    # One statement may not write a row twice. A card keeps its first place and time, and its last body.
    latest: dict[tuple[str, str], StoredCard] = {}
    for a in appends:
        for card in a.cards:
            first = latest.get((a.campaign, card.id))
            latest[a.campaign, card.id] = first._replace(body=card.body, words=card.words) if first else card
    _insert(db, cards, [(campaign, *card) for (campaign, _), card in latest.items()], "body", "words")
    taken = {a.campaign: (a.campaign, *a.snapshot) for a in appends if a.snapshot}
    _insert(db, snapshots, list(taken.values()), "sequence", "version", "state")
    notifications.send(db, notifications.PLAY, {a.campaign for a in appends})


def after(db: Connection, campaign: str, sequence: int = 0) -> list[Commit]:
    query = select(commits).filter_by(campaign=campaign).where(commits.c.sequence > sequence)
    return [Commit(*row[1:]) for row in db.execute(query.order_by(commits.c.sequence))]


def everything(db: Connection, campaign: str) -> Iterator[Commit]:
    """The whole log, without holding it in memory."""
    query = select(commits).filter_by(campaign=campaign).order_by(commits.c.sequence)
    for row in db.execute(query.execution_options(yield_per=500)):
        yield Commit(*row[1:])


def find(db: Connection, campaign: str, command: str) -> Commit | None:
    row = db.execute(select(commits).filter_by(campaign=campaign, command=command)).first()
    return Commit(*row[1:]) if row else None


def last(db: Connection, campaign: str) -> Commit | None:
    query = select(commits).filter_by(campaign=campaign).order_by(commits.c.sequence.desc()).limit(1)
    row = db.execute(query).first()
    return Commit(*row[1:]) if row else None


def snapshot(db: Connection, campaign: str, version: int) -> Snapshot | None:
    row = db.execute(select(snapshots).filter_by(campaign=campaign, version=version)).first()
    return Snapshot(*row[1:]) if row else None


def card(db: Connection, campaign: str, card_id: str) -> StoredCard | None:
    row = db.execute(select(cards).filter_by(campaign=campaign, id=card_id)).first()
    return StoredCard(*row[1:]) if row else None


def opened_at(db: Connection, campaign: str, card_ids: Iterable[str]) -> dict[str, float]:
    query = select(cards.c.id, cards.c.at).filter_by(campaign=campaign).where(cards.c.id.in_(list(card_ids)))
    return {row.id: row.at for row in db.execute(query)}


def cards_before(
    db: Connection, campaign: str, position: int | None, search: str, limit: int
) -> list[StoredCard]:
    """Newest first. These are unfiltered: a match may lie in a line that the reader may not see."""
    query = select(cards).filter_by(campaign=campaign).where(*containing(cards.c.words, search))
    if position is not None:
        query = query.where(cards.c.position < position)
    return [StoredCard(*row[1:]) for row in db.execute(query.order_by(cards.c.position.desc()).limit(limit))]

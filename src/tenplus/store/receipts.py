"""Which commands have been carried out, so that a retry is never carried out again.

A command's id is written with its effects, under a unique key, so a second try fails with a conflict. Its
first result is then looked up here. A command that makes events has its commit for a receipt.
"""

from typing import NamedTuple

from sqlalchemy import Connection, select

from tenplus.store import bulk
from tenplus.store.schema import commits, receipts


class Receipt(NamedTuple):
    seat: str
    card: str = ""


def add(db: Connection, *given: tuple[str, str, str]) -> None:
    """For commands that make no events. Each is a campaign, a command's id and its seat."""
    bulk.insert(db, receipts, list(given))


def find(db: Connection, campaign: str, command: str, *, makes_events: bool) -> Receipt | None:
    query = select(commits.c.seat, commits.c.card) if makes_events else select(receipts.c.seat)
    row = db.execute(query.filter_by(campaign=campaign, command=command)).first()
    return Receipt(*row) if row else None

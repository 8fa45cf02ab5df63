"""The event log, with the cards and snapshots that spare us reading all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection, select

from tenplus.store import bulk, notifications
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


def append(db: Connection, appends: list[Append]) -> None:
    """Fails with a conflict if a sequence or a command id is taken."""
    # Two processes that take their locks in one order cannot deadlock.
    appends = sorted(appends, key=attrgetter("campaign"))
    bulk.insert(db, commits, [(a.campaign, *a.commit) for a in appends])
    # One statement may not write a row twice. A card keeps its first place and time, and its last body.
    latest: dict[tuple[str, str], StoredCard] = {}
    for a in appends:
        for card in a.cards:
            first = latest.get((a.campaign, card.id))
            latest[a.campaign, card.id] = first._replace(body=card.body, words=card.words) if first else card
    bulk.insert(db, cards, [(campaign, *card) for (campaign, _), card in latest.items()], "body", "words")
    taken = {a.campaign: (a.campaign, *a.snapshot) for a in appends if a.snapshot}
    bulk.insert(db, snapshots, list(taken.values()), "sequence", "version", "state")
    notifications.send(db, notifications.PLAY, {a.campaign for a in appends})


def after(db: Connection, campaign: str, sequence: int = 0) -> list[Commit]:
    query = select(commits).filter_by(campaign=campaign).where(commits.c.sequence > sequence)
    return [Commit(*row[1:]) for row in db.execute(query.order_by(commits.c.sequence))]


def everything(db: Connection, campaign: str) -> Iterator[Commit]:
    """The whole log, without holding it in memory."""
    query = select(commits).filter_by(campaign=campaign).order_by(commits.c.sequence)
    for row in db.execute(query.execution_options(yield_per=500)):
        yield Commit(*row[1:])


def last(db: Connection, campaign: str) -> Commit | None:
    query = select(commits).filter_by(campaign=campaign).order_by(commits.c.sequence.desc()).limit(1)
    row = db.execute(query).first()
    return Commit(*row[1:]) if row else None


def revisions_from(db: Connection, campaign: str, words: str) -> list[str]:
    """In order, the revisions of the first commit, and of each whose events have these words."""
    wanted = (commits.c.sequence == 1) | commits.c.events.contains(words, autoescape=True)
    query = select(commits.c.revision).filter_by(campaign=campaign).where(wanted)
    return list(db.scalars(query.order_by(commits.c.sequence)))


def revisions_before(db: Connection, campaign: str, words: str) -> list[str]:
    """In order, the revision of the commit before each whose events have these words."""
    later = commits.alias()
    wanted = select(later.c.sequence - 1).filter_by(campaign=campaign)
    wanted = wanted.where(later.c.events.contains(words, autoescape=True))
    query = select(commits.c.revision).filter_by(campaign=campaign).where(commits.c.sequence.in_(wanted))
    return list(db.scalars(query.order_by(commits.c.sequence)))


def revision_starts(db: Connection, campaign: str) -> list[int]:
    """The sequence of the first commit, and of each that has another revision than the one before it."""
    query = select(commits.c.sequence, commits.c.revision).filter_by(campaign=campaign)
    rows = db.execute(query.order_by(commits.c.sequence))
    return [next(run).sequence for _, run in groupby(rows, lambda row: row.revision)]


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

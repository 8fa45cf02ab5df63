"""Each version of a note that has been saved, the latest included. They outlast a shared note's deletion."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, func, insert, select, update

from tenplus.store.schema import note_versions as versions


@dataclass(frozen=True, slots=True)
class VersionHead:
    note: str
    revision: int
    title: str
    owner: str  # a seat's id if it was private, or empty
    seat: str  # who saved it; empty if that is not known
    at: float  # 0 if it is not known
    size: int  # of its text, in characters


@dataclass(frozen=True, slots=True)
class NoteVersion(VersionHead):
    text: str


_HEADS = select(*(column for column in versions.c if column.name not in ("campaign", "text")))
_NEWEST_FIRST = (versions.c.at.desc(), versions.c.revision.desc(), versions.c.note)


def add(db: Connection, campaign: str, version: NoteVersion) -> None:
    db.execute(insert(versions).values(campaign=campaign, **asdict(version)))


def get(db: Connection, campaign: str, note: str, revision: int) -> NoteVersion | None:
    row = db.execute(select(versions).filter_by(campaign=campaign, note=note, revision=revision)).first()
    return NoteVersion(*row[1:]) if row else None


def of_note(db: Connection, campaign: str, note: str) -> list[VersionHead]:
    """Newest first, whoever may read them."""
    query = _HEADS.filter_by(campaign=campaign, note=note).order_by(versions.c.revision.desc())
    return [VersionHead(*row) for row in db.execute(query)]


def saved_by(db: Connection, campaign: str, seat: str) -> list[VersionHead]:
    """Newest first."""
    query = _HEADS.filter_by(campaign=campaign, seat=seat).order_by(*_NEWEST_FIRST)
    return [VersionHead(*row) for row in db.execute(query)]


def latest_for(db: Connection, campaign: str, seat: str) -> list[VersionHead]:
    """For each note, the latest version that the seat may read. Newest first."""
    latest = (
        select(versions.c.note, func.max(versions.c.revision).label("revision"))
        .where(versions.c.campaign == campaign, versions.c.owner.in_(["", seat]))
        .group_by(versions.c.note)
        .subquery()
    )
    is_latest = (versions.c.note == latest.c.note) & (versions.c.revision == latest.c.revision)
    query = _HEADS.join(latest, is_latest).where(versions.c.campaign == campaign)
    return [VersionHead(*row) for row in db.execute(query.order_by(*_NEWEST_FIRST))]


def everything(db: Connection, campaign: str, *owners: str) -> Iterator[NoteVersion]:
    """The versions with any of these owners, without holding them all in memory."""
    query = select(versions).filter_by(campaign=campaign).where(versions.c.owner.in_(owners))
    query = query.order_by(versions.c.note, versions.c.revision)
    for row in db.execute(query.execution_options(yield_per=50)):
        yield NoteVersion(*row[1:])


def make_private(db: Connection, campaign: str, note: str, owner: str) -> None:
    """The note's shared versions become the owner's alone."""
    db.execute(update(versions).filter_by(campaign=campaign, note=note, owner="").values(owner=owner))


def erase(db: Connection, campaign: str, version: VersionHead) -> None:
    db.execute(delete(versions).filter_by(campaign=campaign, note=version.note, revision=version.revision))


def erase_private(db: Connection, campaign: str, note: str, owner: str) -> None:
    db.execute(delete(versions).filter_by(campaign=campaign, note=note, owner=owner))

"""Campaigns and their pack revisions."""

from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, delete, insert, select, update

from tenplus.store.errors import Conflict
from tenplus.store.schema import campaigns, revisions

#: The scope of a campaign that is still being restored.
UNFINISHED = "(unfinished)"


@dataclass(frozen=True, slots=True)
class Campaign:
    id: str
    scope: str  # whose list it is on: the host's, or one create-only GM's
    name: str
    game: str  # the game's name, for lists
    created: float
    archived: bool = False
    paused: bool = False
    webhook: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Revision:
    revision: str
    data: str  # the whole game, as JSON
    text: str = ""  # the YAML that it came from, unless it is a bundled game


def add(db: Connection, campaign: Campaign) -> None:
    db.execute(insert(campaigns).values(asdict(campaign)))


def get(db: Connection, campaign: str) -> Campaign | None:
    row = db.execute(select(campaigns).where(campaigns.c.id == campaign)).first()
    return Campaign(*row) if row else None


def listed(db: Connection, scope: str | None = None) -> list[Campaign]:
    """One scope's campaigns, or all that are finished, newest first."""
    query = select(campaigns).order_by(campaigns.c.created.desc())
    wanted = campaigns.c.scope != UNFINISHED if scope is None else campaigns.c.scope == scope
    return [Campaign(*row) for row in db.execute(query.where(wanted))]


def change(db: Connection, campaign: str, **values: str | bool | float) -> None:
    db.execute(update(campaigns).where(campaigns.c.id == campaign).values(values))


def hold(db: Connection, campaign: str) -> None:
    """Make other processes' changes to this campaign's ordinary tables wait for this transaction."""
    query = select(campaigns.c.id).where(campaigns.c.id == campaign).with_for_update(key_share=True)
    if db.scalar(query) is None:
        raise Conflict("That campaign has been deleted.")


def erase(db: Connection, campaign: str) -> None:
    db.execute(delete(campaigns).where(campaigns.c.id == campaign))


def add_revision(db: Connection, campaign: str, revision: Revision) -> None:
    """A revision is named by its content, so one that is there already is left alone."""
    if not has_revision(db, campaign, revision.revision):
        db.execute(insert(revisions).values(campaign=campaign, **asdict(revision)))


def has_revision(db: Connection, campaign: str, name: str) -> bool:
    return db.scalar(select(revisions.c.revision).filter_by(campaign=campaign, revision=name)) is not None


def revision(db: Connection, campaign: str, name: str) -> Revision:
    return Revision(*db.execute(select(revisions).filter_by(campaign=campaign, revision=name)).one()[1:])

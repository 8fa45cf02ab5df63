"""The library game that each campaign last took its rules from."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select

from tenplus.store.schema import campaigns, origins


@dataclass(frozen=True, slots=True)
class Origin:
    game: str  # its id in the library of whoever started the campaign
    seen: str  # the revision that it had then
    base: str  # the campaign's revision that holds it as it was, under the campaign's own ids


def get(db: Connection, campaign: str) -> Origin | None:
    row = db.execute(select(origins).filter_by(campaign=campaign)).first()
    return Origin(*row[1:]) if row else None


def games(db: Connection, scope: str) -> dict[str, str]:
    """By campaign, for those of a scope that have an origin."""
    query = select(origins.c.campaign, origins.c.game).join(campaigns).where(campaigns.c.scope == scope)
    return {row.campaign: row.game for row in db.execute(query)}


def put(db: Connection, campaign: str, origin: Origin) -> None:
    remove(db, campaign)
    db.execute(insert(origins).values(campaign=campaign, **asdict(origin)))


def remove(db: Connection, campaign: str) -> None:
    db.execute(delete(origins).filter_by(campaign=campaign))

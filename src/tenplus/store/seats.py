"""Seats, the links that open them, and who is at the table. Only a link's hash is kept."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, and_, delete, func, insert, or_, select, update

from tenplus.store import claims
from tenplus.store.schema import campaigns, links, presence, seats

Role: TypeAlias = Literal["gm", "player", "spectator"]
#: In place of a seat's id, for a link that lets someone take a new seat.
INVITE = ""


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: str
    role: Role
    joined: float
    seen: float = 0  # when they last left the table
    revoked: bool = False
    epoch: int = 0  # goes up when the seat's links are cancelled, so that their sockets close
    discord: str = ""  # a Discord user id, to mention


class Link(NamedTuple):
    campaign: str
    seat: str
    epoch: int | None


def digest(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def add(db: Connection, campaign: str, member: Member) -> None:
    db.execute(insert(seats).values(campaign=campaign, **asdict(member)))


def listed(db: Connection, campaign: str) -> list[Member]:
    query = select(seats).filter_by(campaign=campaign).order_by(seats.c.joined, seats.c.id)
    return [Member(*row[1:]) for row in db.execute(query)]


def is_active(db: Connection, campaign: str, seat: str) -> bool:
    """Whether the seat may take part: it is not revoked or a spectator's, nor its campaign archived."""
    query = select(seats.c.id).filter_by(campaign=campaign, id=seat, revoked=False).join(campaigns)
    return db.scalar(query.where(seats.c.role != "spectator", ~campaigns.c.archived)) is not None


def change(db: Connection, campaign: str, seat: str, **values: str | float | bool) -> None:
    db.execute(update(seats).filter_by(campaign=campaign, id=seat).values(values))


def add_link(db: Connection, campaign: str, seat: str, token: str) -> None:
    add_hashed_link(db, campaign, seat, digest(token))


def add_hashed_link(db: Connection, campaign: str, seat: str, token_digest: str) -> None:
    db.execute(insert(links).values(campaign=campaign, seat=seat, digest=token_digest))


def count_links(db: Connection, campaign: str, seat: str) -> int:
    return db.scalar(select(func.count()).select_from(links).filter_by(campaign=campaign, seat=seat)) or 0


def cancel_links(db: Connection, campaign: str, seat: str) -> None:
    """Claims on the seat go too. Every claim came by an invite, so all go with the invites."""
    if seat == INVITE:
        claims.drop(db, campaign)
    else:
        claims.drop(db, campaign, seat=seat)
    db.execute(delete(links).filter_by(campaign=campaign, seat=seat))
    db.execute(update(seats).filter_by(campaign=campaign, id=seat).values(epoch=seats.c.epoch + 1))


def follow(db: Connection, token: str) -> Link | None:
    joined = links.outerjoin(seats, and_(seats.c.campaign == links.c.campaign, seats.c.id == links.c.seat))
    query = select(links.c.campaign, links.c.seat, seats.c.epoch).select_from(joined)
    row = db.execute(query.where(links.c.digest == digest(token))).first()
    return Link(*row) if row else None


def set_present(
    db: Connection, process: str, present: Mapping[str, Iterable[str]], now: float, until: float
) -> None:
    """Say which seats of these campaigns a process holds. If it dies, they lapse at `until`."""
    ours = presence.c.campaign.in_(list(present))
    db.execute(delete(presence).where(ours, or_(presence.c.process == process, presence.c.until < now)))
    existing = db.scalars(select(campaigns.c.id).where(campaigns.c.id.in_(list(present)))).all()
    if rows := [{"campaign": campaign, "seat": seat} for campaign in existing for seat in present[campaign]]:
        db.execute(insert(presence).values(process=process, until=until), rows)


def present_elsewhere(db: Connection, campaign: str, process: str, now: float) -> frozenset[str]:
    query = select(presence.c.seat).filter_by(campaign=campaign)
    return frozenset(db.scalars(query.where(presence.c.process != process, presence.c.until >= now)))

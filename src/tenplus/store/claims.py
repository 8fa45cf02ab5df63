"""Claims: people who ask to be let back into their seats. As with a link, only a token's hash is kept."""

from dataclasses import asdict, dataclass, field
from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, insert, select, update

from tenplus.store.schema import claims

Status: TypeAlias = Literal["waiting", "let-in", "turned-away", "withdrawn"]


@dataclass(frozen=True, slots=True)
class Claim:
    id: str
    seat: str
    code: str  # shown to the asker and to the GM, to tell one asker from another
    asked: float
    status: Status
    digest: str = field(repr=False)


def add(db: Connection, campaign: str, claim: Claim) -> None:
    db.execute(insert(claims).values(campaign=campaign, **asdict(claim)))


def since(db: Connection, campaign: str, earliest: float) -> list[Claim]:
    """Oldest first."""
    query = select(claims).filter_by(campaign=campaign).where(claims.c.asked >= earliest)
    return [Claim(*row[1:]) for row in db.execute(query.order_by(claims.c.asked, claims.c.id))]


def settle(db: Connection, campaign: str, status: Status, **which: str) -> None:
    """Answer the claims with these values, if they still wait."""
    db.execute(update(claims).filter_by(campaign=campaign, status="waiting", **which).values(status=status))


def drop(db: Connection, campaign: str, **which: str) -> None:
    """Forget the claims with these values, or with none given, all of the campaign's."""
    db.execute(delete(claims).filter_by(campaign=campaign, **which))


def drop_before(db: Connection, campaign: str, earliest: float) -> None:
    db.execute(delete(claims).filter_by(campaign=campaign).where(claims.c.asked < earliest))

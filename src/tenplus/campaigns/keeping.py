"""Who may start and open campaigns, and the seat that they are given."""

from dataclasses import dataclass, field

from sqlalchemy import Connection

from tenplus.campaigns import limits, seating
from tenplus.campaigns.commands import ID
from tenplus.campaigns.errors import CampaignGone
from tenplus.campaigns.library import Keeper
from tenplus.errors import RequestError
from tenplus.store import campaigns


@dataclass(frozen=True, slots=True)
class Admission:
    campaign: str
    seat: str
    token: str = field(repr=False)

    @property
    def link(self) -> str:
        return seating.path(self.seat, self.token)


def require_kept(db: Connection, keeper: Keeper, campaign: str) -> None:
    """Someone else's campaign is refused as if it did not exist."""
    found = campaigns.get(db, campaign) if ID.fullmatch(campaign) else None
    if found is None or not (keeper.is_host or found.scope == keeper.scope):
        raise CampaignGone()


def require_space(db: Connection, keeper: Keeper) -> None:
    if not keeper.is_host and len(campaigns.listed(db, keeper.scope)) >= limits.CAMPAIGNS:
        raise RequestError(f"You have {limits.CAMPAIGNS} campaigns already. Delete one first.")

"""A campaign's log, read through for its playtest report."""

from sqlalchemy import Connection

from tenplus.analysis.playtest import Playtest, playtests
from tenplus.campaigns import history
from tenplus.store import campaigns, log, seats


def read(db: Connection, campaign: str) -> list[Playtest]:
    """It holds the GM's secrets too, so it is for the GM alone."""
    packs = {revision.revision: revision.data for revision in campaigns.all_revisions(db, campaign)}
    players = {member.id: member.name for member in seats.listed(db, campaign) if member.role == "player"}
    commands = (history.decode(commit.events) for commit in log.everything(db, campaign))
    return playtests(commands, lambda revision: history.game_of(packs[revision]), players)

"""A campaign's log, read through for its playtest report."""

from sqlalchemy import Connection

from tenplus.analysis.playtest import Playtests, playtests
from tenplus.authoring.part_words import value_words
from tenplus.campaigns import history
from tenplus.rules.sharing import games_from
from tenplus.store import Store, campaigns, log, seats


def read(db: Connection, campaign: str) -> Playtests:
    """It holds the GM's secrets too, so it is for the GM alone."""
    players = {member.id: member.name for member in seats.listed(db, campaign) if member.role == "player"}
    last = log.last(db, campaign)
    if last is None:
        return Playtests(None, [], [])
    commits = (commit for commit in log.everything(db, campaign) if commit.sequence <= last.sequence)
    commands = (history.decode(commit.events) for commit in commits)
    game_at = games_from(lambda revision: campaigns.revision(db, campaign, revision).data)
    return playtests(commands, game_at, players, value_words, now=last.revision)


def read_from(database: str, campaign: str) -> Playtests:
    """For a child process, which needs a connection of its own."""
    with Store.open(database, readonly=True) as store:
        return store.read_now(read, campaign)

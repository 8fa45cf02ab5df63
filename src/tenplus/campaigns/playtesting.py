"""A campaign's log, read through for its playtest report."""

from dataclasses import dataclass

from sqlalchemy import Connection

from tenplus.analysis import limits
from tenplus.analysis.playtest import Playtests, playtests
from tenplus.authoring.part_words import value_words
from tenplus.campaigns import history
from tenplus.rules.sharing import games_from
from tenplus.store import Store, campaigns, log, seats


@dataclass(frozen=True, slots=True)
class Extent:
    """What a report covers. Two reports of one extent are the same."""

    campaign: str
    skipped: int  # commits, from the log's start
    last: int  # the sequence of the last commit
    revision: str  # the one in force
    players: tuple[tuple[str, str], ...]  # each seat's id and name


def extent_of(db: Connection, campaign: str, whole: bool = True) -> Extent:
    """All of the log so far, or else only the play under its latest revisions."""
    players = tuple((seat.id, seat.name) for seat in seats.listed(db, campaign) if seat.role == "player")
    if (last := log.last(db, campaign)) is None:
        return Extent(campaign, 0, 0, "", players)
    first = 1 if whole else log.revision_starts(db, campaign)[-limits.REVISIONS_READ :][0]
    return Extent(campaign, first - 1, last.sequence, last.revision, players)


def read(db: Connection, campaign: str) -> Playtests:
    """It holds the GM's secrets too, so it is for the GM alone."""
    return _read(db, extent_of(db, campaign))


def read_from(database: str, extent: Extent) -> Playtests:
    """For a child process, which needs a connection of its own."""
    with Store.open(database, readonly=True) as store:
        return store.read_now(_read, extent)


def _read(db: Connection, extent: Extent) -> Playtests:
    commits = (commit for commit in log.everything(db, extent.campaign) if commit.sequence <= extent.last)
    commands = (history.decode(commit.events) for commit in commits)
    game_at = games_from(lambda revision: campaigns.revision(db, extent.campaign, revision).data)
    return playtests(commands, game_at, dict(extent.players), value_words, extent.revision, extent.skipped)

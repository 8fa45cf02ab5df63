"""Which library game a campaign follows, and the rules that it last took.

One that is older than origins, or was restored from an export, has only its name and its log to go by.
"""

import asyncio
import json
from dataclasses import dataclass

from sqlalchemy import Connection

from tenplus import games
from tenplus.authoring.editing import Data
from tenplus.campaigns.library import Keeper, Library
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.store import Store, campaigns, game_versions, library, log, origins
from tenplus.store.campaigns import Campaign, Revision
from tenplus.store.origins import Origin

#: The title of the card that tells of a whole pack being taken.
_TAKEN = '"title.new-rules"'
_MOST_BASES = 5


@dataclass(frozen=True, slots=True)
class Followed:
    id: str
    name: str
    is_own: bool  # so it can be edited
    has_changed: bool  # since the campaign took it
    lacks_the_tables_work: bool


@dataclass(frozen=True, slots=True)
class Bases:
    """One set of rules, or with no origin several, oldest first, with how each stood when it was `left`."""

    taken: list[Data]
    left: list[Data]


def follow(db: Connection, campaign: str, game: str, seen: str, base: Revision) -> None:
    campaigns.add_revision(db, campaign, base)
    origins.put(db, campaign, Origin(game, seen, base.revision))


async def followed(store: Store, campaign: Campaign, playing: Game) -> Followed | None:
    """None if the campaign follows no game, or that has been deleted."""

    def look(db: Connection) -> tuple[str, list[str], str]:
        if origin := origins.get(db, campaign.id):
            return origin.game, [origin.seen], origin.base
        named = [
            id for id in library.names(db, campaign.scope) if campaign.game in _names(db, campaign.scope, id)
        ]
        taken = log.revisions_from(db, campaign.id, _TAKEN)
        return next(iter(named), playing.id), taken, taken[-1]

    id, seen, base = await store.read(look)
    try:
        game = await Library(store).game(Keeper(campaign.scope), id)
    except RequestError:
        return None
    has_changed = game.revision not in (*seen, playing.revision)
    lacks = playing.revision not in (base, game.revision)
    return Followed(id, game.name, id not in games.bundled(), has_changed, lacks)


def followers(db: Connection, keeper: Keeper, game: str) -> list[Campaign]:
    """The campaigns still being played that follow a library game."""
    followed, names = origins.games(db, keeper.scope), _names(db, keeper.scope, game)
    return [
        campaign
        for campaign in campaigns.listed(db, keeper.scope)
        if not campaign.archived
        and (followed[campaign.id] == game if campaign.id in followed else campaign.game in names)
    ]


async def bases(store: Store, campaign: str, *, for_text: bool) -> Bases:
    """The rules that the campaign last took: from the library, or `for_text` from anywhere."""

    def names(db: Connection) -> tuple[list[str], list[str]]:
        if not for_text and (origin := origins.get(db, campaign)):
            return [origin.base], []
        taken = log.revisions_from(db, campaign, _TAKEN)
        if for_text:
            return taken[-1:], []
        left = log.revisions_before(db, campaign, _TAKEN)
        # The first stays, as the only one that is sure to hold nothing of the table's.
        del taken[1:-_MOST_BASES], left[1 : 1 - _MOST_BASES]
        return taken, left

    async def data_of(name: str) -> Data:
        revision = await store.read(campaigns.revision, campaign, name)
        data: Data = await asyncio.to_thread(json.loads, revision.data)
        return data

    taken, left = await store.read(names)
    return Bases([await data_of(name) for name in taken], [await data_of(name) for name in left])


def _names(db: Connection, scope: str, game: str) -> set[str]:
    """All that a library game has been called."""
    earlier = {version.name for version in game_versions.listed(db, scope, game)}
    return earlier | {library.names(db, scope).get(game, "")}

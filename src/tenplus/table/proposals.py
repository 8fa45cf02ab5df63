"""The rules of a running campaign, and what taking other rules would change."""

import asyncio
from dataclasses import dataclass, field

from tenplus import games
from tenplus.authoring import pack_jobs
from tenplus.authoring.differences import PackChanges, compare
from tenplus.authoring.merging import Question
from tenplus.authoring.pack_jobs import SAVING
from tenplus.authoring.splicing import rewritten
from tenplus.campaigns import following, history, limits
from tenplus.campaigns.pack_text import Mistake
from tenplus.campaigns.permissions import require_gm
from tenplus.campaigns.taking_rules import Wanted, prepare
from tenplus.engine.state import Seat
from tenplus.rules.yaml_io import dump_yaml
from tenplus.table import queries
from tenplus.table.live import Table
from tenplus.table.rule_changes import library_of


@dataclass(frozen=True, slots=True)
class Proposal:
    """To go on under it, send `change-pack` with this `text` and `was`, or a library `game` with `keep`."""

    mistakes: tuple[Mistake, ...]
    changes: PackChanges | None
    carried: tuple[
        str, ...
    ]  # moves that are as this table wrote or mended them, and not as the pack has them
    text: str
    was: str
    questions: tuple[Question, ...] = field(default=())
    needed: tuple[str, ...] = ()  # what the pack lacks, and stays because the table's own work uses it
    seen: str = ""  # the revision of the library game


async def in_play(table: Table, seat: Seat) -> str:
    """The YAML of a campaign's rules."""
    require_gm(seat)
    game, revision = table.game, await queries.pack(table)
    if revision.text:
        return revision.text
    if game.id in games.bundled():
        return await SAVING.run(rewritten, await asyncio.to_thread(games.text_of, game.id), game.data)
    return await SAVING.run(dump_yaml, game.data)


async def propose(table: Table, seat: Seat, wanted: Wanted) -> Proposal:
    require_gm(seat)
    table.charge(seat)
    old = table.game
    new = await prepare(table.store, table.room.campaign, old, wanted)
    changes = await asyncio.to_thread(compare, old, new.game) if new.game else None
    text = new.text or await asyncio.to_thread(games.text_of, wanted.game or "")
    return Proposal(
        new.mistakes, changes, new.carried, text, old.revision, new.questions, new.needed, new.seen
    )


async def game_to_edit(table: Table, seat: Seat) -> str:
    """The id of the game that the campaign follows. If that cannot be edited, it follows a new copy."""
    require_gm(seat)
    campaign = table.room.campaign
    async with table.revising:
        game = table.game
        if (followed := await following.followed(table.store, campaign, game)) and followed.is_own:
            return followed.id
        library, keeper = library_of(table)
        name = f"{game.name[: limits.NAME]} ({campaign.name[: limits.NAME]})"
        text = await SAVING.run(pack_jobs.with_keys, await in_play(table, seat), {"name": name})
        id = await library.save(keeper, text, said=f"Copied from {campaign.name}.")
        seen = (await library.game(keeper, id)).revision
        await table.store.write(following.follow, table.id, id, seen, history.revision_of(game))
        return id

"""The rules of a running campaign as YAML, and what an edit to them would change."""

import asyncio
from dataclasses import dataclass

from tenplus import games
from tenplus.authoring.differences import PackChanges, compare
from tenplus.authoring.pack_jobs import SAVING, with_moves
from tenplus.authoring.splicing import rewritten
from tenplus.campaigns import custom_moves
from tenplus.campaigns.pack_text import Mistake, load_or_mistakes, text_of
from tenplus.campaigns.permissions import require_gm
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.rules.yaml_io import dump_yaml
from tenplus.table import queries
from tenplus.table.live import Table
from tenplus.table.rule_changes import library_of


@dataclass(frozen=True, slots=True)
class Proposal:
    """To go on under it, send `change-pack` with this `text` and `was`."""

    mistakes: tuple[Mistake, ...]
    changes: PackChanges | None
    carried: tuple[str, ...]  # moves written at the table that the pack lacked, and now has
    text: str
    was: str


async def in_play(table: Table, seat: Seat) -> str:
    """The YAML of a campaign's rules."""
    require_gm(seat)
    game, revision = table.game, await queries.pack(table)
    if revision.text:
        return revision.text
    if game.id in games.bundled():
        return await SAVING.run(rewritten, await asyncio.to_thread(games.text_of, game.id), game.data)
    return await SAVING.run(dump_yaml, game.data)


async def propose(table: Table, seat: Seat, text: str | None, id: str | None, carry: bool) -> Proposal:
    require_gm(seat)
    table.charge(seat)
    if id is not None and text is None:
        text = await text_of(*library_of(table), id)
    elif id is not None or text is None:
        raise RequestError("Give either a pack's text or a game from the library.", 422)
    old = table.game
    new, mistakes = await load_or_mistakes(*library_of(table), text)
    missing = [move for move in custom_moves.authors(old) if new and carry and move not in new.moves]
    if missing:
        text = await SAVING.run(with_moves, text, {move: old.data["moves"][move] for move in missing})
        new, mistakes = await load_or_mistakes(*library_of(table), text)
        fix = "A move written at this table needs it. Change that move first, or do not keep such moves."
        mistakes = tuple(Mistake(None, mistake.message, fix) for mistake in mistakes)
    carried = tuple(old.moves[move].name for move in missing)
    changes = await asyncio.to_thread(compare, old, new) if new else None
    return Proposal(mistakes, changes, carried, text, old.revision)

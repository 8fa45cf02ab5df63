"""Preparing new rules for a live table, outside its turn, and handing them over as a finished command."""

import asyncio
from functools import partial

from tenplus.campaigns import custom_moves, following, history, permissions, retries
from tenplus.campaigns.commands import Done
from tenplus.campaigns.library import Keeper, Library
from tenplus.campaigns.rule_commands import ChangePack, MoveCommand, RemoveMove, WriteMove
from tenplus.campaigns.taking_rules import Prepared, Wanted, prepare
from tenplus.engine.commands import TakePack
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.store import campaigns, origins
from tenplus.table.deciding import NewRules, RulesChanged
from tenplus.table.live import ATTEMPTS, Table


def library_of(table: Table) -> tuple[Library, Keeper]:
    """The games that a campaign may take or extend: those of whoever started it."""
    return Library(table.store), Keeper(table.room.campaign.scope)


async def change_pack(table: Table, seat: Seat, command: ChangePack) -> Done:
    permissions.require_gm(seat)
    was = table.game
    if command.keep:
        wanted = Wanted(command.text, command.game, answers=command.answers)
        new = await prepare(table.store, table.room.campaign, was, wanted)
    else:
        library, keeper = library_of(table)
        game, text = await library.chosen(keeper, command.text, command.game)
        new = Prepared(game, text, seen=game.revision)
    if new.game is None:
        raise RequestError(f"The game could not be played like that. {new.mistakes[0].message}", 422)
    if command.seen not in (None, new.seen):
        raise RequestError("That game has changed since you looked. See what changes again.")
    await _index(new.game)
    revision = history.revision_of(new.game, new.text)
    note = None
    if command.game:
        base = new.base or revision
        note = partial(following.follow, campaign=table.id, game=command.game, seen=new.seen, base=base)
    elif new.game.id != was.id:
        note = partial(origins.remove, campaign=table.id)
    based_on = command.was or (was.revision if command.keep else None)
    return await table.carry_out(
        seat, NewRules(new.game, revision, TakePack(id=command.id), based_on, note_origin=note)
    )


async def change_move(table: Table, seat: Seat, command: MoveCommand) -> Done:
    """If another process changes the rules first, the move is written again into those."""
    async with table.revising:
        for _ in range(ATTEMPTS):
            await table.freshen()
            try:
                rules = await _revised(table, seat.id, command)
            except RequestError:
                if done := await retries.first_result(table.store, table.id, seat.id, command):
                    return done
                raise
            try:
                return await table.carry_out(seat, rules)
            except RulesChanged:
                continue
    raise RequestError("The table is very busy. Try again.", 503)


async def _revised(table: Table, seat_id: str, command: MoveCommand) -> NewRules:
    seat, was = permissions.player(table.room, seat_id), table.position
    stored = await table.store.read(campaigns.revision, table.id, was.revision)
    revised = await asyncio.to_thread(custom_moves.revise, was.game, stored.text, was.state, seat, command)
    revision = history.revision_of(revised.game, revised.text)
    await _index(revised.game)
    return NewRules(
        revised.game,
        revision,
        revised.command,
        based_on=was.revision,
        sheet=_whose(was.game, command),
        removes=isinstance(command, RemoveMove),
    )


def _whose(game: Game, command: MoveCommand) -> str:
    """The character for whom the move is written, unless it is everyone's."""
    if isinstance(command, WriteMove) and command.move is None:
        return command.sheet or ""
    return custom_moves.authors(game).get(command.move or "", "")


async def _index(game: Game) -> None:
    """Here, so that the first change under a long pack does not do it on the event loop."""
    await asyncio.to_thread(lambda: game.dependencies)

"""Moves written at a table during play. Each change to one is a new revision of the campaign's pack."""

import json
from dataclasses import dataclass

from tenplus.authoring import editing
from tenplus.authoring.drafts import Draft
from tenplus.authoring.editing import Address, Edited, OpenMove
from tenplus.authoring.parsing import parsed
from tenplus.authoring.splicing import rewritten
from tenplus.authoring.to_move import Data
from tenplus.campaigns import limits
from tenplus.campaigns.commands import MoveCommand, RemoveMove, WriteMove
from tenplus.campaigns.permissions import require_gm, require_writer
from tenplus.engine.commands import Command, Edit, TakePack
from tenplus.engine.state import Seat, State
from tenplus.errors import RequestError
from tenplus.rules.game import Game

MOVES_PER_SEAT = 100
#: A written move's `source`. One for a single character has a colon and their sheet's id after it.
_SOURCE = "table"


@dataclass(frozen=True, slots=True)
class WrittenMove:
    id: str
    name: str
    trigger: str
    sheet: str | None  # whose it is, unless it is everyone's
    sheet_name: str
    editable: bool


@dataclass(frozen=True, slots=True)
class Revised:
    """A new revision, and what the log shows for it. A commit has one card, so that is one command."""

    game: Game
    text: str
    command: Command


def authors(game: Game) -> dict[str, str]:
    """The moves written at the table, each with its character's id, or "" if it is for everyone."""
    marks = {id: move.source.partition(":") for id, move in game.pack.moves.items()}
    return {id: sheet for id, (source, _, sheet) in marks.items() if source == _SOURCE}


def listed(game: Game, state: State, seat: Seat) -> list[WrittenMove]:
    found = []
    for id, owner in authors(game).items():
        sheet, move = state.sheets.get(owner), game.moves[id]
        absent = "someone who has gone" if owner else ""
        name = sheet.name if sheet else absent
        found.append(WrittenMove(id, move.name, move.trigger, owner or None, name, seat.plays(sheet)))
    return found


def open_move(game: Game, state: State, seat: Seat, move: str | None, sheet: str | None) -> OpenMove:
    _owner(game, state, seat, move, sheet)
    return editing.open_move(game, move, gm=seat.is_gm)


def edit_move(game: Game, state: State, seat: Seat, draft: Draft, sheet: str | None) -> Edited:
    owner = _owner(game, state, seat, draft.move, sheet)
    name, written = draft.form.name.casefold(), authors(game)
    if draft.move is None or game.moves[draft.move].name.casefold() != name:
        for id, move in game.moves.items():
            if move.name.casefold() == name and (id not in game.learned or written.get(id) == owner):
                raise RequestError(
                    f"There is a move called {move.name} already. Give this one another name.", 422
                )
    own = sum(seat.plays(state.sheets.get(author)) for author in written.values())
    if draft.move is None and not seat.is_gm and own >= MOVES_PER_SEAT:
        raise RequestError(
            f"Your characters have {MOVES_PER_SEAT} moves of their own already. Remove one first."
        )
    new: Data = {"learned": True, "source": f"{_SOURCE}:{owner}"} if owner else {"source": _SOURCE}
    return editing.edit_move(game, draft.move, draft.was, draft.form, gm=seat.is_gm, new=new)


def revise(game: Game, text: str, state: State, seat: Seat, command: MoveCommand) -> Revised:
    """`text` is the YAML of the revision in play, if it has any."""
    edit = None
    if isinstance(command, WriteMove):
        edited = edit_move(game, state, seat, command, command.sheet)
        new, address = edited.game, edited.address
        did = f"{'changed' if command.move else 'wrote'} the move {command.form.name}"
        learner = state.sheets[command.sheet] if command.sheet and not command.move else None
        if learner and edited.id not in learner.entries("moves"):
            edit = Edit(learner.id, "moves", True, edited.id, id=command.id)
    else:
        edit = _forgetting(game, state, seat, command)
        address, did = ("moves", command.move), f"removed the move {game.moves[command.move].name}"
        new = editing.checked(editing.with_entry(game.data, address, None))
    if len(json.dumps(new.data, ensure_ascii=False)) > limits.PACK:
        raise RequestError(
            f"A game can be at most {limits.PACK // limits.MB} MB. Remove some moves first.", 413
        )
    taken = TakePack(id=command.id, note=f"{seat.name} {did[: 2 * limits.NAME]}")
    return Revised(new, _following(text, game, new, address), edit or taken)


def _forgetting(game: Game, state: State, seat: Seat, command: RemoveMove) -> Edit | None:
    """The edit that takes a removed move off its character's sheet."""
    owner, move = _owner(game, state, seat, command.move, None), command.move
    if move not in authors(game):
        raise RequestError("Only a move written at this table can be removed here. Change the rules instead.")
    knowing = [sheet for sheet in state.sheets.values() if move in sheet.entries("moves")]
    if others := [sheet.name for sheet in knowing if sheet.id != owner]:
        raise RequestError(f"{others[0]} has this move too. It must come off their sheet first.")
    return Edit(owner, "moves", None, move, id=command.id) if knowing else None


def _owner(game: Game, state: State, seat: Seat, move: str | None, sheet: str | None) -> str:
    """The character whom a move is for, once this seat is known to be allowed to write it."""
    require_writer(seat)
    if move is not None:
        editing.address_of(game, move)
        owner = authors(game).get(move, "")
        if not seat.plays(state.sheets.get(owner)):
            raise RequestError("You can change only the moves written for your own characters.", 403)
        return owner
    if sheet is None:
        require_gm(seat)
        return ""
    found = state.sheets.get(sheet)
    if found is None or not found.is_character or not seat.plays(found):
        raise RequestError("That character is not yours to play.", 403)
    return sheet


def _following(text: str, old: Game, new: Game, address: Address) -> str:
    """The YAML with the same change, or none if the move came from a game that this one extends."""
    if not text:
        return ""
    written = parsed(text).data
    if editing.found_at(written, address) != editing.found_at(old.data, address):
        return ""
    return rewritten(text, editing.with_entry(written, address, editing.found_at(new.data, address)))

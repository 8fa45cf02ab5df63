"""Moves written at a table during play. Each change to one is a new revision of the campaign's pack."""

import json
from dataclasses import dataclass

from tenplus.authoring import editing, pack_jobs, released_form
from tenplus.authoring.drafts import EitherDraft, MoveEdit
from tenplus.authoring.editing import Data, found_at
from tenplus.authoring.pack_jobs import SAVING, Changed
from tenplus.authoring.released_form.moves import OpenMove
from tenplus.authoring.table_moves.checking import Asked
from tenplus.authoring.table_moves.reach import COUNTERS
from tenplus.authoring.table_moves.writing import rule_of
from tenplus.campaigns import limits
from tenplus.campaigns.permissions import require_gm, require_writer
from tenplus.campaigns.rule_commands import MoveCommand, RemoveMove, WriteMove
from tenplus.engine.commands import Command, Edit, TakePack
from tenplus.engine.state import Seat, State
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.text import one_line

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
        name = ""
        if owner:
            name = sheet.name if sheet else "someone who has gone"
        found.append(WrittenMove(id, move.name, move.trigger, owner or None, name, seat.plays(sheet)))
    return found


def open_move(game: Game, state: State, seat: Seat, move: str | None, sheet: str | None) -> OpenMove:
    _owner(game, state, seat, move, sheet)
    pack_jobs.warm_up()
    return released_form.open_move(game, move, gm=seat.is_gm)


def as_it_stands(game: Game, state: State, seat: Seat, move: str | None, sheet: str | None) -> Asked:
    """What a form opens with. A new move has a roll, since most do."""
    marks = _marks(_owner(game, state, seat, move, sheet))
    rule, was = rule_of(game, move, marks), editing.mark(editing.written_move(game, move))
    if move is None:
        rule = {"name": "", "roll": {}}
    draft = EitherDraft(rule=rule, move=move, was=was if move else None)
    return to_check(game, state, seat, draft, sheet, base=rule)


def to_check(
    game: Game, state: State, seat: Seat, draft: EitherDraft, sheet: str | None, base: Data
) -> Asked:
    """A form's draft, with all that the table knows about it."""
    owner, rule = _owner(game, state, seat, draft.move, sheet), draft.rule or {}
    counters = list(state.sheets[owner].entries(COUNTERS)) if owner in state.sheets else []
    in_use = _name_in_use(game, state, draft, owner)
    return Asked(rule, draft.move, draft.was, base, seat.is_gm, _marks(owner), counters, in_use)


def allowed_edit(game: Game, state: State, seat: Seat, draft: EitherDraft, sheet: str | None) -> MoveEdit:
    """The edit that a draft asks for, once this seat is known to be allowed it."""
    owner = _owner(game, state, seat, draft.move, sheet)
    if in_use := _name_in_use(game, state, draft, owner):
        raise RequestError(in_use, 422)
    if draft.move is None and not seat.is_gm:
        _require_room(game, state, seat)
    bare = EitherDraft(form=draft.form, rule=draft.rule, move=draft.move, was=draft.was)
    return MoveEdit(bare, seat.is_gm, _marks(owner))


def revise(game: Game, text: str, state: State, seat: Seat, command: MoveCommand) -> Revised:
    """Blocks while a child process checks the new game. `text` is the YAML in play, if there is any."""
    if isinstance(command, WriteMove):
        edit = allowed_edit(game, state, seat, command, command.sheet)
        changed = SAVING.run_now(pack_jobs.write_move, game.data, edit)
        sheet_edit = _learning(state, command, changed.id)
        verb = "changed" if command.move else "wrote"
        did = f"{verb} the move {command.name}"
    else:
        sheet_edit = _forgetting(game, state, seat, command)
        changed = SAVING.run_now(pack_jobs.remove_move, game.data, ("moves", command.move))
        did = f"removed the move {game.moves[command.move].name}"
    if len(json.dumps(changed.data, ensure_ascii=False)) > limits.PACK:
        raise RequestError(
            f"A game can be at most {limits.PACK // limits.MB} MB. Remove some moves first.", 413
        )
    taken = TakePack(id=command.id, note=f"{seat.name} {did[: 2 * limits.NAME]}")
    return Revised(rebuilt(changed.data), _following(text, game, changed), sheet_edit or taken)


def _marks(owner: str) -> Data:
    """The keys that say whose a move is."""
    return {"learned": True, "source": f"{_SOURCE}:{owner}"} if owner else {"source": _SOURCE}


def _name_in_use(game: Game, state: State, draft: EitherDraft, owner: str) -> str:
    """The refusal, if there is one. Two characters' own moves may share a name, since no menu shows both."""
    name, move = draft.name.casefold(), draft.move
    if move is not None and one_line(game.moves[move].name).casefold() == name:
        return ""
    written = authors(game)
    known = state.sheets[owner].entries("moves") if owner in state.sheets else {}
    for id, other in game.moves.items():
        # A `form` may take the name of a move that has to be learned, as /api/v1 has always let it.
        may_be_learned = draft.form is None and (not owner or id in known)
        on_the_same_menu = id not in game.learned or written.get(id) == owner or may_be_learned
        if on_the_same_menu and one_line(other.name).casefold() == name:
            return f"There is a move called {other.name} already. Give this one another name."
    return ""


def _require_room(game: Game, state: State, seat: Seat) -> None:
    own = sum(seat.plays(state.sheets.get(author)) for author in authors(game).values())
    if own >= MOVES_PER_SEAT:
        raise RequestError(
            f"Your characters have {MOVES_PER_SEAT} moves of their own already. Remove one first."
        )


def _learning(state: State, command: WriteMove, move: str) -> Edit | None:
    """The edit that puts a new move on its character's sheet."""
    if command.move or not command.sheet or move in state.sheets[command.sheet].entries("moves"):
        return None
    return Edit(command.sheet, "moves", True, move, id=command.id)


def _forgetting(game: Game, state: State, seat: Seat, command: RemoveMove) -> Edit | None:
    """The edit that takes a removed move off its character's sheet."""
    owner, move = _owner(game, state, seat, command.move, None), command.move
    if move not in authors(game):
        raise RequestError("Only a move written at this table can be removed here. Change the rules instead.")
    knowing = [sheet for sheet in state.sheets.values() if move in sheet.entries("moves")]
    others = [sheet for sheet in knowing if sheet.id != owner]
    if known := [sheet.name for sheet in others if seat.is_gm or not sheet.hidden]:
        raise RequestError(f"{known[0]} has this move too. It must come off their sheet first.")
    if others:
        raise RequestError(f"Ask the {game.pack.gm} to remove this move.")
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


def _following(text: str, game: Game, changed: Changed) -> str:
    """The YAML with the same change."""
    if not text:
        return ""
    old, new = found_at(game.data, changed.address), found_at(changed.data, changed.address)
    return SAVING.run_now(pack_jobs.following, text, changed.address, old, new)

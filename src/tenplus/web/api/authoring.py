"""Routes for moves, trial rolls and edited packs: in the library, and in a campaign."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import Field

from tenplus.authoring import editing, pack_jobs, released_form, trial
from tenplus.authoring.drafts import Attempt, Draft, MoveEdit
from tenplus.authoring.inputs import Key, Line, Part
from tenplus.authoring.pack_jobs import PREVIEWING, run_on_game
from tenplus.campaigns import custom_moves, pack_text
from tenplus.campaigns.commands import Id, PackText
from tenplus.campaigns.permissions import require_writer
from tenplus.campaigns.shelf import OwnGame, Reviewed
from tenplus.campaigns.taking_rules import Wanted
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.table import proposals
from tenplus.web import repeats
from tenplus.web.access import At, Keeper, TheLobby
from tenplus.web.routing import api_router

router = api_router("your own game")


async def own_game(lobby: TheLobby, keeper: Keeper, game: str) -> OwnGame:
    return await OwnGame.open(lobby.library, keeper, game)


Own = Annotated[OwnGame, Depends(own_game)]
WhichMove = Annotated[Key | None, Query(description="Without one, the form for a new move.")]
Whose = Annotated[Key | None, Query(description="The character whom a new move is for.")]


class PackSource(Part):
    text: PackText


class EditedPack(PackSource):
    was: Id


class ProposedPack(Part):
    text: PackText | None = None
    game: Id | None = None
    carry: bool = True
    """Keep what was written or mended at the table."""
    answers: dict[Line, Line] = Field(default={}, max_length=5000)
    """By each question's id. One that is left out gets the answer that loses nothing."""
    opened: Id | None = None
    """The `was` that came with the text, before it was edited."""


@dataclass(frozen=True, slots=True)
class Text:
    """`was` names this version, to send back with an edit."""

    text: str
    was: str


@dataclass(frozen=True, slots=True)
class Saved:
    move: str


@router.post("/packs/check")
async def check_pack(lobby: TheLobby, keeper: Keeper, pack: PackSource) -> pack_text.Checked:
    """A pack's mistakes, by line. Nothing is saved."""
    return await pack_text.check(lobby.library, keeper, pack.text)


@router.get("/games/{game}/text")
async def read_game_text(own: Own) -> Text:
    return Text(own.text, editing.mark(own.text))


@router.put("/games/{game}/text")
async def replace_game_text(own: Own, pack: EditedPack) -> Text:
    """Save edited YAML, unless the game has changed since `was`."""
    await own.replace_text(pack.text, pack.was)
    return Text(pack.text, editing.mark(pack.text))


@router.get("/games/{game}/moves")
async def review_moves(own: Own) -> list[Reviewed]:
    """Each move, with the lines that it was imported from and the importer's remarks."""
    return await own.moves()


@router.get("/games/{game}/form")
async def open_game_move(own: Own, move: WhichMove = None) -> released_form.OpenMove:
    return released_form.open_move(own.game, move)


@router.post("/games/{game}/moves")
async def write_game_move(request: Request, own: Own, draft: Draft) -> Saved:
    """Add a move from a form, or change one."""
    return Saved(await repeats.first_result(request, own.keeper, lambda: own.write_move(draft)))


@router.delete("/games/{game}/moves/{move}", status_code=204)
async def remove_game_move(own: Own, move: str) -> None:
    await own.remove_move(move)


@router.post("/games/{game}/moves/{move}/settle", status_code=204)
async def settle_game_move(own: Own, move: str) -> None:
    """Say that a move marked as doubtful is right as it is."""
    await own.settle(move)


@router.post("/games/{game}/trial")
async def try_game_move(own: Own, attempt: Attempt) -> trial.Trial:
    """Play a move at a table that is thrown away."""
    if not attempt.is_written:
        return await _try_as_it_stands(own.game, attempt)
    return await run_on_game(PREVIEWING, pack_jobs.try_edit, own.game, MoveEdit(attempt), attempt)


@router.get("/campaigns/{campaign}/moves")
async def list_written_moves(at: At) -> list[custom_moves.WrittenMove]:
    """The moves written at this table with `write-move`."""
    return custom_moves.listed(at.table.game, at.table.state, at.seat)


@router.get("/campaigns/{campaign}/form")
async def open_campaign_move(at: At, move: WhichMove = None, sheet: Whose = None) -> released_form.OpenMove:
    """The form to send with `write-move`."""
    return custom_moves.open_move(at.table.game, at.table.state, at.seat, move, sheet)


@router.post("/campaigns/{campaign}/trial")
async def try_campaign_move(at: At, attempt: Attempt, sheet: Whose = None) -> trial.Trial:
    """Play a move at a table that is thrown away. The campaign hears nothing of it."""
    require_writer(at.seat)
    at.table.charge(at.seat)
    if not attempt.is_written:
        return await _try_as_it_stands(at.table.game, attempt)
    edit = custom_moves.allowed_edit(at.table.game, at.table.state, at.seat, attempt, sheet)
    return await run_on_game(PREVIEWING, pack_jobs.try_edit, at.table.game, edit, attempt)


@router.get("/campaigns/{campaign}/rules")
async def read_rules(at: At) -> Text:
    """The YAML of the rules in play, for the GM."""
    was = at.table.game.revision
    return Text(await proposals.in_play(at.table, at.seat), was)


@router.post("/campaigns/{campaign}/rules/proposal")
async def propose_rules(at: At, pack: ProposedPack) -> proposals.Proposal:
    """The mistakes in an edited pack or a library game, or what taking it would change."""
    wanted = Wanted(pack.text, pack.game, pack.carry, pack.answers, pack.opened)
    return await proposals.propose(at.table, at.seat, wanted)


async def _try_as_it_stands(game: Game, attempt: Attempt) -> trial.Trial:
    if attempt.move is None:
        raise RequestError("Name a move to try, or give a rule or a form.", 422)
    return await run_on_game(PREVIEWING, trial.play, game, attempt.move, attempt)

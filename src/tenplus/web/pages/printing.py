"""PDFs of moves, characters and the GM's material, for a table or for a game in the library."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from tenplus import games, printing
from tenplus.campaigns.exports.archive import file_stem
from tenplus.campaigns.library import HOST
from tenplus.campaigns.permissions import require_gm
from tenplus.errors import RequestError
from tenplus.printing import GmParts, Paper, Printed, prep, queue
from tenplus.printing.characters import view_to_hand_over
from tenplus.printing.screen import parts_of
from tenplus.rules.game import Game
from tenplus.table import pictures
from tenplus.web import access
from tenplus.web.access import At, TheLobby
from tenplus.web.downloads import disposition
from tenplus.web.people import in_play
from tenplus.web.templating import page

router = APIRouter()

# Some browsers show a PDF with a plug-in, which the usual policy forbids.
_POLICY = {"content-security-policy": "default-src 'self'; frame-ancestors 'none'"}


async def _paper(request: Request, paper: Paper | None = None) -> Paper:
    return paper or printing.paper_for(request.headers.get("accept-language", ""))


async def _game(request: Request, lobby: TheLobby, game: str) -> Game:
    """Anyone may print a bundled game."""
    return await lobby.library.game(HOST if game in games.bundled() else await access.keeper(request), game)


async def _parts(screen: bool = True, tables: bool = False, bestiary: bool = False) -> GmParts:
    return GmParts(screen, tables, bestiary)


ThePaper = Annotated[Paper, Depends(_paper)]
TheParts = Annotated[GmParts, Depends(_parts)]
TheGame = Annotated[Game, Depends(_game)]


@router.get("/c/{campaign}/print")
async def print_page(request: Request, at: At, paper: ThePaper) -> Response:
    table, game = at.table, at.table.game
    return page(
        request, "print.html", table=table, seat=at.seat, accent=game.pack.accent, paper=paper,
        fit=await _fit(game, paper), characters=in_play(table.state, at.seat), gm_parts=parts_of(game),
        has_prep=prep.has_prep(table.state),
    )  # fmt: skip


@router.get("/c/{campaign}/print/moves.pdf")
async def table_moves(at: At, paper: ThePaper, basic: bool = False) -> Response:
    return await game_moves(at.table.game, paper, basic)


@router.get("/c/{campaign}/print/blank.pdf")
async def table_blank(at: At, paper: ThePaper, playbook: str = "") -> Response:
    return await game_blank(at.table.game, paper, playbook)


@router.get("/c/{campaign}/print/gm.pdf")
async def table_gm(at: At, paper: ThePaper, parts: TheParts) -> Response:
    require_gm(at.seat)
    return await game_gm(at.table.game, paper, parts)


@router.get("/c/{campaign}/print/prep.pdf")
async def table_prep(at: At, paper: ThePaper) -> Response:
    require_gm(at.seat)
    table, name = at.table, at.table.room.campaign.name
    table.charge(at.seat)
    return _pdf(f"{name} prep", await queue.prep(table.game, table.state, name, paper))


@router.get("/c/{campaign}/print/character/{sheet}.pdf")
async def table_character(at: At, paper: ThePaper, sheet: str) -> Response:
    table, game = at.table, at.table.game
    table.charge(at.seat)
    view = view_to_hand_over(game, table.state, at.seat, sheet)
    if view is None or view.kind not in ("pc", "npc"):
        raise RequestError("There is no such character at this table.", 404)
    portrait = b""
    with suppress(RequestError):
        portrait = (await pictures.get(table, at.seat, view.portrait)).data
    player = table.room.seats[view.owner].name if view.owner in table.room.seats else ""
    return _pdf(view.name, await queue.character(game, view, paper, player, portrait))


@router.get("/print/{game}")
async def game_print_page(request: Request, game: str, rules: TheGame, paper: ThePaper) -> Response:
    return page(
        request, "library/print.html", id=game, game=rules, bundled=game in games.bundled(), paper=paper,
        accent=rules.pack.accent, fit=await _fit(rules, paper), gm_parts=parts_of(rules),
    )  # fmt: skip


@router.get("/print/{game}/moves.pdf")
async def game_moves(rules: TheGame, paper: ThePaper, basic: bool = False) -> Response:
    title = f"{rules.name} {'basic moves' if basic else 'moves'}"
    return _pdf(title, await queue.moves(rules, paper, basic=basic))


@router.get("/print/{game}/blank.pdf")
async def game_blank(rules: TheGame, paper: ThePaper, playbook: str = "") -> Response:
    return _pdf(f"{rules.name} {playbook or 'character'}", await queue.blank(rules, paper, playbook))


@router.get("/print/{game}/gm.pdf")
async def game_gm(rules: TheGame, paper: ThePaper, parts: TheParts) -> Response:
    return _pdf(f"{rules.name} {' '.join(parts.names)}", await queue.gm(rules, paper, parts))


@router.get("/print/{game}/fit")
async def game_fit(
    rules: TheGame, paper: ThePaper, basic: bool = False
) -> dict[str, str | bool | int | float]:
    printed = await queue.moves(rules, paper, basic=basic)
    return {"pages": printed.pages, "size": printed.size, "fits": printed.fits, "message": printed.message}


async def _fit(game: Game, paper: Paper) -> str:
    """How much paper the basic moves take, or why they cannot be printed."""
    try:
        return (await queue.moves(game, paper, basic=bool(game.learned or game.catalogue))).message
    except RequestError as problem:
        return problem.reason


def _pdf(name: str, printed: Printed) -> Response:
    headers = disposition(f"{file_stem(name)}.pdf", "inline") | _POLICY
    return Response(printed.pdf, media_type="application/pdf", headers=headers)

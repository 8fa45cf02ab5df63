"""The moves written at a table, and their form."""

import json
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from tenplus.authoring.drafts import EitherDraft, Rule
from tenplus.authoring.inputs import Key, Part
from tenplus.authoring.pack_jobs import PREVIEWING, run_on_game
from tenplus.authoring.shapes import keys_of
from tenplus.authoring.table_moves import allowed
from tenplus.campaigns import custom_moves
from tenplus.campaigns.permissions import require_writer
from tenplus.engine.records import Sheet
from tenplus.rules.moves import Move
from tenplus.table.lobby import Visit
from tenplus.web import preview_jobs
from tenplus.web.access import At
from tenplus.web.api.authoring import Whose
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


class FormDraft(Part):
    """`base` is the move that the form began from, and `was` names that version."""

    rule: Rule
    base: Rule
    move: Key | None = None
    was: Key | None = None


@router.get("/c/{campaign}/moves")
async def written_moves(request: Request, at: At) -> Response:
    require_writer(at.seat)
    game, state = at.table.game, at.table.state
    written = custom_moves.listed(game, state, at.seat)
    own = {move.id for move in written}
    others = {id: move.name for id, move in game.moves.items() if id not in own}
    return page(
        request,
        "library/written.html",
        table=at.table,
        seat=at.seat,
        accent=game.pack.accent,
        written=written,
        characters=[sheet for sheet in _characters_of(at) if not sheet.shelved],
        others=others,
    )


@router.get("/c/{campaign}/moves/new")
async def new_move(
    request: Request, at: At, sheet: Annotated[str | None, Query(alias="for")] = None
) -> Response:
    if sheet is None and at.seat.role == "player":
        mine = _characters_of(at)
        if len(mine) != 1:
            return await written_moves(request, at)
        sheet = mine[0].id
    return _campaign_form(request, at, None, sheet)


@router.get("/c/{campaign}/moves/{move}/edit")
async def edit_move(request: Request, at: At, move: str) -> Response:
    return _campaign_form(request, at, move, custom_moves.authors(at.table.game).get(move) or None)


@router.post("/c/{campaign}/parts/move")
async def check_move(at: At, sent: FormDraft, sheet: Whose = None) -> Response:
    table, draft = at.table, EitherDraft(rule=sent.rule, move=sent.move, was=sent.was)
    asked = custom_moves.to_check(table.game, table.state, at.seat, draft, sheet, sent.base)
    table.charge(at.seat)
    return JSONResponse(await run_on_game(PREVIEWING, preview_jobs.of_draft, table.game, asked))


def _characters_of(at: Visit) -> list[Sheet]:
    return [sheet for sheet in at.table.state.sheets.values() if sheet.kind == "pc" and at.seat.plays(sheet)]


def _campaign_form(request: Request, at: Visit, move: str | None, sheet: str | None) -> Response:
    table, home = at.table, f"/c/{at.table.id}"
    opened = custom_moves.as_it_stands(table.game, table.state, at.seat, move, sheet)
    query = f"?{urlencode({'sheet': sheet})}" if sheet else ""
    setup = {
        "rule": opened.rule,
        "move": move,
        "was": opened.was,
        "sheet": sheet,
        "keys": [key for key in keys_of(Move) if key not in opened.marks],
        "allowed": None if at.seat.is_gm else {"verbs": allowed.VERBS, "keys": allowed.KEYS},
        "save": f"/api/v1/campaigns/{table.id}/commands",
        "check": f"{home}/parts/move{query}",
        "trial": f"{home}/parts/trial{query}",
        "back": home,
    }
    return page(
        request,
        "library/form.html",
        table=table,
        seat=at.seat,
        accent=table.game.pack.accent,
        name=table.game.moves[move].name if move else "",
        owner=table.state.sheets.get(sheet or ""),
        setup=json.dumps(setup),  # Jinja's tojson would sort the keys.
    )

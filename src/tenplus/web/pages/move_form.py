"""The move form, in the library and at a table."""

import json
from dataclasses import asdict
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from tenplus.authoring import released_form
from tenplus.authoring.drafts import Attempt, Draft
from tenplus.authoring.trial import Trial
from tenplus.authoring.trial_table import STAT
from tenplus.campaigns import custom_moves
from tenplus.campaigns.paging import Logged
from tenplus.campaigns.permissions import require_writer
from tenplus.engine.records import Sheet
from tenplus.rules.game import Game
from tenplus.table.lobby import Visit
from tenplus.web.access import At
from tenplus.web.api import authoring
from tenplus.web.api.authoring import Own, Whose
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/moves/new")
@router.get("/games/{game}/moves/{move}/edit")
async def game_move(request: Request, own: Own, move: str | None = None) -> Response:
    opened, home = released_form.open_move(own.game, move), f"/games/{own.id}"
    return _form(
        request,
        own.game,
        opened,
        {"save": f"/api/v1{home}/moves", "parts": f"{home}/parts/", "back": home},
        back_name=own.game.name,
        over=own.game.name,
        source=own.record.reading.source_of(own.game, move) if move else None,
    )


@router.post("/games/{game}/parts/move")
async def game_move_preview(request: Request, own: Own, draft: Draft) -> Response:
    return _preview(request, await authoring.preview_game_move(own, draft))


@router.post("/games/{game}/parts/trial")
async def game_trial(request: Request, own: Own, attempt: Attempt) -> Response:
    return _trial(request, await authoring.try_game_move(own, attempt))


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
async def campaign_move_preview(request: Request, at: At, draft: Draft, sheet: Whose = None) -> Response:
    return _preview(request, await authoring.preview_campaign_move(at, draft, sheet))


@router.post("/c/{campaign}/parts/trial")
async def campaign_trial(request: Request, at: At, attempt: Attempt, sheet: Whose = None) -> Response:
    return _trial(request, await authoring.try_campaign_move(at, attempt, sheet))


def _characters_of(at: Visit) -> list[Sheet]:
    return [sheet for sheet in at.table.state.sheets.values() if sheet.kind == "pc" and at.seat.plays(sheet)]


def _campaign_form(request: Request, at: Visit, move: str | None, sheet: str | None) -> Response:
    table = at.table
    opened = custom_moves.open_move(table.game, table.state, at.seat, move, sheet)
    owner = table.state.sheets.get(sheet or "")
    addresses = {
        "save": f"/api/v1/campaigns/{table.id}/commands",
        "command": {"type": "write-move", "sheet": sheet},
        "parts": f"/c/{table.id}/parts/",
        "query": f"?{urlencode({'sheet': sheet})}" if sheet else "",
        "back": f"/c/{table.id}",
    }
    return _form(
        request,
        table.game,
        opened,
        addresses,
        table=table,
        seat=at.seat,
        back_name=table.room.campaign.name,
        source=None,
        over=f"For {owner.name}" if owner else "For everyone at the table",
    )


def _form(
    request: Request, game: Game, opened: released_form.OpenMove, addresses: dict[str, Any], **context: Any
) -> Response:
    # Jinja's tojson would sort the stats.
    setup = json.dumps(asdict(opened) | {"form": opened.form.model_dump()} | addresses)
    context |= {"back": addresses["back"]}
    return page(request, "library/form.html", opened=opened, setup=setup, accent=game.pack.accent, **context)


def _preview(request: Request, shown: released_form.OpenMove) -> Response:
    return page(request, "library/form_preview.html", shown=shown)


def _trial(request: Request, trial: Trial) -> Response:
    return page(
        request, "library/trial.html", trial=trial, cards=[Logged(card, 0) for card in trial.cards], stat=STAT
    )

"""Addresses that people may have kept, of pages that are now parts of the editor."""

from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from tenplus.authoring.editing import address_of
from tenplus.authoring.editor.parts import part_at
from tenplus.web.api.authoring import Own

router = APIRouter()


@router.get("/games/{game}/moves/new")
async def new_move(own: Own) -> Response:
    return RedirectResponse(f"/games/{own.id}/edit#add:moves", 303)


@router.get("/games/{game}/moves/{move}/edit")
async def edit_move(own: Own, move: str) -> Response:
    return RedirectResponse(f"/games/{own.id}/edit#{quote(part_at(address_of(own.game, move)).id)}", 303)

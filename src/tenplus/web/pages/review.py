"""The front page of a game in a library, where an import is reviewed."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tenplus.campaigns import limits
from tenplus.errors import RequestError
from tenplus.rules.pack_files import holds_several
from tenplus.rules.reference import describe
from tenplus.web.api.authoring import Own
from tenplus.web.review_layout import besides_moves, move_list, rows_of, worrying
from tenplus.web.templating import page

# Routers are added in the order of their modules' names, so /games/import and /games/new come before this.
router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}")
async def review(request: Request, own: Own) -> Response:
    reviewed = await own.moves()

    def render() -> Response:
        return page(
            request,
            "library/review.html",
            own=own,
            moves=move_list(own.game, reviewed),
            besides=besides_moves(own.game),
            worries=worrying(own.record.reading.remarks),
            has_several_files=holds_several(own.text),
            accent=own.game.pack.accent,
            name_limit=limits.NAME,
        )

    return await asyncio.to_thread(render)


@router.get("/games/{game}/moves/{move}/review")
async def unfolded_move(request: Request, own: Own, move: str) -> Response:
    """What a line of the list unfolds to."""
    if move not in own.game.moves:
        raise RequestError("That move is not there any more.", 404)

    def render() -> Response:
        (row,) = rows_of(own.game, [own.reviewed(move)])
        return page(request, "library/review_move.html", own=own, row=row, text=describe(own.game, move))

    return await asyncio.to_thread(render)

"""The live table: its frame, and the parts that the page fetches when someone asks for them."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tenplus.campaigns import following, limits, paging
from tenplus.engine import views
from tenplus.errors import RequestError
from tenplus.table import queries
from tenplus.table.updates import Round
from tenplus.web.access import At
from tenplus.web.fragments import sheets
from tenplus.web.fragments.log import earlier as earlier_entries
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/c/{campaign}")
async def table_page(request: Request, at: At) -> Response:
    table, seat = at.table, at.seat
    # Someone who is here in another tab has missed nothing.
    is_at_table = seat.id in table.watchers.seats | table.room.elsewhere
    seen = 0 if is_at_table else table.room.seats[seat.id].seen
    accent = table.game.pack.accent
    return page(
        request,
        "table/page.html",
        table=table,
        seat=seat,
        seen=seen,
        followed=await following.followed(table.store, table.room.campaign, table.game)
        if seat.is_gm
        else None,
        accent=accent,
        most=limits.CHAT,
        longest_search=paging.MAX_SEARCH,
    )


@router.get("/c/{campaign}/parts/earlier")
async def earlier(at: At, cards: str = "", chat: str = "") -> str:
    log = await queries.log(at.table, at.seat, cards) if cards else paging.Page((), None)
    said = await queries.chat(at.table, at.seat, chat) if chat else paging.Page((), None)
    return earlier_entries(at.seat, log, said, Round(at.table.now()))


@router.get("/c/{campaign}/parts/sheet")
async def sheet(at: At, sheet: str) -> str:
    with at.table.pace.working():
        view = views.sheet_view(at.table.game, at.table.state, at.seat, sheet, list_people=False)
    if view is None:
        raise RequestError("That sheet is not there any more.", 404)
    return sheets.page(at.table.now(), at.seat, view)

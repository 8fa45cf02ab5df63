"""A campaign's pages beside the table. They only read: their forms send commands to the API."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tenplus.campaigns import limits, paging
from tenplus.campaigns.seat_commands import SPECTATORS
from tenplus.engine import views
from tenplus.engine.records import GM
from tenplus.engine.views.gm_handbook import gm_handbook
from tenplus.engine.views.handbook import handbook, listed_things
from tenplus.table import presence, queries
from tenplus.table.lobby import Visit
from tenplus.web.access import At
from tenplus.web.templating import page

router = APIRouter()

LOG_PAGE = 50
#: With more moves and things than this, the rules' chapters start closed, so a phone shows them as a list.
LONG_RULES = 60


def campaign_page(request: Request, at: Visit, name: str, /, **context: Any) -> Response:
    table = at.table
    presence.stay_beside(table, at.seat.id)
    return page(
        request,
        f"campaign/{name}.html",
        accent=table.game.pack.accent,
        table=table,
        seat=at.seat,
        here=f"/c/{table.id}",
        awaited=[prompt for prompt in views.waiting(table.game, table.state, at.seat) if prompt.mine],
        limits=limits,
        **context,
    )


def drawer_page(request: Request, at: Visit, template: str, /, **context: Any) -> Response:
    """A piece of HTML for the table's drawer."""
    table = at.table
    return page(request, template, table=table, seat=at.seat, here=f"/c/{table.id}", limits=limits, **context)


@router.get("/c/{campaign}/status")
async def status(request: Request, at: At) -> Response:
    """What pages that do not change ask for, to learn of a pause or a prompt."""
    return campaign_page(request, at, "status")


@router.get("/c/{campaign}/safety")
async def safety(request: Request, at: At) -> Response:
    return campaign_page(request, at, "safety")


@router.get("/c/{campaign}/settings")
async def settings(request: Request, at: At) -> Response:
    # The page shows only who plays whom, which is never secret, so it needs no views.
    sheets = at.table.state.sheets.values()
    characters = [sheet for sheet in sheets if sheet.kind == "pc" and not sheet.shelved]
    return campaign_page(
        request,
        at,
        "settings",
        characters=characters,
        spectators=SPECTATORS,
        sender=request.app.state.sender,
        share_url=request.app.state.settings.share_url,
    )


@router.get("/c/{campaign}/log")
async def log(request: Request, at: At, q: str = "", before: str = "", of: str = "play") -> Response:
    at.table.charge(at.seat)
    found = await _page_of_log(at, of, before, q.strip())
    return campaign_page(
        request, at, "log", found=found, q=q.strip(), before=before, of=of, longest=paging.MAX_SEARCH
    )


async def _page_of_log(at: Visit, of: str, before: str, search: str) -> paging.Page[Any]:
    """The GM's prep would crowd out play, so only a search finds it."""
    if of == "chat":
        return await queries.chat(at.table, at.seat, before, search, LOG_PAGE)
    if search:
        return await queries.log(at.table, at.seat, before, search, LOG_PAGE)
    return await queries.story(at.table, at.seat, before, LOG_PAGE)


@router.get("/c/{campaign}/rules")
async def rules(request: Request, at: At) -> Response:
    game = at.table.game
    # The first time, this puts every move into words.
    book = await at.table.pace.aside(lambda: handbook(game))
    settings = (views.field_view(game, at.table.state, at.seat, GM, name) for name in game.pack.settings)
    return campaign_page(
        request,
        at,
        "rules",
        book=book,
        gm_book=gm_handbook(game) if at.seat.is_gm else None,
        is_long=len(game.moves) + len(listed_things(game)) > LONG_RULES,
        settings=list(filter(None, settings)),
    )

"""Links become cookies here. Opening one stores nothing, so a chat app's preview does no harm."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tenplus.campaigns.keeping import Admission
from tenplus.errors import RequestError
from tenplus.web import access
from tenplus.web.access import TheLobby
from tenplus.web.templating import page

router = APIRouter()


@router.get("/key/{key}")
async def use_key(request: Request, key: str) -> Response:
    settings = access.settings_of(request)
    key = access.personalised(settings, key, request.cookies.get(access.KEY_COOKIE, ""))
    if access.keeper_of(settings, key) is None:
        raise RequestError("That is not this server's key. Open the link that `tenplus serve` printed.", 401)
    response = RedirectResponse("/", 303)
    access.remember(request, response, access.KEY_COOKIE, key)
    return response


@router.get("/s/{token}")
async def open_seat(request: Request, lobby: TheLobby, token: str) -> Response:
    new = await lobby.visit(token)
    # A GM who tries out a player's link should not lose their own seat by it.
    with suppress(RequestError):
        old = await access.visit(request, new.table.id)
        if old.seat.id != new.seat.id:
            return page(
                request,
                "notice.html",
                title=f"Take the seat of {new.seat.name}?",
                message=f"This browser is at the table as {old.seat.name}, and holds one seat at a time. "
                "To keep both, open this link in a private window instead.",
                action=f"Switch to {new.seat.name}",
                back=f"/c/{old.table.id}",
            )
    return await take_seat(request, lobby, token)


@router.post("/s/{token}")
async def take_seat(request: Request, lobby: TheLobby, token: str) -> Response:
    visit = await lobby.visit(token)
    return access.sit_down(request, Admission(visit.table.id, visit.seat.id, token))

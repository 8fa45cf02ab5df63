"""The invite page's "I already play here": asking for a seat back, and waiting for the GM's answer."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tenplus.campaigns import claiming, limits
from tenplus.campaigns.keeping import Admission
from tenplus.store import seats
from tenplus.web import access, once
from tenplus.web.access import TheLobby
from tenplus.web.templating import page, templates

router = APIRouter()

#: Apart from the seat's cookie, so that asking never costs a browser the seat that it has.
CLAIM_COOKIE = "tenplus-claim-"

templates.globals.update(claimable=claiming.claimable)


@router.post("/join/{token}/claim")
async def ask(request: Request, lobby: TheLobby, token: str) -> Response:
    cookie = CLAIM_COOKIE + (await lobby.invited(token)).id
    async with request.form(max_files=0) as form:
        seat = str(form.get("seat", ""))
        new = once.token_for(form.get(once.FIELD), "claim", token, seat)
    waits_with = await lobby.claim(token, seat, new, request.cookies.get(cookie, ""))
    response = RedirectResponse(f"/join/{token}/claim", 303)
    access.remember(request, response, cookie, waits_with)
    return response


@router.get("/join/{token}/claim")
async def wait(request: Request, lobby: TheLobby, token: str) -> Response:
    """The page asks for itself until it is sent on to the table."""
    table = await lobby.invited(token)
    held = request.cookies.get(CLAIM_COOKIE + table.id)
    if not held:
        return RedirectResponse(f"/join/{token}", 303)
    # In this order, so that a claim let in between the two reads is seen to have its link.
    claim = await lobby.store.read(claiming.find, table.id, held)
    link = await lobby.store.read(seats.follow, held)
    if link and link.campaign == table.id:
        response = access.sit_down(request, Admission(table.id, link.seat, held))
        response.delete_cookie(CLAIM_COOKIE + table.id)
        return response
    return page(
        request,
        "lobby/waiting.html",
        accent=table.game.pack.accent,
        table=table,
        claim=claim,
        invite=f"/join/{token}",
        hours=limits.CLAIM_HOURS,
    )


@router.post("/join/{token}/withdraw")
async def withdraw(request: Request, lobby: TheLobby, token: str) -> Response:
    cookie = CLAIM_COOKIE + (await lobby.invited(token)).id
    if held := request.cookies.get(cookie):
        await lobby.withdraw_claim(token, held)
    response = RedirectResponse(f"/join/{token}", 303)
    response.delete_cookie(cookie)
    return response

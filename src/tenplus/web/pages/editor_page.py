"""The editor's page, and the shapes from which its scripts draw every form."""

import asyncio
import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from tenplus.authoring.forms import forms
from tenplus.campaigns import following, limits
from tenplus.web.access import Keeper, TheLobby
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/edit")
async def editor(request: Request, lobby: TheLobby, keeper: Keeper, game: str) -> Response:
    # The page needs only a name and a colour, and building a large game would hold it up.
    own = await lobby.library.own(keeper, game)
    data = await asyncio.to_thread(json.loads, own.data)
    campaigns = await lobby.store.read(following.followers, keeper, own.id)
    return page(
        request,
        "library/edit.html",
        own=own,
        campaigns=campaigns,
        accent=data.get("accent"),
        name_limit=limits.NAME,
    )


@router.get("/editor/shapes")
def shapes() -> Response:
    return JSONResponse(forms())

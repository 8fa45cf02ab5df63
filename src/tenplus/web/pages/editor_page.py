"""The editor's page, and the shapes from which its scripts draw every form."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from tenplus.authoring import pack_jobs
from tenplus.authoring.forms import forms
from tenplus.campaigns import following, limits
from tenplus.web.access import TheLobby
from tenplus.web.api.authoring import Own
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/edit")
async def editor(request: Request, lobby: TheLobby, own: Own) -> Response:
    pack_jobs.warm_up()
    campaigns = await lobby.store.read(following.followers, own.keeper, own.id)
    return page(
        request,
        "library/edit.html",
        own=own,
        campaigns=campaigns,
        accent=own.game.pack.accent,
        name_limit=limits.NAME,
    )


@router.get("/editor/shapes")
def shapes() -> Response:
    return JSONResponse(forms())

"""The preview beside the editor's form."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from tenplus.authoring.inputs import Key
from tenplus.authoring.pack_jobs import PREVIEWING, run_on_game
from tenplus.errors import RequestError
from tenplus.web import preview_jobs
from tenplus.web.api.authoring import Own
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/editor/preview")
async def preview(
    request: Request, own: Own, id: Annotated[str, Query(max_length=400)], playbook: Key | None = None
) -> Response:
    """A preview that cannot be drawn says why, in its place."""
    home = f"/games/{own.id}"
    try:
        sections = await run_on_game(PREVIEWING, preview_jobs.of_part, own.game, id, playbook, home)
    except RequestError as error:
        sections = preview_jobs.failed(str(error))
    address = f"{home}/editor/preview?{urlencode({'id': id})}"
    return page(
        request,
        "library/preview.html",
        sections=Markup(sections),
        address=address,
        colour=own.game.pack.accent,
    )

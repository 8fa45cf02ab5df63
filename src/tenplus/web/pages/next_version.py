"""The page where a sheet's next version, or a playbook pasted again, is merged into its game."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tenplus.errors import RequestError
from tenplus.web.api.authoring import Own
from tenplus.web.api.imports import Answers, AsSeen
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/next")
async def next_version(request: Request, own: Own) -> Response:
    try:
        merged, problem = await own.merged({}), ""
    except RequestError as error:
        if own.record.next is None:
            raise
        merged, problem = None, error.reason
    return page(
        request, "library/next.html", accent=own.game.pack.accent, own=own, merged=merged, problem=problem
    )


@router.post("/games/{game}/parts/next")
async def next_version_parts(request: Request, own: AsSeen, given: Answers) -> Response:
    return page(request, "library/next_parts.html", merged=await own.merged(given.answers))

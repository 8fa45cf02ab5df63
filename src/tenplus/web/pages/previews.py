"""The preview beside the editor's form, and trial rolls."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from tenplus.authoring.drafts import Attempt
from tenplus.authoring.inputs import Key
from tenplus.authoring.trial import Trial
from tenplus.authoring.trial_table import STAT
from tenplus.campaigns.paging import Logged
from tenplus.errors import RequestError
from tenplus.web import preview_jobs
from tenplus.web.access import At
from tenplus.web.api import authoring
from tenplus.web.api.authoring import Own, Whose
from tenplus.web.pages.editor_parts import Editing
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/editor/preview")
async def preview(
    request: Request, editor: Editing, id: Annotated[str, Query(max_length=400)], playbook: Key | None = None
) -> Response:
    """A preview that cannot be drawn says why, in its place."""
    home = f"/games/{editor.id}"
    try:
        sections, colour = await editor.look(preview_jobs.of_kept_part, id, playbook, home)
    except RequestError as error:
        sections, colour = preview_jobs.failed(str(error)), ""
    address = f"{home}/editor/preview?{urlencode({'id': id})}"
    return page(
        request,
        "library/preview.html",
        sections=Markup(sections),
        address=address,
        colour=colour,
    )


@router.post("/games/{game}/parts/trial")
async def game_trial(request: Request, own: Own, attempt: Attempt) -> Response:
    return _trial(request, await authoring.try_game_move(own, attempt))


@router.post("/c/{campaign}/parts/trial")
async def campaign_trial(request: Request, at: At, attempt: Attempt, sheet: Whose = None) -> Response:
    return _trial(request, await authoring.try_campaign_move(at, attempt, sheet))


def _trial(request: Request, trial: Trial) -> Response:
    cards = [Logged(card, 0) for card in trial.cards]
    return page(request, "library/trial.html", trial=trial, cards=cards, stat=STAT)

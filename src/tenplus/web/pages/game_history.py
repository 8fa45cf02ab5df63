"""A library game's versions, with what each changed, and going back to one."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tenplus.authoring.editor.going_back import GoBack
from tenplus.campaigns import limits
from tenplus.web.pages.editor_parts import Editing
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/{game}/history")
async def history(request: Request, editor: Editing, before: Annotated[int, Query(ge=0)] = 0) -> Response:
    outline = await editor.outline()
    return page(
        request,
        "library/history.html",
        id=editor.id,
        outline=outline,
        accent=outline.accent,
        history=await editor.history(before),
        most=limits.GAME_VERSIONS,
    )


@router.post("/games/{game}/history")
async def restore(editor: Editing, version: Annotated[int, Form(ge=1, lt=2**31)]) -> Response:
    await editor.act(GoBack(do="restore", version=version))
    return RedirectResponse(f"/games/{editor.id}/history", 303)

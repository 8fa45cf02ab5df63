"""What the editor's scripts ask of the server. These routes are for the pages alone."""

from typing import Annotated

from fastapi import BackgroundTasks, Body, Depends, Request, Response
from pydantic_core import to_json

from tenplus.authoring.editor import actions, opening, saving, usage
from tenplus.authoring.editor.going_back import GoBack
from tenplus.campaigns.game_editing import Editor
from tenplus.web import repeats
from tenplus.web.access import Keeper, TheLobby
from tenplus.web.routing import strict_router

router = strict_router()


async def the_editor(lobby: TheLobby, keeper: Keeper, game: str) -> Editor:
    editor = Editor(lobby.store, lobby.library, keeper, game)
    await editor.shelved()
    return editor


Editing = Annotated[Editor, Depends(the_editor)]


@router.get("/games/{game}/editor/outline")
async def outline(editor: Editing) -> Response:
    return _json(await editor.outline())


@router.get("/games/{game}/editor/part")
async def open_part(editor: Editing, id: str, afterwards: BackgroundTasks) -> Response:
    afterwards.add_task(editor.read_ahead)
    return _json(await editor.look(opening.opened, id))


@router.post("/games/{game}/editor/part")
async def save_part(editor: Editing, asked: saving.Save) -> Response:
    return _json(await editor.save(asked))


@router.post("/games/{game}/editor/action")
async def act(
    request: Request, editor: Editing, action: Annotated[actions.Change | GoBack, Body(discriminator="do")]
) -> Response:
    return _json(await repeats.first_result(request, editor.keeper, lambda: editor.act(action)))


@router.post("/games/{game}/editor/uses")
async def uses(editor: Editing, asked: usage.Asked) -> Response:
    return _json(await editor.look(usage.usage, asked))


def _json(reply: object) -> Response:
    return Response(to_json(reply, by_alias=True), media_type="application/json")

"""The library's pages: bringing a game in, taking it away, and its next version."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tenplus.authoring import editing, pack_uploads
from tenplus.campaigns import limits, pack_text
from tenplus.campaigns.shelf import OwnGame
from tenplus.importing import MAX_BYTES
from tenplus.importing.limits import MAX_PAGES
from tenplus.importing.readers import choosing
from tenplus.web import once
from tenplus.web.access import Keeper, TheLobby, sit_down
from tenplus.web.api.authoring import Own
from tenplus.web.downloads import disposition
from tenplus.web.templating import page

router = APIRouter(default_response_class=HTMLResponse)

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt": "Português",
}


@router.get("/games")
async def shelf(request: Request, lobby: TheLobby, keeper: Keeper) -> Response:
    listed = await lobby.library.games(keeper)
    found = [(entry, await lobby.library.summary(keeper, entry.id)) for entry in listed]
    return page(request, "library/shelf.html", games=found)


@router.get("/games/import")
async def bring(
    request: Request, lobby: TheLobby, keeper: Keeper, into: str = "", update: str = ""
) -> Response:
    own = await OwnGame.open(lobby.library, keeper, update) if update else None
    return page(
        request,
        "library/bring.html",
        games=await lobby.library.games(keeper),
        into=into,
        own=own,
        languages=LANGUAGES,
        suffixes=sorted({*choosing.SUFFIXES, *choosing.YAML, *choosing.SCRIPTS, ".zip"}),
        in_folders=choosing.for_browsers(),
        most_bytes=MAX_BYTES,
        most_pages=MAX_PAGES,
        name_limit=limits.NAME,
    )


@router.get("/games/{game}/pack.yaml")
async def download(lobby: TheLobby, keeper: Keeper, game: str) -> Response:
    text = await pack_text.text_of(lobby.library, keeper, game)
    return Response(text, media_type="application/yaml; charset=utf-8", headers=disposition(f"{game}.yaml"))


@router.get("/games/{game}/pack.zip")
async def download_files(lobby: TheLobby, keeper: Keeper, game: str) -> Response:
    text = await pack_text.text_of(lobby.library, keeper, game)
    archive = await asyncio.to_thread(pack_uploads.zipped, text, game)
    return Response(archive, media_type="application/zip", headers=disposition(f"{game}.zip"))


@router.get("/games/{game}/yaml")
async def edit_yaml(request: Request, own: Own) -> Response:
    return page(
        request,
        "library/yaml.html",
        own=own,
        was=editing.mark(own.text),
        most_bytes=4 * limits.PACK,
        accent=own.game.pack.accent,
    )


@router.post("/games/{game}/start")
async def start(request: Request, lobby: TheLobby, keeper: Keeper, game: str) -> Response:
    form = await request.form()
    name = str(form.get("name", "")).strip()
    token = once.token_for(form.get(once.FIELD), keeper.scope, game, name)
    admission = await once.admitted(lobby.store, token, partial(lobby.create, keeper, name, game, ""))
    return sit_down(request, admission)

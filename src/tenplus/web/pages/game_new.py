"""The page that starts a game of one's own."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tenplus.campaigns import limits, new_games
from tenplus.errors import RequestError
from tenplus.web import once, repeats
from tenplus.web.access import Keeper, TheLobby
from tenplus.web.templating import page

# Routers are taken in the order of their files' names, and this must come before /games/{game}.
router = APIRouter(default_response_class=HTMLResponse)


@router.get("/games/new")
async def new_game(request: Request, lobby: TheLobby, keeper: Keeper, copy: str = "") -> Response:
    return await _form(request, lobby, keeper, "", copy)


@router.post("/games/new")
async def start_game(request: Request, lobby: TheLobby, keeper: Keeper) -> Response:
    form = await request.form()
    name, copy = str(form.get("name", "")), str(form.get("copy", ""))
    token = once.token_for(form.get(once.FIELD), keeper.scope, name, copy)
    try:
        id = await repeats.only_once((token,), lambda: new_games.start(lobby.library, keeper, name, copy))
    except RequestError as error:
        return await _form(request, lobby, keeper, name, copy, error)
    return RedirectResponse(f"/games/{id}/edit", 303)


async def _form(
    request: Request, lobby: TheLobby, keeper: Keeper, name: str, copy: str, error: RequestError | None = None
) -> Response:
    return page(
        request,
        "library/new.html",
        status=error.status if error else 200,
        games=await lobby.library.games(keeper),
        name=name,
        copy=copy,
        problem=error.reason if error else "",
        name_limit=limits.NAME,
    )

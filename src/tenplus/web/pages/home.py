"""The front door: starting a campaign, going back to one, and joining by an invite."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tenplus.campaigns import library, limits
from tenplus.errors import RequestError
from tenplus.table.lobby import Lobby
from tenplus.web import access, once
from tenplus.web.access import Keeper, MaybeKeeper, TheLobby
from tenplus.web.templating import page

router = APIRouter()


@router.get("/")
async def home(request: Request, lobby: TheLobby, keeper: MaybeKeeper, game: str = "") -> Response:
    return await _home(request, lobby, keeper, {"game": game, "name": "", "gm_name": ""})


@router.post("/")
async def start(request: Request, lobby: TheLobby, keeper: Keeper) -> Response:
    typed = await _typed(request, "game", "name", "gm_name", once.FIELD)
    token = once.token_for(typed[once.FIELD], keeper.scope, *typed.values())
    create = partial(lobby.create, keeper, typed["name"], typed["game"], typed["gm_name"])
    try:
        if not typed["game"]:
            raise RequestError("Choose a game first.", 422)
        admission = await once.admitted(lobby.store, token, create)
    except RequestError as problem:
        return await _home(request, lobby, keeper, typed, problem)
    return access.sit_down(request, admission)


@router.post("/c/{campaign}/enter")
async def enter(request: Request, lobby: TheLobby, keeper: Keeper, campaign: str) -> Response:
    return access.sit_down(request, await lobby.enter(keeper, campaign))


@router.post("/library/{game}/remove")
async def remove_game(lobby: TheLobby, keeper: Keeper, game: str) -> Response:
    await lobby.library.remove(keeper, game)
    return RedirectResponse("/#new", 303)


@router.get("/join/{token}")
async def invitation(request: Request, lobby: TheLobby, token: str) -> Response:
    return await _invitation(request, lobby, token)


@router.post("/join/{token}")
async def join(request: Request, lobby: TheLobby, token: str) -> Response:
    typed = await _typed(request, "name", once.FIELD)
    name = typed["name"]
    seat_token = once.token_for(typed[once.FIELD], token, name)
    # The back button sends the form again, and that should not be told that its name is taken.
    with suppress(RequestError):
        held = await access.visit(request, (await lobby.invited(token)).id)
        if held.seat.name == name:
            return RedirectResponse(f"/c/{held.table.id}", 303)
    try:
        admission = await once.admitted(lobby.store, seat_token, partial(lobby.join, token, name))
        return access.sit_down(request, admission)
    except RequestError as problem:
        return await _invitation(request, lobby, token, name, problem)


async def _home(
    request: Request,
    lobby: Lobby,
    keeper: library.Keeper | None,
    typed: dict[str, str],
    problem: RequestError | None = None,
) -> Response:
    held = {visit.table.id: visit for visit in await access.seats_held(request)}
    kept, games, bundled = [], [], {}
    if keeper:
        kept = await lobby.campaigns(keeper)
        games = await lobby.library.games(keeper)
        for game in games:
            if game.bundled:
                bundled[game.id] = await lobby.library.summary(keeper, game.id)
    campaigns = {visit.table.id: visit.table.room.campaign for visit in held.values()}
    campaigns |= {campaign.id: campaign for campaign in kept}
    return page(
        request,
        "lobby/home.html",
        problem.status if problem else 200,
        keeper=keeper,
        campaigns=sorted(campaigns.values(), key=lambda campaign: -campaign.created),
        held=held,
        kept={campaign.id for campaign in kept},
        bundled=bundled,
        own=[game for game in games if not game.bundled],
        typed=typed,
        problem=problem,
        longest=limits.NAME,
    )


async def _invitation(
    request: Request, lobby: Lobby, token: str, name: str = "", problem: RequestError | None = None
) -> Response:
    table, held = await lobby.invited(token), None
    with suppress(RequestError):
        held = (await access.visit(request, table.id)).seat
    return page(
        request,
        "lobby/join.html",
        problem.status if problem else 200,
        accent=table.game.pack.accent,
        table=table,
        held=held,
        name=name,
        problem=problem,
        longest=limits.NAME,
    )


async def _typed(request: Request, *names: str) -> dict[str, str]:
    async with request.form(max_files=0) as form:
        return {name: str(form.get(name, "")).strip() for name in names}

"""The workbench: odds, simulated play, and a campaign's playtest report."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tenplus import games
from tenplus.analysis import odds
from tenplus.analysis.limits import REVISIONS_READ
from tenplus.analysis.policy import usual_weights
from tenplus.analysis.simulation import LIMITS, Simulation
from tenplus.campaigns.library import HOST
from tenplus.engine import views
from tenplus.engine.records import GM
from tenplus.engine.state import GM_SEAT, State
from tenplus.errors import RequestError
from tenplus.rules.game import Game
from tenplus.rules.reference import group_of
from tenplus.web import odds_jobs, streaming, workbench
from tenplus.web.access import At, Keeper, MaybeKeeper, TheLobby
from tenplus.web.odds_jobs import HELPERS
from tenplus.web.templating import page, templates

router = APIRouter(default_response_class=HTMLResponse)


@router.get("/workbench")
async def choose_game(request: Request, lobby: TheLobby, keeper: MaybeKeeper) -> Response:
    listed = [game for game in await lobby.library.games(keeper or HOST) if keeper or game.bundled]
    packs = {game.id: games.summary(game.id) for game in listed if game.bundled}
    return page(request, "workbench/games.html", listed=listed, packs=packs, keeper=keeper)


@router.get("/workbench/{game}")
async def odds_page(
    request: Request,
    lobby: TheLobby,
    keeper: MaybeKeeper,
    game: str,
    move: str = "",
    modifier: int = 1,
    advantage: int = 0,
    helper: int = odds.USUAL_HELPER,
) -> Response:
    rules = await workbench.game_for(lobby, keeper, game)
    html = await workbench.worked_out(odds_jobs.as_page, rules, game, move, modifier, advantage, helper)
    return HTMLResponse(html)


@router.get("/workbench/{game}/simulation")
async def simulation_page(request: Request, lobby: TheLobby, keeper: MaybeKeeper, game: str) -> Response:
    rules = await workbench.game_for(lobby, keeper, game)
    settings = (views.field_view(rules, State(), GM_SEAT, GM, name) for name in rules.pack.settings)
    library = await lobby.library.games(keeper) if keeper else []
    return page(
        request,
        "workbench/simulation.html",
        keeper=keeper,
        others=[other for other in library if other.id != game],
        settings=[field for field in settings if field and field.type in ("number", "flag", "text")],
        weights=_weights_by_group(rules),
        usual=workbench.SimulationRequest(),
        limits=LIMITS | {"sessions": workbench.MAX_SESSIONS},
        **_about(game, rules),
    )


@router.post("/workbench/{game}/simulation")
async def simulate(
    lobby: TheLobby, keeper: Keeper, game: str, asked: workbench.SimulationRequest
) -> Response:
    variants = await workbench.variants_for(lobby, keeper, game, asked)

    async def events() -> AsyncIterator[str]:
        async with aclosing(workbench.simulating(variants, asked)) as steps:
            try:
                async for step in steps:
                    if isinstance(step, Simulation):
                        data = await asyncio.to_thread(_drawn, step)
                    else:
                        data = asdict(step)
                    yield streaming.event(data)
            except RequestError as problem:
                yield streaming.event({"reason": problem.reason})

    return streaming.stream(events())


@router.get("/c/{campaign}/playtest")
async def playtest_page(request: Request, at: At, revision: str = "", whole: bool = False) -> Response:
    """The campaign, or with `revision` the play under that one. `whole` reads every revision."""
    tests, extent = await workbench.playtests(at, whole=whole)
    shown = next((test for test in tests.revisions if test.report.revision == revision), tests.total)
    context = {"table": at.table, "tests": tests, "shown": shown, "accent": at.table.game.pack.accent}
    context |= {"whole": whole, "latest": REVISIONS_READ if extent.skipped else 0}
    return page(request, "workbench/playtest.html", 200, seat=at.seat, **context, **HELPERS)


def _weights_by_group(game: Game) -> dict[str, dict[str, float]]:
    groups: dict[str, dict[str, float]] = {}
    for id, weight in usual_weights(game).items():
        groups.setdefault(group_of(game, id), {})[id] = weight
    return groups


def _drawn(result: Simulation) -> dict[str, Any]:
    return {"html": templates.get_template("workbench/results.html").render(result=result, **HELPERS)}


def _about(id: str, game: Game) -> dict[str, Any]:
    return {"id": id, "game": game, "accent": game.pack.accent, **HELPERS}

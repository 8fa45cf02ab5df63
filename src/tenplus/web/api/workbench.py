"""Routes for studying a game."""

from contextlib import aclosing
from typing import Annotated, Any

from fastapi import Query, Request
from starlette.requests import ClientDisconnect

from tenplus.analysis.playtest import Playtests
from tenplus.analysis.simulation import Simulation
from tenplus.web import odds_jobs, workbench
from tenplus.web.access import At, Keeper, MaybeKeeper, TheLobby
from tenplus.web.routing import api_router

router = api_router("workbench")


@router.get("/workbench/{game}/odds")
async def exact_odds(
    lobby: TheLobby,
    keeper: MaybeKeeper,
    game: str,
    move: Annotated[str, Query(description="Its id or name. By default, any roll.")] = "",
    modifier: Annotated[int | None, Query(description="The whole modifier. By default, a grid.")] = None,
    advantage: Annotated[int | None, Query(description="Negative for Disadvantage.")] = None,
    helper: Annotated[int | None, Query(description="A helper's own modifier.")] = None,
) -> dict[str, Any]:
    """What `tenplus odds --json` prints. A bundled game needs no key."""
    rules = await workbench.game_for(lobby, keeper, game)
    return await workbench.worked_out(odds_jobs.as_json, rules, move, modifier, advantage, helper)


@router.post("/workbench/{game}/simulations")
async def run_simulation(
    request: Request, lobby: TheLobby, keeper: Keeper, game: str, asked: workbench.SimulationRequest
) -> Simulation:
    """What `tenplus simulate --json` prints. It answers when the bots are done, and stores nothing."""
    variants = await workbench.variants_for(lobby, keeper, game, asked)
    async with aclosing(workbench.simulating(variants, asked)) as steps:
        async for step in steps:
            if isinstance(step, Simulation):
                return step
            if await request.is_disconnected():
                break
    raise ClientDisconnect


@router.get("/campaigns/{campaign}/playtest")
async def playtest_report(at: At) -> Playtests:
    """For the GM: how this campaign used its rules, in all and under each revision, and how they changed."""
    report, _ = await workbench.playtests(at)
    return report

"""The workbench's slow work, done in child processes, one job of each kind at a time."""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from tenplus import games
from tenplus.analysis.odds import BadQuestion
from tenplus.analysis.playtest import Playtests
from tenplus.analysis.policy import Policy
from tenplus.analysis.simulation import LIMITS, Simulation, Variant, simulate
from tenplus.authoring.pack_jobs import run_on_game
from tenplus.campaigns import playtesting
from tenplus.campaigns.library import HOST, Keeper
from tenplus.campaigns.permissions import require_gm
from tenplus.campaigns.playtesting import Extent
from tenplus.engine.records import Scalar
from tenplus.errors import RequestError
from tenplus.processes import MB, Caps, Lane, cores
from tenplus.rules.game import Game
from tenplus.table.lobby import Lobby, Visit

P = ParamSpec("P")
T = TypeVar("T")

MAX_SESSIONS = 1_000
SECONDS = 300
_PATIENCE = 3  # seconds to wait for a simulation that was just stopped to be gone

ODDS = Lane(
    Caps("Working out these odds", 60, 512 * MB, "Ask for one modifier, or use `tenplus odds`."),
    at_once=1,
    waiting=19,
    busy="Many odds are being worked out just now. Try again in a moment.",
)
REPORTS = Lane(
    Caps("Reading this campaign's log", 300, 1024 * MB, "Use `tenplus playtest`."),
    at_once=1,
    waiting=9,
    busy="Many playtest reports are being made just now. Try again in a minute.",
)
_simulating = threading.Lock()
#: The latest few, since each of a report's pages needs the whole of it.
_reports: dict[Extent, Playtests] = {}
_REPORTS_KEPT = 3

HouseRules = Annotated[dict[str, Scalar], Field(max_length=100, description="House-rule settings to change.")]


class SimulationRequest(BaseModel):
    """With `against` or `against_settings`, a second game is played beside the first and compared."""

    model_config = ConfigDict(extra="forbid")

    sessions: int = Field(default=100, ge=1, le=MAX_SESSIONS)
    seed: int = Field(default=1, ge=-(2**53), le=2**53)
    players: int = Field(default=Policy.players, ge=1, le=LIMITS["players"])
    moves: int = Field(default=Policy.moves, ge=1, le=LIMITS["moves"], description="In one session.")
    campaign: int = Field(
        default=Policy.campaign, ge=1, le=LIMITS["campaign"], description="Its length in sessions."
    )
    weights: dict[str, float] = Field(
        default={}, max_length=2_000, description="By move: 1 is usual, 0 never."
    )
    settings: HouseRules = {}
    against: str | None = Field(default=None, description="Any game in the library, bundled or your own.")
    against_settings: HouseRules = {}


@dataclass(frozen=True)
class Progress:
    done: int
    total: int


async def game_for(lobby: Lobby, keeper: Keeper | None, id: str) -> Game:
    """Anyone may study a bundled game."""
    if keeper is None and id not in games.bundled():
        raise RequestError(
            "That is not a bundled game. To study one of your own, open your key's link first.", 404
        )
    return await lobby.library.game(keeper or HOST, id)


async def worked_out(
    work: Callable[Concatenate[Game, P], T], game: Game, *args: P.args, **kwargs: P.kwargs
) -> T:
    try:
        return await run_on_game(ODDS, work, game, *args, **kwargs)
    except BadQuestion as error:
        raise RequestError(str(error), 422) from None


async def playtests(at: Visit, *, whole: bool = True) -> tuple[Playtests, Extent]:
    require_gm(at.seat)
    extent = await at.table.store.read(playtesting.extent_of, at.table.id, whole)
    if (report := _reports.get(extent)) is None:
        place = at.table.store.place
        database = str(place) if isinstance(place, Path) else place.render_as_string(hide_password=False)
        _reports[extent] = report = await REPORTS.run(playtesting.read_from, database, extent)
        if len(_reports) > _REPORTS_KEPT:
            del _reports[next(iter(_reports))]
    return report, extent


async def variants_for(lobby: Lobby, keeper: Keeper, id: str, asked: SimulationRequest) -> list[Variant]:
    first = Variant(await lobby.library.game(keeper, id), asked.settings)
    if asked.against:
        return [first, Variant(await lobby.library.game(keeper, asked.against), asked.against_settings)]
    if asked.against_settings:
        return [first, Variant(first.game, asked.settings | asked.against_settings)]
    return [first]


async def simulating(
    variants: list[Variant], asked: SimulationRequest
) -> AsyncGenerator[Progress | Simulation, None]:
    """Progress, and last the result. The bots play in other processes, and stop when this is closed."""
    stop, deadline = threading.Event(), time.monotonic() + SECONDS
    latest = Progress(0, asked.sessions * len(variants))

    def tell(done: int, total: int) -> None:
        nonlocal latest
        latest = Progress(done, total)
        if stop.is_set() or time.monotonic() > deadline:
            raise BadQuestion(
                f"That takes more than the limit of {SECONDS} seconds. Ask for fewer sessions, "
                "or use `tenplus simulate`."
            )

    def play() -> Simulation | RequestError:
        if not _simulating.acquire(timeout=_PATIENCE):
            return RequestError(
                "Another simulation is running on this server. Try again when it is done.", 429
            )
        try:
            policy = Policy(asked.players, asked.moves, asked.campaign, weights=asked.weights)
            spare = max(1, cores() - 1)
            return simulate(variants, asked.sessions, asked.seed, policy, workers=spare, progress=tell)
        except BadQuestion as error:
            return RequestError(str(error), 422)
        finally:
            _simulating.release()

    job = asyncio.ensure_future(asyncio.to_thread(play))
    try:
        while not job.done():
            yield latest
            await asyncio.wait([job], timeout=0.25)
    finally:
        stop.set()
    if isinstance(result := job.result(), RequestError):
        raise result
    yield result

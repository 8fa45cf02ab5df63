"""Routes for starting campaigns, getting into them, and the library of games."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from tenplus.campaigns.commands import Id, Name, PackText
from tenplus.campaigns.keeping import Admission
from tenplus.campaigns.library import Listing
from tenplus.web.access import Keeper, TheLobby
from tenplus.web.routing import api_router

router = api_router("hosting")


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewCampaign(_Body):
    game: Id
    name: Name | None = None
    gm_name: Name | None = None


class Newcomer(_Body):
    name: Name


class NewGame(_Body):
    text: PackText


@dataclass(frozen=True, slots=True)
class Seated:
    """Send `token` as a Bearer, or open `link` in a browser."""

    campaign: str
    seat: str
    token: str
    link: str

    @classmethod
    def of(cls, admission: Admission) -> "Seated":
        return cls(admission.campaign, admission.seat, admission.token, admission.link)


@dataclass(frozen=True, slots=True)
class CampaignListing:
    id: str
    name: str
    game: str
    created: float
    archived: bool


@dataclass(frozen=True, slots=True)
class Invitation:
    name: str
    game: str


@dataclass(frozen=True, slots=True)
class LibraryGame:
    id: str
    name: str
    text: str  # the YAML, unless it is a bundled game
    pack: dict[str, Any]


@router.get("/campaigns")
async def list_campaigns(lobby: TheLobby, keeper: Keeper) -> list[CampaignListing]:
    """All of them for the host, and your own for a create-only key."""
    return [
        CampaignListing(c.id, c.name, c.game, c.created, c.archived) for c in await lobby.campaigns(keeper)
    ]


@router.post("/campaigns", status_code=201)
async def create_campaign(lobby: TheLobby, keeper: Keeper, new: NewCampaign) -> Seated:
    """Start a campaign, and take the GM's seat."""
    return Seated.of(await lobby.create(keeper, new.name or "", new.game, new.gm_name or ""))


@router.post("/campaigns/{campaign}/enter")
async def enter_campaign(lobby: TheLobby, keeper: Keeper, campaign: str) -> Seated:
    """A new link to the GM's seat, for whoever can list the campaign."""
    return Seated.of(await lobby.enter(keeper, campaign))


@router.get("/invites/{token}", openapi_extra={"security": []})
async def read_invite(lobby: TheLobby, token: str) -> Invitation:
    table = await lobby.invited(token)
    return Invitation(table.room.campaign.name, table.game.name)


@router.post("/invites/{token}", status_code=201, openapi_extra={"security": []})
async def accept_invite(lobby: TheLobby, token: str, newcomer: Newcomer) -> Seated:
    """Take a player's seat."""
    return Seated.of(await lobby.join(token, newcomer.name))


@router.get("/games")
async def list_games(lobby: TheLobby, keeper: Keeper) -> list[Listing]:
    return await lobby.library.games(keeper)


@router.post("/games", status_code=201)
async def add_game(lobby: TheLobby, keeper: Keeper, new: NewGame) -> LibraryGame:
    """Check a pack's YAML and add it to your library."""
    return await read_game(lobby, keeper, await lobby.library.save(keeper, new.text))


@router.get("/games/{game}")
async def read_game(lobby: TheLobby, keeper: Keeper, game: str) -> LibraryGame:
    found, text = await lobby.library.game_and_text(keeper, game)
    return LibraryGame(game, found.name, text, found.data)


@router.put("/games/{game}")
async def replace_game(lobby: TheLobby, keeper: Keeper, game: str, new: NewGame) -> LibraryGame:
    """Running campaigns keep the revision that they have, until they are sent `change-pack`."""
    old = await lobby.library.get(keeper, game)
    await lobby.library.save(keeper, new.text, old.record if old else "", game)
    return await read_game(lobby, keeper, game)


@router.delete("/games/{game}", status_code=204)
async def remove_game(lobby: TheLobby, keeper: Keeper, game: str) -> None:
    await lobby.library.remove(keeper, game)

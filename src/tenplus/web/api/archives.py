"""Routes for exporting and restoring campaigns."""

import tempfile
from dataclasses import dataclass
from typing import Any

from fastapi import Request, Response

from tenplus.campaigns.exports import archive
from tenplus.store.seats import Role
from tenplus.web import archives
from tenplus.web.access import At, Keeper, TheLobby
from tenplus.web.guard import takes
from tenplus.web.routing import api_router

router = api_router("hosting")

_FILE = {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}
_DOWNLOAD: dict[int | str, dict[str, Any]] = {200: _FILE}


@dataclass(frozen=True, slots=True)
class SeatLink:
    seat: str
    name: str
    role: Role
    link: str


@dataclass(frozen=True, slots=True)
class RestoredCampaign:
    """`seat`, `token` and `link` are the GM's. `others` are the new links of the other seats."""

    campaign: str
    seat: str
    token: str
    link: str
    others: list[SeatLink]


@router.get("/campaigns/{campaign}/export", response_class=Response, responses=_DOWNLOAD)
async def export_campaign(at: At) -> Response:
    """For a GM: the campaign as one file, without other people's whispers and private notes, or any token."""
    return await archives.export_for_seat(at)


@router.get("/campaigns/{campaign}/private", response_class=Response, responses=_DOWNLOAD)
async def export_private_writing(at: At) -> Response:
    """Your own private notes, with their pictures, and the whispers from and to you, as a ZIP."""
    return await archives.private_writing_of_seat(at)


@router.get("/exports/{campaign}", response_class=Response, responses=_DOWNLOAD)
async def export_hosted_campaign(lobby: TheLobby, keeper: Keeper, campaign: str) -> Response:
    """The GM's export, for whoever can list the campaign."""
    return await archives.export_for_keeper(lobby.store, keeper, campaign)


@router.post("/restore", status_code=201, openapi_extra={"requestBody": {"required": True, **_FILE}})
@takes(archive.MAX_BYTES)
async def restore_campaign(request: Request, lobby: TheLobby, keeper: Keeper) -> RestoredCampaign:
    """Make a new campaign from an export, sent as the whole body, and take the GM's seat."""
    try:
        with tempfile.TemporaryFile() as file:
            async for chunk in request.stream():
                file.write(chunk)
            restored = await archives.restore(lobby.store, keeper, file)
    except OSError as error:
        raise archives.no_room(error) from None
    gm = restored.gm
    others = [SeatLink(member.id, member.name, member.role, new.link) for member, new in restored.others]
    return RestoredCampaign(gm.campaign, gm.seat, gm.token, gm.link, others)

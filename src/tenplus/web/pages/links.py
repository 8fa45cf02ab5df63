"""Links to hand out. Only their hashes are kept, so showing one means making one."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Body, Request, Response

from tenplus.campaigns import commands
from tenplus.campaigns.keeping import Admission
from tenplus.web import access
from tenplus.web.access import At
from tenplus.web.network import is_loopback
from tenplus.web.settings import Settings
from tenplus.web.templating import page, templates

router = APIRouter()

Linking = commands.LinkDevice | commands.Spectate | commands.Reissue | commands.AddSeat


@dataclass(frozen=True, slots=True)
class Reach:
    """The server's addresses, by who can open them."""

    here: str
    room: str | None
    anywhere: str | None

    @property
    def shared(self) -> str | None:
        return self.anywhere or self.room


def reach(settings: Settings, here: str) -> Reach:
    """`here` is the address that the browser used, which in a container is surer than the server's guess."""
    anywhere = _for_others(settings.working_public_url)
    came_by_public_url = anywhere and urlsplit(anywhere).netloc == urlsplit(here).netloc
    direct = None if came_by_public_url else _for_others(here)
    return Reach(here, direct or _for_others(settings.lan_url), anywhere)


def reach_of(request: Request) -> Reach:
    return reach(access.settings_of(request), str(request.base_url).rstrip("/"))


def _for_others(address: str | None) -> str | None:
    """The address, unless it opens on this computer only."""
    host = urlsplit(address or "").hostname or "localhost"
    if is_loopback(host) or host in ("0.0.0.0", "::") or host.endswith(".localhost"):
        return None
    return address


def qr_code(address: str) -> str:
    # Black on white in the dark theme too: many cameras cannot read the reverse.
    return segno.make_qr(address).svg_data_uri(scale=5, light="#fff")


templates.globals["qr_code"] = qr_code


@router.post("/c/{campaign}/invite")
async def invite(request: Request, at: At) -> Response:
    done = await at.table.submit(at.seat, commands.Invite())
    settings = access.settings_of(request)
    return page(
        request,
        "lobby/ways_in.html",
        path=done.link,
        reach=reach_of(request),
        port=settings.port,
        tunnel=settings.tunnel,
        tunnel_stopped=settings.tunnel_stopped.is_set(),
    )


@router.post("/c/{campaign}/link")
async def link(request: Request, at: At, command: Annotated[Linking, Body(discriminator="type")]) -> Response:
    done = await at.table.submit(at.seat, command)
    assert done.link and done.seat
    member, mine = at.table.room.seats[done.seat], done.seat == at.seat.id
    response = page(
        request, "lobby/seat_link.html", path=done.link, reach=reach_of(request), member=member, mine=mine
    )
    if mine and isinstance(command, commands.Reissue):
        # This browser's own link has just been cancelled with the rest.
        access.admit(request, response, Admission(at.table.id, done.seat, done.link.rpartition("/")[2]))
    return response

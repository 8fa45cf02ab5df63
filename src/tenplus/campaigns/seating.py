"""Giving out seats and links. These run inside a transaction that holds the room."""

import hashlib
import json
import secrets
import time
import unicodedata

from sqlalchemy import Connection

from tenplus.campaigns import limits
from tenplus.campaigns.room import Room
from tenplus.errors import RequestError
from tenplus.store import seats
from tenplus.store.searching import folded
from tenplus.store.seats import INVITE, Member, Role


class NameTaken(RequestError):
    def __init__(self, by: Member) -> None:
        super().__init__(
            f"Someone called {by.name} has a seat already. If that is you, ask the GM for your link. "
            "If not, choose another name."
        )
        self.namesake = by


def new_token() -> str:
    # Hexadecimal, because chat apps drop a dash or an underscore from the end of a link.
    return secrets.token_hex(20)


def token_from(secret: str, *meaning: str) -> str:
    """A token that only someone who knows the secret can work out again."""
    return hashlib.sha256(json.dumps([secret, *meaning]).encode()).hexdigest()[:40]


def new_id() -> str:
    return secrets.token_hex(8)


def path(seat: str, token: str) -> str:
    return f"/join/{token}" if seat == INVITE else f"/s/{token}"


def mint(db: Connection, campaign: str, seat: str, token: str = "") -> str:
    """A new link's token. Giving a `token` that is in use fails with a conflict."""
    require_space_for_link(db, campaign, seat)
    token = token or new_token()
    seats.add_link(db, campaign, seat, token)
    return token


def require_space_for_link(db: Connection, campaign: str, seat: str) -> None:
    if seats.count_links(db, campaign, seat) >= limits.LINKS:
        cure = "Revoke the invite" if seat == INVITE else "Have the GM reissue the seat"
        raise RequestError(f"There are {limits.LINKS:,} of these links already. {cure} to start afresh.")


def add(db: Connection, room: Room, seat: str, name: str, role: Role) -> None:
    if sum(not member.revoked for member in room.seats.values()) >= limits.SEATS:
        raise RequestError(f"This table is full: it has {limits.SEATS} seats. The GM can revoke one.")
    require_free(room, name, seat)
    seats.add(db, room.campaign.id, Member(seat, name, role, joined=time.time()))


def require_free(room: Room, name: str, seat: str) -> None:
    if other := namesake(room, name, seat):
        raise NameTaken(other)


def namesake(room: Room, name: str, seat: str) -> Member | None:
    """Another live seat with this name. Whispers and cards go by name, so two cannot share one."""
    for other in room.seats.values():
        if other.id != seat and not other.revoked and _as_read(other.name) == _as_read(name):
            return other
    return None


def _as_read(name: str) -> list[str]:
    """Its words, without case, accents, or characters that do not show."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return folded(visible).split()

"""What the commands about seats and links do."""

import hashlib
import time

from sqlalchemy import Connection

from tenplus.campaigns import commands as c
from tenplus.campaigns import seating
from tenplus.campaigns.permissions import require_gm
from tenplus.campaigns.room import Room
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store import claims, seats
from tenplus.store.seats import INVITE, Member

SPECTATORS = "spectators"


def linked_seat(seat: Seat, command: c.RoomCommand) -> str | None:
    """The seat that a command makes a link to, if it makes one."""
    match command:
        case c.Invite():
            return INVITE
        case c.Spectate():
            return SPECTATORS
        case c.LinkDevice():
            return seat.id
        case c.AddSeat():
            return _seat_made_by(command)
        case c.Reissue():
            return command.seat
    return None


def revoke_invite(db: Connection, room: Room, seat: Seat, command: c.RevokeInvite) -> None:
    seats.cancel_links(db, room.campaign.id, INVITE)


def spectate(db: Connection, room: Room, seat: Seat, command: c.Spectate) -> None:
    member = room.seats.get(SPECTATORS)
    if member is None:
        name = _name_for_spectators(room, "Spectators")
        seats.add(db, room.campaign.id, Member(SPECTATORS, name, "spectator", time.time()))
    elif member.revoked:
        name = _name_for_spectators(room, member.name)
        seats.change(db, room.campaign.id, SPECTATORS, revoked=False, name=name)


def _name_for_spectators(room: Room, wanted: str) -> str:
    """Nobody is asked for this name, so if it is taken, a numbered one will do."""
    name, number = wanted, 1
    while seating.namesake(room, name, SPECTATORS):
        number += 1
        name = f"Spectators {number}"
    return name


def add_seat(db: Connection, room: Room, seat: Seat, command: c.AddSeat) -> None:
    seating.add(db, room, _seat_made_by(command), command.name, command.role)


def reissue(db: Connection, room: Room, seat: Seat, command: c.Reissue) -> None:
    member = room.member(command.seat)
    if member.revoked and seating.namesake(room, member.name, member.id):
        raise RequestError(
            f"Someone else at the table is now called {member.name}. Rename one of the two seats first."
        )
    seats.cancel_links(db, room.campaign.id, member.id)
    seats.change(db, room.campaign.id, member.id, revoked=False)


def revoke(db: Connection, room: Room, seat: Seat, command: c.Revoke) -> None:
    if command.seat == seat.id:
        raise RequestError("You cannot revoke your own seat. Reissue it to cancel its old links.")
    member = room.member(command.seat)
    seats.cancel_links(db, room.campaign.id, member.id)
    seats.change(db, room.campaign.id, member.id, revoked=True)
    # They may hold any invite that the group was sent, and could take a new seat with it.
    if member.id != SPECTATORS and not member.revoked:
        seats.cancel_links(db, room.campaign.id, INVITE)


def change_seat(db: Connection, room: Room, seat: Seat, command: c.ChangeSeat) -> None:
    if command.seat not in (None, seat.id):
        require_gm(seat)
    member = room.member(command.seat or seat.id)
    if command.role not in (None, member.role):
        _require_may_change_role(seat, member)
        claims.drop(db, room.campaign.id, seat=member.id)  # they were made on a player's seat
    if command.name is not None and command.name != member.name:
        seating.require_free(room, command.name, member.id)
    if values := command.model_dump(include={"name", "role", "discord"}, exclude_none=True):
        seats.change(db, room.campaign.id, member.id, **values)


def _require_may_change_role(seat: Seat, member: Member) -> None:
    require_gm(seat)
    if member.id == seat.id:
        raise RequestError("You cannot change your own role. Another GM can.")
    if member.id == SPECTATORS:
        raise RequestError("Everyone with the spectator link shares that seat, so it stays read-only.")


def _seat_made_by(command: c.AddSeat) -> str:
    """Made from the command's id, so that a retry is given a link to the same seat."""
    return hashlib.sha256(command.id.encode()).hexdigest()[:16]

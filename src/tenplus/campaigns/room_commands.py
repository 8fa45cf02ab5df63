"""Carrying out the commands that make no events. Each is checked and written in one transaction."""

import hashlib
import time
from typing import assert_never

from sqlalchemy import Connection

from tenplus.campaigns import commands as c
from tenplus.campaigns import limits, seating
from tenplus.campaigns.commands import Done
from tenplus.campaigns.permissions import require_gm, require_unarchived, require_writer
from tenplus.campaigns.room import Room, hold
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store import campaigns, seats, talk
from tenplus.store.searching import folded
from tenplus.store.seats import INVITE, Member
from tenplus.store.talk import Boundary, Message, Note

SPECTATORS = "spectators"

_GM_ONLY = (
    c.Resume, c.RemoveBoundary, c.Invite, c.RevokeInvite, c.Spectate, c.AddSeat, c.Reissue, c.Revoke,
    c.ChangeCampaign, c.DeleteCampaign,
)  # fmt: skip
_NOT_WHEN_ARCHIVED = (c.Chat, c.WriteNote, c.Pause, c.AddBoundary, c.Invite)
#: A receipt would name their author. Doing one twice does no harm.
_ANONYMOUS = (c.Pause, c.AddBoundary)


def carry_out(db: Connection, campaign: str, seat_id: str, command: c.RoomCommand) -> Done:
    room = hold(db, campaign)
    seat = room.seat(seat_id)
    require_writer(seat)
    if isinstance(command, _GM_ONLY):
        require_gm(seat)
    linked = _linked_seat(seat, command)
    if isinstance(command, _ANONYMOUS) or _is_new(db, campaign, seat, command, linked):
        if isinstance(command, _NOT_WHEN_ARCHIVED):
            require_unarchived(room)
        _act(db, room, seat, command)
    if linked is None:
        return Done()
    return Done(link=seating.path(linked, seating.mint(db, campaign, linked)), seat=linked or None)


def _is_new(db: Connection, campaign: str, seat: Seat, command: c.RoomCommand, linked: str | None) -> bool:
    """False for a retry. A new command is given its receipt."""
    # A retry gets a fresh link, so a reused id must not pass for one: it would open a seat unnoticed.
    link_receipt = f"{command.id} {command.type} {linked}"
    first = campaigns.receipt(db, campaign, command.id)
    if first is None:
        campaigns.add_receipt(db, campaign, command.id, seat.id)
        if linked is not None:
            campaigns.add_receipt(db, campaign, link_receipt, seat.id)
    elif first != seat.id:
        raise RequestError("Someone else's command had that id. Make a new one.")
    elif linked is not None and campaigns.receipt(db, campaign, link_receipt) is None:
        raise RequestError("Another command of yours had that id. Make a new one.")
    return first is None


def _act(db: Connection, room: Room, seat: Seat, command: c.RoomCommand) -> None:
    campaign = room.campaign.id
    match command:
        case c.Chat():
            if command.to and _member(room, command.to).role == "spectator":
                raise RequestError("Spectators cannot be whispered to.")
            said = Message(command.id, seat.id, seat.name, command.to or "", time.time(), command.text)
            talk.say(db, campaign, said)
        case c.DeleteChat():
            message = talk.message(db, campaign, command.message)
            if message is None or not message.is_for(seat.id):
                raise RequestError("That message is not there any more.", 404)
            _require_own(seat, message.seat, "message")
            talk.unsay(db, campaign, message.id)
        case c.WriteNote():
            _write_note(db, room, seat, command)
        case c.DeleteNote():
            talk.remove_note(db, campaign, _note(db, room, seat, command.note).id)
        case c.DeletePicture():
            if (picture := talk.picture(db, campaign, command.picture)) is None:
                raise RequestError("That picture is not there any more.", 404)
            _require_own(seat, picture.seat, "picture")
            talk.remove_picture(db, campaign, picture.id)
        case c.Pause() | c.Resume():
            campaigns.change(db, campaign, paused=isinstance(command, c.Pause))
        case c.AddBoundary():
            _add_boundary(db, room, command)
        case c.RemoveBoundary():
            talk.remove_boundary(db, campaign, command.boundary)
        case c.Invite() | c.LinkDevice():
            pass
        case c.RevokeInvite():
            seats.cancel_links(db, campaign, INVITE)
        case c.Spectate() if SPECTATORS in room.seats:
            seats.change(db, campaign, SPECTATORS, revoked=False)
        case c.Spectate():
            seats.add(db, campaign, Member(SPECTATORS, "Spectators", "spectator", time.time()))
        case c.AddSeat():
            seating.add(db, room, _seat_made_by(command), command.name, command.role)
        case c.Reissue() | c.Revoke():
            if isinstance(command, c.Revoke) and command.seat == seat.id:
                raise RequestError("You cannot revoke your own seat. Reissue it to cancel its old links.")
            seats.cancel_links(db, campaign, _member(room, command.seat).id)
            seats.change(db, campaign, command.seat, revoked=isinstance(command, c.Revoke))
        case c.ChangeSeat():
            _change_seat(db, room, seat, command)
        case c.ChangeCampaign():
            if values := command.model_dump(include={"name", "archived", "webhook"}, exclude_none=True):
                campaigns.change(db, campaign, **values)
        case c.DeleteCampaign():
            if folded(command.name) != folded(room.campaign.name):
                raise RequestError(f"To erase this campaign for good, type its name: {room.campaign.name}")
            campaigns.erase(db, campaign)
        case _:
            assert_never(command)


def _linked_seat(seat: Seat, command: c.RoomCommand) -> str | None:
    """The seat that the command makes a link to, if it makes one."""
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


def _seat_made_by(command: c.AddSeat) -> str:
    return hashlib.sha256(command.id.encode()).hexdigest()[:16]


def _member(room: Room, seat: str) -> Member:
    if seat not in room.seats:
        raise RequestError("There is no such seat at this table.", 404)
    return room.seats[seat]


def _require_own(seat: Seat, author: str, thing: str) -> None:
    if author != seat.id and not seat.is_gm:
        raise RequestError(f"Only the GM can delete someone else's {thing}.", 403)


def _note(db: Connection, room: Room, seat: Seat, note: str) -> Note:
    head = room.notes.get(note)
    if head is None or not head.is_for(seat.id):
        raise RequestError("That note is not there any more.", 404)
    return talk.notes_named(db, room.campaign.id, [note])[0]


def _write_note(db: Connection, room: Room, seat: Seat, command: c.WriteNote) -> None:
    old = _note(db, room, seat, command.note) if command.note else Note(command.id, "", "", "", 0)
    if command.note and command.revision != old.revision:
        raise RequestError(
            "Someone changed this note while you were writing. Read theirs, then add yours again."
        )
    if command.note and command.private and not old.owner and not seat.is_gm:
        raise RequestError(
            "Only the GM can make a shared note private. Copy it into a note of your own.", 403
        )
    owner = old.owner
    if command.private is not None:
        owner = seat.id if command.private else ""
    if sum(head.owner == owner for note, head in room.notes.items() if note != old.id) >= limits.NOTES:
        raise RequestError(f"There are {limits.NOTES} notes already. Delete one, or add to one.")
    talk.put_note(db, room.campaign.id, Note(old.id, command.title, command.text, owner, old.revision + 1))
    if talk.notes_length(db, room.campaign.id, owner) > limits.NOTES_TEXT:
        raise RequestError(f"Notes can hold {limits.NOTES_TEXT:,} characters in all. Delete or shorten one.")


def _add_boundary(db: Connection, room: Room, command: c.AddBoundary) -> None:
    if any((old.kind, folded(old.text)) == (command.kind, folded(command.text)) for old in room.boundaries):
        return
    if len(room.boundaries) >= limits.BOUNDARIES:
        raise RequestError(f"The list holds at most {limits.BOUNDARIES} lines and veils.")
    talk.add_boundary(db, room.campaign.id, Boundary(seating.new_id(), command.kind, command.text))


def _change_seat(db: Connection, room: Room, seat: Seat, command: c.ChangeSeat) -> None:
    if command.seat not in (None, seat.id):
        require_gm(seat)
    member = _member(room, command.seat or seat.id)
    if command.role not in (None, member.role):
        require_gm(seat)
        if member.id == seat.id:
            raise RequestError("You cannot change your own role. Another GM can.")
        if member.id == SPECTATORS:
            raise RequestError("Everyone with the spectator link shares that seat, so it stays read-only.")
    if command.name is not None:
        seating.require_free(room, command.name, member.id)
    if values := command.model_dump(include={"name", "role", "discord"}, exclude_none=True):
        seats.change(db, room.campaign.id, member.id, **values)

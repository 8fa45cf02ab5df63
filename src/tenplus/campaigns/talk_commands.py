"""What the commands about chat, notes, pictures and safety do."""

import time

from sqlalchemy import Connection

from tenplus.campaigns import commands as c
from tenplus.campaigns import limits, seating
from tenplus.campaigns.permissions import require_unarchived, require_writer
from tenplus.campaigns.room import Room
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store import campaigns, talk
from tenplus.store.searching import folded
from tenplus.store.seats import Member
from tenplus.store.talk import Boundary, ChatLine, Message, Note


def chat_line(room: Room, seat_id: str, command: c.Chat) -> ChatLine:
    """What to store for a line of chat. Lines are as frequent as moves, so it reads only memory."""
    seat = room.seat(seat_id)
    require_writer(seat)
    require_unarchived(room)
    if command.to:
        _require_hearer(room.member(command.to))
    message = Message(command.id, seat.id, seat.name, command.to or "", time.time(), command.text)
    return ChatLine(room.campaign.id, room.chat_mark + 1, message)


def delete_chat(db: Connection, room: Room, seat: Seat, command: c.DeleteChat) -> None:
    message = talk.message(db, room.campaign.id, command.message)
    if message is None or not message.is_for(seat.id):
        raise RequestError("That message is not there any more.", 404)
    _require_own(seat, message.seat, "message")
    talk.unsay(db, room.campaign.id, message.id)


def write_note(db: Connection, room: Room, seat: Seat, command: c.WriteNote) -> None:
    old = Note(command.id, title="", text="", owner="", revision=0)
    if command.note:
        old = _note(db, room, seat, command.note)
        _require_replaceable(seat, old, command)
    owner = old.owner
    if command.private is not None:
        owner = seat.id if command.private else ""
    alike = [note for note, head in room.notes.items() if head.owner == owner and note != old.id]
    if len(alike) >= limits.NOTES:
        raise RequestError(f"There are {limits.NOTES} notes already. Delete one, or add to one.")
    talk.put_note(db, room.campaign.id, Note(old.id, command.title, command.text, owner, old.revision + 1))
    if talk.notes_length(db, room.campaign.id, owner) > limits.NOTES_TEXT:
        raise RequestError(f"Notes can hold {limits.NOTES_TEXT:,} characters in all. Delete or shorten one.")


def delete_note(db: Connection, room: Room, seat: Seat, command: c.DeleteNote) -> None:
    talk.remove_note(db, room.campaign.id, _note(db, room, seat, command.note).id)


def delete_picture(db: Connection, room: Room, seat: Seat, command: c.DeletePicture) -> None:
    picture = talk.picture(db, room.campaign.id, command.picture)
    if picture is None:
        raise RequestError("That picture is not there any more.", 404)
    _require_own(seat, picture.seat, "picture")
    talk.remove_picture(db, room.campaign.id, picture.id)


def pause_or_resume(db: Connection, room: Room, seat: Seat, command: c.Pause | c.Resume) -> None:
    campaigns.change(db, room.campaign.id, paused=isinstance(command, c.Pause))


def add_boundary(db: Connection, room: Room, seat: Seat, command: c.AddBoundary) -> None:
    if any((old.kind, folded(old.text)) == (command.kind, folded(command.text)) for old in room.boundaries):
        return
    if len(room.boundaries) >= limits.BOUNDARIES:
        raise RequestError(f"The list holds at most {limits.BOUNDARIES} lines and veils.")
    talk.add_boundary(db, room.campaign.id, Boundary(seating.new_id(), command.kind, command.text))


def remove_boundary(db: Connection, room: Room, seat: Seat, command: c.RemoveBoundary) -> None:
    talk.remove_boundary(db, room.campaign.id, command.boundary)


def _require_hearer(member: Member) -> None:
    if member.role == "spectator":
        raise RequestError("Spectators cannot be whispered to.")
    if member.revoked:
        raise RequestError(f"{member.name} no longer has a seat here, so your whisper was not sent.")


def _require_replaceable(seat: Seat, old: Note, command: c.WriteNote) -> None:
    if command.revision != old.revision:
        raise RequestError(
            "Someone changed this note while you were writing. Read theirs, then add yours again."
        )
    if command.private and not old.owner and not seat.is_gm:
        raise RequestError(
            "Only the GM can make a shared note private. Copy it into a note of your own.", 403
        )


def _require_own(seat: Seat, author: str, thing: str) -> None:
    if author != seat.id and not seat.is_gm:
        raise RequestError(f"Only the GM can delete someone else's {thing}.", 403)


def _note(db: Connection, room: Room, seat: Seat, note: str) -> Note:
    head = room.notes.get(note)
    if head is None or not head.is_for(seat.id):
        raise RequestError("That note is not there any more.", 404)
    return talk.notes_named(db, room.campaign.id, [note])[0]

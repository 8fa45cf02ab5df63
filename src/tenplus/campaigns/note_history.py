"""Which versions of notes a seat may read, and what it may do with them."""

from sqlalchemy import Connection

from tenplus.campaigns.commands import ID, MAX_REVISION
from tenplus.campaigns.permissions import require_writer
from tenplus.campaigns.room import Room
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store import note_versions, receipts
from tenplus.store.note_versions import NoteVersion, VersionHead
from tenplus.store.talk import Note


def versions(db: Connection, room: Room, seat: Seat, note: str) -> list[VersionHead]:
    """Newest first. A version that was private stays so, whatever became of its note."""
    require_writer(seat)
    found = note_versions.of_note(db, room.campaign.id, note) if ID.fullmatch(note) else []
    return [head for head in found if head.owner in ("", seat.id)]


def version(db: Connection, room: Room, seat: Seat, note: str, revision: int) -> NoteVersion:
    require_writer(seat)
    could_exist = ID.fullmatch(note) and 0 <= revision <= MAX_REVISION
    found = note_versions.get(db, room.campaign.id, note, revision) if could_exist else None
    if found is None or found.owner not in ("", seat.id):
        raise RequestError("That version is not there any more.", 404)
    return found


def deleted(db: Connection, room: Room, seat: Seat) -> list[VersionHead]:
    """The last version of each note that the seat no longer has."""
    require_writer(seat)
    present = set(room.notes_for(seat.id))
    latest = note_versions.latest_for(db, room.campaign.id, seat.id)
    return [head for head in latest if head.note not in present]


def is_current(room: Room, version: VersionHead) -> bool:
    head = room.notes.get(version.note)
    return head is not None and head.revision == version.revision


def restores_in_place(room: Room, version: VersionHead) -> bool:
    """Otherwise it comes back as a new private note, since restoring never changes who can read something."""
    head = room.notes.get(version.note)
    return version.owner == (head.owner if head else "")


def may_erase(seat: Seat, version: VersionHead) -> bool:
    return seat.is_gm or seat.id in (version.seat, version.owner)


def may_make_private(db: Connection, room: Room, seat: Seat, note: Note) -> bool:
    """The GM may take any shared note, and a player one that nobody else has saved."""
    kept = note_versions.of_note(db, room.campaign.id, note.id)
    writers = {head.seat for head in kept if not head.owner} or {sole_writer(db, room, note)}
    return seat.is_gm or writers == {seat.id}


def sole_writer(db: Connection, room: Room, note: Note) -> str:
    """For a note with no versions: the seat that started it, if it has been saved only once. Else empty."""
    receipt = receipts.find(db, room.campaign.id, note.id, makes_events=False)
    return receipt.seat if receipt and note.revision == 1 else ""

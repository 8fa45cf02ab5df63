"""Routes for the earlier versions of notes. The commands `restore-note` and `erase-versions` act on them."""

from tenplus.campaigns import note_history
from tenplus.store.note_versions import NoteVersion, VersionHead
from tenplus.web.access import At
from tenplus.web.routing import api_router

router = api_router("play")


@router.get("/campaigns/{campaign}/notes/{note}/versions")
async def list_note_versions(at: At, note: str) -> list[VersionHead]:
    """The versions of a note that you may read, newest first and without their text."""
    at.table.charge(at.seat)
    return await at.table.store.read(note_history.versions, at.table.room, at.seat, note)


@router.get("/campaigns/{campaign}/notes/{note}/versions/{revision}")
async def read_note_version(at: At, note: str, revision: int) -> NoteVersion:
    at.table.charge(at.seat)
    return await at.table.store.read(note_history.version, at.table.room, at.seat, note, revision)


@router.get("/campaigns/{campaign}/deleted-notes")
async def list_deleted_notes(at: At) -> list[VersionHead]:
    """The last version of each deleted note that you could restore."""
    at.table.charge(at.seat)
    return await at.table.store.read(note_history.deleted, at.table.room, at.seat)

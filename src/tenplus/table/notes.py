"""Saving a note that someone else may have saved in the meantime. Neither writer loses a word."""

from dataclasses import dataclass

from pydantic import Field

from tenplus.campaigns import limits
from tenplus.campaigns.commands import WriteNote
from tenplus.campaigns.note_merging import merge
from tenplus.campaigns.seating import new_id
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.processes import MB, Caps, Lane
from tenplus.store.talk import Note
from tenplus.table import queries
from tenplus.table.live import Table
from tenplus.text import plain

_ATTEMPTS = 5
_MERGING = Lane(
    Caps("Merging this with the others' changes", 10, 512 * MB, "Copy your text, and open the note again."),
    at_once=1,
    waiting=19,
    busy="Many notes are being merged just now. Try again in a moment.",
)


class Draft(WriteNote):
    """With the title and text that its writer began from. A new note's `id` is the same at each try."""

    old_title: str = Field("", max_length=limits.NAME)
    old_text: str = Field("", max_length=limits.NOTE)


@dataclass(frozen=True, slots=True)
class Saved:
    note: str
    merged: bool = False  # it now holds someone else's changes too
    rescued: bool = False  # the note had gone, so this is a new one


async def find(table: Table, seat: Seat, note: str) -> Note | None:
    return next((found for found in await queries.notes(table, seat) if found.id == note), None)


async def save(table: Table, seat: Seat, draft: Draft) -> Saved:
    for _ in range(_ATTEMPTS):
        current = await find(table, seat, draft.note or draft.id)
        if current is None:
            return await _start(table, seat, draft)
        text = await _merged(plain(draft.old_text), draft.text, current.text)
        if len(text) > limits.NOTE:
            raise RequestError(
                f"With the others' changes, this would be over {limits.NOTE:,} characters long."
            )
        title = current.title if draft.title == draft.old_title else draft.title
        write = WriteNote(
            note=current.id, title=title, text=text, private=draft.private, revision=current.revision
        )
        try:
            await table.submit(seat, write)
        except RequestError:
            await table.catch_up()
            if await find(table, seat, current.id) == current:
                raise
        else:
            return Saved(current.id, merged=text != draft.text)
    raise RequestError("Others keep changing this note. Try again.", 503)


async def _start(table: Table, seat: Seat, draft: Draft) -> Saved:
    # A draft's id is spent if its note was once saved and then deleted.
    for note in (draft.id, new_id()):
        await table.submit(
            seat, WriteNote(id=note, title=draft.title, text=draft.text, private=draft.private)
        )
        if note in table.room.notes:
            break
    return Saved(note, rescued=draft.note is not None)


async def _merged(old: str, mine: str, theirs: str) -> str:
    if theirs in (old, mine):
        return mine
    return await _MERGING.run(merge, old, mine, theirs)

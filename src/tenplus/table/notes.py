"""Saving a note that someone else may have saved in the meantime.

Neither writer loses a word, and no word reaches a reader that its writer did not choose: where that is in
doubt, the text is saved apart, as a private note.
"""

import hashlib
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
    """With what its writer began from. A new note's `id` is the same at each try."""

    old_title: str = Field("", max_length=limits.NAME)
    old_text: str = Field("", max_length=limits.NOTE)
    old_private: bool | None = None


@dataclass(frozen=True, slots=True)
class Saved:
    note: str
    merged: bool = False  # it now holds someone else's changes too
    rescued: bool = False  # the note had gone, or its readers were in doubt, so this is a new one


async def find(table: Table, seat: Seat, note: str) -> Note | None:
    return next((found for found in await queries.notes(table, seat) if found.id == note), None)


async def save(table: Table, seat: Seat, draft: Draft) -> Saved:
    for _ in range(_ATTEMPTS):
        current = await find(table, seat, draft.note or draft.id)
        if current is None:
            return await _start(table, seat, draft)
        if apart := _kept_apart(draft, current):
            return await _start(table, seat, apart)
        old_text = plain(draft.old_text) if draft.note else current.text
        text = await _merged(old_text, draft.text, current.text)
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


def _kept_apart(draft: Draft, current: Note) -> Draft | None:
    """The draft to save as a note of its own, if it must not go into the current one."""
    is_private = bool(current.owner)
    if not draft.note:
        # Its id is taken: by an earlier try, or by another tab that began from the same draft.
        is_retry = bool(draft.private) == is_private and draft.text.startswith(current.text)
        return None if is_retry else draft
    if draft.private in (None, is_private):
        return None
    # Only someone who has seen the note as it is now may change its readers.
    is_up_to_date = draft.old_private == is_private and plain(draft.old_text) == current.text
    return None if is_up_to_date else draft.model_copy(update={"private": True})


async def _start(table: Table, seat: Seat, draft: Draft) -> Saved:
    # If the note is still there but out of this seat's sight, someone has taken it back from the table.
    private = draft.private or draft.note in table.room.notes
    # Made from what is saved, so that a retry finds its first result and a different text never does.
    content = repr((draft.id, draft.title, draft.text, private))
    by_content = hashlib.sha256(content.encode()).hexdigest()[:16]
    is_first_try = not draft.note and draft.id not in table.room.notes
    candidates = [draft.id, by_content] if is_first_try else [by_content]
    for note in (*candidates, new_id()):
        await table.submit(seat, WriteNote(id=note, title=draft.title, text=draft.text, private=private))
        # An id that has been used saves nothing: its note may have been deleted or changed since.
        saved = await find(table, seat, note)
        if saved and (saved.text, bool(saved.owner)) == (draft.text, private):
            break
    return Saved(note, rescued=draft.note is not None)


async def _merged(old: str, mine: str, theirs: str) -> str:
    if theirs in (old, mine):
        return mine
    return await _MERGING.run(merge, old, mine, theirs)

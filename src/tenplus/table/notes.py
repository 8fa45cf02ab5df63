"""Saving a note that someone else may have saved in the meantime. Neither writer loses a word."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from pydantic import Field

from tenplus.campaigns import limits
from tenplus.campaigns.commands import WriteNote
from tenplus.campaigns.seating import new_id
from tenplus.engine.state import Seat
from tenplus.errors import RequestError
from tenplus.store.talk import Note
from tenplus.table import queries
from tenplus.table.live import Table
from tenplus.text import plain

#: Comparing takes quadratic time, so a longer stretch between two edits counts as one edit.
_MOST_COMPARED = 1_000
_ATTEMPTS = 5


class Draft(WriteNote):
    """With the title and text that its writer began from. A new note's `id` is the same at each try."""

    old_title: str = Field("", max_length=limits.NAME)
    old_text: str = Field("", max_length=limits.NOTE)


@dataclass(frozen=True, slots=True)
class Saved:
    note: str
    merged: bool = False  # it now holds someone else's changes too
    rescued: bool = False  # the note had gone, so this is a new one


class _Edit(NamedTuple):
    start: int
    end: int
    lines: list[str]
    mine: bool


async def find(table: Table, seat: Seat, note: str) -> Note | None:
    return next((found for found in await queries.notes(table, seat) if found.id == note), None)


async def save(table: Table, seat: Seat, draft: Draft) -> Saved:
    for _ in range(_ATTEMPTS):
        current = await find(table, seat, draft.note or draft.id)
        if current is None:
            return await _start(table, seat, draft)
        text = await asyncio.to_thread(merge, plain(draft.old_text), draft.text, current.text)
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


def merge(old: str, mine: str, theirs: str) -> str:
    """Both sets of changes to `old`, line by line. Where they clash, theirs and then mine."""
    if theirs in (old, mine):
        return mine
    base = old.split("\n") if old else []
    edits = [*_edits(base, theirs, mine=False), *_edits(base, mine, mine=True)]
    edits.sort(key=lambda edit: (edit.start, edit.end))
    merged: list[str] = []
    done = 0
    for clash in _overlapping(edits):
        start, end = clash[0].start, max(edit.end for edit in clash)
        sides = ([edit for edit in clash if edit.mine is side] for side in (False, True))
        first, *second = (_applied(base, start, end, side) for side in sides if side)
        merged += base[done:start] + (_both(first, *second) if second else first)
        done = end
    return "\n".join(merged + base[done:])


def _edits(base: list[str], text: str, *, mine: bool) -> Iterator[_Edit]:
    lines = text.split("\n") if text else []
    head = _alike(base, lines)
    tail = _alike(base[head:][::-1], lines[head:][::-1])
    old, new = base[head : len(base) - tail], lines[head : len(lines) - tail]
    if max(len(old), len(new)) > _MOST_COMPARED:
        yield _Edit(head, head + len(old), new, mine)
        return
    for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            yield _Edit(head + start, head + end, new[first:last], mine)


def _alike(one: list[str], other: list[str]) -> int:
    """How many lines they begin with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def _overlapping(edits: list[_Edit]) -> Iterator[list[_Edit]]:
    clash: list[_Edit] = []
    end = 0
    for edit in edits:
        if clash and edit.start >= end and (edit.start, edit.end) != (clash[-1].start, clash[-1].end):
            yield clash
            clash = []
        clash.append(edit)
        end = max(end, edit.end)
    if clash:
        yield clash


def _applied(base: list[str], start: int, end: int, edits: list[_Edit]) -> list[str]:
    lines: list[str] = []
    for edit in edits:
        lines += base[start : edit.start] + edit.lines
        start = edit.end
    return lines + base[start:end]


def _both(theirs: list[str], mine: list[str]) -> list[str]:
    shared = _alike(theirs, mine)
    # A blank line that both began with is each one's own paragraph break.
    while 0 < shared < len(mine) and not mine[shared - 1].strip():
        shared -= 1
    return theirs + mine[shared:]

"""The base of a game that kept none, worked out from the marks in its `source` lines.

A mark tells whether a piece is still as it was imported, and whether the sheet has changed it since.
"""

from collections.abc import Iterable
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.joining import UNKNOWN
from tenplus.authoring.merging.likeness import fingerprint_of
from tenplus.authoring.merging.pieces import At, Pieces, book_of, name_of
from tenplus.importing import part_marks
from tenplus.importing.part_marks import LEARNING, LEARNING_KEYS
from tenplus.importing.writing.pack_writer import digest


def outline_of_base(ours: Data, read: Iterable[tuple[str, str]], theirs: Data) -> Pieces:
    """Enough of the base to pair it with the new version. `read` is as in `Earlier`."""
    base, names = Pieces.of(ours), dict(list(read))
    for id, move in list(base.moves.items()):
        if not fingerprint_of(move):
            base.drop(id)
        elif is_edited(move) and (fingerprint_of(move), name_of(move)) not in read:
            base.moves[id] = move | {"name": names.get(fingerprint_of(move), name_of(move))}
    _add_removed(base, read, Pieces.of(theirs), taken=set(Pieces.of(ours).moves))
    return base


def filled_in(base: Pieces, ours: Data, theirs: Data) -> Pieces:
    """The outline, with each piece as it was imported. `theirs` has the ids of `ours` by now."""
    mine, new, filled = Pieces.of(ours), Pieces.of(theirs), Pieces()
    learners = {
        book for book in mine.books() if _mark_says(("playbooks", book, LEARNING), ours, theirs) == "ours"
    }
    for id, move in base.moves.items():
        filled.homes[id] = new.homes.get(id, base.homes[id])
        filled.moves[id] = move
        if id in new.moves:
            filled.moves[id] = _move_as_imported(move, new.moves[id], book_of(base.homes[id]) in learners)
    verdicts: dict[At, str] = {}
    for at in mine.parts | new.parts:
        whole = _marked_part(at)
        verdicts[whole] = verdicts.get(whole) or _mark_says(whole, ours, theirs)
        side = {"ours": mine.parts, "theirs": new.parts}.get(verdicts[whole])
        if side is None and at in mine.parts and at in new.parts:
            filled.parts[at] = UNKNOWN if verdicts[whole] == "neither" else new.parts[at]
        elif side and at in side:
            filled.parts[at] = side[at]
    return filled


def _add_removed(base: Pieces, read: Iterable[tuple[str, str]], theirs: Pieces, taken: set[str]) -> None:
    """A move that was read and is no longer there was removed. It is known by its words, or else its name."""
    present = {mark for move in base.moves.values() for mark in (fingerprint_of(move), name_of(move))}
    by_words = {(fingerprint_of(move), name_of(move)): id for id, move in theirs.moves.items()}
    by_name = {name_of(move): id for id, move in theirs.moves.items()}
    here = {(fingerprint_of(move), name_of(move)) for move in base.moves.values()}
    for fingerprint, name in read:
        id = by_words.get((fingerprint, name))
        if id is None and present.isdisjoint((fingerprint, name)):
            id = by_name.get(name)
        if id and (fingerprint, name) not in here and fingerprint not in present:
            free = f"{id}-{fingerprint}" if id in taken else id
            base.moves[free], base.homes[free] = (
                {"name": name, "source": f"{fingerprint}-0"},
                theirs.homes[id],
            )


def _move_as_imported(old: Data, new: Data, is_learning_unedited: bool) -> Data:
    if not is_edited(old):
        return old
    if fingerprint_of(old) != fingerprint_of(new):
        return old | {UNKNOWN: True}
    # The words are the same, but the move's name and its place in a list of moves may have changed.
    keys = ("name", *LEARNING_KEYS) if is_learning_unedited else ("name",)
    rest = {key: value for key, value in new.items() if key not in keys}
    return rest | {key: old[key] for key in keys if key in old}


def is_edited(move: Data) -> bool:
    return str(move.get("source", "")).partition("-")[2] != digest(move)


def _marked_part(at: At) -> At:
    """The part whose mark covers a piece."""
    return at[:3] if book_of(at) else at[:2] if at[0] == "sheet" else at[:1]


def _mark_says(part: At, ours: Data, theirs: Data) -> str:
    """Which side still has a part as it was imported: "ours", "theirs", "neither", or "unmarked"."""
    book = book_of(part)
    name = part[2] if book else ".".join(part)
    owners: list[Any] = [
        (pack.get("playbooks") or {}).get(book) or {} if book else pack for pack in (ours, theirs)
    ]
    marks = part_marks.marks_in(owners[0])
    is_marked = (
        name in (*part_marks.BOOK_PARTS, LEARNING) if book else part[0] in (*part_marks.GAME_PARTS, "sheet")
    )
    if not (marks and is_marked):
        return "unmarked"
    for side, owner in zip(("ours", "theirs"), owners, strict=True):
        parts = part_marks.book_parts(owner) if book else part_marks.game_parts(owner)
        if part_marks.mark(parts.get(name)) == marks.get(name, ""):
            return side
    return "neither"

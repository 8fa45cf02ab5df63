"""Giving the base and the new version our ids, and telling apart what both sides added under one name."""

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.ids import NewIds
from tenplus.authoring.merging.matching import Matching
from tenplus.authoring.merging.pieces import Pieces, name_of, without_source
from tenplus.authoring.merging.questions import Asker


def with_our_ids(base: Data, ours: Data) -> Data:
    """The base, as if all that the user has renamed had always had its present id."""
    matching = Matching(Pieces.of(base), Pieces.of(ours))
    matching.follow_edits()
    return matching.new_ids().given_to(base)


def pair_additions(matching: Matching, ours: Pieces, asker: Asker, *, keep_both: bool) -> NewIds:
    """The ids for a new version, which `matching` has paired with the base.

    Two moves that the sides added under one name are asked about. `keep_both` makes that the default.
    """
    theirs = matching.one
    added = Matching(theirs, ours, books_by_moves=False, after=matching)
    for id, mine in added.moves.found.items():
        if _are_one(theirs, id, ours, mine, asker, keep_both):
            matching.moves.adopt(id, mine)
    for id, mine in added.books.found.items():
        if id in matching.books.left:
            matching.books.adopt(id, mine)
    for at, own in added.entries.found.items():
        matching.entries.adopt(at, own)
    return matching.new_ids(ours)


def _are_one(theirs: Pieces, id: str, ours: Pieces, mine: str, asker: Asker, keep_both: bool) -> bool:
    own, new = ours.moves[mine], theirs.moves[id]
    if without_source(own) == without_source(new) or own.get("source", 0) == new.get("source"):
        return True
    if name_of(own).casefold() != name_of(new).casefold():
        return False
    choices = {"keep": "Keep only mine", "replace": "Take only the new one"}
    both = {"both": "Keep both moves"}
    text = f"You have a move called “{name_of(own)}”, and the new version has another."
    sides = ((*ours.homes[mine], mine), own), ((*theirs.homes[id], id), new)
    return (
        asker.ask(f"edited:{mine}", text, both | choices if keep_both else choices | both, *sides) != "both"
    )

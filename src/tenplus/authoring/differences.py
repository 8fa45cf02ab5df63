"""What would change between two versions of a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from tenplus.authoring.merging.pieces import At, Pieces, book_of
from tenplus.authoring.merging.questions import label_of
from tenplus.rules.game import Game


@dataclass(frozen=True, slots=True)
class Difference:
    """Names, as players know them."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    removed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PackChanges:
    name: str
    same: bool
    moves: Difference
    fields: Difference  # of a character's sheet, with the stats
    other: tuple[str, ...]  # the pack's other keys that differ
    parts: Difference  # the same in words, such as "The Pilot: names"


def compare(old: Game, new: Game) -> PackChanges:
    other_keys = [key for key in old.data | new.data if key not in ("moves", "stats", "sheet")]
    moves = _difference(old.moves, new.moves, "name")
    moved = [new.moves[id].name for id in new.moves if id in old.moves and _is_moved(old, new, id)]
    return PackChanges(
        name=new.name,
        same=old.revision == new.revision,
        moves=replace(moves, changed=(*moves.changed, *moved)),
        fields=_difference(old.fields["pc"], new.fields["pc"], "label"),
        other=tuple(key for key in other_keys if old.data.get(key) != new.data.get(key)),
        parts=_parts(Pieces.of(old.data), Pieces.of(new.data)),
    )


def _is_moved(old: Game, new: Game, move: str) -> bool:
    return old.moves[move] == new.moves[move] and old.playbook_of.get(move) != new.playbook_of.get(move)


def _parts(old: Pieces, new: Pieces) -> Difference:
    """A playbook that comes or goes is named once, and not part by part."""

    def labels(one: Pieces, other: Pieces, addresses: Iterable[At]) -> tuple[str, ...]:
        alone = one.books().keys() - other.books().keys()
        told = (at for at in addresses if at[0] not in ("stats", "sheet", "id") and at[-1] != "source")
        found = (one.book_name(book_of(at)) if book_of(at) in alone else label_of(at, one) for at in told)
        return tuple(dict.fromkeys(found))

    return Difference(
        added=labels(new, old, (at for at in new.parts if at not in old.parts)),
        changed=labels(
            new, old, (at for at, value in new.parts.items() if old.parts.get(at, value) != value)
        ),
        removed=labels(old, new, (at for at in old.parts if at not in new.parts)),
    )


def _difference(old: Mapping[str, Any], new: Mapping[str, Any], title: str) -> Difference:
    """`title` is the attribute that holds each thing's name."""
    return Difference(
        added=tuple(getattr(new[id], title) for id in new if id not in old),
        changed=tuple(getattr(new[id], title) for id in new if id in old and new[id] != old[id]),
        removed=tuple(getattr(old[id], title) for id in old if id not in new),
    )

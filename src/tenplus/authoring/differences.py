"""What would change between two versions of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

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


def compare(old: Game, new: Game) -> PackChanges:
    other_keys = [key for key in old.data | new.data if key not in ("moves", "stats", "sheet")]
    return PackChanges(
        name=new.name,
        same=old.revision == new.revision,
        moves=_difference(old.moves, new.moves, "name"),
        fields=_difference(old.fields["pc"], new.fields["pc"], "label"),
        other=tuple(key for key in other_keys if old.data.get(key) != new.data.get(key)),
    )


def _difference(old: Mapping[str, Any], new: Mapping[str, Any], title: str) -> Difference:
    """`title` is the attribute that holds each thing's name."""
    return Difference(
        added=tuple(getattr(new[id], title) for id in new if id not in old),
        changed=tuple(getattr(new[id], title) for id in new if id in old and new[id] != old[id]),
        removed=tuple(getattr(old[id], title) for id in old if id not in new),
    )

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
    return PackChanges(
        new.name,
        old.revision == new.revision,
        _difference(old.moves, new.moves, "name"),
        _difference(old.fields["pc"], new.fields["pc"], "label"),
        tuple(
            key
            for key in old.data | new.data
            if key not in ("moves", "stats", "sheet") and old.data.get(key) != new.data.get(key)
        ),
    )


def _difference(old: Mapping[str, Any], new: Mapping[str, Any], title: str) -> Difference:
    return Difference(
        tuple(getattr(new[id], title) for id in new if id not in old),
        tuple(getattr(new[id], title) for id in new if id in old and new[id] != old[id]),
        tuple(getattr(old[id], title) for id in old if id not in new),
    )

"""What changed from one version of a game to the next, in words."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

from tenplus.authoring.editing import Data, found_at, identical
from tenplus.authoring.editor.opening import homes
from tenplus.authoring.editor.parts import Part, all_parts
from tenplus.authoring.editor.places import label_of
from tenplus.authoring.editor.workpiece import Workpiece
from tenplus.authoring.part_words import value_words
from tenplus.rules.game import Game
from tenplus.rules.problems import Address

#: So that an import of 500 moves is a short entry too.
MOST_PARTS, MOST_DETAILS, MOST_LINES = 12, 8, 12


@dataclass(frozen=True, slots=True)
class Detail:
    """One side has no lines if something was added or removed. Neither has, if only the order changed."""

    label: str
    before: list[str]
    after: list[str]


@dataclass(frozen=True, slots=True)
class PartChange:
    what: str
    title: str
    details: tuple[Detail, ...] = ()
    more: int = 0


@dataclass(frozen=True, slots=True)
class Changes:
    parts: tuple[PartChange, ...]
    more: int


def changes_between(piece: Workpiece, versions: list[str]) -> list[Changes]:
    """`versions` has the game's JSON at each, newest first. The result is for all but the last."""
    return [_changes(piece.game, old, new) for new, old in pairwise(map(json.loads, versions))]


def _changes(game: Game, old: Data, new: Data) -> Changes:
    were, are = ({part.id: part for part in all_parts(data)} for data in (old, new))
    gone = {(part.model, part.at[-1]): part for id, part in were.items() if id not in are}
    places = {home.into: home.label for home in homes(new)}
    found: list[PartChange] = []
    renamed: set[Address] = set()
    for id, part in are.items():
        if id in were:
            if not identical(part.written(old), part.written(new)):
                found.append(_changed(game, part, old, new, in_detail=len(found) < MOST_PARTS))
        elif part.model == "Move" and (part.model, part.at[-1]) in gone:
            del gone[part.model, part.at[-1]]
            if part.at[:2] not in renamed:
                found.append(PartChange(f"Moved to {places['/'.join(part.at[:-1])]}", part.title(new)))
        elif was := _under_another_name(part, gone, old, new):
            del gone[was.model, was.at[-1]]
            renamed.add(part.at)
            found.append(PartChange(f"Renamed from {was.title(old)}", part.title(new)))
        else:
            found.append(PartChange(f"New {part.noun}", part.title(new)))
    found += [PartChange(f"Removed {part.noun}", part.title(old)) for part in gone.values()]
    return Changes(tuple(found[:MOST_PARTS]), max(len(found) - MOST_PARTS, 0))


def _under_another_name(part: Part, gone: dict[tuple[str, str], Part], old: Data, new: Data) -> Part | None:
    """The part that stood in the same place, and said the same but for its name and its id."""
    before, after = (list(found_at(data, part.at[:-1]) or ()) for data in (old, new))
    if len(before) != len(after) or not part.at:
        return None
    was = gone.get((part.model, before[after.index(part.at[-1])]))
    if was is None:
        return None
    names = _words_in([was.title(old), was.at[-1], part.title(new), part.at[-1]]).keys()
    said, says = _words_in(was.written(old)), _words_in(part.written(new))
    return was if (said - says).keys() | (says - said).keys() <= names else None


def _words_in(value: Any) -> Counter[str]:
    return Counter(re.findall(r"[^\W_]+", json.dumps(value, ensure_ascii=False).casefold()))


def _changed(game: Game, part: Part, old: Data, new: Data, *, in_detail: bool) -> PartChange:
    if not in_detail:
        return PartChange("Changed", part.title(new))
    was, now = part.value(old), part.value(new)
    differences = _differences(was, now, ())
    details = []
    for at, before, after in islice(differences, MOST_DETAILS):
        label = label_of(part.shape, was if after is None else now, at)
        details.append(Detail(label, *(_words(game, (*part.at, *at), side) for side in (before, after))))
    return PartChange("Changed", part.title(new), tuple(details), sum(1 for _ in differences))


def _differences(old: Any, new: Any, at: Address) -> Iterator[tuple[Address, Any, Any]]:
    """The smallest stretches that differ. A step is never taken apart, since it reads as one sentence."""
    if identical(old, new) or at[-1:] == ("source",):
        return
    if isinstance(old, dict) and isinstance(new, dict) and old == new:
        yield at, None, None
    elif isinstance(old, dict) and isinstance(new, dict) and not _is_replaced(old, new, at):
        for key in new | old:
            yield from _differences(old.get(key), new.get(key), (*at, key))
    elif isinstance(old, list) and isinstance(new, list):
        start = _in_common(old, new)
        end = _in_common(old[start:][::-1], new[start:][::-1])
        yield at, old[start : len(old) - end] or None, new[start : len(new) - end] or None
    else:
        yield at, old, new


def _is_replaced(old: Data, new: Data, at: Address) -> bool:
    """Such as one stat to roll for another. That reads best as a whole."""
    return bool(at and old and new) and old.keys().isdisjoint(new)


def _in_common(one: list[Any], other: list[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, pair in pairs if not identical(*pair)), min(len(one), len(other)))


def _words(game: Game, address: Address, value: Any) -> list[str]:
    if value is None:
        return []
    lines = [line for line in value_words(game, address, value) if line] or ["(blank)"]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]

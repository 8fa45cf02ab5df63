"""Fields, choices and advances that new rules have under a new id, and that sheets know by the old."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.pieces import FIELDS, At
from tenplus.authoring.merging.questions import NOTHING, Asker
from tenplus.authoring.shapes import PACK, Shape
from tenplus.authoring.spelling import spelled_out
from tenplus.authoring.uses.renaming import Renaming
from tenplus.authoring.uses.rewriting import Edits, edited
from tenplus.authoring.uses.survey import Survey
from tenplus.authoring.uses.telling import label_key, label_of
from tenplus.rules.loading import game_from_data
from tenplus.rules.problems import PackError

#: The maps whose ids are stored on sheets.
_ON_SHEETS = (*FIELDS, "fields", "choices", "advances")


@dataclass(frozen=True, slots=True)
class _StandIn:
    at: At  # in the new rules
    old_id: str
    old_label: str


def with_old_ids(base: Data, theirs: Data, asker: Asker) -> Data:
    """The new rules, with the base's id for each such thing. One with a new name too is asked about."""
    return _with_ids(theirs, _stand_ins(base, theirs), asker)


def with_old_choices(base: Data, theirs: Data, asker: Asker) -> Data:
    """The same for choices and advances alone, in a version whose fields have been paired already."""
    found = [each for each in _stand_ins(base, theirs) if each.at[-2] in ("choices", "advances")]
    return _with_ids(theirs, found, asker)


def _stand_ins(base: Data, theirs: Data) -> list[_StandIn]:
    return list(_within(PACK, spelled_out(PACK, base), spelled_out(PACK, theirs), ()))


def _with_ids(theirs: Data, found: list[_StandIn], asker: Asker) -> Data:
    if not found:
        return theirs
    try:
        survey, edits = Survey(game_from_data(theirs)), Edits()
    except PackError:
        return theirs
    for each in found:
        renaming = Renaming(survey, each.at)
        if renaming.could_be(each.old_id) and _is_the_same(each, renaming.label, asker):
            renaming.write(each.old_id, renaming.label, edits)
    return edited(theirs, edits) if edits.within else theirs


def _is_the_same(stand_in: _StandIn, label: str, asker: Asker) -> bool:
    if label == stand_in.old_label:
        return True
    text = f"The new version has “{label}” in place of “{stand_in.old_label}”."
    choices = {"rename": "It is a new name, so sheets keep what they have", "new": "It is something new"}
    return asker.ask(f"renamed:{':'.join(stand_in.at)}", text, choices, NOTHING, NOTHING) == "rename"


def _within(shape: Shape, old: Any, new: Any, at: At) -> Iterator[_StandIn]:
    if not (isinstance(old, dict) and isinstance(new, dict)) or old == new:
        return
    shape = shape.of(new)
    were = _old_ids(shape.item, old, new) if shape.item and at[-1] in _ON_SHEETS else {}
    for id, value in new.items():
        if id in were:
            yield _StandIn((*at, id), were[id], label_of(shape.within(id), were[id], old[were[id]]))
        yield from _within(shape.within(id), old.get(were.get(id, id)), value, (*at, id))


def _old_ids(shape: Shape, old: Data, new: Data) -> dict[str, str]:
    """A newcomer stands in for one that has gone if it has its name, or else its place and its rules."""
    gone = {label_of(shape, id, value): id for id, value in old.items() if id not in new}
    arrived = {label_of(shape, id, value): id for id, value in new.items() if id not in old}
    found = {arrived.pop(label): gone.pop(label) for label in gone.keys() & arrived.keys()}
    left = {_place(id, old, new): id for id in gone.values()}
    for id in arrived.values():
        was = left.get(_place(id, new, old))
        if was and _rules(shape, old[was]) == _rules(shape, new[id]):
            found[id] = was
    return found


def _place(id: str, among: Data, other: Data) -> tuple[str, int]:
    """The nearest id before it that both versions have, and how far back that is."""
    ids = list(among)
    for distance, earlier in enumerate(reversed(ids[: ids.index(id)])):
        if earlier in other:
            return earlier, distance
    return "", ids.index(id)


def _rules(shape: Shape, entry: Any) -> Data:
    names = label_key(shape, entry) or ()
    return {key: value for key, value in entry.items() if key not in names} if isinstance(entry, dict) else {}

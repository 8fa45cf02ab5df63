"""A name that one of its neighbours has already. Twins that a game came with are let be."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tenplus.authoring.editing import Address, Data
from tenplus.authoring.forms import wording
from tenplus.authoring.shapes import PACK, Shape
from tenplus.authoring.spelling import spelled_out

#: What people tell apart by name alone, each with the key of its name.
_NAMED = {
    "Move": "name",
    "Playbook": "name",
    "Kind": "name",
    "CatalogueEntry": "name",
    "ReadyMade": "name",
    "Race": "name",
    "TableRule": "name",
    "GmMove": "name",
    "Amount": "label",
    "Stat": "label",
    "FieldRule": "label",
}


def new_twins(old: Data, new: Data) -> Iterator[tuple[Address, str]]:
    """Where each name is that has just come to be in use twice, and what to say of it."""
    return _within(PACK, old, new, ())


def _within(shape: Shape, old: Any, new: Any, at: Address) -> Iterator[tuple[Address, str]]:
    if not isinstance(new, dict) or old is new or old == new:
        return
    old = old if isinstance(old, dict) else {}
    shape = shape.of(new)
    if shape.kind == "map" and shape.item and shape.item.model and shape.item.model.__name__ in _NAMED:
        yield from _among(shape.item, old, new, at)
    for key, value in new.items():
        yield from _within(shape.within(key), old.get(key), value, (*at, key))


def _among(shape: Shape, old: Data, new: Data, at: Address) -> Iterator[tuple[Address, str]]:
    assert shape.model is not None
    model = shape.model.__name__
    before = {id: _known_as(shape, model, entry) for id, entry in old.items()}
    now = {id: _known_as(shape, model, entry) for id, entry in new.items()}
    were, are = Counter(before.values()), Counter(now.values())
    for id, name in now.items():
        if name and name != before.get(id) and are[name] > max(were[name], 1):
            noun, key = wording()[model]["noun"], _NAMED[model]
            called = str(spelled_out(shape, new[id])[key]).strip()
            yield (*at, id, key), f"Another {noun} here is called “{called}”. Give this one its own name."


def _known_as(shape: Shape, model: str, entry: Any) -> str:
    """Two spells may share a name if they are in different groups, but two moves may not."""
    entry = shape.expand(entry) if shape.expand else entry
    if not isinstance(entry, dict):
        return ""
    name = " ".join(str(entry.get(_NAMED[model], "")).casefold().split())
    return name if model == "Move" or not name else f"{name}\n{entry.get('group', '')}"

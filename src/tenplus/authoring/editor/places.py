"""Places within a part's spelled-out value: what they are called, and putting something there."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from tenplus.authoring.editor.parts import title_of
from tenplus.authoring.forms import forms
from tenplus.authoring.shapes import Shape, entries
from tenplus.errors import RequestError
from tenplus.rules.base import titled
from tenplus.rules.decoding import clean_text, plain_if_an_id
from tenplus.rules.problems import Address
from tenplus.rules.wording.grammar import dashed

#: With a part's own address on top, this stays within the depth that a pack may have.
MAX_DEPTH = 35


def label_of(shape: Shape, value: Any, address: Address) -> str:
    """The way to a place in the form's own words, such as "Results › 7–9"."""
    labels = []
    for key in address:
        shape = shape.of(value)
        value = dict(entries(value)).get(key)
        if isinstance(key, int):
            labels.append(f"no. {key + 1}")
        elif shape.model:
            words = forms()["models"][shape.model.__name__]["keys"]
            labels.append(words[key]["label"] if key in words else titled(key))
        else:
            labels.append(title_of(key, value) if key[:1].isalpha() else dashed(key))
        shape = shape.within(key)
    return " › ".join(labels)


def with_value(whole: Any, address: Sequence[str | int], value: Any) -> Any:
    """A copy with a value at an address. None removes a key, and a position at a list's end adds to it."""
    if not address:
        return value
    key, *rest = address
    if isinstance(key, str) and isinstance(whole, dict | None):
        whole = whole or {}
        if value is None and not rest:
            return {other: item for other, item in whole.items() if other != key}
        return whole | {key: with_value(whole.get(key), rest, value)}
    if isinstance(key, int) and isinstance(whole, list | None) and 0 <= key <= len(whole or []):
        items = list(whole or [])
        items[key : key + 1] = [with_value(dict(enumerate(items)).get(key), rest, value)]
        return items
    raise RequestError("The game has no such place any more. Open it again.", 422)


def reordered(shape: Shape, one: Any, other: Any, at: Address) -> Iterator[Address]:
    """Each of the author's own maps that has the same keys in both values, but in another order."""
    if isinstance(one, dict) and isinstance(other, dict):
        shape = shape.of(one)
        if shape.kind == "map" and one.keys() == other.keys() and list(one) != list(other):
            yield at
        for key in one.keys() & other.keys():
            yield from reordered(shape.within(key), one[key], other[key], (*at, key))


def storable(value: Any, depth: int = 0) -> Any:
    """What a browser sent, as it would read once it was written in a pack."""
    if depth > MAX_DEPTH:
        raise ValueError(f"This is nested deeper than the limit of {MAX_DEPTH}.")
    if isinstance(value, str) and re.search("[\0\ud800-\udfff]", value):
        raise ValueError("This text holds something that is no character.")
    if isinstance(value, dict):
        return {plain_if_an_id(storable(key)): storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item, depth + 1) for item in value]
    return clean_text(value) if isinstance(value, str) else value

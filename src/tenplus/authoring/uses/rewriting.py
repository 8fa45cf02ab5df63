"""Changes to a pack's data, given by spelled-out addresses and made in the pack's own shorthands."""

from ast import literal_eval
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tenplus.authoring.shapes import PACK, Shape, entries
from tenplus.authoring.uses.mentions import Mention, Span
from tenplus.errors import RequestError
from tenplus.rules.base import as_expression
from tenplus.rules.problems import Address

#: New words for stretches of a text. None is for the whole of it.
Splices = dict[Span | None, str]


@dataclass
class Edits:
    """What changes in one value, and within it."""

    within: dict[Any, "Edits"] = field(default_factory=lambda: defaultdict(Edits))
    key: Splices = field(default_factory=dict)
    text: Splices = field(default_factory=dict)
    is_dropped: bool = False

    def at(self, address: Address) -> "Edits":
        edits = self
        for key in address:
            edits = edits.within[key]
        return edits

    def rewrite(self, mention: Mention, words: str) -> None:
        edits = self.at(mention.at)
        (edits.key if mention.is_key else edits.text)[mention.span] = words


def edited(data: dict[str, Any], edits: Edits) -> dict[str, Any]:
    """`data` is left as it is, and shares what does not change with the result."""
    result: dict[str, Any] = _edited(PACK, data, edits)
    return result


def shape_and_value(spelled: Any, address: Address) -> tuple[Shape, Any]:
    """The shape and value at an address in a spelled-out pack."""
    shape, value = PACK, spelled
    for key in address:
        is_listed = isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value)
        if not (is_listed or (isinstance(value, dict) and key in value)):
            raise RequestError("That is no longer in the game.", 404)
        shape, value = shape.of(value).within(key), value[key]
    return shape, value


def _edited(shape: Shape, written: Any, edits: Edits) -> Any:
    if shape.kind == "expression" and isinstance(written, list):
        return _as_a_list(_spliced(as_expression(written), edits.text))
    if not edits.within:
        return _spliced(written, edits.text)
    value = shape.expand(written) if shape.expand else written
    inner, kept = shape.of(value), []
    # A label that is given for the first time is added at the end.
    added = [(key, "") for key in edits.within if isinstance(value, dict) and key not in value]
    for key, item in [*entries(value), *added]:
        if key not in edits.within:
            kept.append((key, item))
        elif not (own := edits.within[key]).is_dropped:
            kept.append((_spliced(key, own.key), _edited(inner.within(key), item, own)))
    full = dict(kept) if isinstance(value, dict) else [item for _, item in kept]
    if len(full) < len(kept):
        raise RequestError("That name is already used beside this one. Choose another.")
    return full if value == written else _as_short_as(written, shape, full)


def _spliced(text: Any, splices: Splices) -> Any:
    if None in splices or not splices:
        return splices.get(None, text)
    pieces, done = [], 0
    for start, end in sorted(filter(None, splices)):
        pieces += [text[done:start], splices[start, end]]
        done = end
    return "".join([*pieces, text[done:]])


def _as_a_list(source: str) -> Any:
    with suppress(ValueError, SyntaxError):
        if as_expression(items := literal_eval(source)) == source:
            return items
    return source


def _as_short_as(written: Any, shape: Shape, full: Any) -> Any:
    """The new value in the shorthand of the old, if that can still say it."""
    assert shape.expand
    inner = [item for _, item in entries(full)]
    for short in (written, list(full), *list(full)[:1], *inner[:1]):
        with suppress(ValueError):
            if type(short) is type(written) and shape.expand(short) == full:
                return short
    return full

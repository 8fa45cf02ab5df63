"""One version of a pack with another's ids, so that the two can be compared."""

import re
from dataclasses import dataclass, field
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.merging.pieces import FIELDS, At, Pieces, book_of
from tenplus.authoring.shapes import PACK, Shape, shape_at
from tenplus.authoring.spelling import as_written, spelled_out
from tenplus.importing.writing.pack_writer import digest
from tenplus.rules.expressions import PLACEHOLDER

_TOKEN = re.compile(r"""(['"])(.*?)\1|[^\W\d]\w*""")
#: The key of the pack that holds each kind of id that a step may name.
_HELD_IN = {"procedure": "procedures", "amount": "amounts", "race": "races", "random table": "random_tables"}
#: These keys name a kind or an entry of the catalogue, though their shapes do not say so.
_NAME_THINGS = ("new", "of")


@dataclass
class NewIds:
    moves: dict[str, str] = field(default_factory=dict)
    books: dict[str, str] = field(default_factory=dict)
    entries: dict[At, str] = field(default_factory=dict)

    def given_to(self, pack: Data) -> Data:
        """The pack with these ids, wherever they are declared or used."""
        changed = NewIds(
            {old: new for old, new in self.moves.items() if old != new},
            {old: new for old, new in self.books.items() if old != new},
            {at: new for at, new in self.entries.items() if at[-1] != new},
        )
        if changed == NewIds():
            return pack
        renamed: Data = _Renamer(changed, Pieces.of(pack)).value((), PACK, pack)
        return renamed


class _Renamer:
    def __init__(self, new: NewIds, pieces: Pieces) -> None:
        self.new, self.pieces = new, pieces
        self.fields = {at[-1] for at in pieces.parts if is_field(at)}
        self.names = {at[-1]: id for at, id in new.entries.items() if is_field(at) or at[0] == "kinds"}
        listed = {at[-1]: id for at, id in new.entries.items() if at[0] == "catalogue"}
        self.ids = listed | new.books | new.moves

    def value(self, at: At, shape: Shape, written: Any) -> Any:
        """What is unchanged keeps its spelling."""
        full = shape.expand(written) if shape.expand and written is not None else written
        renamed = self._spelled(at, shape, full)
        if renamed == full:
            return written
        if full != written:
            return as_written(shape, spelled_out(shape, renamed), written)
        return _marked_anew(renamed, written) if at and self.pieces.homes.get(at[-1]) == at[:-1] else renamed

    def _spelled(self, at: At, shape: Shape, value: Any) -> Any:
        if shape.kind == "expression" and isinstance(value, list):
            return [self._word(item) if isinstance(item, str) else item for item in value]
        shape = shape.of(value)
        if isinstance(value, dict):
            return {
                self._key(at, shape, key): self.value((*at, key), shape.within(key), item)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.value((*at, ""), shape.within(0), item) for item in value]
        if not isinstance(value, str):
            return value
        return self._word(value) if at[-1] in _NAME_THINGS else self._text(shape, value)

    def _key(self, at: At, shape: Shape, key: str) -> str:
        if self.pieces.homes.get(key) == at:
            return self.new.moves.get(key, key)
        if at == ("playbooks",):
            return self.new.books.get(key, key)
        if (*at, key) in self.new.entries:
            return self.new.entries[*at, key]
        if shape.key:
            return self._text(shape.key, key)
        # A key that its model lacks names a field, as the gifts of a choice do.
        is_free = shape.within(key).kind == "value" and key not in getattr(shape.model, "model_fields", ())
        return self.names.get(key, key) if is_free else key

    def _text(self, shape: Shape, text: str) -> str:
        if shape.holds in ("expression", "place"):
            return self._expression(text)
        if shape.holds == "template":
            return PLACEHOLDER.sub(lambda blank: self._expression(blank[0]), text)
        if shape.holds in _HELD_IN:
            return self.new.entries.get((_HELD_IN[shape.holds], text), text)
        if shape.holds == "move":
            return self.new.moves.get(text, text)
        if shape.holds == "stat" or shape.spelling == "name":
            return self.names.get(text, text)
        return self._word(text) if shape.kind == "value" else text

    def _expression(self, source: str) -> str:
        def renamed(token: re.Match[str]) -> str:
            if quote := token[1]:
                return f"{quote}{self._word(token[2])}{quote}"
            if token[0] in self.fields:
                return self.names.get(token[0], token[0])
            word = self._word(token[0])
            return word if word.isidentifier() else f"'{word}'"

        return _TOKEN.sub(renamed, source)

    def _word(self, word: str) -> str:
        return self.ids.get(word) or self.names.get(word, word)


def is_field(at: At) -> bool:
    return (at[0] in FIELDS or (bool(book_of(at)) and at[2] == "sheet")) and shape_at(at[:-1]).kind == "map"


def _marked_anew(move: Data, was: Data) -> Data:
    """A move that was as its importer wrote it is still marked so."""
    fingerprint, _, mark = str(was.get("source", "")).partition("-")
    return move | {"source": f"{fingerprint}-{digest(move)}"} if mark == digest(was) else move

"""When a band's range changes, as from 7-9 to 7-10, whatever names that band follows."""

from collections.abc import Iterator, Mapping
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.shapes import PACK, Shape, entries
from tenplus.authoring.uses.rewriting import Edits, edited
from tenplus.rules.bands import parse_span
from tenplus.rules.decoding import plain_dashes
from tenplus.rules.expressions import PLACEHOLDER, ExpressionError, Node, parse, word_spans
from tenplus.rules.moves import Change, Move
from tenplus.rules.pack import Pack
from tenplus.rules.problems import Address

#: New ids of bands, by their old ones.
Renames = dict[str, str]


def follow_bands(old_data: Data, new_data: Data) -> Data:
    """`new_data` need not be valid yet. It is given back itself if no range has changed."""
    old, new = _bands_by_move(old_data), _bands_by_move(new_data)
    renames = {id: _paired(old.get(id, old[""]), bands) for id, bands in new.items()}
    if not any(renames.values()):
        return new_data
    following = _Following(renames)
    following.walk(PACK, new_data, (), renames[""])
    for name, of_lookup in following.lookups.items():
        following.keys(_map(new_data.get("lookups"), name), ("lookups", name), of_lookup)
    return edited(new_data, following.edits)


def _bands_by_move(data: Data) -> dict[str, Data]:
    """The bands that each move is rolled on, with the game's own under ""."""
    usual = Pack.model_fields["bands"].get_default(call_default_factory=True)
    found = {"": _map(data, "bands") or usual}
    moves = dict(_moves(data))
    for id, move in moves.items():
        like = moves.get(str(_map_or_empty(move).get("like")))
        found[id] = _map(move, "bands") or _map(like, "bands") or found[""]
    return found


def _moves(data: Data) -> Iterator[tuple[str, Any]]:
    things = [entry for kind in _map(data, "catalogue").values() for _, entry in entries(kind)]
    yield from _map(data, "traits").items()
    for holder in (data, *_map(data, "playbooks").values(), *things):
        yield from _map(holder, "moves").items()


def _map(holder: Any, key: str) -> Data:
    return _map_or_empty(_map_or_empty(holder).get(key))


def _map_or_empty(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def _paired(old: Data, new: Data) -> Renames:
    """A band that is gone is the new one of the same name, or else the one that took over its totals."""
    gone = [id for id in old if id not in new]
    come = [id for id in new if id not in old and parse_span(id)] if gone else []
    renames = {}
    for is_same in (lambda was, id: old[was] == new[id], _overlap):
        for was in gone:
            if was not in renames and (id := next((id for id in come if is_same(was, id)), None)):
                renames[was] = id
                come.remove(id)
    return renames


def _overlap(one: str, other: str) -> bool:
    first, second = parse_span(one), parse_span(other)
    return bool(first and second and first.low <= second.high and second.low <= first.high)


class _Following:
    def __init__(self, renames: Mapping[str, Renames]) -> None:
        self.by_move = renames
        self.edits = Edits()
        #: Those that are read by band, as in `payment[band]`.
        self.lookups: dict[str, Renames] = {}

    def walk(self, shape: Shape, value: Any, at: Address, renames: Renames) -> None:
        try:
            value = shape.expand(value) if shape.expand else value
        except ValueError:
            return  # the checker reports it
        shape = shape.of(value)
        renames = self._within(shape, value, at) if shape.model in (Move, Change) else renames
        if isinstance(value, str) and renames:
            self._text(shape, value, at, renames)
        if at[-1:] in (("results",), ("treat",)) and shape.kind == "map":
            self.keys(value, at, renames)
        for key, item in entries(value):
            self.walk(shape.within(key), item, (*at, key), renames)

    def _within(self, shape: Shape, record: Data, at: Address) -> Renames:
        """A change speaks of the bands of the move that it changes."""
        moves = [at[-1]] if shape.model is Move else [id for _, id in entries(record.get("moves"))]
        return self.by_move.get(str(moves[0]) if moves else "", self.by_move[""])

    def keys(self, value: Data, at: Address, renames: Renames) -> None:
        for key in value.keys() & renames.keys():
            if renames[key] not in value:
                self.edits.at((*at, key)).key[None] = renames[key]

    def _text(self, shape: Shape, text: str, at: Address, renames: Renames) -> None:
        if text in renames and (shape.holds == "band" or (at[-1] == "miss" and shape.kind == "text")):
            self.edits.at(at).text[None] = renames[text]
        elif shape.holds == "expression":
            self._expression(text, 0, at, renames)
        elif shape.holds == "template":
            for braces in PLACEHOLDER.finditer(text):
                self._expression(braces[1] or "", braces.start(1), at, renames)

    def _expression(self, source: str, offset: int, at: Address, renames: Renames) -> None:
        try:
            nodes = list(parse(source).walk())
        except ExpressionError:
            return
        if Node("name", "band") not in nodes:
            return
        for start, end in word_spans(source):
            if (id := plain_dashes(source[start + 1 : end - 1])) in renames:
                self.edits.at(at).text[offset + start + 1, offset + end - 1] = renames[id]
        for node in nodes:
            if node.kind == "index" and node.parts[1] == Node("name", "band"):
                self.lookups[str(node.parts[0].value)] = renames

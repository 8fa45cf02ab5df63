"""Which parts of a campaign's rules differ between two revisions, and in what way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from tenplus.analysis.lineage import Keys
from tenplus.analysis.naming import move_title
from tenplus.analysis.reports import MoveReport
from tenplus.rules import contents
from tenplus.rules.base import titled
from tenplus.rules.game import Game
from tenplus.rules.problems import Address

What = Literal["move", "field", "playbook", "rules"]
#: A move is `reworded` if it plays as it did, and `affected` if it plays differently by a change elsewhere.
How = Literal["added", "removed", "changed", "affected", "reworded", "renamed"]

#: Keys of a pack whose entries are compared one by one, with the kind of sheet that has them as fields.
_FIELDS = {"stats": "pc", "sheet": "pc", "npc": "npc", "table": "table", "settings": "table"}
_COMPARED_APART = (*_FIELDS, "moves", "traits", "playbooks")
_NOT_RULES = ("format", "id", "extends", "include", "source")
_TITLES = {
    "name": "The game’s name",
    "gm": "The GM’s title",
    "house": "House rulings",
    "miss": "The band that is a miss",
    "cap": "Limits on the modifier",
    "sections": "The sheet’s sections",
    "creation": "Making a character",
    "kinds": "Kinds of things",
    "screen": "The GM’s screen",
    "changes": "Standing changes",
    "requires": "What every roll requires",
}
#: The keys, anywhere in a move, that are only for people to read.
_PROSE = {"name", "group", "trigger", "text", "house", "source", "say", "label", "reason", "confirm", "offer"}


@dataclass(frozen=True)
class Alteration:
    """One part of the rules that differs. `was` is its earlier name, if that differs too.

    `read` and `reads` are the lines of its rule that differ, in words. One under another starts with spaces.
    `before` and `after` are a move's figures for as long as it played the same on each side, if it was made.
    """

    what: What
    name: str
    how: How
    was: str = ""
    read: tuple[str, ...] = ()
    reads: tuple[str, ...] = ()
    before: MoveReport | None = None
    after: MoveReport | None = None


class Version(NamedTuple):
    game: Game
    keys: Keys


class Part(NamedTuple):
    """A part as one revision has it. `written` is its plain data, without its name."""

    id: str
    name: str
    address: Address
    written: Any


class Altered(NamedTuple):
    key: str
    alteration: Alteration
    old: Part | None
    new: Part | None

    @property
    def has_new_words(self) -> bool:
        return self.new is not None and (self.old is None or self.old.written != self.new.written)


def altered(old: Version, new: Version) -> Iterator[Altered]:
    """Moves first. A move's key is the lineage's."""
    yield from _altered_moves(old, new)
    yield from _altered("field", _fields(old), _fields(new))
    yield from _altered("playbook", _playbooks(old.game), _playbooks(new.game))
    yield from _altered("rules", _the_rest(old.game), _the_rest(new.game))


def _altered(what: What, olds: Mapping[str, Part], news: Mapping[str, Part]) -> Iterator[Altered]:
    for key, old, new in _pairs(olds, news):
        if old and new and old.written == new.written:
            if old.name != new.name:
                yield _as(what, "renamed", key, old, new)
        else:
            yield _as(what, "changed" if old and new else "added" if new else "removed", key, old, new)


def _altered_moves(before: Version, after: Version) -> Iterator[Altered]:
    for key, old, new in _pairs(_moves(before), _moves(after)):
        if not (old and new):
            yield _as("move", "added" if new else "removed", key, old, new)
        elif how := _how_altered(before.game, old, after.game, new):
            yield _as("move", how, key, old, new)


def _how_altered(before: Game, old: Part, after: Game, new: Part) -> How | None:
    first, second = before.moves[old.id], after.moves[new.id]
    rolls_alike = _alike(_rolling(before, old.id), _rolling(after, new.id))
    is_rewritten = old.written != new.written and first != second
    if is_rewritten and not _alike(first, second):
        return "changed"
    if not rolls_alike or (second.like and not _alike(first, second)):
        return "affected"
    if is_rewritten:
        return "reworded"
    return "renamed" if first.name != second.name else None


def _rolling(game: Game, id: str) -> object:
    """What the whole game's rules may add to a move's odds."""
    if game.moves[id].roll is None:
        return None
    bands = [(band.id, band.grade) for band in game.bands(id)]
    changes = [change for _, owner, change in game.changes_to(id) if owner is None]
    return [game.dice(id), bands, game.pack.cap, changes]


def _alike(first: object, second: object) -> bool:
    return first == second or _without_prose(first) == _without_prose(second)


def _without_prose(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return {key: _without_prose(item) for key, item in value if key not in _PROSE}
    if isinstance(value, dict):
        return {key: _without_prose(item) for key, item in value.items()}
    return [_without_prose(item) for item in value] if isinstance(value, list) else value


def _pairs(
    olds: Mapping[str, Part], news: Mapping[str, Part]
) -> Iterator[tuple[str, Part | None, Part | None]]:
    return ((key, olds.get(key), news.get(key)) for key in {**news, **olds})


def _as(what: What, how: How, key: str, old: Part | None, new: Part | None) -> Altered:
    names = [part.name for part in (old, new) if part]
    was = names[0] if names[0] != names[-1] else ""
    return Altered(key, Alteration(what, names[-1], how, was), old, new)


def _part(game: Game, address: Address, name: str, *left_out: str) -> Part:
    written: Any = game.data
    for key in address:
        written = written[key]
    if isinstance(written, dict):
        written = {key: value for key, value in written.items() if key not in left_out}
    return Part(str(address[-1]), name, address, written)


def _moves(version: Version) -> dict[str, Part]:
    game = version.game
    return {
        version.keys.moves[id]: _part(game, address, move_title(game, id), "name", "source")
        for address, id, _ in contents.written_moves(game.pack)
    }


def _fields(version: Version) -> dict[str, Part]:
    game, parts = version.game, {}
    for group, kind in _FIELDS.items():
        for name in getattr(game.pack, group):
            part = _part(game, (group, name), game.fields[kind][name].label, "label")
            # A field may be written as its label alone.
            written = part.written if isinstance(part.written, dict) else {}
            parts[f"{kind}/{version.keys.fields[kind][name]}"] = part._replace(written=written)
    return parts


def _playbooks(game: Game) -> dict[str, Part]:
    books = game.pack.playbooks.items()
    return {id: _part(game, ("playbooks", id), book.name, "name", "moves", "source") for id, book in books}


def _the_rest(game: Game) -> dict[str, Part]:
    """Every other key of the pack. One that is not written has its default, if that is plain data."""
    parts = {}
    for key, value in game.pack:
        if key not in _COMPARED_APART and key not in _NOT_RULES:
            written = game.data.get(key, None if isinstance(value, BaseModel) else value)
            parts[key] = Part(key, _TITLES.get(key) or titled(key), (key,), written or None)
    return parts

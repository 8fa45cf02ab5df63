"""Telling which move, field or option of one version of a game is which in another."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from tenplus.analysis.players_half import part_of
from tenplus.analysis.tally import MOVE_COUNTS, Tally
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.moves import Move

T = TypeVar("T")

#: From a part's id and the part, something that it is likely to keep from one version to the next.
Clue = Callable[[str, T], Hashable]


@dataclass(frozen=True)
class Keys:
    """For one version, each part's key by its id. A part has the same key in every version."""

    moves: Mapping[str, str]
    fields: Mapping[str, Mapping[str, str]]  # by kind of sheet
    options: Mapping[str, str]
    triggers: Mapping[str, str]

    def applied_to(self, tally: Tally) -> Tally:
        """A tally made under this version, with keys in place of its ids, to be added to those of others."""
        keyed = Tally()
        for counted, count in tally.items():
            keyed[self._keyed(counted)] += count
        return keyed

    def _keyed(self, counted: tuple[str, ...]) -> tuple[str, ...]:
        match counted:
            case ("effect", move, whom, "field", kind, field):
                return "effect", self.moves.get(move, move), whom, "field", kind, self.fields[kind][field]
            case (what, move, *rest) if what in MOVE_COUNTS:
                return what, self.moves.get(move, move), *rest
            case ("up" | "down" | "having" | "level" as what, field, *rest):
                return what, self.fields["pc"].get(field, field), *rest
            case ("offered" | "shown" | "picked" as what, address):
                return what, self.options.get(address, address)
            case ("trigger", id):
                return "trigger", self.triggers.get(id, id)
        return counted


class Lineage:
    """Follows a game's parts through its versions. The first version that it is shown has its ids as keys."""

    def __init__(self) -> None:
        self._moves = _Line[Move](_id, _move_name, _move_rule, known_again_by=_move_name)
        self._fields: dict[str, _Line[FieldRule]] = defaultdict(
            lambda: _Line[FieldRule](_id, _field_label, known_again_by=_id)
        )
        self._options = _Line[_Option](_whole, _option_words, _option_place, known_again_by=_option_words)
        self._triggers = _Line[tuple[str, str]](_whole, known_again_by=_whole)

    def follow(self, game: Game) -> Keys:
        """Versions must come in order, forwards or backwards."""
        moves = self._moves.follow(game.moves)
        options = {}
        for address, option in game.options.items():
            owner = part_of(address)
            place = address.removeprefix(owner)
            if owner.startswith("move/"):
                owner = f"move/{moves[owner.removeprefix('move/')]}"
            options[address] = _Option(owner, place, option.text)
        triggers = {}
        for id, (bringer, _) in game.triggers.items():
            owner = bringer or ""
            triggers[id] = (moves.get(owner, owner), id.removeprefix(owner))
        return Keys(
            moves=moves,
            fields={kind: self._fields[kind].follow(rules) for kind, rules in game.fields.items()},
            options=self._options.follow(options),
            triggers=self._triggers.follow(triggers),
        )


@dataclass(frozen=True)
class _Option:
    owner: str
    place: str  # within its owner
    text: str


class _Line(Generic[T]):
    """Parts of one sort. Each clue in turn pairs what is left of one version with what is left of the last.

    `known_again_by` finds a part that was missing for some versions and has come back.
    """

    def __init__(self, *clues: Clue[T], known_again_by: Clue[T]) -> None:
        self._clues, self._known_again_by = clues, known_again_by
        self._last: dict[str, tuple[str, T]] = {}  # each id and part, by key
        self._seen: dict[Hashable, str] = {}
        self._used: set[str] = set()

    def follow(self, parts: Mapping[str, T]) -> dict[str, str]:
        keys = self._paired(parts)
        taken = set(keys.values())
        for id, part in parts.items():
            mark = self._known_again_by(id, part)
            if id not in keys:
                known = self._seen.get(mark)
                keys[id] = self._new_key(id) if known is None or known in taken else known
                taken.add(keys[id])
            self._seen[mark] = keys[id]
        self._last = {keys[id]: (id, part) for id, part in parts.items()}
        return keys

    def _paired(self, parts: Mapping[str, T]) -> dict[str, str]:
        keys: dict[str, str] = {}
        ours, theirs = {id: (id, part) for id, part in parts.items()}, dict(self._last)
        for clue in self._clues:
            if not ours or not theirs:
                break
            their_keys = _by_clue(clue, theirs)
            for mark, ids in _by_clue(clue, ours).items():
                # A clue that fits several parts tells nothing.
                if len(ids) == len(their_keys[mark]) == 1:
                    (id,), (key,) = ids, their_keys[mark]
                    keys[id] = key
                    del ours[id], theirs[key]
        return keys

    def _new_key(self, id: str) -> str:
        """Its id, unless that once meant another part."""
        numbered = (f"{id}~{n}" for n in itertools.count(2))
        key = next(key for key in itertools.chain([id], numbered) if key not in self._used)
        self._used.add(key)
        return key


def _by_clue(clue: Clue[T], parts: Mapping[str, tuple[str, T]]) -> dict[Hashable, list[str]]:
    found = defaultdict(list)
    for name, (id, part) in parts.items():
        found[clue(id, part)].append(name)
    return found


def _id(id: str, part: object) -> str:
    return id


def _whole(id: str, part: Hashable) -> Hashable:
    return part


def _move_name(id: str, move: Move) -> str:
    return move.name.casefold()


def _move_rule(id: str, move: Move) -> str:
    return repr([value for key, value in move if key != "name"])


def _field_label(id: str, rule: FieldRule) -> tuple[str, str]:
    return rule.label.casefold(), rule.type


def _option_words(id: str, option: _Option) -> tuple[str, str]:
    return option.owner, option.text


def _option_place(id: str, option: _Option) -> tuple[str, str]:
    return option.owner, option.place

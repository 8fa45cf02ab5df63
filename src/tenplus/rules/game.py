"""A checked pack, indexed for play."""

import copy
import hashlib
import json
import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from tenplus.rules import fields, vocabulary
from tenplus.rules.bands import Band, Span, parse_span
from tenplus.rules.base import titled
from tenplus.rules.dependencies import Dependencies
from tenplus.rules.dice import Formula, parse_dice
from tenplus.rules.fields import FieldRule
from tenplus.rules.moves import Change, Move, RollRule
from tenplus.rules.pack import Pack
from tenplus.rules.problems import Address
from tenplus.rules.steps import Ask, Dice, Do, Option, Say, Step
from tenplus.rules.walking import choices_in, locals_of, names_read

#: The move that a bare stat roll makes, so that it takes the same path as any other roll.
BARE = ""


class Game:
    """Each block of steps has an address, like "move/ID/7-9", by which a paused move finds its place."""

    def __init__(self, pack: Pack, data: dict[str, Any]) -> None:
        self.pack = pack
        self.id = pack.id
        self.name = pack.name
        #: The pack with whatever it extends merged in: all that is needed to make this game again.
        self.data = data
        self.revision = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
        self._earlier: dict[str, Game] = {}
        self._names_read: dict[tuple[str, str], frozenset[str]] = {}

        written = {id: move for _, id, move in written_moves(pack)}
        #: Every move, with playbook moves and Traits. `pack.moves` has the basic ones alone.
        self.moves = {id: _inheriting(move, written) for id, move in written.items()}
        self.playbook_of = {move: id for id, playbook in pack.playbooks.items() for move in playbook.moves}
        self.learned = {id for id, move in written.items() if move.learned or id not in pack.moves}
        self.joining_after = [id for id, move in written.items() if move.joins and move.joins.when == "after"]
        self._playable = {
            **self.moves,
            BARE: Move(name="Roll", roll=RollRule(stat=dict.fromkeys(pack.stats, ""))),
        }
        self._bands = {id: _bands(pack, move) for id, move in self._playable.items()}
        self.fields = _fields(pack)
        taken = locals_of(pack).union(*self.fields.values(), vocabulary.LOCALS, vocabulary.DERIVED)
        #: Choices that an expression may name without quotes, since nothing else has their name.
        self.words = choices_in(pack) - taken

        #: Each change by address, with the move or Trait that brings it, if any.
        self.changes: dict[str, tuple[str | None, Change]] = {
            f"change/{n}": (None, change) for n, change in enumerate(pack.changes)
        }
        for id, move in self.moves.items():
            self.changes |= {f"move/{id}/change/{n}": (id, change) for n, change in enumerate(move.changes)}
        self._changes_to: dict[str, list[tuple[str, str | None, Change]]] = {}
        self.blocks: dict[str, list[Step]] = {}
        self.options: dict[str, Option] = {}
        self._index()

    def __repr__(self) -> str:
        return f"<Game {self.id} {self.revision}>"

    def move(self, id: str) -> Move:
        return self._playable[id]

    def bands(self, move: str = BARE) -> tuple[Band, ...]:
        """A move's bands, highest first."""
        return self._bands[move]

    def dice(self, move: str = BARE) -> Formula:
        roll = self._playable[move].roll
        return parse_dice((roll and roll.dice) or self.pack.dice)

    def is_among(self, move: str, named: Iterable[str]) -> bool:
        """Whether a rule for the moves named (or with none named, for all) covers this one."""
        names = tuple(named)
        return not names or move in names or self._playable[move].like in names

    def changes_to(self, move: str) -> list[tuple[str, str | None, Change]]:
        """The changes that cover a move, each with its address and whatever brings it."""
        if move not in self._changes_to:
            self._changes_to[move] = [
                (address, owner, change)
                for address, (owner, change) in self.changes.items()
                if self.is_among(move, change.moves)
            ]
        return self._changes_to[move]

    def names_read(self, block: str) -> frozenset[str]:
        """Every name read by the move or procedure that a block belongs to, or by a change to any move."""
        kind, id, *_ = [*block.split("/"), ""]
        if (kind, id) not in self._names_read:
            owners: dict[str, Mapping[str, Any]] = {
                "move": self.moves,
                "procedure": self.pack.procedures,
                "trigger": self.pack.triggers,
            }
            changes = [change for _, change in self.changes.values()]
            self._names_read[kind, id] = names_read([owners.get(kind, {}).get(id), *changes])
        return self._names_read[kind, id]

    def with_earlier(self, games: Iterable["Game"]) -> "Game":
        """This game, able to go on with moves that were begun under these revisions, and no others."""
        game = copy.copy(self)
        # Each without the revisions that it could reach, or every one ever played would stay in memory.
        game._earlier = {other.revision: other._alone() for other in games}
        return game

    @property
    def earlier(self) -> Mapping[str, "Game"]:
        return self._earlier

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.fields, self.moves, self.pack.requires)

    def _alone(self) -> "Game":
        return self.with_earlier(()) if self._earlier else self

    def at(self, revision: str) -> "Game | None":
        return self if revision == self.revision else self._earlier.get(revision)

    def _index(self) -> None:
        for id, move in self._playable.items():
            self._add(f"move/{id}/do", _opening(move))
            self._add(f"move/{id}/spend", move.spend)
            self._add_outcomes(f"move/{id}", move)
        for address, (_, change) in self.changes.items():
            self._add_outcomes(address, change)
        for id, procedure in self.pack.procedures.items():
            self._add(f"procedure/{id}", procedure.do)
        for id, trigger in self.pack.triggers.items():
            self._add(f"trigger/{id}", trigger.do)
        self._add("creation", self.pack.creation.do)

    def _add_outcomes(self, address: str, owner: Move | Change) -> None:
        self._add(f"{address}/after", owner.after)
        self._add_options(address, owner.options)
        for key, steps in owner.results.items():
            self._add(f"{address}/{key}", steps)

    def _add_options(self, address: str, options: Mapping[str, Option]) -> None:
        for id, option in options.items():
            self.options[f"{address}/option/{id}"] = option
            self._add(f"{address}/option/{id}", option.do)

    def _add(self, address: str, steps: list[Step]) -> None:
        self.blocks[address] = steps
        for n, step in enumerate(steps):
            if step.each is not None:
                self._add(f"{address}/{n}/for", [step.model_copy(update={"each": None})])
            elif isinstance(step, Do):
                self._add(f"{address}/{n}/do", step.do)
                self._add(f"{address}/{n}/else", step.otherwise)
            elif isinstance(step, Ask):
                self._add_options(f"{address}/{n}", step.options)


def written_moves(pack: Pack) -> Iterator[tuple[Address, str, Move]]:
    """Every move of a pack, with where it is written."""
    for id, move in pack.moves.items():
        yield ("moves", id), id, move
    for book, playbook in pack.playbooks.items():
        for id, move in playbook.moves.items():
            yield ("playbooks", book, "moves", id), id, move
    for id, move in pack.traits.items():
        yield ("traits", id), id, move


def _opening(move: Move) -> list[Step]:
    """A move's steps as far as its dice. One with no results to tell says its text on the card instead."""
    tells = move.text and not (move.results or move.joins)
    text = [Say.model_validate({"say": move.text.replace("{", "{{")[:8000]})] if tells else []
    return [*text, *move.do, *([Dice.model_construct()] if move.roll else [])]


def _inheriting(move: Move, moves: Mapping[str, Move]) -> Move:
    if move.like is None or move.like not in moves:
        return move
    shared = {
        "roll",
        "bands",
        "miss",
        "results",
        "after",
        "options",
        "hold_name",
        "spend",
    } - move.model_fields_set
    return move.model_copy(update={name: getattr(moves[move.like], name) for name in shared})


def _bands(pack: Pack, move: Move) -> tuple[Band, ...]:
    names, miss = (move.bands, move.miss) if move.bands else (pack.bands, pack.miss)
    # A band that cannot be read is the checker's to report.
    spans = {id: parse_span(id) or Span(math.inf, math.inf) for id in names}
    ids = sorted(names, key=lambda id: -spans[id].low)
    if not ids:
        return ()
    miss = miss or ids[-1]
    hits = [id for id in ids if id != miss]
    weak = (hits[0] if miss == ids[0] else hits[-1]) if len(hits) > 1 else None
    return tuple(
        Band(id, names[id], spans[id], "miss" if id == miss else "weak" if id == weak else "strong")
        for id in ids
    )


def _fields(pack: Pack) -> dict[str, dict[str, FieldRule]]:
    """The fields of each kind of sheet."""
    stats = {
        name: FieldRule(
            label=stat.label,
            about=stat.about,
            min=pack.stat_range.min if stat.min is None else stat.min,
            max=pack.stat_range.max if stat.max is None else stat.max,
        )
        for name, stat in pack.stats.items()
    }
    usual = {name: rule for name, rule in fields.USUAL_FIELDS.items() if name not in pack.sheet | stats}
    pc = stats | pack.sheet | fields.CHARACTER_FIELDS | usual
    scores = {race.score: FieldRule(label=race.score_label, min=0) for race in pack.races.values()}
    kinds = {
        "pc": pc,
        "npc": {name: rule.model_copy(update={"npc": True}) for name, rule in pack.npc.items()}
        | {name: rule for name, rule in pc.items() if name not in pack.npc},
        "table": pack.table | pack.settings | fields.TABLE_FIELDS,
        "clock": fields.CLOCK_FIELDS,
        "side": scores | fields.SIDE_FIELDS,
    }
    return {
        kind: {
            name: rule if rule.label else rule.model_copy(update={"label": titled(name)})
            for name, rule in rules.items()
        }
        for kind, rules in kinds.items()
    }

"""A checked pack, indexed for play."""

import copy
import hashlib
import json
import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from tenplus.rules import contents, sheets, vocabulary
from tenplus.rules.bands import Band, Span, parse_span
from tenplus.rules.base import titled
from tenplus.rules.blocks import Blocks
from tenplus.rules.dependencies import Dependencies, Reads
from tenplus.rules.dice import Formula, parse_dice
from tenplus.rules.fields import NAMED_KINDS
from tenplus.rules.lookups import Lookup
from tenplus.rules.moves import Change, Move, Need, RollRule, Trigger
from tenplus.rules.pack import Pack
from tenplus.rules.problems import Address
from tenplus.rules.random_tables.of_packs import PackTables
from tenplus.rules.things import CatalogueEntry
from tenplus.rules.walking import choices_in, locals_of, names_read

#: The move that a bare stat roll makes, so that it takes the same path as any other roll.
BARE = ""

#: The keys that a move takes from the one that it is like, unless it gives its own.
SHARED_BY_LIKE = ("roll", "bands", "miss", "results", "after", "options", "hold_name", "hold_lasts", "spend")

#: A change, with its address and the key of the playbook, move or catalogue entry that brings it, if any.
Brought: TypeAlias = tuple[str, str | None, Change]


class Listed(NamedTuple):
    """An entry of the catalogue."""

    kind: str
    entry: CatalogueEntry


class _Declared(NamedTuple):
    """The names that one part of a pack brings in."""

    part: object
    local_names: tuple[str, ...]
    choices: tuple[str, ...]


class Game:
    """Each block of steps has an address, like "move/ID/7-9", by which a paused move finds its place."""

    def __init__(self, pack: Pack, data: dict[str, Any], like: "Game | None" = None) -> None:
        """`like` saves time, if it is a game whose pack shares models with this one."""
        self.pack = pack
        self.id = pack.id
        self.name = pack.name
        #: The pack with whatever it extends merged in: all that is needed to make this game again.
        self.data = data
        self.revision = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]
        self._earlier: dict[str, Game] = {}
        self._names_read: dict[str, frozenset[str]] = {}

        self.fields = sheets.fields_of(pack)
        #: For each field that comes with a playbook or a move, the keys of those that bring it.
        self.field_owners = sheets.field_owners(pack)
        self.lookups = {name: Lookup(rows) for name, rows in pack.lookups.items()}
        self.gm_moves = {id: move for _, id, move in contents.written_gm_moves(pack)}
        self._index_things()
        self._index_moves()
        self._index_owners()
        self._declared: dict[Address, _Declared] = _declared_in(pack, like._declared if like else {})
        self._index_names()
        self._index_blocks()

    def __repr__(self) -> str:
        return f"<Game {self.id} {self.revision}>"

    def hold_lasts(self, move_id: str) -> bool:
        """Whether that move's hold outlasts a scene. The rules may have lost the move since it was given."""
        return move_id in self.moves and self.moves[move_id].hold_lasts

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

    def advances_of(self, playbook: str) -> list[str]:
        """The boxes on one playbook's list: its own, and then the game's or its own versions of those."""
        book = self.pack.playbooks.get(playbook)
        own = book.advances if book else {}
        boxes = []
        for id in [*(id for id in own if id not in self.pack.advances), *self.pack.advances]:
            if id in own:
                boxes += contents.boxes(f"{playbook}.{id}", own[id])
            else:
                boxes += contents.boxes(id, self.pack.advances[id])
        return boxes

    def is_fixed(self, kind: str) -> bool:
        """Whether the catalogue's things of a kind are listed as they are, and never copied."""
        return kind in self.pack.kinds and self.pack.kinds[kind].fixed

    def changes_to(self, move: str) -> list[Brought]:
        """The changes that cover a move."""
        if move not in self._changes_to:
            self._changes_to[move] = [
                (address, owner, change)
                for address, (owner, change) in self.changes.items()
                if change.is_to_moves and self.is_among(move, change.moves)
            ]
        return self._changes_to[move]

    def names_read(self, block: str) -> frozenset[str]:
        """Every name read by the move or procedure that a block belongs to, or by a change to any move."""
        root = "/".join(block.split("/")[:2])
        if root not in self._names_read:
            found = self._roots.get(root) or self._roots.get(block.partition("/")[0])
            self._names_read[root] = names_read(found) | self._read_by_changes
        return self._names_read[root]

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
        return Dependencies(self.pack, self.fields, self.moves, self.changes_to_fields)

    @cached_property
    def random_tables(self) -> PackTables:
        return PackTables(self.pack.random_tables)

    @cached_property
    def behind_gm_moves(self) -> Reads:
        """The fields that decide which GM moves are suggested."""
        return self.dependencies.of(*(move.when for move in self.gm_moves.values()))

    @cached_property
    def band_ids(self) -> set[str]:
        """Those of the game, and of each move that has its own."""
        return {band.id for bands in self._bands.values() for band in bands}

    @cached_property
    def _read_by_changes(self) -> frozenset[str]:
        return names_read([change for _, change in self.changes.values() if change.is_to_moves])

    def _alone(self) -> "Game":
        return self.with_earlier(()) if self._earlier else self

    def at(self, revision: str) -> "Game | None":
        return self if revision == self.revision else self._earlier.get(revision)

    def _index_things(self) -> None:
        self.catalogue = {
            id: Listed(kind, entry)
            for kind, entries in self.pack.catalogue.items()
            for id, entry in entries.items()
        }
        #: The catalogue entry that brings a move.
        self.entry_of = {move: id for id, listed in self.catalogue.items() for move in listed.entry.moves}
        #: For each kind of sheet, its lists of things.
        self.thing_lists = {
            kind: [name for name, rule in rules.items() if rule.holds_things]
            for kind, rules in self.fields.items()
        }
        self.has_secret_lists = any(
            self.fields[kind][name].secret for kind, names in self.thing_lists.items() for name in names
        )

    def _index_moves(self) -> None:
        pack = self.pack
        written = {id: move for _, id, move in contents.written_moves(pack)}
        #: Every move, with playbook moves and Traits. `pack.moves` has the basic ones alone.
        self.moves = {id: self._with_costs(id, _inheriting(move, written)) for id, move in written.items()}
        self.playbook_of = {move: id for id, playbook in pack.playbooks.items() for move in playbook.moves}
        self.learned = {id for id, move in written.items() if move.learned or id not in pack.moves}
        self.joining_after = [id for id, move in written.items() if move.joins and move.joins.when == "after"]
        self._playable = {
            **self.moves,
            BARE: Move(name="Roll", roll=RollRule(stat=dict.fromkeys(pack.stats, ""))),
        }
        self._bands = {id: _bands(pack, move) for id, move in self._playable.items()}

    def _with_costs(self, id: str, move: Move) -> Move:
        """The move with its uses among its costs, and its costs among what it requires."""
        costs = {**move.costs, sheets.uses_field(id): 1} if move.uses else move.costs
        if not costs:
            return move
        needs = []
        for place, cost in costs.items():
            name = place.rpartition(".")[2]
            labels = [rules[name].label for rules in self.fields.values() if name in rules]
            label = (labels or [titled(name)])[0].replace("{", "{{")
            reason = f"Not enough {label}: this takes {cost}."
            needs.append(Need.model_validate({"need": f"{place} >= {cost}", "else": reason}))
        return move.model_copy(update={"costs": costs, "requires": [*move.requires, *needs]})

    def _index_owners(self) -> None:
        """The changes and triggers of the whole game, and those that something brings."""
        pack = self.pack
        lists: list[tuple[str, str | None, list[Change]]] = [("change", None, pack.changes)]
        for id, playbook in pack.playbooks.items():
            lists.append((f"playbook/{id}/change", contents.playbook_key(id), playbook.changes))
        lists += [(f"move/{id}/change", id, move.changes) for id, move in self.moves.items()]
        lists += [(f"entry/{id}/change", id, listed.entry.changes) for id, listed in self.catalogue.items()]
        #: Each change by address, with whatever brings it.
        self.changes = {
            f"{address}/{n}": (owner, change)
            for address, owner, changes in lists
            for n, change in enumerate(changes)
        }
        self._changes_to: dict[str, list[Brought]] = {}
        self.changes_to_amounts: dict[str, list[Brought]] = {}
        self.changes_to_fields: dict[str, list[Brought]] = {}
        for address, (owner, change) in self.changes.items():
            if change.amount:
                self.changes_to_amounts.setdefault(change.amount, []).append((address, owner, change))
            if change.field:
                self.changes_to_fields.setdefault(change.field, []).append((address, owner, change))

        self.triggers: dict[str, tuple[str | None, Trigger]] = {
            id: (None, trigger) for id, trigger in pack.triggers.items()
        }
        for _, key, bringer in contents.written_owners(pack):
            self.triggers |= {f"{key}.{id}": (key, trigger) for id, trigger in bringer.triggers.items()}

    def _index_names(self) -> None:
        pack = self.pack
        #: Each box of each list of advances, with its playbook if it has one.
        self.advances = {id: (book, advance) for id, book, advance in contents.written_advances(pack)}
        #: What people call the things that have ids, besides stats, moves and playbooks.
        self.labels = {id: label for rule in self.fields["pc"].values() for id, label in rule.choices.items()}
        self.labels |= {id: listed.entry.name for id, listed in self.catalogue.items()}
        self.labels |= {contents.playbook_key(id): book.name for id, book in pack.playbooks.items()}

        on_sheets = (self.fields[kind] for kind in NAMED_KINDS)
        local_names = {name for each in self._declared.values() for name in each.local_names}
        taken = local_names.union(*on_sheets, self.lookups, vocabulary.LOCALS, vocabulary.DERIVED)
        #: Choices and ids that an expression may name without quotes, since nothing else has their name.
        self.words = {id for each in self._declared.values() for id in each.choices} - taken
        #: The names in `UNLESS_TAKEN` that have their built-in meaning.
        self.untaken = vocabulary.UNLESS_TAKEN.keys() - taken - self.words
        #: Those that are the pack's own fields, and so read as nothing on a sheet that lacks them.
        self.taken_as_fields = {
            name for name in vocabulary.UNLESS_TAKEN for rules in self.fields.values() if name in rules
        }
        ids = pack.playbooks.keys() | self.catalogue.keys()
        self.words |= ids - taken.union(*self.fields.values()) - self.untaken

    def _index_blocks(self) -> None:
        blocks = Blocks()
        changes = [change for _, change in self.changes.values()]
        followed = {id for change in changes if change.after and change.is_to_moves for id in change.moves}
        for id, move in self._playable.items():
            is_followed = move.roll is None and not followed.isdisjoint((id, move.like))
            blocks.add_move(id, move, is_followed=is_followed)
        for address, (_, change) in self.changes.items():
            blocks.add_outcomes(address, change)
        blocks.add_the_rest(self.pack, {id: trigger for id, (_, trigger) in self.triggers.items()})
        self.blocks = blocks.steps
        self.options = blocks.options
        self._roots = blocks.roots


def _declared_in(pack: Pack, known: Mapping[Address, _Declared]) -> dict[Address, _Declared]:
    """For each key of a pack, or each entry under it. A part that is `known` is not walked again."""
    found: dict[Address, _Declared] = {}
    for key, value in pack:
        for id, part in value.items() if isinstance(value, dict) else [("", value)]:
            declared = known.get((key, id))
            if declared is None or declared.part is not part:
                declared = _Declared(part, tuple(locals_of(part)), tuple(choices_in(part)))
            found[key, id] = declared
    return found


def _inheriting(move: Move, moves: Mapping[str, Move]) -> Move:
    if move.like is None or move.like not in moves:
        return move
    shared = set(SHARED_BY_LIKE) - move.model_fields_set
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

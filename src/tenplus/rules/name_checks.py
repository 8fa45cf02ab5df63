"""Checks every name that a pack uses against the names that it defines."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, TypeAlias

from tenplus.rules import likely_fixes, vocabulary
from tenplus.rules.base import Model
from tenplus.rules.decoding import plain_marks
from tenplus.rules.expressions import ExpressionError, Node, parse, placeholders
from tenplus.rules.fields import NAMED_KINDS, PREPARED_KINDS
from tenplus.rules.game import Game
from tenplus.rules.moves import Change, Move
from tenplus.rules.playbooks import Creation, Playbook
from tenplus.rules.problems import Address, suggest
from tenplus.rules.steps import Adjust, GainBonus, Option, WorkOut
from tenplus.rules.value_kinds import NUMBER_KEYS, ValueKinds
from tenplus.rules.walking import marked, names_given_by, parts, questions_of

#: Where a mistake is, what it is, and the likely fix.
Finding: TypeAlias = tuple[Address, str, str]


class NameCheck:
    """The check of one move, procedure or other part whose steps share their local names."""

    def __init__(self, game: Game, root: Any, address: Address) -> None:
        self.game = game
        self.parts = list(parts(root, address))
        borrowed = {id(part): part for part in borrowed_from(game, self.parts)}
        related = self._related = [*self.parts, *parts(list(borrowed.values()))]
        self.locals = {name for _, model in related for name in names_given_by(model)}
        if isinstance(root, Creation | Playbook):
            self.locals.add("sentence")
        self.fields = {name for rules in game.fields.values() for name in rules}
        kinds = set(game.fields if address in (("kinds",), ("fronts",)) else NAMED_KINDS) - {"table"}
        own = {name for kind in kinds for name in game.fields[kind]}
        self.bare = own | vocabulary.DERIVED.keys() | vocabulary.GLOBALS.keys() | vocabulary.LOCALS.keys()
        self.bare |= game.words | game.untaken | game.lookups.keys()
        self.symbols: dict[str, Iterable[str]] = {
            # A thing's field of the same name has choices of its own.
            name: [id for rules in game.fields.values() if name in rules for id in rules[name].choices]
            for name, rule in game.fields["pc"].items()
            if rule.choices
        }
        self.symbols |= {
            "stat": game.pack.stats,
            "moves": game.moves,
            "traits": game.moves,
            "band": game.band_ids,
        }
        if "move" in game.untaken:
            self.symbols["move"] = game.moves
        self.symbols["picked"] = [str(at[-1]) for at, model in related if isinstance(model, Option)]
        for _, model in related:
            self.symbols |= {name: ask.choices for name, ask in questions_of(model).items() if ask.choices}

    @cached_property
    def kinds(self) -> ValueKinds:
        return ValueKinds(self.game, (model for _, model in self._related))

    def findings(self) -> Iterator[Finding]:
        for address, model in self.parts:
            for at, holds, value in marked(model, address):
                if isinstance(model, GainBonus | Adjust) and value in vocabulary.ADVANTAGE:
                    if not self.game.pack.advantage:
                        yield (
                            at,
                            f"This game has no {value}.",
                            "Add “advantage: true” at the top of the pack.",
                        )
                    continue
                for message, fix in self.value(holds, value, is_number=at[-1] in NUMBER_KEYS):
                    yield at, message, fix

    def value(self, holds: str, value: Any, *, is_number: bool = False) -> Iterator[tuple[str, str]]:
        if holds in ("template", "dice"):
            for source in placeholders(value):
                yield from self.value("expression", source)
        elif holds in ("expression", "place"):
            try:
                node = parse(value)
            except ExpressionError as error:
                yield f"Cannot read “{str(value)[:80]}”: {error}.", likely_fixes.for_expression(str(value))
                return
            if holds == "place":
                yield from self.place(node)
                if node.kind == "name" and not self.is_known(name := str(node.value)):
                    fix = f"{suggest(name, self.game.fields['pc'])} A new field goes under “sheet:”."
                    yield f"Nothing is called {name}.", fix.strip()
                    return
            yield from self.expression(node, is_number=is_number)
        else:
            pack = self.game.pack
            known: dict[str, Iterable[str]] = {
                "move": self.game.moves,
                "procedure": pack.procedures,
                "stat": pack.stats,
                "race": pack.races,
                "amount": pack.amounts,
                "random table": pack.random_tables,
                "band": self.game.band_ids,
            }
            if value not in known[holds]:
                mend = {"stat": likely_fixes.for_stat, "move": likely_fixes.for_move}.get(holds)
                fix = mend(value, self.game) if mend else suggest(value, known[holds])
                yield f"There is no {holds} called {value}.", fix

    def is_known(self, name: str) -> bool:
        return name in self.bare or name in self.locals or name in self.fields

    def place(self, node: Node) -> Iterator[tuple[str, str]]:
        if node.kind == "index":
            return
        known = self.bare | self.locals if node.kind == "name" else vocabulary.DERIVED
        if node.kind not in ("name", "attribute") or (node.value in known and node.value not in self.fields):
            yield "Only a field of a sheet can be changed.", "Name one, as in target.harm, or use let."

    def attributes_of(self, node: Node) -> set[str]:
        game = self.game
        if node.value in ("settings", "table"):
            return set(game.fields["table"])
        if node.value == "catalogue" and "catalogue" in game.untaken:
            return {*game.pack.kinds, *PREPARED_KINDS}
        built_in = {*vocabulary.DERIVED, *vocabulary.OF_MOVES, *vocabulary.OF_THINGS, "open_advances", "held"}
        return self.fields | built_in

    def expression(self, root: Node, *, is_number: bool) -> Iterator[tuple[str, str]]:
        for node in root.walk():
            name = str(node.value)
            if node.kind == "name" and name not in self.bare and name not in self.locals:
                yield f"Nothing is called {name}.", self.name_meant(node, root, is_number=is_number)
            elif node.kind == "attribute":
                if name not in (known := self.attributes_of(node.parts[0])):
                    yield f"No sheet has a field called {name}.", suggest(name, known)
            elif node.kind == "operator" and name in ("has", "==", "!="):
                left, right = node.parts
                options = self.symbols.get(str(left.value)) if left.kind in ("name", "attribute") else None
                is_text = right.kind == "constant" and isinstance(right.value, str) and right.value
                is_word = is_text or (right.kind == "name" and right.value in self.game.words)
                if (
                    options is not None
                    and is_word
                    and plain_marks(str(right.value)) not in map(plain_marks, options)
                ):
                    yield f"{left.value} is never “{right.value}”.", suggest(str(right.value), options)

    def name_meant(self, node: Node, root: Node, *, is_number: bool) -> str:
        """The likely fix for an unknown name, from among those that could stand in its place."""
        name, pack = str(node.value), self.game.pack
        if name in self.game.fields["table"]:
            return f"Did you mean {'settings' if name in pack.settings else 'table'}.{name}?"
        symbols = {**self.symbols, "playbook": pack.playbooks}
        for test in root.walk():
            is_compared = test.kind == "operator" and test.value in ("has", "==", "!=")
            if is_compared and node in test.parts[1].walk() and symbols.get(str(test.parts[0].value)):
                return likely_fixes.for_choice(name, symbols[str(test.parts[0].value)])
        known = self.bare | self.locals
        if is_number and node is root:
            known = {each for each in known if self.kinds.of_name(each) in ("number", None)}
        return suggest(name, known)


def borrowed_from(game: Game, found: list[tuple[Address, Model]]) -> Iterator[Model | None]:
    """Other parts of the pack, whose local names these parts can read too."""
    for _, model in found:
        if isinstance(model, Change | WorkOut) and model.amount:
            yield game.pack.amounts.get(model.amount)
        elif isinstance(model, Change):
            yield from map(game.moves.get, model.moves)
        elif isinstance(model, Move) and model.like:
            yield game.moves.get(model.like)
        elif isinstance(model, Playbook):
            yield game.pack.creation

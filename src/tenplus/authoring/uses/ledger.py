"""Gathers a game's mentions, and at the end settles what each of them means."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tenplus.authoring.uses import flows
from tenplus.authoring.uses.flows import Flows, Pool
from tenplus.authoring.uses.mentions import CHARACTER, Mention, Symbol, field_called, home_of
from tenplus.rules import vocabulary
from tenplus.rules.decoding import comparable
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.sheets import uses_field

_ITEMS = {"people": CHARACTER, "moves": flows.MOVES, "stats": flows.STATS}
#: What the engine's own fields hold, and what is read like a field.
_HELD_BY_BUILT_INS = {
    **dict.fromkeys(("side", "sides", "rivals", "leaders"), "side"),
    **dict.fromkeys(("learnable", "held", "like"), flows.MOVES),
    **dict.fromkeys(("advances", "open_advances"), flows.ADVANCES),
    "playbook": flows.PLAYBOOKS,
    "entry": flows.ENTRIES,
    "holder": CHARACTER,
    "kind": flows.KINDS,
    "rules": flows.RACES,
}
#: The pool of the catalogue's headings, which a rule may compare with an id.
GROUPS = "groups"


class Ledger:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.flows = Flows()
        self.mentions: list[Mention] = []
        #: For each name of a field, the homes that have one, with its rule there.
        self.homes: dict[str, dict[str, FieldRule | None]] = defaultdict(dict)
        for kind, rules in game.fields.items():
            for name, rule in rules.items():
                self.homes[name].setdefault(home_of(kind), rule)
        for name in vocabulary.OF_MOVES:
            self.homes[name][flows.MOVES] = None
        self._move_with_uses = {uses_field(id): id for id, move in game.moves.items() if move.uses}
        self._unsure_fields: list[tuple[Mention, Pool, Pool]] = []
        self._words: list[tuple[Mention, Pool]] = []

    def note(self, mention: Mention, *symbols: Symbol) -> None:
        mention.means = frozenset(symbols)
        self.mentions.append(mention)

    def define(self, mention: Mention, symbol: Symbol, *same: Symbol) -> None:
        mention.defines = symbol
        self.note(mention, symbol, *same)

    def word(self, mention: Mention, pool: Pool) -> None:
        """A word that is a value, and so may be the id of whatever that pool holds."""
        self._words.append((mention, self.flows.new() if pool is None else pool))

    def choice(self, mention: Mention, pool: Pool) -> None:
        mention.defines = Symbol("choice", mention.word, pool)
        self.word(mention, pool)

    def field(self, mention: Mention, kind: str = CHARACTER) -> Pool:
        """A field of a known kind of sheet. It gives a pool for that field's values."""
        pool = self.flows.new()
        self._read(mention, [home_of(kind)], pool)
        return pool

    def field_of(self, mention: Mention, owner: Pool, into: Pool) -> None:
        """A field of whatever `owner` holds, whose value goes `into` a pool."""
        homes = self.homes[mention.word]
        if len(homes) > 1:
            self._unsure_fields.append((mention, owner, into))
        else:
            self._read(mention, list(homes) or [CHARACTER], into)

    def pour(self, field: Symbol, into: Pool) -> None:
        """Let the values of a field go into a pool."""
        rule = self.homes[field.id].get(field.home)
        if field.id in _HELD_BY_BUILT_INS:
            self.flows.mark(into, _HELD_BY_BUILT_INS[field.id])
        if field.id == "group":
            self.flows.join(into, GROUPS)
        if rule is None or rule.type in ("number", "flag"):
            return
        if rule.type == "person" or rule.of != "text":
            self.flows.mark(into, CHARACTER if rule.type == "person" else _ITEMS.get(rule.of, rule.of))
        if rule.choices or (rule.of == "text" and rule.type != "person" and field.id != "playbook"):
            self.flows.join(into, field)

    def settled(self) -> list[Mention]:
        self._settle_fields()
        self._settle_words()
        return self.mentions

    def _read(self, mention: Mention, homes: list[str], into: Pool) -> None:
        fields = [field_called(mention.word, home) for home in homes]
        for field in fields:
            self.pour(field, into)
        if homes == [CHARACTER] and mention.word in self._move_with_uses:
            mention.form = "uses"
            fields = [Symbol("move", self._move_with_uses[mention.word])]
        self.note(mention, *fields)

    def _settle_fields(self) -> None:
        """Each round can learn an owner from the last, as in `weapon.holder.weight`."""
        waiting = self._unsure_fields
        for _ in range(3):
            waiting = [each for each in waiting if not self._settle_field(*each)]
        for mention, _, into in waiting:
            self._read(mention, list(self.homes[mention.word]), into)
        # An owner may have gained sorts since its field was read.
        for mention, owner, _ in self._unsure_fields:
            mention.means |= {field_called(mention.word, home) for home in self._homes_of(mention, owner)}

    def _settle_field(self, mention: Mention, owner: Pool, into: Pool) -> bool:
        homes = self._homes_of(mention, owner)
        if homes:
            self._read(mention, homes, into)
        return bool(homes)

    def _homes_of(self, mention: Mention, owner: Pool) -> list[str]:
        sorts = self.flows.sorts(owner)
        # A playbook's id has its starting values.
        sorts = sorts | {CHARACTER} if flows.PLAYBOOKS in sorts else sorts
        return [home for home in self.homes[mention.word] if home in sorts]

    def _settle_words(self) -> None:
        self._place_stray_words()
        alike: dict[tuple[Pool, str], list[tuple[Mention, Pool]]] = defaultdict(list)
        for mention, pool in self._words:
            alike[self.flows.leader(pool), comparable(mention.word)].append((mention, pool))
        by_name = defaultdict(list)
        for id, listed in self.game.catalogue.items():
            by_name[listed.kind, comparable(listed.entry.name)].append(Symbol("entry", id))
        for (leader, word), found in alike.items():
            sorts = self.flows.sorts(leader)
            symbols = {mention.defines for mention, _ in found if mention.defines}
            for written in {word, *(mention.word for mention, _ in found)}:
                symbols.update(self._with_id(written, sorts))
            named = [symbol for sort in sorts for symbol in by_name.get((sort, word), ())]
            self._settle_alike(found, frozenset(symbols), named)
        for mention, pool in self._words:
            if flows.ADVANCES in self.flows.sorts(pool):
                self._advance(mention)

    def _settle_alike(
        self, found: list[tuple[Mention, Pool]], symbols: frozenset[Symbol], named: list[Symbol]
    ) -> None:
        """Words that are the same but for their capitals, and whose values meet."""
        ids = {symbol.id for symbol in symbols}
        exactly = {id: frozenset(each for each in symbols if each.id == id) for id in ids}
        for mention, pool in found:
            # Only a test with `has` ignores capitals, or finds a thing by its name.
            is_loose = mention.form in ("quoted", "fixed") and mention.word not in exactly
            if is_loose and named and mention.form == "quoted":
                mention.form = "name"
                self.note(mention, *named)
            elif means := symbols if is_loose else exactly.get(mention.word):
                mention.means, mention.near = means, frozenset({pool, *self.flows.near[pool]})
                self.mentions.append(mention)

    def _place_stray_words(self) -> None:
        """A bare word is some choice, playbook or entry, even where its pool does not say which."""
        choices = [(mention.word, pool) for mention, pool in self._words if mention.defines]
        placed = {(word, self.flows.leader(pool)) for word, pool in choices}
        pool_of = dict(choices)
        stray = [
            (mention.word, pool)
            for mention, pool in self._words
            if mention.form == "bare"
            and (mention.word, self.flows.leader(pool)) not in placed
            and not any(self._with_id(mention.word, self.flows.sorts(pool)))
        ]
        for word, pool in stray:
            if word in pool_of:
                self.flows.join(pool, pool_of[word])
            else:
                self.flows.mark(pool, flows.ENTRIES if word in self.game.catalogue else flows.PLAYBOOKS)

    def _with_id(self, id: str, sorts: set[str]) -> Iterator[Symbol]:
        game, pack = self.game, self.game.pack
        for sort, symbol, ids in (
            (flows.MOVES, Symbol("move", id), game.moves),
            (flows.STATS, field_called(id), game.fields["npc"]),
            (flows.PLAYBOOKS, Symbol("playbook", id), pack.playbooks),
            (flows.KINDS, Symbol("kind", id), pack.kinds),
            (flows.RACES, Symbol("race", id), pack.races),
        ):
            if sort in sorts and id in ids:
                yield symbol
        if id in game.catalogue and sorts & {flows.ENTRIES, home_of(game.catalogue[id].kind)}:
            yield Symbol("entry", id)

    def _advance(self, mention: Mention) -> None:
        """A box is written PLAYBOOK.ID or ID, with a number after it if it is a repeat."""
        if mention.word not in self.game.advances:
            return
        book = self.game.advances[mention.word][0] or ""
        id = mention.word.split(".")[bool(book)]
        start = (mention.span[0] if mention.span else 0) + (mention.form == "quoted")
        if book:
            span = (start, start + len(book))
            self.note(replace(mention, word=book, span=span, form="plain"), Symbol("playbook", book))
            start += len(book) + 1
        span = (start, start + len(id))
        self.note(replace(mention, word=id, span=span, form="plain"), Symbol("advance", id, book))

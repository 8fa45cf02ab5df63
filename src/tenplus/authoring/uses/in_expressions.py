"""The mentions in one expression, each read as the engine would read it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from tenplus.authoring.uses import flows
from tenplus.authoring.uses.flows import Pool
from tenplus.authoring.uses.ledger import Ledger
from tenplus.authoring.uses.mentions import CHARACTER, Mention, Span, Symbol, home_of
from tenplus.rules import vocabulary
from tenplus.rules.expressions import OVER_LISTS, Node, parse, word_spans
from tenplus.rules.problems import Address

_PEOPLE = ("target", "roller", "helpers", "pcs", "npcs", "everyone", "bearer", "roll_target")
_SORTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_PEOPLE, (CHARACTER,)),
    **dict.fromkeys(("gm", "table", "settings"), ("table",)),
    **dict.fromkeys(("stat", "stats"), (flows.STATS,)),
    **dict.fromkeys(("move", "all_moves", "all_traits"), (flows.MOVES,)),
    **dict.fromkeys(("total", "band", "faces", "catalogue"), ()),
    "playbooks": (flows.PLAYBOOKS,),
    "clocks": ("clock", "front"),
}


@dataclass(frozen=True)
class Setting:
    """Where an expression stands."""

    roots: tuple[Address, ...]
    """The move or other part whose local names it reads, and then those that this one borrows from."""
    locals_called: Callable[[tuple[Address, ...], str], list[Symbol]]
    you: str = CHARACTER
    this: str = ""
    them: Pool = None
    """None while that is `you`."""
    it: Pool = None

    @property
    def picks(self) -> Pool:
        return "picked", self.roots[0]


def values_of(name: str) -> Pool:
    """The pool of what a map of this name holds under its keys."""
    return "values", name


def lookup_pools(name: str) -> tuple[Pool, Pool]:
    return ("lookup's keys", name), ("lookup's values", name)


class Reading:
    """`where` gives the address of the text that holds `source`, which starts there at `offset`."""

    def __init__(self, ledger: Ledger, where: Mention, source: str, offset: int = 0) -> None:
        self.ledger, self.flows, self.game = ledger, ledger.flows, ledger.game
        self.where = where
        self.root = parse(source)
        # Each node is read in the order written, so it takes the next of these.
        self._spans = deque((start + offset, end + offset) for start, end in word_spans(source))
        self._listed: tuple[Span, ...] = ()

    def read(self, node: Node, setting: Setting, into: Pool) -> None:
        if node.kind == "name":
            self._name(self._next(node), setting, into)
        elif node.kind == "attribute":
            self._attribute(node, setting, into)
        elif node.kind == "index":
            self._index(node, setting, into)
        elif node.kind != "constant":
            self._operation(node, setting, into)
        elif isinstance(node.value, str):
            self.ledger.word(replace(self._next(node), form="quoted"), into)

    def _next(self, node: Node) -> Mention:
        return Mention(
            self.where.at, str(node.value), self.where.is_key, self._spans.popleft(), listed=self._listed
        )

    def _name(self, mention: Mention, setting: Setting, into: Pool) -> None:
        name, game = mention.word, self.game
        if found := setting.locals_called(setting.roots, name):
            self.ledger.note(mention, *found)
            for local in found:
                self.flows.join(into, local)
        elif name in vocabulary.LOCALS or name in vocabulary.GLOBALS or name in game.untaken:
            self._built_in(mention, setting, into)
        elif name in game.lookups:
            self.ledger.note(mention, Symbol("lookup", name))
        elif name in game.words:
            self.ledger.word(replace(mention, form="bare"), into)
        else:
            self.ledger.field_of(mention, setting.them or self.flows.new(setting.you), into)

    def _built_in(self, mention: Mention, setting: Setting, into: Pool) -> None:
        name = mention.word
        pools = {"it": setting.it, "them": setting.them, "picked": setting.picks}
        sorts = {"you": (setting.you,), "them": (setting.you,), "this": (setting.this,), "it": ()}
        if pools.get(name):
            self.flows.join(into, pools[name])
        elif name in sorts or name in _SORTS:
            self.flows.mark(into, *sorts.get(name, _SORTS.get(name, ())))
        else:
            self.ledger.pour(Symbol("field", name, CHARACTER), into)

    def _attribute(self, node: Node, setting: Setting, into: Pool) -> None:
        owner = self.flows.new()
        self.read(node.parts[0], setting, owner)
        mention = self._next(node)
        if node.parts[0] == Node("name", "catalogue") and "catalogue" in self.game.untaken:
            self.ledger.note(mention, Symbol("kind", mention.word))
            self.flows.mark(into, home_of(mention.word))
        else:
            self.ledger.field_of(mention, owner, into)

    def _index(self, node: Node, setting: Setting, into: Pool) -> None:
        whole, key = node.parts
        name = str(whole.value)
        rules = self.ledger.homes[name].values()
        keys = self.flows.new()
        if whole.kind == "name" and name in self.game.lookups:
            self.read(whole, setting, None)
            for pool, of_lookup in zip((keys, into), lookup_pools(name), strict=True):
                self.flows.join(pool, of_lookup)
        elif name == "held" or any(rule and rule.is_collection for rule in rules):
            self.read(whole, setting, keys)
            if any(rule and rule.type == "map" and rule.values == "text" for rule in rules):
                self.flows.join(into, values_of(name))
        else:  # a sheet, as in you[stat]
            self.read(whole, setting, None)
            self.flows.mark(keys, flows.STATS)
        self.read(key, setting, keys)

    def _operation(self, node: Node, setting: Setting, into: Pool) -> None:
        word = node.value
        if word == "where" or word in OVER_LISTS:
            items = (into if word == "where" else None) or self.flows.new()
            self.read(node.parts[0], setting, items)
            for part in node.parts[1:]:
                self.read(part, replace(setting, it=items), None)
            return
        if node.kind == "list" and all(map(_is_a_word, node.parts)):
            self._listed = tuple(islice(self._spans, len(node.parts)))
        for part, pool in zip(node.parts, self._pools(node, into), strict=True):
            self.read(part, setting, pool)
        self._listed = ()

    def _pools(self, node: Node, into: Pool) -> list[Pool]:
        """Where the value of each part of an operation goes."""
        word, count = node.value, len(node.parts)
        if node.kind == "list" or word in ("or", "first"):
            return [into] * count
        if word in ("+", "-"):
            return [into or self.flows.new()] * count
        if word in ("has", "==", "!="):
            return [self.flows.new()] * count
        uneven: dict[object, list[Pool]] = {"if": [into, None, into], "and": [None, into]}
        return uneven.get(word, [None] * count)


def _is_a_word(node: Node) -> bool:
    return node.kind in ("name", "constant") and isinstance(node.value, str)

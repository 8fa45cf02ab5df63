"""Which fields an expression reads, known without working it out. It may name too many, and never too few."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tenplus.rules.expressions import Expression, Node, names_in, parse, placeholders
from tenplus.rules.fields import BUILT_IN_KINDS, FieldRule
from tenplus.rules.moves import Change, Move, Target
from tenplus.rules.pack import Pack

#: The lists of characters. A sheet that comes or goes counts as a change to its `shelved`.
CAST_LISTS = frozenset({"pcs", "npcs", "everyone"})
_THE_SHEET_ITSELF = (Node("name", "you"), Node("name", "them"), Node("name", "bearer"))
#: An expression with more names than this behind it is not traced, and counts as reading anything.
_MOST_TRACED = 100
_IN_PLAY = frozenset({"shelved", "spent"})
_RACING = ("side", "sides", "rivals", "leaders")


@dataclass(frozen=True, slots=True)
class Reads:
    """Fields by name: those of the sheet that the expression is about, and those of any sheet."""

    own: frozenset[str] = frozenset()
    anyones: frozenset[str] = frozenset()
    #: It may read any field of any sheet.
    anything: bool = False

    def __or__(self, other: "Reads") -> "Reads":
        return Reads(self.own | other.own, self.anyones | other.anyones, self.anything or other.anything)


@dataclass(frozen=True, slots=True)
class MoveReads:
    """What decides whether a move can be made, before its panel is filled in."""

    all: Reads
    #: The same, but for a list of targets like `npcs where it.follows == you`. That can be followed cheaply,
    #: since only a change to someone's own sheet takes them in or out of it.
    besides_sifting: Reads


@dataclass(frozen=True, slots=True)
class Picker:
    """A move's input that picks one item of a list, such as the spell to cast."""

    move: str
    input: str
    among: Expression


def _pickers(moves: Mapping[str, Move], field: str) -> Iterator[Picker]:
    """Leaves out an input that depends on the panel, or that any item may fill and none has to."""
    for id, move in moves.items():
        for name, question in move.inputs.items():
            if question.one_of is None or question.among is None or question.when is not True:
                continue
            names = names_in(question.among, attributes=False)
            is_incidental = question.optional and question.among == field
            if field in names and not is_incidental and asked_in_panel(move).isdisjoint(names):
                yield Picker(id, name, question.among)


def asked_in_panel(move: Move) -> frozenset[str]:
    """The names that have no value until someone fills in a move's panel."""
    of_a_roll = ("total", "band", "faces", "roll_target") if move.joins else ()
    return frozenset({"target", "roller", "stat", *of_a_roll, *move.inputs})


def is_closed(target: Target) -> bool:
    """Whether a move must be aimed at someone on its list, and so cannot be made while that is empty."""
    return target.among is not None and not (target.optional or target.write_in)


class Dependencies:
    def __init__(
        self,
        pack: Pack,
        fields: Mapping[str, Mapping[str, FieldRule]],
        moves: Mapping[str, Move],
        changes_to_fields: Mapping[str, Sequence[tuple[str, str | None, Change]]],
    ) -> None:
        self._moves = moves
        self._requires = pack.requires
        self._changes_to_fields = changes_to_fields
        lists = {name for kind in ("pc", "npc") for name, rule in fields[kind].items() if rule.holds_things}
        #: What decides which moves, changes and fields a character has.
        self.belongings = Reads(own=frozenset({"playbook", "moves", "traits", *lists}))
        self._of_moves: dict[str, MoveReads] = {}
        self._of_joining: dict[str, tuple[Reads, bool]] = {}
        self._followed: dict[Expression, frozenset[str]] = {}
        self._formulas = {
            name for rules in fields.values() for name, rule in rules.items() if rule.is_derived
        }
        self._every_field = frozenset(name for rules in fields.values() for name in rules)
        plain = {name for rules in fields.values() for name, rule in rules.items() if not rule.is_collection}
        self._maps = (self._every_field - plain) | {*pack.lookups, "held"}
        #: What reading a name reads in turn.
        self._behind = self._behind_built_in_names(pack, fields["side"])
        for kind, rules in fields.items():
            for name, rule in rules.items():
                self._note_field(name, rule, is_of_a_thing=kind not in BUILT_IN_KINDS)
        #: For each kind of sheet, the fields whose value or range can change without being touched.
        self.derived = {kind: dict(self._derived(rules)) for kind, rules in fields.items()}
        if "advances" in fields["pc"]:
            self.derived["pc"].setdefault("advances", self.of("open_advances"))  # which of its boxes are open
        #: For each of a PC's lists of things, the inputs of moves that pick one of them.
        self.pickers = {name: list(_pickers(moves, name)) for name in lists if name in fields["pc"]}
        for name, pickers in self.pickers.items():
            if pickers:
                reads = self.of(*(picker.among for picker in pickers)) | self.belongings
                self.derived["pc"][name] = self.derived["pc"].get(name, Reads()) | reads
        all_derived = [reads for own in self.derived.values() for reads in own.values()]
        #: What some derived field or other reads, of whichever sheet.
        self.behind_derived = Reads(
            anyones=frozenset[str]().union(*(reads.own | reads.anyones for reads in all_derived)),
            anything=any(reads.anything for reads in all_derived),
        )

    def of(self, *expressions: Expression) -> Reads:
        """All that the expressions read, with what lies behind each default that they meet."""
        own, anyones = set[str](), set[str]()
        pending = [self._directly(expression) for expression in expressions]
        while pending:
            reads = pending.pop()
            if reads.anything or len(own) + len(anyones) > _MOST_TRACED:
                return Reads(anything=True)
            pending += self._all_behind(reads.own - own)
            # What lies behind another sheet's field is not this sheet's own.
            for behind in self._all_behind(reads.anyones - anyones):
                pending.append(Reads(anyones=behind.own | behind.anyones, anything=behind.anything))
            own |= reads.own
            anyones |= reads.anyones
        return Reads(frozenset(own), frozenset(anyones))

    def can_follow(self, condition: Expression, field: str) -> bool:
        """Whether a condition names a field, or a derived field that is worked out from it."""
        if condition not in self._followed:
            names = names_in(condition)
            self._followed[condition] = names | self.of(*(names & self._formulas)).own
        return field in self._followed[condition]

    def of_move(self, id: str) -> MoveReads:
        if id not in self._of_moves:
            self._of_moves[id] = self._of_move(self._moves[id])
        return self._of_moves[id]

    def of_joining(self, id: str) -> tuple[Reads, bool]:
        """What decides whether someone can join a roll with a move, and whether it matters whose roll."""
        if id not in self._of_joining:
            needs = [need.need for need in (*self._requires, *self._moves[id].requires)]
            reads = self.of_move(id).all | self.of(*needs) | self.belongings | Reads(own=_IN_PLAY)
            target = self._moves[id].target
            sources = [*needs, target.among] if target and target.among else needs
            self._of_joining[id] = reads, any("roller" in names_in(source) for source in sources)
        return self._of_joining[id]

    def _behind_built_in_names(self, pack: Pack, side_fields: Iterable[str]) -> dict[str, Reads]:
        behind = {name: Reads(anyones=frozenset({"shelved"})) for name in CAST_LISTS}
        behind["clocks"] = Reads(anyones=frozenset({"shelved", "filled", "size"}))
        behind |= dict.fromkeys(_RACING, Reads(anyones=frozenset({"shelved", *side_fields})))
        behind["this"] = behind["bearer"] = self.belongings
        conditions = [move.learnable for move in self._moves.values()]
        behind["learnable"] = Reads(own=frozenset({"level", "moves", "traits"})) | self._each(conditions)
        lists = [pack.advances, *(playbook.advances for playbook in pack.playbooks.values())]
        conditions = [advance.when for advances in lists for advance in advances.values()]
        behind["open_advances"] = Reads(own=frozenset({"playbook", "advances"})) | self._each(conditions)
        return behind

    def _note_field(self, name: str, rule: FieldRule, *, is_of_a_thing: bool) -> None:
        """Record what lies behind a field's value when it is not stored."""
        if not (sources := self._sources(name, rule)):
            return
        reads = self._each(sources)
        if is_of_a_thing:
            # A change to the thing's own fields counts as one to the list that holds it.
            reads = Reads(anyones=reads.anyones, anything=reads.anything)
        self._behind[name] = self._behind.get(name, Reads()) | reads

    def _sources(self, name: str, rule: FieldRule) -> list[str]:
        """The expressions that give a field its value, if nothing is stored."""
        sources = [None if rule.default_is_text else rule.default]
        if rule.is_derived:
            sources = [rule.formula, rule.min, rule.max]
            for _, _, change in self._changes_to_fields.get(name, ()):
                # Even a plain "+1" depends on who bears it.
                sources += ["bearer", change.when, change.plus, change.becomes]
        return [source for source in sources if isinstance(source, str)]

    def _each(self, expressions: Iterable[Expression]) -> Reads:
        reads = Reads()
        for expression in expressions:
            reads |= self._directly(expression)
        return reads

    def _of_move(self, move: Move) -> MoveReads:
        needs = Reads()
        for need in (*self._requires, *move.requires):
            if asked_in_panel(move).isdisjoint(names_in(need.need, attributes=False)):
                needs |= self.of(need.need) | self._of_text(need.reason)
        if move.target is None or move.target.among is None or not is_closed(move.target):
            return MoveReads(needs, needs)
        everything = needs | self.of(move.target.among)
        return MoveReads(everything, needs if self.sifts_the_cast(move.target.among) else everything)

    def _of_text(self, template: str) -> Reads:
        sources = placeholders(template)
        if set(sources) <= {"you", "them"}:
            return Reads(own=frozenset({"name"}))
        return self.of(*sources) | Reads(anyones=frozenset({"name"}))

    def sifts_the_cast(self, expression: Expression) -> bool:
        """Whether it lists characters, who come and go only by changes to their own sheets."""
        node = parse(expression)
        if node.kind != "operator" or node.value != "where":
            return False
        among, test = node.parts
        return among.kind == "name" and among.value in CAST_LISTS and self._reads_only_it(test)

    def _reads_only_it(self, node: Node) -> bool:
        if node.kind == "attribute":
            return node.parts[0] == Node("name", "it") and node.value not in self._behind
        if node.kind == "name":
            return node.value not in self._every_field and node.value not in self._behind
        if node.kind == "index" or node.value == "where":
            return False
        return all(map(self._reads_only_it, node.parts))

    def _directly(self, expression: Expression) -> Reads:
        own, anyones = set[str](), set[str]()
        for node in parse(expression).walk():
            if node.kind == "index" and node.parts[0].value not in self._maps:
                return Reads(anything=True)  # the field in `someone[stat]` is known only in play
            if node.kind == "name" or (node.kind == "attribute" and node.parts[0] in _THE_SHEET_ITSELF):
                own.add(str(node.value))
            elif node.kind == "attribute":
                anyones.add(str(node.value))
        return Reads(frozenset(own), frozenset(anyones))

    def _all_behind(self, names: Iterable[str]) -> list[Reads]:
        return [self._behind[name] for name in names if name in self._behind]

    def _derived(self, rules: Mapping[str, FieldRule]) -> Iterator[tuple[str, Reads]]:
        for name, rule in rules.items():
            bounds = [bound for bound in (rule.min, rule.max) if isinstance(bound, str)]
            if sources := [*bounds, *self._sources(name, rule)]:
                yield name, self.of(*sources)

"""What a pack's names mean at one moment of play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tenplus.engine import limits
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.evaluating import compiled
from tenplus.engine.expressions.values import RuleError, first, items, listed, number
from tenplus.engine.records import GM, SOMEONE, Sheet, Value
from tenplus.engine.state import State
from tenplus.rules.expressions import PLACEHOLDER, Expression
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

STRANGER = Sheet(SOMEONE, "npc", {"name": "Someone in the story"})
_TYPES: dict[str, type] = {"number": int, "flag": bool, "text": str, "person": str, "list": dict, "map": dict}
_MAX_DEPTH = 12


@dataclass(slots=True)
class Effort:
    """How many items all the expressions of one command have read."""

    items: int = 0


class Reader:
    """A name is a local value, else something global, else a field of whoever the step is for."""

    __slots__ = ("_depth", "_effort", "_read", "game", "state", "values")

    def __init__(
        self,
        game: Game,
        state: State,
        values: Mapping[str, Value] | None = None,
        effort: Effort | None = None,
    ) -> None:
        self.game = game
        self.state = state
        self.values = values or {}
        self._depth = 0
        self._read = [0]
        self._effort = effort

    def value(self, source: Expression | None) -> Value:
        if not isinstance(source, str):
            return source
        if not self._depth:
            self._read[0] = 0
        return compiled(source)(self)

    def number(self, source: Expression | None) -> int:
        return number(self.value(source))

    def items(self, source: Expression | None) -> tuple[str, ...]:
        return items(self.value(source))

    def first(self, source: Expression | None) -> str | None:
        return first(self.value(source))

    def text(self, template: str) -> str:
        if "{" not in template:
            return template
        filled = PLACEHOLDER.sub(
            lambda match: self.words(self.value(match[1])) if match[1] else "{", template
        )
        return filled[: limits.LONG_TEXT]

    def with_values(self, values: Mapping[str, Value]) -> "Reader":
        return Reader(self.game, self.state, {**self.values, **values}, self._effort)

    def name(self, name: str) -> Value:
        if name in self.values:
            return self.values[name]
        if name in _GLOBALS:
            return _GLOBALS[name](self)
        return name if name in self.game.words else self.attribute(self.values.get("them"), name)

    def about(self, item: str) -> "Reader":
        return self._within({**self.values, "it": item})

    def attribute(self, of: Value, name: str) -> Value:
        if isinstance(of, str):
            if of in self.state.sheets or of not in self.game.moves:
                return self.field(self.sheet(of), name)
            move = self.game.moves[of]
            facts = {"level": move.level, "starting": move.starting, "group": move.group}
            return self.game.playbook_of.get(of) if name == "playbook" else facts.get(name)  # type: ignore[return-value]
        found = [self._within(self.values).attribute(item, name) for item in items(of)]
        if found and all(isinstance(value, int) for value in found):
            return sum(map(number, found))
        return tuple(dict.fromkeys(item for value in found for item in items(value))) or None

    def sheet(self, id: str | None) -> Sheet:
        return self.state.sheets.get(id or SOMEONE, STRANGER)

    def rule(self, sheet: Sheet, field: str) -> FieldRule | None:
        return self.game.fields[sheet.kind].get(field)

    def field(self, sheet: Sheet, name: str) -> Value:
        rule = self.game.fields[sheet.kind].get(name)
        if rule is None:
            return _DERIVED[name](self, sheet) if name in _DERIVED else None
        value = sheet.values.get(name)
        # A later revision of the pack may have changed the field's type. The old value stays, unread.
        if isinstance(value, _TYPES[rule.type]):
            return value
        if rule.default is None or rule.is_collection:
            return _TYPES[rule.type]()  # type: ignore[no-any-return]
        if rule.default_is_text:
            return str(rule.default)
        default = self._of(sheet).value(rule.default)
        return (
            number(default)
            if rule.type == "number"
            else bool(default)
            if rule.type == "flag"
            else first(default)
        )

    def bounds(self, sheet: Sheet, rule: FieldRule) -> tuple[int | None, int | None]:
        reader = self._of(sheet)
        least, most = (None if bound is None else reader.number(bound) for bound in (rule.min, rule.max))
        return least, most

    def label(self, item: str) -> str:
        """What people call a sheet, a stat, a move or a playbook. Other text is its own label."""
        pack = self.game.pack
        if item in self.state.sheets or item == SOMEONE:
            return pack.gm if item == GM else self.sheet(item).name
        if item in pack.stats:
            return pack.stats[item].label
        if item in self.game.moves:
            return self.game.moves[item].name
        return pack.playbooks[item].name if item in pack.playbooks else item

    def entry_label(self, rule: FieldRule, key: str) -> str:
        if rule.of == "people" or rule.type == "person":
            return self.label(key if key in self.state.sheets else SOMEONE)
        return rule.choices.get(key, key) if rule.of == "text" else self.label(key)

    def words(self, value: Value) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return (
            str(value).replace("-", "−") if isinstance(value, int) else listed(map(self.label, items(value)))
        )

    def has_move(self, sheet: Sheet, move: str) -> bool:
        return (
            move not in self.game.learned or move in sheet.entries("moves") or move in sheet.entries("traits")
        )

    def active(self, *kinds: str) -> tuple[str, ...]:
        return tuple(
            id for id, sheet in self.state.sheets.items() if sheet.kind in kinds and not sheet.shelved
        )

    def _of(self, sheet: Sheet) -> "Reader":
        return self._within({"you": sheet.id, "them": sheet.id})

    def _within(self, values: Mapping[str, Value]) -> "Reader":
        self._read[0] += 1
        if self._depth >= _MAX_DEPTH or (self._depth and self._read[0] > limits.ITEMS_READ):
            raise RuleError("an expression refers to itself, or takes too long to work out")
        if self._effort:
            self._effort.items += 1
            if self._effort.items > limits.ITEMS_READ_IN_ALL:
                raise RuleError("one move takes too long to work out, so it may never end")
        inner = Reader(self.game, self.state, values, self._effort)
        inner._depth, inner._read = self._depth + 1, self._read
        return inner


def _unfilled_clocks(reader: Reader) -> Value:
    return tuple(
        id for id in reader.active("clock") if reader.with_values({"them": id}).value("filled < size")
    )


def _learnable(reader: Reader, sheet: Sheet) -> Value:
    level = reader.field(sheet, "level")
    return tuple(
        id
        for id in reader.game.playbook_of
        if not reader.has_move(sheet, id) and (level is None or reader.game.moves[id].level <= number(level))
    )


def _sides(reader: Reader, sheet: Sheet) -> list[Sheet]:
    side = racing.side_of(reader.state, sheet)
    return racing.sides_with(reader.state, side) if side else []


def _leaders(reader: Reader, sheet: Sheet) -> Value:
    sides = _sides(reader, sheet)
    race = reader.game.pack.races.get(str(sides[0].values["rules"])) if sides else None
    if race is None:
        return ()
    scores = [racing.score_of(side, race) for side in sides]
    pcs = [len(racing.pcs_on(reader.state, side)) for side in sides]
    return tuple(sides[n].id for n in racing.ahead(race, scores, pcs))


def _side(reader: Reader, sheet: Sheet) -> Value:
    side = racing.side_of(reader.state, sheet)
    return side.id if side else None


_GLOBALS: dict[str, Callable[[Reader], Value]] = {
    "gm": lambda reader: GM,
    "table": lambda reader: GM,
    "settings": lambda reader: GM,
    "pcs": lambda reader: reader.active("pc"),
    "npcs": lambda reader: reader.active("npc"),
    "everyone": lambda reader: reader.active("pc", "npc"),
    "clocks": _unfilled_clocks,
    "stats": lambda reader: tuple(reader.game.pack.stats),
    "playbooks": lambda reader: tuple(reader.game.pack.playbooks),
    "all_traits": lambda reader: tuple(reader.game.pack.traits),
}
_DERIVED: dict[str, Callable[[Reader, Sheet], Value]] = {
    "pc": lambda reader, sheet: sheet.kind == "pc",
    "npc": lambda reader, sheet: sheet.kind == "npc",
    "learnable": _learnable,
    "side": _side,
    "sides": lambda reader, sheet: tuple(side.id for side in _sides(reader, sheet)),
    "rivals": lambda reader, sheet: tuple(
        s.id for s in _sides(reader, sheet) if s.id != _side(reader, sheet)
    ),
    "leaders": _leaders,
}

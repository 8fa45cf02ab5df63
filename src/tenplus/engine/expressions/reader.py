"""What a pack's names mean at one moment of play."""

from collections.abc import Callable, Mapping

from tenplus.engine import limits
from tenplus.engine.english import listed
from tenplus.engine.expressions import racing, secrets
from tenplus.engine.expressions.effort import Effort, current
from tenplus.engine.expressions.evaluating import Compiled, compiled, list_steps
from tenplus.engine.expressions.values import RuleError, first, items, number
from tenplus.engine.records import GM, SOMEONE, Sheet, Value
from tenplus.engine.state import State
from tenplus.rules.expressions import PLACEHOLDER, Expression
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

STRANGER = Sheet(SOMEONE, "npc", {"name": "Someone in the story"})
_TYPES: dict[str, type] = {"number": int, "flag": bool, "text": str, "person": str, "list": dict, "map": dict}
_CONVERSIONS: dict[str, Callable[[Value], Value]] = {"number": number, "flag": bool}
_MAX_DEPTH = 12
#: The steps of effort that it costs to turn to another sheet or item.
_TURNING = 3


class Reader:
    """A name is a local value, else something global, else a field of whoever the step is for."""

    __slots__ = ("_depth", "_effort", "game", "state", "values")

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
        self._effort = effort or current()

    def value(self, source: Expression | None) -> Value:
        if not isinstance(source, str):
            return source
        return self.worked_out(*compiled(source))

    def worked_out(self, work_out: Compiled, size: int = 1) -> Value:
        """What a compiled expression comes to, within the limits on effort."""
        effort = self._effort
        if effort.evaluating:
            effort.spend(size)
            return work_out(self)
        effort.begin()
        try:
            effort.spend(size)
            return work_out(self)
        finally:
            effort.evaluating = False

    def spend(self, steps: int) -> None:
        self._effort.spend(steps)

    def number(self, source: Expression | None) -> int:
        return number(self.value(source))

    def items(self, source: Expression | None) -> tuple[str, ...]:
        return items(self.value(source))

    def first(self, source: Expression | None) -> str | None:
        return first(self.value(source))

    def text(self, template: str) -> str:
        if "{" not in template:
            return template
        parts, length, done = [], 0, 0
        for placeholder in PLACEHOLDER.finditer(template):
            source = placeholder[1]
            filling = self.words(self.value(source)) if source else "{"
            parts += [template[done : placeholder.start()], filling]
            done = placeholder.end()
            length += len(filling)
            if length > limits.LONG_TEXT:
                break
        return "".join([*parts, template[done:]])[: limits.LONG_TEXT]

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
            return self._of_move(of, name)
        found = [self._within(self.values).attribute(item, name) for item in items(of)]
        if found and all(isinstance(value, int) for value in found):
            return sum(map(number, found))
        gathered = [item for value in found for item in items(value)]
        self.spend(list_steps(gathered))
        return tuple(dict.fromkeys(gathered)) or None

    def sheet(self, id: str | None) -> Sheet:
        return self.state.sheets.get(id or SOMEONE, STRANGER)

    def rule(self, sheet: Sheet, field: str) -> FieldRule | None:
        return self.game.fields[sheet.kind].get(field)

    def field(self, sheet: Sheet, name: str) -> Value:
        rule = self.game.fields[sheet.kind].get(name)
        if rule is None:
            return _DERIVED[name](self, sheet) if name in _DERIVED else None
        if rule.secret:
            secrets.note_read(sheet.id)
        value = sheet.values.get(name)
        # A later revision of the pack may have changed the field's type. The old value stays, unread.
        if isinstance(value, _TYPES[rule.type]):
            return value
        if rule.default is None or rule.is_collection:
            return _TYPES[rule.type]()  # type: ignore[no-any-return]
        if rule.default_is_text:
            return str(rule.default)
        as_its_type = _CONVERSIONS.get(rule.type, first)
        return as_its_type(self._of(sheet).value(rule.default))

    def bounds(self, sheet: Sheet, rule: FieldRule) -> tuple[int | None, int | None]:
        return self._bound(sheet, rule.min), self._bound(sheet, rule.max)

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
        if isinstance(value, int):
            return str(value).replace("-", "−")
        return listed(map(self.label, items(value)))

    def has_move(self, sheet: Sheet, move: str) -> bool:
        return (
            move not in self.game.learned or move in sheet.entries("moves") or move in sheet.entries("traits")
        )

    def active(self, *kinds: str) -> tuple[str, ...]:
        """The ids of the sheets of these kinds that are not shelved."""
        return self.state.roster.active(kinds)

    def _of_move(self, id: str, name: str) -> Value:
        if name == "playbook":
            return self.game.playbook_of.get(id)
        move = self.game.moves[id]
        facts: dict[str, Value] = {"level": move.level, "starting": move.starting, "group": move.group}
        return facts.get(name)

    def _bound(self, sheet: Sheet, bound: Expression | None) -> int | None:
        if isinstance(bound, str):
            return self._of(sheet).number(bound)
        return None if bound is None else int(bound)

    def _of(self, sheet: Sheet) -> "Reader":
        return self._within({"you": sheet.id, "them": sheet.id})

    def _within(self, values: Mapping[str, Value]) -> "Reader":
        if self._depth >= _MAX_DEPTH:
            raise RuleError("an expression refers to itself, or takes too long to work out")
        self._effort.spend(_TURNING)
        inner = Reader(self.game, self.state, values, self._effort)
        inner._depth = self._depth + 1
        return inner


def _unfilled_clocks(reader: Reader) -> Value:
    clocks = reader.active("clock")
    return tuple(id for id in clocks if reader.with_values({"them": id}).value("filled < size"))


def _learnable(reader: Reader, sheet: Sheet) -> Value:
    level = reader.field(sheet, "level")
    reader.spend(len(reader.game.playbook_of))
    return tuple(
        id
        for id in reader.game.playbook_of
        if not reader.has_move(sheet, id) and (level is None or reader.game.moves[id].level <= number(level))
    )


def _sides(reader: Reader, sheet: Sheet) -> list[Sheet]:
    reader.spend(len(reader.state.roster.sides))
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
    reader.spend(len(reader.state.roster.sides))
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

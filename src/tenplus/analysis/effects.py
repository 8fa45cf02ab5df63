"""Measuring one change for a report: on whom it fell, what it changed, and by how much."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tenplus.engine.cards import Change, FieldChange, StandingChange
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Bonus, Hold, Owed, Scalar, Sheet, Standing
from tenplus.rules.fields import FieldRule

#: On whom an effect can fall, in the order of a report, with how its label says so.
WHOM = {
    "mover": "",
    "pc": "other PCs",
    "npc": "NPCs",
    "side": "all sides",
    "clock": "clocks",
    "table": "the table",
    "thing": "things",
    "amount": "total",
}
_BOOKKEEPING = ("shelved", "over", "members")
_BOOSTS = {"plus": "", "advantage": "Advantage ", "disadvantage": "Disadvantage "}


class Measured(NamedTuple):
    sheet: Sheet
    #: ("field", kind of sheet, field), ("hold", name), ("bonus", boost, how long it lasts) or ("owed",).
    #: A tally also has ("amount", label).
    what: tuple[str, ...]
    amount: int


def effect_of(reader: Reader, change: Change) -> Measured | None:
    """None for a change that has no size, such as one to a name, or the loss of a bonus."""
    if isinstance(change, FieldChange):
        return _field_effect(reader, change)
    if isinstance(change, StandingChange) and change.old is None and change.new is not None:
        return _gain(reader, change.new)
    return None


def effect_label(labels: Mapping[tuple[str, str], str], what: tuple[str, ...]) -> str:
    """What a report calls an effect, as in "XP" or "Advantage Forward". `labels` are those of fields."""
    match what:
        case ("field", kind, field):
            return labels[kind, field]
        case ("amount", label):
            return label
        case ("hold", name):
            return name[:1].upper() + name[1:]
        case ("bonus", boost, lasting):
            return _BOOSTS[boost] + lasting.capitalize()
        case _:
            return "Moves owed"


def is_counted(rule: FieldRule) -> bool:
    return rule.edit != "rules" and rule.type not in ("text", "person")


def size_of(value: object) -> int:
    """A number's value, a map's sum of numbers, or how many entries any other list or map has."""
    if isinstance(value, dict):
        return sum(map(_entry_size, value.values()))
    return int(value) if isinstance(value, int) else 0


def _entry_size(value: Scalar | None) -> int:
    if value is None:
        return 0
    return value if type(value) is int else 1


def _field_effect(reader: Reader, change: FieldChange) -> Measured | None:
    sheet = _changed_sheet(reader, change)
    if sheet is None or change.field in _BOOKKEEPING:
        return None
    rule = reader.rule(sheet, change.field)
    if rule is None or not is_counted(rule):
        return None
    if change.key is not None:
        amount = _entry_size(change.new) - _entry_size(change.old)
    elif change.old is not None:
        amount = size_of(change.new) - size_of(change.old)
    else:
        default = reader.field(replace(sheet, values={}), change.field)
        amount = size_of(change.new) - size_of(default)
    return Measured(sheet, ("field", sheet.kind, change.field), amount)


def _changed_sheet(reader: Reader, change: FieldChange) -> Sheet | None:
    if sheet := reader.state.sheets.get(change.sheet):
        return sheet
    # A finished race's sides are cleared away, perhaps before its cards are counted.
    if any(change.field == race.score for race in reader.game.pack.races.values()):
        return Sheet(change.sheet, "side", {})
    # So is a thing that was used up or lost.
    kinds = (id for id, kind in reader.game.pack.kinds.items() if change.field in kind.fields)
    return next((Sheet(change.sheet, kind, {}) for kind in kinds), None)


def _gain(reader: Reader, standing: Standing) -> Measured | None:
    sheet = reader.state.sheets.get(standing.who)
    if sheet is None:
        return None
    if isinstance(standing, Hold):
        return Measured(sheet, ("hold", standing.name), standing.amount)
    if isinstance(standing, Owed):
        return Measured(sheet, ("owed",), 1)
    if not isinstance(standing, Bonus) or standing.amount:
        return None  # a bonus to an amount shows in that amount's total
    lasting = "ongoing" if standing.ongoing else "forward"
    if standing.plus:
        return Measured(sheet, ("bonus", "plus", lasting), standing.plus)
    boost = "advantage" if standing.advantage > 0 else "disadvantage"
    return Measured(sheet, ("bonus", boost, lasting), abs(standing.advantage))

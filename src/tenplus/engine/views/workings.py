"""What a field comes to: its value, its range, and whatever else its view works out from the state."""

from collections.abc import Iterator
from typing import NamedTuple

from tenplus.engine.actions.eligibility import is_for
from tenplus.engine.commands import Refused
from tenplus.engine.english import signed
from tenplus.engine.expressions import secrets
from tenplus.engine.expressions.built_ins import THIS
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import items
from tenplus.engine.records import Sheet, Value
from tenplus.engine.steps.audiences import field_audience
from tenplus.engine.view_types import FieldPart, Use
from tenplus.rules.game import Game
from tenplus.rules.moves import Change


class WorkedOut(NamedTuple):
    """A `mistake` in the pack leaves out only what it spoils."""

    value: Value
    least: int | None = None
    most: int | None = None
    mistake: str = ""
    parts: tuple[FieldPart, ...] = ()
    #: For the list of advances: each box of the character's playbook that is theirs to tick now.
    open: tuple[str, ...] = ()
    #: For a derived list of things. They lie in other lists, so nothing else tells that they have changed.
    things: tuple[Sheet, ...] = ()
    #: For a PC's list of things: each of their moves that picks from it, with the items that it takes.
    uses: tuple[tuple[Use, tuple[str, ...]], ...] = ()


def worked_out(reader: Reader, sheet: Sheet, name: str) -> WorkedOut:
    value, rule = None, reader.game.fields[sheet.kind][name]
    try:
        value = reader.field(sheet, name)
        least, most = reader.bounds(sheet, rule)
        parts = _parts(reader, sheet, name) if rule.is_derived else ()
        open = _open_advances(reader, sheet) if is_advances(reader.game, sheet, name) else ()
        uses = tuple(_uses(reader, sheet, name)) if rule.holds_things and sheet.kind == "pc" else ()
    except Refused as refused:
        return WorkedOut(value, mistake=refused.refusal.reason)
    things = tuple(map(reader.sheet, items(value))) if rule.is_derived and rule.holds_things else ()
    return WorkedOut(value, least, most, parts=parts, open=open, things=things, uses=uses)


def is_advances(game: Game, sheet: Sheet, name: str) -> bool:
    return name == "advances" and sheet.is_character and bool(game.advances)


def _open_advances(reader: Reader, sheet: Sheet) -> tuple[str, ...]:
    game, theirs, taken = reader.game, reader.of(sheet), sheet.entries("advances")
    boxes = game.advances_of(str(sheet.values.get("playbook")))
    return tuple(box for box in boxes if box not in taken and theirs.value(game.advances[box][1].when))


def _uses(reader: Reader, sheet: Sheet, name: str) -> Iterator[tuple[Use, tuple[str, ...]]]:
    game, belongings = reader.game, reader.belongings(sheet)
    for picker in game.dependencies.pickers.get(name, ()):
        if belongings.has(picker.move) and is_for(game, picker.move, sheet):
            use = Use(picker.move, game.moves[picker.move].name, picker.input)
            yield use, reader.of(sheet).items(picker.among)


def _parts(reader: Reader, sheet: Sheet, name: str) -> tuple[FieldPart, ...]:
    """What changes a derived field. Nothing is said if any of it rests on a secret."""
    if name not in reader.game.changes_to_fields:
        return ()
    with secrets.Watch(reader.state) as watch:
        changes = list(reader.changes_to_field(sheet, name))
        parts = [_part(*change) for change in changes]
        if watch.take() != "all" or any(_is_of_a_secret_thing(theirs) for theirs, _, _ in changes):
            return ()
    return tuple(part for part in parts if part)


def _part(reader: Reader, owner: str | None, change: Change) -> FieldPart | None:
    label = change.label
    if not label or "{" in label:
        label = reader.label(owner) if owner else reader.game.name
    if change.becomes is not None:
        return FieldPart(label, None, "")
    plus = reader.number(change.plus)
    return FieldPart(label, plus, signed(plus)) if plus else None


def _is_of_a_secret_thing(reader: Reader) -> bool:
    thing = reader.state.sheets.get(str(reader.values[THIS]))
    return thing is not None and field_audience(reader.game, reader.state, thing, "name") != "all"

"""The steps that change sheets: add, remove and set."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from tenplus.engine import limits
from tenplus.engine.english import english
from tenplus.engine.expressions.evaluating import compile_node
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.expressions.values import RuleError, first, items, matching, number
from tenplus.engine.expressions.wording import change_phrase, kept_phrase
from tenplus.engine.phrases import phrase
from tenplus.engine.records import SOMEONE, Scalar, Value
from tenplus.engine.steps.audiences import field_audience
from tenplus.engine.steps.effects import set_field, shift_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.expressions import Expression, Node, parse
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.steps import Add, Remove, Set


class Place(NamedTuple):
    """One field on one sheet, or with a `key` one entry of it."""

    who: str
    field: str
    key: str | None
    rule: FieldRule

    @property
    def is_number(self) -> bool:
        return self.rule.type == "number" or (self.key is not None and self.rule.values == "number")


def add(work: Work, thread: Thread, step: Add) -> None:
    reader = work.reader(thread.scope.values)
    value = reader.value(step.add)
    for place in places_named(reader, step.to):
        if place.is_number:
            shift_field(work, thread, place.who, place.field, place.key, number(value))
        else:
            _add_entries(work, thread, reader, step, place, items(value))


def remove(work: Work, thread: Thread, step: Remove) -> None:
    reader = work.reader(thread.scope.values)
    value = reader.value(step.remove)
    for place in places_named(reader, step.to):
        if place.is_number:
            shift_field(work, thread, place.who, place.field, place.key, -number(value))
        elif reader.sheet(place.who) is STRANGER:
            for key in items(value):
                work.line(thread, "effect", change_phrase(reader, STRANGER, place.field, key, "", None))
        else:
            for key in items(value):
                set_field(work, thread, place.who, place.field, key, None)


def set_(work: Work, thread: Thread, step: Set) -> None:
    reader = work.reader(thread.scope.values)
    value = reader.value(step.to)
    for place in places_named(reader, step.set):
        if place.rule.is_collection and place.key is None:
            _set_entries(work, thread, place, value)
        else:
            set_field(work, thread, place.who, place.field, place.key, _scalar(value))


def _set_entries(work: Work, thread: Thread, place: Place, value: Value) -> None:
    """Make a list or map hold just these entries."""
    wanted = items(value)
    for key in work.reader().sheet(place.who).entries(place.field):
        if matching(key, wanted) is None:
            set_field(work, thread, place.who, place.field, key, None)
    for key in wanted:
        note = value[key] if isinstance(value, dict) and value[key] is not True else ""
        set_field(work, thread, place.who, place.field, key, place.rule.type == "list" or note)


def _add_entries(
    work: Work, thread: Thread, reader: Reader, step: Add, place: Place, keys: tuple[str, ...]
) -> None:
    """Add entries to a list or map. One that is there already is doubled only if a person named it."""
    note: Scalar = True
    if place.rule.type != "list":
        note = _scalar(reader.value(step.note)) or ""
    entries = work.reader().sheet(place.who).entries(place.field)
    names_a_thing = place.rule.holds_things and step.note is not None
    takes_any_text = names_a_thing or (place.rule.of == "text" and not place.rule.choices)
    if not keys and step.note is not None and takes_any_text:
        # Nobody has to stop and type: the entry is made now, and can be renamed on the sheet.
        keys = (_unused_name(entries),)
    is_named_by_someone = takes_any_text and step.note is not None and step.add in reader.values
    for key in keys:
        if matching(key, entries) is None:
            set_field(work, thread, place.who, place.field, key, note)
        elif is_named_by_someone:
            # A second wound is no less a wound for having the first one's name.
            set_field(work, thread, place.who, place.field, _numbered(key, entries), note)
        elif takes_any_text and place.rule.edit != "rules":
            _tell_kept(work, thread, place, key)


def _tell_kept(work: Work, thread: Thread, place: Place, key: str) -> None:
    sheet = work.reader().sheet(place.who)
    audience = field_audience(work.game, work.state, sheet, place.field)
    work.line(thread, "effect", kept_phrase(sheet, place.field, place.rule, key), audience=audience)


def _numbered(key: str, entries: Mapping[str, Scalar]) -> str:
    """The name with the lowest number that sets it apart from the other entries."""
    stem = key[: limits.SHORT_TEXT - len(f" ({limits.ENTRIES})")]
    names = (english(phrase("entry.numbered", entry=stem, number=n)) for n in count(2))
    return next(name for name in names if matching(name, entries) is None)


def _unused_name(entries: Mapping[str, Scalar]) -> str:
    names = (english(phrase("unnamed", number=n)) for n in count(1))
    return next(name for name in names if name not in entries)


def _scalar(value: Value) -> Scalar | None:
    return first(value) if isinstance(value, tuple | dict) else value


def places_named(reader: Reader, source: Expression) -> Iterator[Place]:
    """What `harm`, `target.harm`, `trust[you]` or `you[stat]` names, on the sheets that have that field."""
    node, key = parse(source), None
    if node.kind == "index":
        node, index = node.parts
        key = first(reader.worked_out(compile_node(index)))
        if key is None:
            return
    if key is not None and not _names_a_map(reader.game, node):
        # As in `you[stat]`: the brackets hold the field's name.
        people, field, key = reader.worked_out(compile_node(node)), key, None
    elif node.kind == "attribute":
        people, field = reader.worked_out(compile_node(node.parts[0])), str(node.value)
    else:
        people, field = reader.values["them"], str(node.value)
    for who in items(people):
        if who in reader.game.catalogue:
            raise RuleError(f"{reader.label(who)} is as the catalogue has it, and cannot be changed")
        is_plain_name = who != SOMEONE and who not in reader.state.sheets and reader.game.pack.kinds
        if not is_plain_name and (rule := reader.rule(reader.sheet(who), field)):
            yield Place(who, field, key, rule)


def _names_a_map(game: Game, node: Node) -> bool:
    if node.kind not in ("name", "attribute"):
        return False
    rules = (fields.get(str(node.value)) for fields in game.fields.values())
    return any(rule is not None and rule.type == "map" for rule in rules)

"""The steps that change sheets: add, remove and set."""

from collections.abc import Iterator
from typing import NamedTuple

from tenplus.engine.expressions.evaluating import compile_node
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.expressions.values import first, items, matching, number
from tenplus.engine.expressions.wording import change_words
from tenplus.engine.records import Scalar, Value
from tenplus.engine.steps.effects import set_field, shift_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.expressions import Node, parse
from tenplus.rules.fields import FieldRule
from tenplus.rules.steps import Add, Remove, Set


class Place(NamedTuple):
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
    for place in _places(reader, parse(step.to)):
        if place.is_number:
            shift_field(work, thread, place.who, place.field, place.key, number(value))
            continue
        note = True if place.rule.type == "list" else _scalar(reader.value(step.note)) or ""
        entries = work.reader().sheet(place.who).entries(place.field)
        keys = items(value)
        if not keys and step.note is not None and place.rule.of == "text" and not place.rule.choices:
            # Nobody has to stop and type: the entry is made now, and can be renamed on the sheet.
            keys = (
                next(name for n in range(1, len(entries) + 2) if (name := f"Unnamed {n}") not in entries),
            )
        for key in keys:
            if matching(key, entries) is None:
                set_field(work, thread, place.who, place.field, key, note)


def remove(work: Work, thread: Thread, step: Remove) -> None:
    reader = work.reader(thread.scope.values)
    value = reader.value(step.remove)
    for place in _places(reader, parse(step.to)):
        if place.is_number:
            shift_field(work, thread, place.who, place.field, place.key, -number(value))
        elif reader.sheet(place.who) is STRANGER:
            for key in items(value):
                text = change_words(reader, STRANGER, place.rule, key, "", None)
                work.line(thread, "effect", text)
        else:
            for key in items(value):
                set_field(work, thread, place.who, place.field, key, None)


def set_(work: Work, thread: Thread, step: Set) -> None:
    reader = work.reader(thread.scope.values)
    value = _scalar(reader.value(step.to))
    for place in _places(reader, parse(step.set)):
        set_field(work, thread, place.who, place.field, place.key, value)


def _scalar(value: Value) -> Scalar | None:
    return first(value) if isinstance(value, tuple | dict) else value


def _places(reader: Reader, node: Node) -> Iterator[Place]:
    """What `harm`, `target.harm`, `trust[you]` or `you[stat]` names, on the sheets that have that field."""
    key: str | None = None
    field = str(node.value)
    owners = node.parts[0] if node.kind == "attribute" else None
    if node.kind == "index":
        node, index = node.parts
        if (key := first(reader.worked_out(compile_node(index)))) is None:
            return
        if node.kind in ("name", "attribute") and any(
            _is_map(f.get(str(node.value))) for f in reader.game.fields.values()
        ):
            field, owners = str(node.value), node.parts[0] if node.kind == "attribute" else None
        else:
            field, key, owners = key, None, node
    for who in items(reader.worked_out(compile_node(owners)) if owners else reader.values["them"]):
        if rule := reader.rule(reader.sheet(who), field):
            yield Place(who, field, key, rule)


def _is_map(rule: FieldRule | None) -> bool:
    return rule is not None and rule.type == "map"

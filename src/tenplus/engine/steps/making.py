"""The steps that make a clock, an NPC or a thing, and that use a thing."""

from collections.abc import Mapping

from tenplus.engine import limits
from tenplus.engine.expressions.built_ins import THIS
from tenplus.engine.expressions.having import entry_of, entry_values
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.expressions.values import RuleError, clamp, first, items, number
from tenplus.engine.expressions.wording import change_phrase
from tenplus.engine.phrases import phrase
from tenplus.engine.records import FieldValue, Scope, Sheet, Value
from tenplus.engine.steps import holding
from tenplus.engine.steps.places import places_named
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.fields import FieldRule
from tenplus.rules.steps import New, Use

_USUAL_SEGMENTS = 4


def new(work: Work, thread: Thread, step: New) -> None:
    reader = work.reader(thread.scope.values)
    values = _starting_fields(reader, step)
    made: str | None
    if step.new == "clock":
        made = _new_clock(work, thread, values)
    elif step.new == "npc":
        made = _new_npc(work, thread, values)
    else:
        made = _new_thing(work, thread, step, values)
    if step.name:
        thread.scope.values[step.name] = made


def use(work: Work, thread: Thread, step: Use) -> None:
    """Say each thing's text, and then run the steps of each."""
    reader = work.reader(thread.scope.values)
    things = reader.items(step.use)
    for thing in things:
        if text := reader.attribute(thing, "text"):
            work.line(thread, "text", phrase("thing.text", thing=reader.label(thing), text=str(text)))
    for thing in reversed(things):
        entry = entry_of(work.state, thing)
        if entry in work.game.catalogue:
            values = thread.values_for(thread.them, reader.first(step.target)) | {THIS: thing}
            thread.enter(f"entry/{entry}", scope=Scope(thread.scope.play, values))


def _starting_fields(reader: Reader, step: New) -> dict[str, FieldValue]:
    game, values = reader.game, {}
    if entry := reader.first(step.entry):
        entry = entry_of(reader.state, entry)
        if entry not in game.catalogue or game.catalogue[entry].kind != step.new:
            raise RuleError(f"the catalogue has no {step.new} called {entry[:40]}")
        values = entry_values(game, entry)
    for name, source in step.given.items():
        if (value := reader.value(source)) not in (None, "", ()):
            values[name] = _as_its_type(reader, game.fields[step.new][name], value)
    values["name"] = str(values.get("name") or reader.text(_kind_name(reader, step.new)))[: limits.SHORT_TEXT]
    return values


def _kind_name(reader: Reader, kind: str) -> str:
    kinds = reader.game.pack.kinds
    return kinds[kind].name.replace("{", "{{") if kind in kinds else kind.capitalize()


def _as_its_type(reader: Reader, rule: FieldRule, value: Value) -> FieldValue:
    if rule.is_collection:
        return dict(value) if isinstance(value, dict) else dict.fromkeys(items(value), True)
    if rule.type == "number":
        return number(value)
    if rule.type == "flag":
        return bool(value)
    if rule.type == "person" or rule.choices:
        return first(value) or ""
    if value in (None, "", ()):
        return ""
    return reader.words(value)[: limits.LONG_TEXT]


def _new_clock(work: Work, thread: Thread, values: Mapping[str, FieldValue]) -> str:
    size = clamp(number(values.get("size", _USUAL_SEGMENTS)), 1, limits.SEGMENTS)
    clock = Sheet(work.new_id(secret=bool(values.get("hidden"))), "clock", {**values, "size": size})
    work.add_sheet(thread, clock, "effect", phrase("clock.made", name=clock.name, size=size))
    return clock.id


def _new_npc(work: Work, thread: Thread, values: Mapping[str, FieldValue]) -> str:
    npc = Sheet(work.new_id(), "npc", {**values, "name": work.free_name(values["name"])})
    work.add_sheet(thread, npc, "effect", phrase("sheet.entered", name=npc.name))
    return npc.id


def _new_thing(work: Work, thread: Thread, step: New, values: Mapping[str, FieldValue]) -> str | None:
    reader, made = work.reader(thread.scope.values), None
    for place in places_named(reader, step.to or ""):
        holder = work.reader().sheet(place.who)
        if place.rule.of != step.new:
            raise RuleError(f"{place.rule.label} cannot hold {values['name']}")
        if holder is STRANGER:
            work.line(
                thread, "effect", change_phrase(reader, holder, place.field, str(values["name"]), None, True)
            )
        else:
            made = holding.make(work, thread, holder, place.field, values)
    return made

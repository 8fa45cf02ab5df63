"""Changing a field: keeping it in range, saying what changed, and firing what that sets off."""

from dataclasses import replace

from tenplus.engine import limits
from tenplus.engine.cards import FieldChange, LineKind, StandingChange
from tenplus.engine.commands import Refused
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.expressions.values import RuleError, clamp, matching, number, signed
from tenplus.engine.expressions.wording import change_words, standing_words
from tenplus.engine.records import GM, SOMEONE, Audience, Bonus, Owed, Scalar, Scope, Sheet, Standing
from tenplus.engine.state import audience_of
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work
from tenplus.rules.expressions import names_in
from tenplus.rules.fields import FieldRule


def current(reader: Reader, sheet: Sheet, field: str, key: str | None) -> Scalar | None:
    if key is not None:
        entries = sheet.entries(field)
        return entries.get(matching(key, entries) or key)
    value = reader.field(sheet, field)
    return value if isinstance(value, int | str) else None


def shift_field(work: Work, at: Thread, who: str, field: str, key: str | None, amount: int) -> None:
    reader = work.reader()
    sheet = reader.sheet(who)
    rule = reader.rule(sheet, field)
    if not amount or rule is None:
        return
    if sheet is STRANGER or (key == SOMEONE and rule.of == "people"):
        towards = f" towards {reader.entry_label(rule, key)}" if key else ""
        work.line(at, "effect", f"{sheet.name}: {rule.label}{towards} {signed(amount)}")
    else:
        set_field(work, at, who, field, key, number(current(reader, sheet, field, key)) + amount, tell=True)


def set_field(
    work: Work, at: Thread, who: str, field: str, key: str | None, new: Scalar | None, *, tell: bool = False
) -> None:
    """Set a field, or one entry of it, which None removes. With `tell`, say so even if its range stops it."""
    reader = work.reader()
    sheet = reader.sheet(who)
    if (rule := reader.rule(sheet, field)) is None:
        return
    if rule.is_collection != (key is not None):
        raise RuleError(f"{rule.label} {'needs an entry to be named' if key is None else 'has no entries'}")
    if key is not None:
        key = matching(key, sheet.entries(field)) or matching(key, rule.choices) or key[: limits.SHORT_TEXT]
    old = current(reader, sheet, field, key)
    new = _fitted(reader, sheet, rule, old, new)
    if new == old and not tell:
        return
    if key is not None and old is None and len(sheet.entries(field)) >= limits.ENTRIES:
        raise Refused(f"{rule.label} can hold at most {limits.ENTRIES} entries.")
    text = change_words(reader, sheet, rule, key, old, new)
    audience = field_audience(sheet, rule, field)
    if (
        new == old
        or sheet is STRANGER
        or (rule.of == "people" and key and key not in work.state.sheets and old is None)
    ):
        work.line(at, "effect", text, audience=audience)
        return
    stored = old if key is not None else sheet.values.get(field)
    change = FieldChange(sheet.id, field, key, None if isinstance(stored, dict) else stored, new)
    line = work.line(
        at, "quiet" if rule.edit == "rules" else "effect", text, changes=(change,), audience=audience
    )
    if sheet.kind == "side":
        _end_race(work, at, reader, sheet, field, line.id)
    elif sheet.is_character:
        _fire_triggers(work, at, reader, sheet, field, line.id)


def field_audience(sheet: Sheet, rule: FieldRule, field: str) -> Audience:
    if sheet.kind == "clock":
        return GM if field in ("hidden", "steps") else audience_of(sheet)
    # An NPC's notes are the GM's own.
    return sheet.id if rule.secret or (sheet.kind == "npc" and field == "notes") else "all"


def give(work: Work, at: Thread, standing: Standing) -> None:
    reader = work.reader()
    gap = " " if isinstance(standing, Owed) else ": "
    text = f"{reader.label(standing.who)}{gap}{standing_words(reader, standing)}"
    if standing.who not in work.state.sheets:
        work.line(at, "effect", text)
    elif _has_already(work, standing):
        work.line(at, "effect", f"{text}, as before")
    elif len(work.state.standing) >= limits.STANDING:
        raise Refused("Too many bonuses and holds have piled up. Start a new scene to clear some.")
    else:
        work.line(at, "effect", text, changes=(StandingChange(standing.id, None, standing),))


def _has_already(work: Work, standing: Standing) -> bool:
    """A move's ongoing that is claimed each time would count twice if the move gave it again."""
    if not (isinstance(standing, Bonus) and standing.ongoing and standing.when and standing.source):
        return False
    return any(replace(standing, id=other.id) == other for other in work.state.standing.values())


def take(work: Work, at: Thread, standing: Standing, verb: str, kind: LineKind = "effect") -> None:
    reader = work.reader()
    text = f"{reader.label(standing.who)} {verb}: {standing_words(reader, standing)}"
    work.line(at, kind, text, changes=(StandingChange(standing.id, standing, None),))


def _fitted(
    reader: Reader, sheet: Sheet, rule: FieldRule, old: Scalar | None, new: Scalar | None
) -> Scalar | None:
    if rule.is_collection and new is None:
        return None
    if rule.type in ("flag", "list"):
        return bool(new)
    if rule.type == "number" or (rule.type == "map" and rule.values == "number"):
        was = old if isinstance(old, int) else 0
        least, most = reader.bounds(sheet, rule)
        # A value copied from paper may lie outside the range. It can come back in, but go no further out.
        return clamp(
            number(new), least if least is None else min(least, was), most if most is None else max(most, was)
        )
    return str(new or "")[: limits.LONG_TEXT]


def _fire_triggers(work: Work, at: Thread, before: Reader, sheet: Sheet, field: str, cause: str) -> None:
    values = {"you": sheet.id, "them": sheet.id, "target": None}
    for id, trigger in work.game.pack.triggers.items():
        if field not in names_in(trigger.when):
            continue
        if work.reader(values).value(trigger.when) and not before.with_values(values).value(trigger.when):
            thread = Thread(Scope(at.scope.play, dict(values)), (*at.causes, cause), f"trigger/{id}")
            work.line(thread, "quiet", "", trigger=id)
            work.spawned.append(thread)


def _end_race(work: Work, at: Thread, before: Reader, side: Sheet, field: str, cause: str) -> None:
    race = work.game.pack.races.get(str(side.values["rules"]))
    if race is None or field != race.score or side.values.get("over"):
        return
    goal, sides = before.number(race.goal), racing.sides_with(before.state, side)
    if (
        max(racing.score_of(s, race) for s in sides)
        < goal
        <= racing.score_of(work.state.sheets[side.id], race)
    ):
        racers = [member for s in sides for member in s.entries("members")]
        mover = at.scope.values["you"]
        thread = work.begin(
            race.ends, {"you": mover if mover in racers else [*racers, side.id][0]}, (*at.causes, cause)
        )
        thread.enter(f"move/{race.ends}/do")
        work.spawned.append(thread)

"""Changing a field: keeping it in range, saying what changed, and firing what that sets off."""

from tenplus.engine import limits
from tenplus.engine.cards import FieldChange, LineKind
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.expressions.values import RuleError, clamp, matching, number
from tenplus.engine.expressions.wording import change_phrase, shift_phrase
from tenplus.engine.records import GM, SOMEONE, Audience, Scalar, Sheet
from tenplus.engine.state import audience_of
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.triggers import end_race, fire_triggers
from tenplus.engine.steps.work import Work
from tenplus.rules.fields import FieldRule


def current(reader: Reader, sheet: Sheet, field: str, key: str | None) -> Scalar | None:
    """A field's value or its default, or with a `key` one entry's value, which is None if it is absent."""
    if key is not None:
        entries = sheet.entries(field)
        return entries.get(matching(key, entries) or key)
    value = reader.field(sheet, field)
    return value if isinstance(value, (int, str)) else None


def holds_numbers(rule: FieldRule) -> bool:
    return rule.type == "number" or (rule.type == "map" and rule.values == "number")


def field_audience(sheet: Sheet, rule: FieldRule, field: str) -> Audience:
    if sheet.kind == "clock":
        return GM if field in ("hidden", "steps") else audience_of(sheet)
    is_gms_note = sheet.kind == "npc" and field == "notes"
    return sheet.id if rule.secret or is_gms_note else "all"


def shift_field(work: Work, at: Thread, who: str, field: str, key: str | None, amount: int) -> None:
    """Add to a number. The card says so even if the field's range stops it."""
    reader = work.reader()
    sheet = reader.sheet(who)
    rule = reader.rule(sheet, field)
    if not amount or rule is None:
        return
    if sheet is STRANGER or (key == SOMEONE and rule.of == "people"):
        work.line(at, "effect", shift_phrase(reader, sheet, field, key, amount))
        return
    new = number(current(reader, sheet, field, key)) + amount
    set_field(work, at, who, field, key, new, tell=True)


def set_field(
    work: Work, at: Thread, who: str, field: str, key: str | None, new: Scalar | None, *, tell: bool = False
) -> None:
    """Set a field, or one entry of it, which None removes. With `tell`, say so even if its range stops it."""
    before = work.reader()
    sheet = before.sheet(who)
    rule = before.rule(sheet, field)
    if rule is None:
        return
    key = _stored_key(sheet, rule, field, key)
    old = current(before, sheet, field, key)
    new = _fitted(before, sheet, rule, old, new)
    if new == old and not tell:
        return
    is_new_entry = key is not None and old is None
    if is_new_entry and len(sheet.entries(field)) >= limits.ENTRIES:
        raise Refused(f"{rule.label} can hold at most {limits.ENTRIES} entries.")

    words = change_phrase(before, sheet, field, key, old, new)
    audience = field_audience(sheet, rule, field)
    names_a_stranger = is_new_entry and rule.of == "people" and key and key not in work.state.sheets
    if new == old or sheet is STRANGER or names_a_stranger:
        work.line(at, "effect", words, audience=audience)
        return

    change = FieldChange(sheet.id, field, key, _stored_value(sheet, field, key, old), new)
    kind: LineKind = "quiet" if rule.edit == "rules" else "effect"
    line = work.line(at, kind, words, changes=(change,), audience=audience)
    if sheet.kind == "side":
        end_race(work, at, before, sheet, field, line.id)
    elif sheet.is_character:
        fire_triggers(work, at, before, sheet, field, line.id)


def _stored_key(sheet: Sheet, rule: FieldRule, field: str, key: str | None) -> str | None:
    """An entry's key, spelt as the sheet or the pack has it."""
    if key is None:
        if rule.is_collection:
            raise RuleError(f"{rule.label} needs an entry to be named")
        return None
    if not rule.is_collection:
        raise RuleError(f"{rule.label} has no entries")
    return matching(key, sheet.entries(field)) or matching(key, rule.choices) or key[: limits.SHORT_TEXT]


def _stored_value(sheet: Sheet, field: str, key: str | None, read: Scalar | None) -> Scalar | None:
    """What an undo must put back. For a field that was `read` as its default, that is nothing."""
    if key is not None:
        return read
    stored = sheet.values.get(field)
    return None if isinstance(stored, dict) else stored


def _fitted(
    reader: Reader, sheet: Sheet, rule: FieldRule, old: Scalar | None, new: Scalar | None
) -> Scalar | None:
    """A new value as the field's type and range allow it."""
    if rule.is_collection and new is None:
        return None
    if rule.type in ("flag", "list"):
        return bool(new)
    if not holds_numbers(rule):
        return str(new or "")[: limits.LONG_TEXT]
    was = old if isinstance(old, int) else 0
    least, most = reader.bounds(sheet, rule)
    # A value copied from paper may lie outside the range. It can come back in, but go no further out.
    if least is not None:
        least = min(least, was)
    if most is not None:
        most = max(most, was)
    return clamp(number(new), least, most)

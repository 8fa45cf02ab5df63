"""Changing a field: keeping it in range, saying what changed, and firing what that sets off."""

from dataclasses import replace

from tenplus.engine import limits
from tenplus.engine.cards import FieldChange, LineKind
from tenplus.engine.commands import Refused
from tenplus.engine.expressions.reader import STRANGER, Reader
from tenplus.engine.expressions.values import RuleError, clamp, matching, number
from tenplus.engine.expressions.wording import change_phrase, shift_phrase
from tenplus.engine.records import SOMEONE, Scalar, Scope, Sheet
from tenplus.engine.steps import holding
from tenplus.engine.steps.audiences import field_audience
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
    if rule.is_derived:
        raise RuleError(f"{rule.label} is worked out from other fields, so it cannot be changed")
    key = _stored_key(sheet, rule, field, key)
    if key is not None and rule.holds_things and sheet is not STRANGER:
        _set_thing(work, at, sheet, field, key, held=new is not None)
    else:
        _write(work, at, sheet, field, key, new, tell=tell)


def _set_thing(work: Work, at: Thread, holder: Sheet, field: str, key: str, *, held: bool) -> None:
    """Add to or take from a list of things. `key` is a thing's id, a catalogue id or a plain name."""
    game, kind = work.game, work.game.fields[holder.kind][field].of
    if not held:
        key = holding.held_as(work.state, holder, field, key) or key
    thing = work.state.sheets.get(key)
    if thing and held:
        holding.put(work, at, holder, field, thing)
    elif thing and key in holder.entries(field):
        holding.take_out(work, at, holder, field, thing)
    elif held and key in game.pack.catalogue.get(kind, ()) and not game.is_fixed(kind):
        holding.copy(work, at, holder, field, key)
    else:
        _write(work, at, holder, field, key, held or None, tell=False)


def _write(
    work: Work, at: Thread, sheet: Sheet, field: str, key: str | None, new: Scalar | None, *, tell: bool
) -> None:
    before, rule = work.reader(), work.game.fields[sheet.kind][field]
    old = current(before, sheet, field, key)
    new = _fitted(before, sheet, rule, old, new)
    if new == old and not tell:
        return
    is_new_entry = key is not None and old is None
    if is_new_entry and len(sheet.entries(field)) >= limits.ENTRIES:
        raise Refused(f"{rule.label} can hold at most {limits.ENTRIES} entries.")

    words = change_phrase(before, sheet, field, key, old, new)
    audience = field_audience(work.game, work.state, sheet, field)
    names_a_stranger = is_new_entry and rule.of == "people" and key and key not in work.state.sheets
    if new == old or sheet is STRANGER or names_a_stranger:
        work.line(at, "effect", words, audience=audience)
        return

    change = FieldChange(sheet.id, field, key, _stored_value(sheet, field, key, old), new)
    kind: LineKind = "quiet" if rule.edit == "rules" else "effect"
    line = work.line(at, kind, words, changes=(change,), audience=audience)
    _set_off(work, at, before, change, line.id)


def _set_off(work: Work, at: Thread, before: Reader, change: FieldChange, cause: str) -> None:
    """Start what follows from a change, whose line is `cause`."""
    sheet = before.sheet(change.sheet)
    if sheet.kind == "side":
        end_race(work, at, before, sheet, change.field, cause)
        return
    fire_triggers(work, at, before, sheet, change.field, cause)
    following = Thread(Scope(at.scope.play, at.values_for(sheet.id, None)), (*at.causes, cause))
    kind = work.game.pack.kinds.get(sheet.kind)
    if kind and change.field in kind.used_up and number(change.new) <= 0:
        holding.use_up(work, following, work.state.sheets[sheet.id])
    elif sheet.is_character and change.key is not None and change.old is None:
        _gain(work, following, change.field, change.key)


def _gain(work: Work, thread: Thread, field: str, key: str) -> None:
    """Start what a move does on being learned, or an advance on being taken."""
    blocks: tuple[str, ...] = ()
    if field == "advances":
        blocks = (f"advance/{key}",)
    elif field in ("moves", "traits") and key in work.game.moves:
        blocks = (f"move/{key}/ask", f"move/{key}/learned")
        if replaced := work.game.moves[key].replaces:
            set_field(work, thread, thread.them, field, replaced, None)
    thread.enter(*filter(work.game.blocks.get, blocks))
    if thread.cursors:
        work.spawned.append(thread)


def reset_field(work: Work, at: Thread, sheet: Sheet, field: str) -> None:
    """Put a field back to its default."""
    for key in sheet.entries(field):
        set_field(work, at, sheet.id, field, key, None)
    old = sheet.values.get(field)
    if old is None or isinstance(old, dict):
        return
    before = work.reader()
    default = current(before, replace(sheet, values={}), field, None)
    words = change_phrase(before, sheet, field, None, old, default)
    is_news = old != default and work.game.fields[sheet.kind][field].edit != "rules"
    audience = field_audience(work.game, work.state, sheet, field)
    changes = (FieldChange(sheet.id, field, None, old, None),)
    line = work.line(at, "effect" if is_news else "quiet", words, changes=changes, audience=audience)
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

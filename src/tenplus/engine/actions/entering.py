"""Bringing a new character's sheet to the table, with the things that it lists."""

from collections.abc import Mapping
from functools import partial

from tenplus.engine.actions.field_input import entry_key, stored
from tenplus.engine.cards import Change, FieldChange, LineKind, SheetChange
from tenplus.engine.phrases import Words, phrase
from tenplus.engine.records import FieldValue, Sheet
from tenplus.engine.steps.effects import set_field
from tenplus.engine.steps.threads import Thread
from tenplus.engine.steps.work import Work


def enter(work: Work, blank: Sheet, given: Mapping[str, object], words: Words) -> Thread:
    """Add the sheet with these fields set, on a card of its own. The thread returned is the character's."""
    values: dict[str, FieldValue] = dict(blank.values)
    things: list[tuple[str, str]] = []
    for field, value in given.items():
        rule = work.game.fields[blank.kind][field]
        values[field] = stored(work, blank, field, value)
        if rule.holds_things and isinstance(value, list | tuple | dict):
            # From the list as given, where one thing may come twice.
            things += [(field, entry_key(work, blank, rule, item)) for item in value]
            del values[field]
    filled = {field: value for field, value in values.items() if value != {}}

    thread = work.act("table", phrase("title.new-npc" if blank.kind == "npc" else "title.new-character"))
    work.add_sheet(thread, Sheet(blank.id, blank.kind, filled), "text", words)
    thread.scope.values.update(you=blank.id, them=blank.id)
    work.retell = partial(_hush_setting_up, work, blank.id)
    for field, key in things:
        set_field(work, thread, blank.id, field, key, True)
    work.spawned.clear()  # what a character starts with sets nothing off
    return thread


def _hush_setting_up(work: Work, newcomer: str, changes: tuple[Change, ...]) -> tuple[LineKind, Words] | None:
    """What a new sheet and its things start with is kept off the card, which would run to pages."""
    for change in changes:
        sheet = change.new if isinstance(change, SheetChange) else None
        if isinstance(change, FieldChange):
            sheet = work.state.sheets[change.sheet]
        if sheet is None or newcomer not in (sheet.id, sheet.values.get("holder")):
            return None
    # Should later play stand in the way of an undo, these words say what it rests on.
    return "quiet", phrase("sheet.set-up", name=work.state.sheets[newcomer].name)

"""Mending a list of things or moves a row at a time, so that a change is as small in a long list."""

from collections.abc import Iterator
from dataclasses import replace

from tenplus.engine.view_types import Entry, FieldView
from tenplus.web.fragments.macros import gone, macros


def can_be_mended(old: FieldView, new: FieldView) -> bool:
    """Whether the two differ only in rows that changed, went, or were added at the end."""
    if new.boxes or not (old.entries and new.entries) or replace(old, entries=new.entries) != new:
        return False
    keys = [entry.key for entry in new.entries]
    kept = [entry.key for entry in old.entries if entry.key in set(keys)]
    return keys[: len(kept)] == kept


def mended(sheet_id: str, old: FieldView, new: FieldView, actor: str, *, is_gm: bool) -> Iterator[str]:
    rows = macros("field_rows")
    before = {entry.key: entry for entry in old.entries}
    for entry in new.entries:
        was = before.pop(entry.key, None)
        if entry != was:
            yield rows.row(sheet_id, new, entry, actor, is_gm, is_new=was is None)
    for key in before:
        yield gone(rows.row_id(sheet_id, new, key))


def edited(old: FieldView, new: FieldView) -> Iterator[tuple[str, str]]:
    """Each thing in a list, and field of it, that differs and may be on show in an editor."""
    before = {entry.key: _by_name(entry) for entry in old.entries}
    for entry in new.entries:
        if not (entry.thing and entry.thing.id and entry.key in before):
            continue
        was, now = before[entry.key], _by_name(entry)
        for name in was | now:
            one, other = was.get(name), now.get(name)
            if one == other:
                continue
            yield entry.key, name
            if isinstance(one, FieldView) and isinstance(other, FieldView):
                yield from edited(one, other)


def _by_name(entry: Entry) -> dict[str, FieldView | str]:
    if entry.thing is None:
        return {}
    return {
        "name": entry.label,
        "text": entry.thing.text,
        **{field.name: field for field in entry.thing.fields},
    }

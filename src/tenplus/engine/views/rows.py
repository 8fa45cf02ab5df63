"""The few words that stand beside a thing's name in a list."""

from collections.abc import Iterator, Sequence

from tenplus.engine.view_types import FieldView
from tenplus.rules.game import Game


def row_fields(game: Game, kind: str, fields: Sequence[FieldView]) -> list[FieldView]:
    """Those of the kind's `row` that are not empty or 0, in the row's order."""
    by_name = {field.name: field for field in fields if field.value or field.entries}
    row = game.pack.kinds[kind].row if kind in game.pack.kinds else []
    return [by_name[name] for name in row if name in by_name]


def row_words(fields: Sequence[FieldView]) -> tuple[str, ...]:
    """Such as "close", "two-handed" and "Weight 2"."""
    return tuple(word for field in fields for word in _words(field))


def _words(field: FieldView) -> Iterator[str]:
    if field.type == "flag":
        yield field.label
    elif field.type == "list":
        yield from (entry.label for entry in field.entries)
    elif field.type == "map":
        yield from (f"{entry.label} {entry.value}".strip() for entry in field.entries)
    elif field.type == "text" and not field.shown.isdecimal():
        yield field.shown
    elif field.type == "number" and field.show == "pool" and field.most is not None:
        yield f"{field.label} {field.shown} / {field.most}"
    else:
        yield f"{field.label} {field.shown}"

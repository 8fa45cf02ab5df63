"""A sheet's fields, as the layout draws them: tallies, flags and lists with room for a pencil."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from tenplus.engine.english import signed
from tenplus.engine.view_types import Entry, FieldView
from tenplus.engine.views.rows import row_words
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.other_rules import advance_text, with_its_rules

_MOST_CHECKBOXES = 16
#: Choices this short are set side by side.
_SHORT_CHOICE = 30
#: A list's share of the spare lines.
_NO_ROOM, _LITTLE_ROOM, _SOME_ROOM, _MUCH_ROOM = 0.0, 0.1, 0.4, 1.5


@dataclass(frozen=True)
class Drawing:
    """Draws the fields of one sheet. A `blank` one shows only the values that are `given`."""

    game: Game
    rules: dict[str, FieldRule]
    blank: bool = False
    given: Collection[str] = ()
    #: Moves that are printed in full elsewhere.
    set_in_full: Collection[str] = ()

    def section(self, label: str, fields: Sequence[FieldView]) -> dict[str, Any]:
        """A list that has the section's name needs no label of its own."""
        tallies = [field for field in fields if self._is_tally(field)]
        lists = [self._list(field) for field in fields if field not in tallies and field.type != "flag"]
        if label and len(fields) == 1 and fields[0].of_moves and lists:
            label = lists[0]["label"]
        if lists and lists[0]["label"].lower() == label.lower():
            lists[0]["label"] = ""
        return {
            "label": label,
            "tallies": [self._tally(field) for field in tallies],
            "flags": [
                row(f.label, ticked=bool(f.value) and self._is_filled(f)) for f in fields if f.type == "flag"
            ],
            "lists": lists,
            "notes": [
                row(f.label, f.about) for f in fields if f.about and (f in tallies or f.type == "flag")
            ],
        }

    def shown(self, field: FieldView) -> str:
        return field.shown if self._is_filled(field) else ""

    def in_brief(self, field: FieldView) -> dict[str, Any]:
        """A set-up field, in a few words."""
        if field.type == "flag":
            return row(field.label, ticked=bool(field.value))
        return row(field.label, self.shown(field) or ", ".join(entry.label for entry in field.entries))

    def _is_filled(self, field: FieldView) -> bool:
        return not self.blank or field.name in self.given or self._starts_with_a_number(field.name)

    def _starts_with_a_number(self, name: str) -> bool:
        """Such as a pool of 3. What a player settles for a new character stays empty."""
        pack, default = self.game.pack, self.rules[name].default
        if type(default) is not int or default == 0:
            return False
        settled = {*pack.stats, *(stat.score for stat in pack.stats.values()), *pack.creation.ask}
        return name not in settled and not any(
            name in book.ask or (name in book.values and not self.given) for book in pack.playbooks.values()
        )

    def _is_tally(self, field: FieldView) -> bool:
        """A number, or a short derived text such as a damage die."""
        is_short_text = field.type == "text" and field.derived and len(field.shown) <= 8
        return field.type == "number" or is_short_text

    def _tally(self, field: FieldView) -> dict[str, Any]:
        is_filled = self._is_filled(field)
        most = None
        if field.show == "pool":
            most = (
                str(field.most)
                if field.most is not None and (is_filled or self._has_fixed_most(field))
                else ""
            )
        return {
            "label": field.label,
            "value": self.shown(field),
            "most": most,
            "boxes": field.most if field.track else 0,
            "marked": field.value if isinstance(field.value, int) and is_filled else 0,
        }

    def _has_fixed_most(self, field: FieldView) -> bool:
        return isinstance(self.rules[field.name].max, int)

    def _list(self, field: FieldView) -> dict[str, Any]:
        """Rows, some with a box to tick, and then empty lines: `room` is its share of those to spare."""
        rule = self.rules[field.name]
        rows, room = self._entry_rows(field, rule) if rule.is_collection else self._text_rows(field)
        is_checklist = rule.type == "list" and any(each["boxes"] for each in rows)
        is_other_moves = rule.of == "moves" and self.set_in_full
        return {
            "label": f"Other {field.label.lower()}" if is_other_moves else field.label,
            "about": field.about,
            "rows": rows,
            "room": room,
            "packed": is_checklist and all(len(each["text"]) <= _SHORT_CHOICE for each in rows),
        }

    def _text_rows(self, field: FieldView) -> tuple[list[dict[str, Any]], float]:
        rows = [row(line) for line in self.shown(field).splitlines() if line.strip()]
        if field.long:
            return rows, _SOME_ROOM if rows else 2 * _SOME_ROOM
        return rows, _NO_ROOM if rows else _LITTLE_ROOM

    def _entry_rows(self, field: FieldView, rule: FieldRule) -> tuple[list[dict[str, Any]], float]:
        """A short list of choices is printed whole, with boxes. Of a long one, only what has been chosen."""
        if field.boxes:
            return _box_rows(self.game, field), _LITTLE_ROOM if rule.write_in else _NO_ROOM
        entries = {e.key: e for e in field.entries if not (e.move and e.key in self.set_in_full)}
        choices = rule.choices
        if rule.of == "stats":
            choices = {id: stat.label for id, stat in self.game.pack.stats.items()}
        if not 0 < len(choices) <= _MOST_CHECKBOXES:
            return _counted([_entry_row(self.game, field, each) for each in entries.values()]), _room_for(
                field
            )
        labels = choices | {key: entry.label for key, entry in entries.items() if key not in choices}
        rows = [
            row(label, _entry_value(field, entries.get(id)), id in entries) for id, label in labels.items()
        ]
        return rows, _LITTLE_ROOM if rule.write_in else _NO_ROOM


def written_list(label: str, rows: list[dict[str, Any]], room: float = _SOME_ROOM) -> dict[str, Any]:
    """A section that is no field's: a heading over some rows and spare lines."""
    lines = {"label": "", "about": "", "rows": rows, "room": room, "packed": False}
    return {"label": label, "tallies": [], "flags": [], "lists": [lines], "notes": []}


def row(text: str, note: str = "", ticked: bool | None = None) -> dict[str, Any]:
    """With `ticked` left as None, it has no box."""
    return {"text": text, "note": note, "boxes": [] if ticked is None else [ticked], "more": ""}


def _room_for(field: FieldView) -> float:
    if field.things and not field.derived:
        return _MUCH_ROOM if len(field.entries) < 4 else _SOME_ROOM
    is_rarely_used = field.derived or (field.role == "builtin" and field.name == "counters")
    return _LITTLE_ROOM if is_rarely_used else _SOME_ROOM


def _box_rows(game: Game, field: FieldView) -> list[dict[str, Any]]:
    """An advance that can be taken twice is one row with two boxes."""
    ticks: dict[str, list[bool]] = {}
    for box in field.boxes:
        is_an_advance = field.name == "advances" and box.key in game.advances
        label = advance_text(game, game.advances[box.key][1]) if is_an_advance else box.label
        ticks.setdefault(label, []).append(box.ticked)
    return [row(label) | {"boxes": boxes} for label, boxes in ticks.items()]


def _counted(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Things that are just alike share a row, as "Potion ×3"."""
    counts = Counter((each["text"], each["note"], each["more"]) for each in rows)
    return [
        row(text if count == 1 else f"{text} ×{count}", note) | {"more": more}
        for (text, note, more), count in counts.items()
    ]


def _entry_row(game: Game, field: FieldView, entry: Entry) -> dict[str, Any]:
    if entry.thing is None:
        return row(entry.label, _entry_value(field, entry))
    text = entry.thing.text
    if listed := game.catalogue.get(entry.thing.entry):
        text = with_its_rules(game, listed.entry.model_copy(update={"text": text}))
    words = entry.thing.row
    if not entry.thing.in_row:  # its kind does not say which fields matter, so all do
        words = words or row_words([each for each in entry.thing.fields if each.show != "setup"])
    return row(entry.label, ", ".join(words)) | {"more": text}


def _entry_value(field: FieldView, entry: Entry | None) -> str:
    if entry is None or isinstance(entry.value, bool):
        return ""
    if isinstance(entry.value, int):
        return signed(entry.value) if field.people else str(entry.value)
    return next((choice.label for choice in field.value_choices if choice.id == entry.value), entry.value)

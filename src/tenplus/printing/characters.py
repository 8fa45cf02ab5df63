"""A character's sheet, filled in or blank, with room for a pencil."""

from bisect import bisect_right
from collections.abc import Collection
from typing import Any

from tenplus.engine.english import signed
from tenplus.engine.records import FieldValue, Sheet
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.view_types import Entry, FieldView, SheetView
from tenplus.engine.views import setup_forms, sheet_view
from tenplus.printing.moves import move_data
from tenplus.printing.portraits import printable
from tenplus.printing.press import PAPER_NAMES, Paper, Printed, PrintError, proof, sides
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.problems import suggest

SIZE = 10.0
_IN_THE_HEADING = ("name", "owner", "shelved", "portrait", "playbook")
_MOST_CHECKBOXES = 16
_MOST_SPARE = 7
#: A list's share of the spare lines.
_NO_ROOM, _LITTLE_ROOM, _SOME_ROOM, _MUCH_ROOM = 0.0, 0.1, 1.0, 2.0


def character_sheet(
    game: Game, sheet: SheetView, paper: Paper = "a4", *, player: str = "", portrait: bytes = b""
) -> Printed:
    """`sheet` is one seat's view, so the page holds no more than that seat may see."""
    known = [
        entry.key for field in sheet.fields if field.name in ("moves", "traits") for entry in field.entries
    ]
    data = _data(game, sheet, known, blank=False) | {
        "name": sheet.name,
        "player": player if sheet.kind == "pc" else None,
        "moves": [move_data(game, id) for id in known if id in game.moves],
    }
    if picture := printable(portrait):
        try:
            return _print(game, paper, data, picture)
        except PrintError:
            pass  # browsers show some pictures that Typst cannot, and the sheet matters more
    return _print(game, paper, data)


def blank_sheet(game: Game, paper: Paper = "a4", playbook: str | None = None) -> Printed:
    """With a playbook, its moves are listed to be ticked."""
    books = game.pack.playbooks
    if playbook and playbook not in books:
        raise PrintError(f"{game.name} has no such playbook. {suggest(playbook[:80], books)}".strip())
    values = _starting_values(game, playbook) if playbook else {}
    state = State({**State().sheets, "blank": Sheet("blank", "pc", values)})
    sheet = sheet_view(game, state, GM_SEAT, "blank")
    assert sheet is not None
    moves = books[playbook].moves if playbook else {}
    data = _data(game, sheet, list(moves), blank=True, given=values) | {
        "name": "",
        "player": "",
        "about": books[playbook].about if playbook else "",
        "stat_rule": setup_forms.creation(game, State()).stat_rule,
        "moves": [move_data(game, id) | {"ticked": move.starting} for id, move in moves.items()],
    }
    return _print(game, paper, data)


def _starting_values(game: Game, playbook: str) -> dict[str, FieldValue]:
    values: dict[str, FieldValue] = {}
    for name, value in game.pack.playbooks[playbook].values.items():
        values[name] = dict.fromkeys(value, True) if isinstance(value, list) else value
    values["playbook"] = playbook
    return values


def _print(game: Game, paper: Paper, data: dict[str, Any], portrait: bytes = b"") -> Printed:
    with proof("character.typ", game, paper, data | {"portrait": bool(portrait)}, portrait) as set_type:

        def pages_with(spare: int) -> int:
            return set_type.marks(size=SIZE, spare=spare)[-1].page

        # As many empty lines as there is room for on the sides that the sheet needs anyway.
        pages = pages_with(1)
        spare = max(bisect_right(range(1, _MOST_SPARE + 1), pages, key=pages_with), 1)
        pdf = set_type.pdf(size=SIZE, spare=spare)
    message = set_type.with_warning(f"It takes {sides(pages)} of {PAPER_NAMES[paper]}.")
    return Printed(pdf, pages, SIZE, pages <= 2, message)


def _data(
    game: Game, sheet: SheetView, set_in_full: list[str], *, blank: bool, given: Collection[str] = ()
) -> dict[str, Any]:
    fields = [field for field in sheet.fields if field.name not in _IN_THE_HEADING]
    playbook = next((field.shown for field in sheet.fields if field.name == "playbook"), None)

    def filled(field: FieldView) -> bool:
        return not blank or field.name in given

    stats = [{"label": f.label, "value": f.shown if filled(f) else ""} for f in fields if f.role == "stat"]
    rules = game.fields[sheet.kind]
    lists = [_list(game, f, rules[f.name], set_in_full) for f in fields if _is_listed(game, f, blank)]
    standing = [_row(item.text, item.source) for item in sheet.standing]
    held = {"label": "Hold, forward and ongoing", "about": "", "rows": standing, "room": 1, "packed": False}
    return {
        "title": sheet.name if not blank else f"{game.name}: {playbook or 'a character'}",
        "playbook": playbook,
        "about": "",
        "stat_rule": "",
        "stats": stats,
        "numbers": [_number(f, filled(f)) for f in fields if f.type == "number" and f.role != "stat"],
        "flags": [{"label": f.label, "ticked": bool(f.value)} for f in fields if f.type == "flag"],
        "lists": [held, *lists],
    }


def _is_listed(game: Game, field: FieldView, blank: bool) -> bool:
    """Traits take room only where there are some, or some to choose."""
    if field.type not in ("list", "map", "text", "person"):
        return False
    return field.name != "traits" or bool(field.entries) or (blank and bool(game.pack.traits))


def _number(field: FieldView, filled: bool) -> dict[str, Any]:
    value = field.value if isinstance(field.value, int) and filled else None
    boxes = field.most if field.track else 0
    shown = field.shown if filled else ""
    return {"label": field.label, "value": shown, "boxes": boxes, "marked": value or 0}


def _list(game: Game, field: FieldView, rule: FieldRule, set_in_full: list[str]) -> dict[str, Any]:
    """Rows, some with a box to tick, and then empty lines: `room` is its share of those to spare."""
    if rule.is_collection:
        rows, room = _entry_rows(game, field, rule, set_in_full)
    else:
        rows, room = _text_rows(field)
    # A plain list to tick needs no room beside each row.
    packed = rule.type == "list" and any(row["ticked"] is not None for row in rows)
    label = f"Other {field.label.lower()}" if rule.of == "moves" and set_in_full else field.label
    return {"label": label, "about": field.about, "rows": rows, "room": room, "packed": packed}


def _text_rows(field: FieldView) -> tuple[list[dict[str, Any]], float]:
    rows = [_row(line) for line in field.shown.splitlines() if line.strip()]
    if field.long:
        return rows, _MUCH_ROOM
    return rows, _NO_ROOM if rows else _LITTLE_ROOM


def _entry_rows(
    game: Game, field: FieldView, rule: FieldRule, set_in_full: list[str]
) -> tuple[list[dict[str, Any]], float]:
    """A short list of choices is printed whole, with boxes. Of a long one, only what has been chosen."""
    entries = {e.key: e for e in field.entries if not (e.key in game.moves and e.key in set_in_full)}
    choices = rule.choices
    if rule.of == "stats":
        choices = {id: stat.label for id, stat in game.pack.stats.items()}
    if not 0 < len(choices) <= _MOST_CHECKBOXES:
        return [_row(entry.label, _entry_value(field, entry)) for entry in entries.values()], _SOME_ROOM
    offered = [
        _row(label, _entry_value(field, entries.get(id)), id in entries) for id, label in choices.items()
    ]
    written_in = [
        _row(e.label, _entry_value(field, e), True) for e in entries.values() if e.key not in choices
    ]
    return offered + written_in, _LITTLE_ROOM if rule.write_in else _NO_ROOM


def _row(text: str, note: str = "", ticked: bool | None = None) -> dict[str, Any]:
    """With `ticked` left as None, it has no box."""
    return {"text": text, "note": note, "ticked": ticked}


def _entry_value(field: FieldView, entry: Entry | None) -> str:
    if entry is None or isinstance(entry.value, bool):
        return ""
    if isinstance(entry.value, int):
        return signed(entry.value) if field.people else str(entry.value)
    return next((choice.label for choice in field.value_choices if choice.id == entry.value), entry.value)

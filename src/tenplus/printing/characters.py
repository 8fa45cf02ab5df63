"""A character's sheet, filled in or blank, with room for a pencil."""

from bisect import bisect_right
from collections.abc import Collection
from typing import Any

from tenplus.engine.expressions.values import signed
from tenplus.engine.records import FieldValue, Sheet
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.view_types import Entry, FieldView, SheetView
from tenplus.engine.views import setup_forms, sheet_view
from tenplus.printing.moves import move_data
from tenplus.printing.press import PAPER_NAMES, Paper, Printed, PrintError, proof, sides
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game
from tenplus.rules.problems import suggest

SIZE = 10.0
_IN_THE_HEADING = ("name", "owner", "shelved", "portrait", "playbook")
_MOST_CHECKBOXES = 16
_MOST_SPARE = 7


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
    if portrait:
        try:
            return _print(game, paper, data, portrait)
        except PrintError:
            pass  # browsers show some pictures that Typst cannot, and the sheet matters more
    return _print(game, paper, data)


def blank_sheet(game: Game, paper: Paper = "a4", playbook: str | None = None) -> Printed:
    """With a playbook, its moves are listed to be ticked."""
    books = game.pack.playbooks
    if playbook and playbook not in books:
        raise PrintError(f"{game.name} has no such playbook. {suggest(playbook[:80], books)}".strip())
    values: dict[str, FieldValue] = {}
    if playbook:
        given = books[playbook].values.items()
        values = {name: dict.fromkeys(v, True) if isinstance(v, list) else v for name, v in given}
        values["playbook"] = playbook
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


def _print(game: Game, paper: Paper, data: dict[str, Any], portrait: bytes = b"") -> Printed:
    with proof("character.typ", game, paper, data | {"portrait": bool(portrait)}, portrait) as set_type:

        def pages_with(spare: int) -> int:
            return set_type.marks(size=SIZE, spare=spare)[-1].page

        # As many empty lines as there is room for on the sides that the sheet needs anyway.
        pages = pages_with(1)
        spare = max(bisect_right(range(1, _MOST_SPARE + 1), pages, key=pages_with), 1)
        pdf = set_type.pdf(size=SIZE, spare=spare)
    return Printed(pdf, pages, SIZE, pages <= 2, f"It takes {sides(pages)} of {PAPER_NAMES[paper]}.")


def _data(
    game: Game, sheet: SheetView, set_in_full: list[str], *, blank: bool, given: Collection[str] = ()
) -> dict[str, Any]:
    fields = [field for field in sheet.fields if field.name not in _IN_THE_HEADING]
    playbook = next((field.shown for field in sheet.fields if field.name == "playbook"), None)

    def filled(field: FieldView) -> bool:
        return not blank or field.name in given

    stats = [{"label": f.label, "value": f.shown if filled(f) else ""} for f in fields if f.role == "stat"]
    lists = [
        _list(game, field, game.fields[sheet.kind][field.name], set_in_full)
        for field in fields
        if field.type in ("list", "map", "text", "person")
        and (field.name != "traits" or field.entries or (blank and game.pack.traits))
    ]
    standing = [{"text": item.text, "note": item.source, "ticked": None} for item in sheet.standing]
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


def _number(field: FieldView, filled: bool) -> dict[str, Any]:
    value = field.value if isinstance(field.value, int) and filled else None
    boxes = field.most if field.track else 0
    shown = field.shown if filled else ""
    return {"label": field.label, "value": shown, "boxes": boxes, "marked": value or 0}


def _list(game: Game, field: FieldView, rule: FieldRule, set_in_full: list[str]) -> dict[str, Any]:
    """Rows, some with a box to tick, and then empty lines: `room` is its share of those to spare."""
    rows: list[dict[str, Any]] = []
    room = 1.0
    if not rule.is_collection:
        rows = [
            {"text": line, "note": "", "ticked": None} for line in field.shown.splitlines() if line.strip()
        ]
        room = 2.0 if field.long else 0.0 if rows else 0.1
    else:
        entries = {e.key: e for e in field.entries if not (e.key in game.moves and e.key in set_in_full)}
        choices = (
            {id: stat.label for id, stat in game.pack.stats.items()} if rule.of == "stats" else rule.choices
        )
        if 0 < len(choices) <= _MOST_CHECKBOXES:
            rows = [
                {"text": label, "note": _entry_value(field, entries.get(id)), "ticked": id in entries}
                for id, label in choices.items()
            ]
            entries = {id: entry for id, entry in entries.items() if id not in choices}
            room = 0.1 if rule.write_in else 0.0
        ticked = True if rows else None
        rows += [
            {"text": e.label, "note": _entry_value(field, e), "ticked": ticked} for e in entries.values()
        ]
    # A plain list to tick needs no room beside each row.
    packed = rule.type == "list" and any(row["ticked"] is not None for row in rows)
    label = f"Other {field.label.lower()}" if rule.of == "moves" and set_in_full else field.label
    return {"label": label, "about": field.about, "rows": rows, "room": room, "packed": packed}


def _entry_value(field: FieldView, entry: Entry | None) -> str:
    if entry is None or isinstance(entry.value, bool):
        return ""
    if isinstance(entry.value, int):
        return signed(entry.value) if field.people else str(entry.value)
    return next((choice.label for choice in field.value_choices if choice.id == entry.value), entry.value)

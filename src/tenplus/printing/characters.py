"""A character's sheet, filled in or blank, arranged as their playbook."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from tenplus.engine.records import FieldValue, Sheet
from tenplus.engine.state import GM_SEAT, Seat, State, leaders_of
from tenplus.engine.view_types import FieldView, SheetView
from tenplus.engine.views import setup_forms, sheet_view
from tenplus.engine.views.handbook import game_questions, playbook_catalogues, playbook_text
from tenplus.printing.fields import Drawing, row, written_list
from tenplus.printing.portraits import printable
from tenplus.printing.press import PAPER_NAMES, Paper, Printed, PrintError, proof, sides
from tenplus.printing.texts import catalogue_data, move_data, playbook_data
from tenplus.rules.fields import GMS_OWN
from tenplus.rules.game import Game
from tenplus.rules.other_rules import with_its_rules
from tenplus.rules.playbooks import BLANK, Playbook
from tenplus.rules.problems import suggest
from tenplus.rules.reference import MoveText
from tenplus.rules.sheets import own_fields

SIZE = 10.0
#: A game with a long sheet is set a little smaller, to keep that to one side.
SMALL_SIZE = 9.0
_LONG_SHEET = 20
_MOST_SPARE = 7
#: The seat of whoever is given a character that nobody plays yet.
_FUTURE_PLAYER = "$player"


def character_sheet(
    game: Game, sheet: SheetView, paper: Paper = "a4", *, player: str = "", portrait: bytes = b""
) -> Printed:
    """`sheet` is one seat's view, so the page holds no more than that seat may see.

    Even from the GM's view, it holds none of the GM's own fields, and so no hidden thing.
    """
    sheet = replace(sheet, fields=tuple(f for f in sheet.fields if not f.name.startswith(GMS_OWN)))
    known = {text.id: text for text in _moves_on(sheet)}
    drawing = Drawing(game, game.fields[sheet.kind], set_in_full=known)
    setup = [field for field in sheet.fields if field.show == "setup" and (field.value or field.entries)]
    moves = [move_data(game, text) | {"terms": text.to_make} for text in known.values()]
    data: dict[str, Any] = _sheet_data(drawing, sheet, setup) | {
        "title": sheet.name,
        "name": sheet.name,
        "about": _playbooks_rules(game, sheet),
        "player": player if sheet.kind == "pc" else None,
        "groups": [{"name": "", "moves": moves}] if moves else [],
    }
    if bonds := _bonds_to_fill_in(game, sheet):
        data["sections"].append(written_list("Bonds to fill in", [row(bond) for bond in bonds], room=0))
    if picture := printable(portrait):
        try:
            return _print(game, paper, data, picture)
        except PrintError:
            pass  # browsers show some pictures that Typst cannot, and the sheet matters more
    return _print(game, paper, data)


def view_to_hand_over(game: Game, state: State, seat: Seat, sheet_id: str) -> SheetView | None:
    """The view to print. The GM gets what the sheet's player sees, since it is for handing to them."""
    sheet = state.sheets.get(sheet_id)
    if sheet is None or not seat.is_gm or sheet.hidden:
        return sheet_view(game, state, seat, sheet_id)
    if sheet.kind == "pc" and not sheet.owner:
        sheet = replace(sheet, values={**sheet.values, "owner": _FUTURE_PLAYER})
        state = state.with_sheet(sheet_id, sheet)
    leaders = [state.sheets[id] for id in leaders_of(game, sheet) if id in state.sheets]
    players = [Seat(each.owner, "", "player") for each in (sheet, *leaders) if each.owner]
    return sheet_view(game, state, players[0] if players else seat, sheet_id)


def blank_sheet(game: Game, paper: Paper = "a4", playbook: str | None = None) -> Printed:
    """With a playbook, it also has that playbook's choices for a new character, and its moves to tick."""
    books = game.pack.playbooks
    if playbook and playbook not in books:
        raise PrintError(f"{game.name} has no such playbook. {suggest(playbook[:80], books)}".strip())
    data = _playbook_data(game, playbook) if playbook else _blank_data(game)
    return _print(game, paper, data | {"name": "", "player": ""})


def _blank_data(game: Game) -> dict[str, Any]:
    sheet = _new_sheet(game, {})
    setup = [field for field in sheet.fields if field.show == "setup"]
    return _sheet_data(Drawing(game, game.fields["pc"], blank=True), sheet, setup) | {
        "title": f"{game.name}: a character",
        "stat_rule": setup_forms.creation(game, State()).stat_rule,
    }


def _playbook_data(game: Game, playbook: str) -> dict[str, Any]:
    book = game.pack.playbooks[playbook]
    values = _starting_values(game, playbook)
    sheet = _new_sheet(game, values)
    drawing = Drawing(game, game.fields["pc"], blank=True, given=book.values, set_in_full=book.moves)
    making = playbook_data(game, playbook_text(game, playbook))
    making["questions"] = [*map(asdict, game_questions(game, playbook)), *making["questions"]]
    _add_boxes_to_moves(drawing, making["groups"], sheet, values)
    return _sheet_data(drawing, sheet, []) | {
        "title": f"{game.name}: {book.name}",
        "about": making["about"],
        "stat_rule": _stat_rule(game, playbook, making["stat_lines"]),
        "making": making,
        "groups": making["groups"],
        "catalogues": [catalogue_data(game, each) for each in playbook_catalogues(game, playbook)],
    }


def _stat_rule(game: Game, playbook: str, lines: tuple[str, ...]) -> str:
    if not lines:
        return setup_forms.creation(game, State(), {"playbook": playbook}).stat_rule
    return f"Start with {'; or '.join(lines)}."


def _starting_values(game: Game, playbook: str) -> dict[str, FieldValue]:
    book, values = game.pack.playbooks[playbook], dict[str, FieldValue]()
    for name, value in book.values.items():
        if isinstance(value, list):
            values[name] = dict.fromkeys(value, True)
        elif game.fields["pc"][name].is_collection:
            values[name] = {str(value): True}
        else:
            values[name] = value
    given = Sheet("", "pc", values).entries("moves")
    starting = {id: True for id, move in book.moves.items() if move.starting}
    return values | {"playbook": playbook, "moves": {**starting, **given}}


def _new_sheet(game: Game, values: dict[str, FieldValue]) -> SheetView:
    state = State({**State().sheets, "blank": Sheet("blank", "pc", values)})
    sheet = sheet_view(game, state, GM_SEAT, "blank")
    assert sheet is not None
    return sheet


def _add_boxes_to_moves(
    drawing: Drawing, groups: list[dict[str, Any]], sheet: SheetView, values: dict[str, FieldValue]
) -> None:
    """Each move gets a box to tick, and a place for the fields that it would bring to the sheet."""
    game, moves = drawing.game, [move for group in groups for move in group["moves"]]
    starting = Sheet("", "pc", values).entries("moves")
    master = _new_sheet(game, values | {"moves": {move["id"]: True for move in moves}})
    on_the_sheet = {field.name for field in sheet.fields}
    to_place = {f.name: f for f in master.fields if f.name not in on_the_sheet and f.show != "setup"}
    for move in moves:
        names = own_fields(move["id"], game.moves[move["id"]])
        move["ticked"] = move["id"] in starting
        move["terms"] = [term for term in move["terms"] if term != "starting move"]
        if fields := [to_place.pop(name) for name in names if name in to_place]:
            move["fields"] = drawing.section("", fields)


def _playbook_of(game: Game, sheet: SheetView) -> Playbook | None:
    id = next((field.value for field in sheet.fields if field.name == "playbook"), "")
    return game.pack.playbooks.get(str(id))


def _playbooks_rules(game: Game, sheet: SheetView) -> str:
    """What the playbook itself does in play, apart from its moves."""
    book = _playbook_of(game, sheet)
    return with_its_rules(game, book.model_copy(update={"about": "", "do": []})) if book else ""


def _bonds_to_fill_in(game: Game, sheet: SheetView) -> list[str]:
    """The playbook's bonds, until the sheet has one of them."""
    book = _playbook_of(game, sheet)
    bonds = [bond.text for bond in book.bonds] if book else []
    written = [entry.label for field in sheet.fields for entry in field.entries]
    for bond in bonds:
        words = max(bond.split(BLANK), key=len)
        if any(words in sentence for sentence in written):
            return []
    return bonds


def _moves_on(sheet: SheetView) -> Iterator[MoveText]:
    """Those that the character has learned, and then those that their things bring."""
    entries = [entry for field in sheet.fields for entry in field.entries]
    yield from (entry.move.text for entry in entries if entry.move)
    yield from (move.text for entry in entries if entry.thing for move in entry.thing.moves)


def _sheet_data(drawing: Drawing, sheet: SheetView, setup: list[FieldView]) -> dict[str, Any]:
    fields = {field.name: field for field in sheet.fields}
    standing = [row(item.text, item.source) for item in sheet.standing]
    sections = list(_sections(drawing, sheet))
    sections.insert(max(len(sections) - 1, 0), written_list("Hold, forward and ongoing", standing))
    return {
        "playbook": fields["playbook"].shown if "playbook" in fields else None,
        "about": "",
        "stat_rule": "",
        "making": None,
        "groups": [],
        "catalogues": [],
        "stats": [_stat(drawing, field, fields) for field in sheet.fields if field.role == "stat"],
        "sections": sections,
        "setup": [drawing.in_brief(field) for field in setup],
    }


def _stat(drawing: Drawing, stat: FieldView, fields: dict[str, FieldView]) -> dict[str, Any]:
    score = None
    if behind := fields.get(stat.score):
        score = {"label": behind.label, "value": drawing.shown(behind)}
    return {"label": stat.label, "value": drawing.shown(stat), "score": score}


def _sections(drawing: Drawing, sheet: SheetView) -> Iterator[dict[str, Any]]:
    """Where the pack gives no heading, each list or text is a section of its own."""
    by_name = {field.name: field for field in sheet.fields if _takes_room(drawing, field)}
    for section in sheet.sections:
        fields = [by_name[name] for name in section.fields if name in by_name]
        if section.label and fields:
            yield drawing.section(section.label, fields)
        elif fields:
            yield from _unlabelled(drawing, fields)


def _unlabelled(drawing: Drawing, fields: list[FieldView]) -> Iterator[dict[str, Any]]:
    whole = drawing.section("", fields)
    if whole["tallies"] or whole["flags"]:
        yield whole | {"lists": []}
    for each in whole["lists"]:
        yield written_list(each["label"], []) | {"lists": [each | {"label": ""}]}


def _takes_room(drawing: Drawing, field: FieldView) -> bool:
    """Stats have a row of their own. Traits take room only where there are some, or some to choose."""
    if field.name == "traits":
        return bool(field.entries) or (drawing.blank and bool(drawing.game.pack.traits))
    return field.role != "stat"


def _print(game: Game, paper: Paper, data: dict[str, Any], portrait: bytes = b"") -> Printed:
    size = SMALL_SIZE if len(game.pack.sheet) > _LONG_SHEET else SIZE
    with proof("character.typ", game, paper, data | {"portrait": bool(portrait)}, portrait) as set_type:

        def pages_with(spare: int) -> list[int]:
            """The side on which each part of the sheet ends."""
            return [mark.page for mark in set_type.marks(size=size, spare=spare)]

        # As many empty lines as there is room for on the sides that the sheet needs anyway.
        least = pages_with(1)
        spare = 1 + bisect_right(range(2, _MOST_SPARE + 1), False, key=lambda n: pages_with(n) != least)
        pdf = set_type.pdf(size=size, spare=spare)
    pages = least[-1]
    message = set_type.with_warning(f"It takes {sides(pages)} of {PAPER_NAMES[paper]}.")
    return Printed(pdf, pages, size, pages <= 2, message)

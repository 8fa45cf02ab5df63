"""A game's moves as a reference sheet, in the largest type that keeps them to one sheet of paper."""

import math
from typing import Any

from tenplus.engine.views.handbook import handbook, listed_things, move_groups
from tenplus.printing.press import PAPER_NAMES, Mark, Paper, Printed, Proof, proof, sides
from tenplus.printing.texts import catalogue_data, dashed, group_data, playbook_data
from tenplus.rules.game import Game
from tenplus.rules.other_rules import standing_rules

SIZES = (8.0, 8.5, 9.0, 9.5, 10.0, 10.5, 11.0)
#: Below this, easier reading is worth turning the sheet over.
_ONE_SIDE_FROM = 9.0
#: With more than this many learned moves and ready-made things, a game is not meant for one sheet.
_A_BOOK_FROM = 40
_BOOK_SIZE = 9.0
_PRINT_LESS = "The basic moves and each playbook can also be printed alone."


def moves_sheet(game: Game, paper: Paper = "a4", *, basic: bool = False) -> Printed:
    """The whole game, or with `basic` only the moves that everyone has.

    What is too long for two sides is printed whole, and `message` says by how much.
    """
    data = {
        "title": game.name,
        "about": game.pack.about,
        "dice": game.pack.dice,
        "bands": [{"band": dashed(band.id), "name": band.name} for band in game.bands()],
        "standing": standing_rules(game),
        "house": game.pack.house,
        **(_basic_moves(game) if basic else _whole_game(game)),
    }
    is_cut_down = bool(data["playbooks"]) and not data["is_a_book"] and not _fits(game, paper, data)
    if is_cut_down:
        data |= _playbooks_as_moves(game)
    with proof("moves.typ", game, paper, data) as set_type:
        size, marks = _best_size(set_type)
        if data["is_a_book"] and marks[-1].page > 2:
            size, marks = _BOOK_SIZE, set_type.marks(size=_BOOK_SIZE)
        pdf = set_type.pdf(size=size)
    pages = marks[-1].page
    where = f"{sides(pages)} of {PAPER_NAMES[paper]} at {size:g} pt"
    message = f"It fits {where}."
    if pages > 2:
        advice = _PRINT_LESS if data["is_a_book"] else _excess(marks)
        message = f"It does not fit two sides: it takes {where}. {advice}"
    if is_cut_down:
        message += " It has only the moves of each playbook: print a playbook for the rest."
    return Printed(pdf, pages, size, pages <= 2, set_type.with_warning(message))


def is_a_book(game: Game) -> bool:
    return len(game.learned) + len(listed_things(game)) > _A_BOOK_FROM


def _basic_moves(game: Game) -> dict[str, Any]:
    groups = move_groups(game, [id for id in game.moves if id not in game.learned])
    data = [group_data(game, group) for group in groups]
    return {"groups": data, "playbooks": [], "catalogues": [], "is_a_book": False}


def _whole_game(game: Game) -> dict[str, Any]:
    book = handbook(game)
    return {
        "groups": [group_data(game, group) for group in book.groups],
        "playbooks": [playbook_data(game, playbook) for playbook in book.playbooks],
        "catalogues": [catalogue_data(game, catalogue) for catalogue in book.catalogues],
        "is_a_book": is_a_book(game),
    }


def _fits(game: Game, paper: Paper, data: dict[str, Any]) -> bool:
    with proof("moves.typ", game, paper, data) as set_type:
        return set_type.marks(size=SIZES[0])[-1].page <= 2


def _playbooks_as_moves(game: Game) -> dict[str, Any]:
    """For a game that is meant for one sheet, and has no room there for its playbooks in full."""
    groups = move_groups(game, [id for id in game.moves if id not in game.entry_of])
    return {"groups": [group_data(game, group) for group in groups], "playbooks": []}


def _best_size(set_type: Proof) -> tuple[float, list[Mark]]:
    smallest = set_type.marks(size=SIZES[0])
    used = smallest[-1].sides
    for most, least in ((1, _ONE_SIDE_FROM), (2, SIZES[1])):
        for size in reversed(SIZES):
            # Text takes room at least in step with its size, which rules most sizes out untried.
            if size >= least and used * size / SIZES[0] <= most:
                marks = set_type.marks(size=size)
                if marks[-1].page <= most:
                    return size, marks
    return SIZES[0], smallest


def _excess(marks: list[Mark]) -> str:
    used = marks[-1].sides
    over = [mark.name for mark in marks if mark.name and mark.page > 2]
    amount = f"That is {max(used - 2, 0.01):.2f} sides too many, so cut about {math.ceil(100 - 200 / used)}%."
    if not over:
        return f"{amount} Only the house rulings run over."
    return f"{amount} {len(over)} {'move runs' if len(over) == 1 else 'moves run'} over, from {over[0]} on."

"""A game's moves as a reference sheet, in the largest type that keeps them to one sheet of paper."""

import math
import re
from typing import Any

from tenplus.engine.english import signed
from tenplus.printing.press import PAPER_NAMES, Mark, Paper, Printed, Proof, proof, sides
from tenplus.rules.game import Game
from tenplus.rules.moves import Move, RollRule
from tenplus.rules.reference import MoveText, describe

SIZES = (8.0, 8.5, 9.0, 9.5, 10.0, 10.5, 11.0)
#: Below this, easier reading is worth turning the sheet over.
_ONE_SIDE_FROM = 9.0


def moves_sheet(game: Game, paper: Paper = "a4") -> Printed:
    """A pack too long for two sides is printed whole at the smallest size, and `message` says by how much."""
    groups: dict[str, list[dict[str, Any]]] = {}
    for id in game.moves:
        move = move_data(game, id)
        groups.setdefault(move["group"], []).append(move)
    data = {
        "title": game.name,
        "about": game.pack.about,
        "dice": game.pack.dice,
        "bands": [{"band": _dashed(band.id), "name": band.name} for band in game.bands()],
        "groups": [{"name": name, "moves": moves} for name, moves in groups.items()],
        "house": game.pack.house,
    }
    with proof("moves.typ", game, paper, data) as set_type:
        size, marks = _best_size(set_type)
        pdf = set_type.pdf(size=size)
    pages = marks[-1].page
    where = f"{sides(pages)} of {PAPER_NAMES[paper]} at {size:g} pt"
    message = f"It fits {where}."
    if pages > 2:
        message = f"It does not fit two sides: it takes {where}. {_excess(marks)}"
    return Printed(pdf, pages, size, pages <= 2, set_type.with_warning(message))


def move_data(game: Game, move_id: str) -> dict[str, Any]:
    text, move = describe(game, move_id), game.moves[move_id]
    passages = [{"band": _dashed(p.band), "text": p.text, "options": p.options} for p in text.passages]
    # The ways to roll come as one for each stat, if there is a choice of them, and then the questions.
    stats = len(move.roll.stat) if move.roll and len(move.roll.stat) > 1 else 0
    return {
        "name": text.name,
        "group": text.group,
        "trigger": text.trigger.rstrip(" ,.:…"),
        "text": text.text,
        "roll": _roll(move.roll, text.roll) if move.roll else "",
        "note": _note(move),
        "ways": text.ways[:stats],
        "questions": text.ways[stats:],
        "passages": passages,
        "house": text.house,
        "long": _is_long(text),
    }


def _note(move: Move) -> str:
    notes = []
    if move.starting:
        notes.append("starting move")
    if move.level > 1:
        notes.append(f"level {move.level}")
    return ", ".join(notes)


def _is_long(text: MoveText) -> bool:
    """A move is kept in one column, unless it may be too long for that."""
    words = [text.text, *text.ways, *text.house, *(f"{p.text} {' '.join(p.options)}" for p in text.passages)]
    length = sum(len(part) + 40 * part.count("\n") for part in (text.trigger, *words))
    lines = len(words) + sum(len(passage.options) for passage in text.passages)
    return length > 1200 or lines > 24


def _roll(roll: RollRule, words: str) -> str:
    if roll.questions:
        each = f"{signed(roll.per_yes)} per yes" if isinstance(roll.per_yes, int) else "+questions"
        words = f"{words if roll.stat else ''} {each}"
    return " ".join(f"roll {roll.dice or ''} {words}".split())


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


def _dashed(band: str) -> str:
    return re.sub(r"(?<=\d)-", "–", band).capitalize()

"""What a player's own move may hold. Anything that is not listed here is refused.

Such a move changes only what its player could change by hand, and reads only what they can see. Whatever
the GM has added to it beyond that may be kept, moved or dropped, but not changed.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tenplus.authoring.editing import Data
from tenplus.authoring.shapes import Shape, entries, shape_at
from tenplus.authoring.table_moves.reach import Reach
from tenplus.rules.expressions import placeholders
from tenplus.rules.game import Game
from tenplus.rules.problems import Address
from tenplus.rules.vocabulary import ADVANTAGE

MOVE = shape_at(("moves", ""))
VERBS = ("say", "choose", "choose_up_to", "add", "remove", "hold", "forward", "ongoing", "call", "do")
#: By model.
KEYS = {
    "Move": (
        "name", "group", "trigger", "text", "once", "target", "do", "roll", "results", "options", "after",
        "hold_name", "spend",
    ),
    "Target": ("label", "optional"),
    "RollRule": ("stat", "questions", "modifiers"),
    "YesNo": ("text",),
    "Boost": ("label", "plus", "if"),
    "Option": ("text", "do", "if"),
    "Say": ("say", "if"),
    "Do": ("do", "else", "if"),
    "Ask": ("choose", "choose_up_to", "options", "repeat", "by", "if"),
    "Add": ("add", "to", "for", "if"),
    "Remove": ("remove", "from", "for", "if"),
    "GainHold": ("hold", "for", "if"),
    "GainBonus": ("forward", "ongoing", "when", "for", "if"),
    "Call": ("call", "with", "for", "if"),
}  # fmt: skip
PEOPLE = ("you", "target", "gm")
LARGEST_NUMBER = 99

_ONLY_THE_GM = "Only the {gm} can put this in a move."
_COUNTS = ("hold", "choose", "choose_up_to")
_NAMES_IN_TEXT = ("you", "target")


@dataclass(frozen=True, slots=True)
class Refusal:
    """`piece` stands for the whole step, or else the key, in which it lies."""

    at: Address
    message: str
    piece: str


def refusals(game: Game, value: Data, old: Data) -> list[Refusal]:
    """Both moves are spelled out. `old` is the one that is being changed, and is empty for a new one."""
    guard = _Guard(game)
    kept = {refusal.piece for refusal in guard.within(MOVE, old, ())}
    return [refusal for refusal in guard.within(MOVE, value, ()) if refusal.piece not in kept]


class _Guard:
    def __init__(self, game: Game) -> None:
        self.reach = Reach(game)
        self.only_the_gm = _ONLY_THE_GM.format(gm=game.pack.gm)

    def within(self, shape: Shape, value: Any, at: Address) -> Iterator[Refusal]:
        """The refusals in a record, a list or a map."""
        own = shape.of(value)
        if own.model:
            found = list(self.of_keys(own, value, at))
            if found and shape.kind == "step":
                yield from (replace(refusal, piece=_piece(value)) for refusal in found)
                return
            yield from found
        elif own.kind not in ("list", "map"):
            yield Refusal(at, self.only_the_gm, _piece(at, value))
            return
        for key, item in entries(value):
            is_allowed = not own.model or key in KEYS.get(own.model.__name__, ())
            if is_allowed and _holds_rules(own.within(key)):
                yield from self.within(own.within(key), item, (*at, key))

    def of_keys(self, shape: Shape, record: Data, at: Address) -> Iterator[Refusal]:
        assert shape.model is not None
        allowed = KEYS.get(shape.model.__name__)
        if allowed is None:
            yield Refusal(at, self.only_the_gm, _piece(at, record))
            return
        # Positions are left out, so that what the GM wrote may move within its list.
        place = [key for key in at if isinstance(key, str)]
        for key, value in record.items():
            message = self.of_blank(shape.within(key), key, record) if key in allowed else self.only_the_gm
            if message:
                yield Refusal((*at, key), message, _piece(place, key, value))

    def of_blank(self, shape: Shape, key: str, record: Data) -> str:
        """Why a key cannot have its value, if it cannot. The pack's own checks refuse an empty blank."""
        value = record[key]
        if value == "" or not (shape.holds or key == "with"):
            return ""
        if shape.holds == "template":
            return _of_text(value)
        if shape.holds == "place":
            return self.reach.of_place(value)
        if shape.holds == "procedure":
            return "" if isinstance(value, str) and value in self.reach.procedures else self.only_the_gm
        if key == "if":
            return self.reach.of_condition(value, is_for_you=record.get("for", "you") == "you")
        return _of_person(key, record) if key in ("for", "by") else _of_numbers(key, value)


def _holds_rules(shape: Shape) -> bool:
    """Whether there is a record or a step here, or a list or map of them."""
    return shape.kind in ("record", "step") or (shape.item is not None and _holds_rules(shape.item))


def _of_text(text: Any) -> str:
    if isinstance(text, str) and any(name not in _NAMES_IN_TEXT for name in placeholders(text)):
        return "Braces in your own move hold only {you} or {target}. For a plain brace, write {{."
    return ""


def _of_person(key: str, step: Data) -> str:
    """The GM has no sheet, so can only choose or hold."""
    if step[key] in ("you", "them", "target") or (step[key] == "gm" and (key == "by" or "hold" in step)):
        return ""
    return "In your own move, this is you or the target."


def _of_numbers(key: str, value: Any) -> str:
    """`with` has several, each of which may be a yes or a no."""
    if key in ("forward", "ongoing") and isinstance(value, str) and value in ADVANTAGE:
        return ""
    numbers = value.values() if key == "with" and isinstance(value, dict) else [value]
    least = 1 if key in _COUNTS else -LARGEST_NUMBER
    if all(each == "" or (isinstance(each, int) and least <= each <= LARGEST_NUMBER) for each in numbers):
        return ""
    return f"Your own move needs a plain number here, from {least} to {LARGEST_NUMBER}."


def _piece(*values: Any) -> str:
    return json.dumps(values, sort_keys=True)

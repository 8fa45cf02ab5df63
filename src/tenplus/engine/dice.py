"""Where faces come from."""

import random
from collections.abc import Iterable
from typing import Protocol

from tenplus.engine.commands import Refused
from tenplus.rules.dice import Formula


class Dice(Protocol):
    #: Whether a person gave these faces, which the card then says.
    typed: bool

    def roll(self, count: int, sides: int) -> tuple[int, ...]: ...


class SeededDice:
    """The same faces for the same seed."""

    typed = False

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple([self._random.randrange(sides) + 1 for _ in range(count)])


class SecureDice(SeededDice):
    """Faces from the system's secure source."""

    def __init__(self) -> None:
        self._random = random.SystemRandom()


class TypedDice:
    """Faces that someone rolled on real dice, used in order."""

    typed = True

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = tuple(faces)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        faces = checked(self.left[:count], count, sides)
        self.left = self.left[count:]
        return faces


def faces_of(formula: Formula, dice: Dice, typed: tuple[int, ...] | None = None) -> tuple[int, ...]:
    """A face for each die of a formula: those that a person gave, checked, or else thrown with `dice`."""
    if typed is not None:
        _require_count(typed, formula.count)
        dice = TypedDice(typed)
    faces: tuple[int, ...] = ()
    for term in formula.terms:
        faces += dice.roll(term.count, term.sides)
    return faces


def checked(faces: tuple[int, ...], count: int, sides: int) -> tuple[int, ...]:
    _require_count(faces, count)
    for face in faces:
        if not 1 <= face <= sides:
            raise Refused(f"A d{sides} has no {face}.")
    return faces


def _require_count(faces: tuple[int, ...], count: int) -> None:
    if len(faces) != count:
        raise Refused(f"This roll takes {count} {'die' if count == 1 else 'dice'}, not {len(faces)}.")

"""Taking back or overruling what the rules did."""

from dataclasses import dataclass
from typing import Literal

from tenplus.engine.commands.base import BaseCommand


@dataclass(frozen=True)
class Undo(BaseCommand):
    """Take back a whole card: the one named, or else the latest that this seat may undo."""

    card: str | None = None
    type: Literal["undo"] = "undo"


@dataclass(frozen=True)
class Redo(BaseCommand):
    """Take back the undoing of a card."""

    card: str
    type: Literal["redo"] = "redo"


@dataclass(frozen=True)
class Reopen(BaseCommand):
    """Take back the dismissal of a prompt. `line` is the id of one of the card's `dismissed`."""

    card: str
    line: str
    type: Literal["reopen"] = "reopen"


@dataclass(frozen=True)
class Waive(BaseCommand):
    """Waive one effect, or move it `to` someone else."""

    card: str
    line: str
    to: str | None = None
    type: Literal["waive"] = "waive"


@dataclass(frozen=True)
class Redirect(BaseCommand):
    """Put an open prompt, and what follows from it, on someone else."""

    prompt: str
    to: str
    type: Literal["redirect"] = "redirect"


@dataclass(frozen=True)
class Shift(BaseCommand):
    """The GM moves a result by `plus`, or into `band`."""

    card: str
    play: int = 0
    plus: int = 0
    band: str | None = None
    type: Literal["shift"] = "shift"

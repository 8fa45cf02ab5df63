"""A card in the log, with its plays, rolls and lines."""

from dataclasses import dataclass
from typing import Literal

from tenplus.engine.cards import CardKind, LineKind, Modifier
from tenplus.engine.view_types.questions import Choice, PromptView
from tenplus.rules.dice import Die


@dataclass(frozen=True, slots=True)
class LineView:
    id: str
    kind: LineKind
    text: str
    struck: bool
    waived: bool
    secret: bool
    can_waive: bool
    can_move: bool
    faces: tuple[int, ...] = ()
    sides: int = 0  # of the largest die
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True, slots=True)
class RollView:
    faces: tuple[int, ...]
    kept: tuple[bool, ...]
    sides: int
    modifiers: tuple[Modifier, ...]
    total: int | None
    band: str
    band_name: str
    grade: Literal["strong", "weak", "miss"]
    typed: bool
    note: str
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True, slots=True)
class PlayView:
    index: int
    move: str
    title: str
    by: str
    by_name: str
    target_name: str
    joins: int | None
    struck: bool
    roll: RollView | None
    lines: tuple[LineView, ...]
    prompts: tuple[PromptView, ...]
    joinable: tuple[Choice, ...]  # moves that may still join this roll, such as help
    shift_to: tuple[Choice, ...]  # for the GM: the other bands
    missed: bool = False  # for the GM: it is a miss that they can still answer with a move of theirs


@dataclass(frozen=True, slots=True)
class CardView:
    id: str
    kind: CardKind
    seat_name: str
    session: int
    secret: bool
    undone_by: str | None
    open: bool  # recent enough to narrate on
    can_undo: bool
    plays: tuple[PlayView, ...]
    confirm_undo: str = ""  # a question to ask before undoing it
    can_redo: bool = False
    dismissed: tuple[Choice, ...] = ()  # prompts that this seat may reopen: a line's id, and who was asked
    private_to: tuple[str, ...] = ()  # for a private roll, the ids of the only seats that see it
    routine: bool = False  # it is prep, or only makes an NPC
    opens_session: bool = False  # for the GM, while it is open
    can_tell: bool = False  # it is a secret roll on a random table, which `tell-roll` can show to everyone

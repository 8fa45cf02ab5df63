"""Making moves, answering what they ask, and using what they leave behind."""

from dataclasses import dataclass, field
from typing import Literal

from tenplus.engine.commands.base import BaseCommand, Reply, Strict


@dataclass(frozen=True)
class Joining(Strict):
    """A move that joins a roll as it is made. `by` defaults to the roller."""

    move: str
    by: str | None = None
    target: str | None = None
    answers: dict[str, Reply] = field(default_factory=dict)


@dataclass(frozen=True)
class MakeMove(BaseCommand):
    """Make a move, or with `move` empty a bare roll of `stat`.

    A move that joins a roll after the dice names it by `card` and `play`. One that joins before the
    dice goes in the roller's `joined`, or is made alone to wait for the next roll of `roller`.
    """

    by: str
    move: str = ""
    target: str | None = None
    stat: str | None = None
    answers: dict[str, Reply] = field(default_factory=dict)
    use: tuple[str, ...] = ()  # bonuses claimed, by their id or the move that gave them
    skip: tuple[str, ...] = ()  # bonuses that would apply by themselves, left for later
    plus: int = 0
    advantage: int = 0
    joined: tuple[Joining, ...] = ()
    card: str | None = None
    play: int = 0
    roller: str | None = None
    faces: tuple[int, ...] | None = None  # real dice
    say: str = ""
    allow: bool = False  # the GM allows what the game would refuse
    type: Literal["move"] = "move"


@dataclass(frozen=True)
class Answer(BaseCommand):
    prompt: str
    answers: dict[str, Reply] = field(default_factory=dict)
    picks: tuple[str, ...] = ()
    say: str = ""
    allow: bool = False
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Dismiss(BaseCommand):
    """Close a prompt unanswered. What would have followed it is left to the table."""

    prompt: str
    type: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True)
class Spend(BaseCommand):
    hold: str
    type: Literal["spend"] = "spend"


@dataclass(frozen=True)
class Drop(BaseCommand):
    """Let hold, a bonus or an owed move go."""

    standing: str
    type: Literal["drop"] = "drop"


@dataclass(frozen=True)
class Narrate(BaseCommand):
    card: str
    text: str
    type: Literal["narrate"] = "narrate"


@dataclass(frozen=True)
class RollDice(BaseCommand):
    """Free dice, such as 2d6+1 or d8. Without `by`, they are credited to the seat that sends them.

    With `to`, they are private: only this seat and the seats with those ids see them, and no other GM.
    """

    dice: str
    by: str | None = None
    faces: tuple[int, ...] | None = None
    type: Literal["dice"] = "dice"
    to: tuple[str, ...] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class CallFor(BaseCommand):
    """From the GM, a call for a move, allowed whatever the game says. From a player, a plea for that."""

    who: str
    move: str
    target: str | None = None
    type: Literal["call-for"] = "call-for"

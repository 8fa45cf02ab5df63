"""The menus and forms from which a seat sends a command."""

from dataclasses import dataclass
from typing import Literal

from tenplus.engine.cards import Modifier
from tenplus.engine.view_types.questions import Choice, QuestionView


@dataclass(frozen=True, slots=True)
class MenuItem:
    """A move as one character's list shows it. With a `reason`, it cannot be made now."""

    id: str
    name: str
    group: str
    trigger: str
    rolls: str  # "+Might", "+ a stat", "questions", or empty
    joins: Literal["before", "after"] | None
    owed: bool
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Toggle:
    """A bonus for this roll. Send its id in `use` to claim it, or if `automatic` in `skip` to leave it."""

    id: str
    label: str
    automatic: bool
    on: bool


@dataclass(frozen=True, slots=True)
class JoinView:
    """A move that could join the roll before the dice. Switching it on adds a `Joining` to the command."""

    move: str
    name: str
    by: str
    target: str | None
    label: str
    about: str  # what the move gives and costs
    on: bool
    questions: tuple[QuestionView, ...]
    confirm: str = ""  # a question to ask before it is switched on


@dataclass(frozen=True, slots=True)
class Panel:
    """All that a roll panel shows for a draft of a `MakeMove`. Ask again whenever the draft changes."""

    move: str
    name: str
    trigger: str
    by: str
    rolls: bool
    target: QuestionView | None
    roller: QuestionView | None  # for help pledged ahead of a roll: whose
    stats: tuple[Choice, ...]  # those that the move offers; with several, the draft must name one
    other_stats: tuple[Choice, ...]  # "another stat": rolling one is logged as a ruling
    stat: str | None
    questions: tuple[QuestionView, ...]
    toggles: tuple[Toggle, ...]
    joins: tuple[JoinView, ...]
    has_advantage: bool
    modifiers: tuple[Modifier, ...]
    plus: int
    advantage: int
    dice: int  # how many are thrown
    keep: int
    sides: int
    forced_band: str | None  # no dice are needed
    reason: str  # why the draft would be refused as it stands
    allowable: bool
    confirm: str = ""  # a question to ask before the move is made
    has_secret: bool = False  # something that this seat may not see bears on the roll, and is left out
    card: str | None = None  # for a move that joins a roll after the dice: that roll's card,
    play: int = 0  # and its play
    formula: str = ""  # the dice that are thrown, such as 3d6kh2


@dataclass(frozen=True, slots=True)
class Creation:
    """The form for a new PC, given the answers so far. Stats are answered by name, like the questions."""

    stats: tuple[QuestionView, ...]
    stat_rule: str
    stat_values: tuple[int, ...]  # the numbers to hand out, if the game has such an array
    questions: tuple[QuestionView, ...]
    ready_made: tuple[Choice, ...]
    paper_stats: tuple[QuestionView, ...] = ()  # the range of each stat in play, for a copied character


@dataclass(frozen=True, slots=True)
class Tool:
    id: str
    name: str
    questions: tuple[QuestionView, ...]
    on_people: bool
    secret: bool = False  # it is for prep

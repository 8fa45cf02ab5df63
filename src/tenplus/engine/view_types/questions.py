"""What a seat is asked."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from tenplus.engine.records import Scalar


@dataclass(frozen=True, slots=True)
class Choice:
    """One possible answer. Those not `offered` are shown dimmed."""

    id: str
    label: str
    about: str = ""
    offered: bool = True
    times: int = 1  # how often it can usefully be picked
    confirm: str = ""  # a question to ask before it is picked, since it is hard to take back
    group: str = ""  # a move's playbook, or a thing's heading in the catalogue


QuestionKind: TypeAlias = Literal["yes-no", "number", "text", "one-of", "some-of", "questions"]


@dataclass(frozen=True, slots=True)
class QuestionView:
    """For a number, `least` and `most` bound it; for some-of, they bound how many.

    For `questions`, `choices` are the yes/no questions and `default` lists those that the sheet says yes to.
    """

    name: str
    kind: QuestionKind
    label: str
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int | None = None
    default: Scalar | tuple[str, ...] | None = None
    optional: bool = False
    write_in: bool = False  # any text will do; where `people` is set, send it as "new:NAME"
    people: bool = False
    instead: bool = False  # a yes to this answers the whole panel


@dataclass(frozen=True, slots=True)
class Offer:
    """What a prompt asks now: some questions, a list to pick from, or both."""

    questions: tuple[QuestionView, ...] = ()
    label: str = ""
    options: tuple[Choice, ...] = ()
    least: int = 0
    most: int = 0
    repeat: bool = False


@dataclass(frozen=True, slots=True)
class PromptView:
    id: str
    card: str
    play: int
    title: str  # the move that asks
    who: tuple[str, ...]
    who_name: str
    subject_name: str  # whom it is about, which differs when the GM answers for an NPC
    optional: bool  # talk: it must never block, badge or queue
    mine: bool  # it waits for this seat
    offer: Offer | None  # given to a seat that may answer, as the GM always may
    can_dismiss: bool
    can_redirect: bool
    #: An "offer" is one button, answered with nothing. An "amount" takes claims and real dice for a sum.
    style: Literal["ask", "offer", "amount"] = "ask"

"""What every command has, and what one that changes nothing gets back."""

import random
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from tenplus.engine.records import Scalar

#: An answer to one question. `questions` takes a list of yes, no, or None to leave one to the sheet.
Reply: TypeAlias = Scalar | list[Scalar | None] | None


# Ids need only differ, and a generator of our own is untouched by anyone's call to random.seed.
_ids = random.Random()


class Strict:
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


@dataclass(frozen=True, kw_only=True)
class BaseCommand(Strict):
    #: Made by the client, so that a retry is known for one. A new card takes it as its id.
    id: str = field(default_factory=lambda: f"{_ids.getrandbits(64):016x}")


@dataclass(frozen=True)
class Refusal:
    """Why a command changed nothing. If `allowable`, a game rule refused it, and the GM may overrule that."""

    reason: str
    allowable: bool = False
    #: The fault is in the pack's rules, and not in the command.
    mistake: bool = field(default=False, kw_only=True, repr=False, compare=False)


class Refused(Exception):
    """A refusal on its way out of the engine, and what `Table` raises."""

    def __init__(self, reason: str, *, allowable: bool = False, mistake: bool = False) -> None:
        super().__init__(reason)
        self.refusal = Refusal(reason, allowable, mistake=mistake)

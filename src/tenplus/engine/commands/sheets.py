"""Making characters and clocks, and changing sheets by hand."""

import dataclasses
from dataclasses import dataclass, field
from typing import Literal

from tenplus.engine.commands.base import BaseCommand, Reply
from tenplus.engine.records import Scalar


@dataclass(frozen=True)
class CreateCharacter(BaseCommand):
    """A PC by the game's rules (`answers`, one per stat too), ready-made, or from `paper`; or an NPC.

    `values` sets fields outright, for an NPC or a character copied from paper.
    """

    name: str = ""
    answers: dict[str, Reply] = field(default_factory=dict)
    ready_made: str | None = None
    paper: bool = False
    npc: bool = False
    values: dict[str, Scalar | list[str] | dict[str, Scalar]] = field(default_factory=dict)
    type: Literal["create-character"] = "create-character"


@dataclass(frozen=True)
class FillBond(BaseCommand):
    """Write a person into one of the bonds of a character's playbook, which count from 0."""

    sheet: str
    bond: int
    person: str
    type: Literal["fill-bond"] = "fill-bond"


@dataclass(frozen=True)
class CreateClock(BaseCommand):
    """A clock of `size` segments, or of one for each named step."""

    name: str
    size: int = 4
    steps: tuple[str, ...] = ()
    hidden: bool = False
    type: Literal["create-clock"] = "create-clock"


@dataclass(frozen=True)
class Edit(BaseCommand):
    """Set a field, or its entry `key`, which a `value` of None removes.

    `was` is the value that the editor saw: the edit is refused if that has changed since.
    With `new`, it is refused if the entry is there already.
    """

    sheet: str
    field: str
    value: Scalar | None = None
    key: str | None = None
    rename: str | None = None  # a new key for the entry, which keeps its value
    was: Scalar | None = None
    type: Literal["edit"] = "edit"
    new: bool = dataclasses.field(default=False, kw_only=True)  # in full, since `field` is taken here


@dataclass(frozen=True)
class AddThing(BaseCommand):
    """Put a thing in a list: from the catalogue's `entry`, written in with `values`, or both.

    It takes the place of the item `instead_of`, as when a plain name is given fields.
    """

    sheet: str
    field: str
    entry: str | None = None
    values: dict[str, Scalar | list[str] | dict[str, Scalar]] = dataclasses.field(default_factory=dict)
    instead_of: str | None = None
    type: Literal["add-thing"] = "add-thing"
    hidden: bool = dataclasses.field(default=False, kw_only=True)  # only the GM knows of it


@dataclass(frozen=True)
class HandOver(BaseCommand):
    """Move the item `key` of a list of things `to` another sheet, into `to_field` or else a list like it."""

    sheet: str
    field: str
    key: str
    to: str
    to_field: str | None = None
    type: Literal["hand-over"] = "hand-over"


@dataclass(frozen=True)
class Give(BaseCommand):
    """Give a bonus, or `hold`, by hand."""

    who: str
    label: str = ""
    plus: int = 0
    advantage: int = 0
    hold: int = 0
    ongoing: bool = False
    when: str = ""
    type: Literal["give"] = "give"

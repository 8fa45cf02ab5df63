"""Keeping random tables, and rolling on them."""

from dataclasses import dataclass
from typing import Literal

from tenplus.engine.commands.base import BaseCommand


@dataclass(frozen=True)
class SaveTable(BaseCommand):
    """Keep a pasted random table, or replace the one whose id is `table`.

    `name` and `dice` take the place of any that the text gives. With the `version` that the editor saw,
    it is refused if the table has been saved since.
    """

    text: str
    name: str = ""
    dice: str = ""
    table: str | None = None
    version: int | None = None
    type: Literal["save-table"] = "save-table"


@dataclass(frozen=True)
class DeleteTable(BaseCommand):
    table: str
    type: Literal["delete-table"] = "delete-table"


@dataclass(frozen=True)
class RollTable(BaseCommand):
    """Roll on a random table, by its id or name. With `who`, its rows' steps run for that character."""

    table: str
    secret: bool = False
    plus: int = 0
    dice: str = ""  # in place of the table's own
    who: str | None = None
    type: Literal["roll-table"] = "roll-table"


@dataclass(frozen=True)
class TellRoll(BaseCommand):
    """Show everyone a roll on a table that was made in secret."""

    card: str
    type: Literal["tell-roll"] = "tell-roll"

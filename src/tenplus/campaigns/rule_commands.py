"""Commands that change the rules of a running campaign."""

from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from tenplus.authoring.drafts import EitherDraft
from tenplus.authoring.inputs import Key, Line
from tenplus.campaigns.commands import Id, PackText, Request


class ChangePack(Request):
    """Go on under an edited pack: its YAML `text`, or a `game` from the library."""

    type: Literal["change-pack"] = "change-pack"
    text: PackText | None = None
    game: Id | None = None
    was: Id | None = Field(None, description="Refuse it unless this is still the revision in play.")
    keep: bool = Field(False, description="Merge it with what was written or mended at this table.")
    answers: dict[Line, Line] = Field(default={}, max_length=5000, description="To its proposal's questions.")
    seen: Id | None = Field(None, description="Refuse it unless the library game is still as proposed.")


class WriteMove(Request, EitherDraft):
    """Write a move: as GM for everyone, or for the character `sheet`, who then has it."""

    type: Literal["write-move"] = "write-move"
    sheet: Key | None = None

    @model_validator(mode="after")
    def _has_a_move(self) -> Self:
        if not self.is_written:
            raise ValueError("give the move as a rule or a form")
        return self


class RemoveMove(Request):
    """Remove a move that was written at this table."""

    type: Literal["remove-move"] = "remove-move"
    move: Key


MoveCommand: TypeAlias = WriteMove | RemoveMove

RuleCommand: TypeAlias = ChangePack | MoveCommand

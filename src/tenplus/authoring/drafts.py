"""A move as it is sent: as its own keys, or as the `form` of /api/v1."""

from dataclasses import dataclass
from typing import Annotated, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from tenplus.authoring.editing import Data, Edited
from tenplus.authoring.editor.places import storable
from tenplus.authoring.inputs import Key, Part
from tenplus.authoring.released_form import moves as forms
from tenplus.authoring.released_form.form import MoveForm
from tenplus.authoring.table_moves import writing
from tenplus.authoring.trial import Run
from tenplus.rules.game import Game

Rule: TypeAlias = Annotated[
    Data, AfterValidator(storable), Field(description="A move's own keys, as a pack has them.")
]


class Draft(Part):
    """A new move, or with `move` and the `was` that its form came with, a change to one."""

    form: MoveForm
    move: Key | None = None
    was: Key | None = None


class EitherDraft(Part):
    """A draft that is a `rule` or a `form`."""

    form: MoveForm | None = None
    rule: Rule | None = None
    move: Key | None = None
    was: Key | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.form is not None and self.rule is not None:
            raise ValueError("give a rule or a form, not both")
        return self

    @property
    def is_written(self) -> bool:
        return self.form is not None or self.rule is not None

    @property
    def name(self) -> str:
        return self.form.name if self.form else writing.name_in(self.rule or {})


class Attempt(Run, EitherDraft):
    """Try a `move` as it stands, or a `rule` or `form`. To go on, send the `seed` with all the `steps`."""


@dataclass(frozen=True, slots=True)
class MoveEdit:
    """A draft to put into a game. A new move also gets the keys in `new`."""

    draft: Draft | EitherDraft
    gm: bool = True
    new: Data | None = None

    def applied(self, game: Game) -> Edited:
        draft = self.draft
        if draft.form is not None:
            return forms.edit_move(game, draft.move, draft.was, draft.form, gm=self.gm, new=self.new)
        assert isinstance(draft, EitherDraft) and draft.rule is not None
        return writing.edit_move(game, draft.move, draft.was, draft.rule, gm=self.gm, marks=self.new or {})

"""A move as its form sends it."""

from dataclasses import dataclass

from tenplus.authoring.editing import Data, Edited
from tenplus.authoring.inputs import Key, Part
from tenplus.authoring.released_form.form import MoveForm
from tenplus.authoring.released_form.moves import edit_move
from tenplus.authoring.trial import Run
from tenplus.rules.game import Game


class Draft(Part):
    """A new move, or with `move` and the `was` that its form came with, a change to one."""

    form: MoveForm
    move: Key | None = None
    was: Key | None = None


class Attempt(Run):
    """Try a `move` as it stands, or a draft's `form`. To go on, send the `seed` with all the `steps`."""

    move: Key | None = None
    was: Key | None = None
    form: MoveForm | None = None


@dataclass(frozen=True, slots=True)
class MoveEdit:
    """A form to put into a game. A new move also gets the keys in `new`."""

    draft: Draft
    gm: bool = True
    new: Data | None = None

    def applied(self, game: Game) -> Edited:
        draft = self.draft
        return edit_move(game, draft.move, draft.was, draft.form, gm=self.gm, new=self.new)

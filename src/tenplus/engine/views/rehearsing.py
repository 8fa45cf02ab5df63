"""Making a character on a scratch copy of the table, to see what the answers so far lead to."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tenplus.engine.actions.interview import Interview
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.dice import TypedDice
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import first, items
from tenplus.engine.records import Sheet
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.steps.running import run
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import QuestionView
from tenplus.rules.game import Game

#: The id of the scratch command, with which all ids that it makes begin. No real command can have it.
_DRAFT = "$draft"


class Rehearsal:
    """Raises `Refused` for a mistake in the pack. Mistakes in the answers are in `interview.problems`."""

    def __init__(self, game: Game, state: State, answers: Mapping[str, Reply], name: str = "") -> None:
        self._work = Work(game, state, TypedDice(()), GM_SEAT, _DRAFT)
        self._id = self._work.new_id()
        blank = Sheet(self._id, "pc", {"name": name or "your character"})
        self.interview = Interview(self._work, blank, answers, strict=False)
        self.interview.conduct()

    def finish(self) -> None:
        """Take the pack's steps for a new character, as far as they go without dice or a missing answer."""
        with suppress(Refused):
            run(self._work)

    @property
    def reader(self) -> Reader:
        return self._work.reader()

    @property
    def sheet(self) -> Sheet:
        return self._work.state.sheets[self._id]


def without_drafts(view: QuestionView) -> QuestionView:
    """Things and people that earlier answers make have no ids yet, so they are chosen by name."""
    names = {one.id: one.label for one in view.choices if one.id.startswith(_DRAFT)}
    if not names:
        return view
    choices = tuple(replace(one, id=names.get(one.id, one.id)) for one in view.choices)
    default = tuple(names.get(id, id) for id in items(view.default))
    return replace(view, choices=choices, default=default if view.kind == "some-of" else first(default))

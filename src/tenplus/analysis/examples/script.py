"""One step's answers, picks and dice, handed out as the engine asks for them."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from tenplus.analysis.examples import things
from tenplus.analysis.examples.cast import id_of
from tenplus.analysis.examples.format import Failure, Step
from tenplus.engine.commands import Reply
from tenplus.engine.dice import checked
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import matching
from tenplus.engine.playing import Table
from tenplus.engine.records import GM, SOMEONE
from tenplus.engine.state import State
from tenplus.engine.view_types import Offer, QuestionView

_placeholders = (f"Placeholder {n}" for n in itertools.count(1))


class Script:
    typed = False

    def __init__(self, table: Table, step: Step) -> None:
        self.table = table
        self.step = step
        self.joined = [Script(table, joined) for joined in step.joined]
        self.faces = tuple(step.dice)
        self.picks = {
            name: list(picks) if picks and all(isinstance(pick, list) for pick in picks) else [picks]
            for name, picks in step.picks.items()
        }
        self.asked: set[str] = set()
        #: Whether the command being built holds anything that the step itself said.
        self.spoke = False

    def family(self) -> list["Script"]:
        """This step and all that are joined to it, however deeply."""
        return [self, *(script for joined in self.joined for script in joined.family())]

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        if count > len(self.faces):
            raise Failure(f"the engine rolls {count} dice here, and the step has {len(self.faces)} left")
        faces, self.faces = self.faces[:count], self.faces[count:]
        return checked(faces, count, sides)

    def leftovers(self) -> Iterator[str]:
        if self.faces:
            given = len(self.step.dice)
            yield f"the step gives {given} dice, and the engine rolled {given - len(self.faces)}"
        yield from (
            f"nothing asked for the answer {key}" for key in self.step.answers if key not in self.asked
        )
        yield from (
            f"nothing asked {name} for the picks {picks[0]}" for name, picks in self.picks.items() if picks
        )

    def reply(self, name: str, view: QuestionView | None, who: tuple[str, ...]) -> Reply:
        """The step's answer to a question, or else the least legal one. With no view, it is not on offer."""
        for key in self.answers_for(name, who):
            again, given = key in self.asked, self.step.answers[key]
            # An answer serves each time that its name is asked, for as long as it is legal.
            if again and (view is None or (view.kind == "one-of" and self._choice(view, given) is None)):
                break
            if view is None and not given:
                return None
            self.asked.add(key)
            self.spoke = True
            reply: Reply = self._as_reply(view, given)
            return reply
        return least(view, self.table.state) if view else None

    def picked(self, offer: Offer, listed: list[str], who: tuple[str, ...]) -> tuple[str, ...]:
        for name in self._names(who):
            if self.picks.get(name):
                self.spoke = True
                return tuple(
                    listed[n - 1] if type(n) is int and 0 < n <= len(listed) else str(n)
                    for n in self.picks[name].pop(0)
                )
        offered = [option.id for option in offer.options if option.offered for _ in range(option.times)]
        return tuple(offered[: offer.least])

    def answers_for(self, name: str, who: tuple[str, ...]) -> list[str]:
        """The keys under which the step answers a question to these people."""
        keys = (*(f"{person}.{name}" for person in self._names(who)), name)
        return [key for key in keys if key in self.step.answers]

    def has_picks_for(self, who: tuple[str, ...]) -> bool:
        return any(self.picks.get(name) for name in self._names(who))

    def _as_reply(self, view: QuestionView | None, given: Any) -> Any:
        """An answer as the example writes it, in the form that the question takes."""
        if view is None or view.kind in ("number", "text") or given is None:
            return given
        read: Callable[[Any], Any] = _flag
        if view.kind in ("one-of", "some-of"):
            read = partial(self._choice_or_text, view)
        if isinstance(given, list):
            return [read(item) for item in given]
        return read(given)

    def _choice_or_text(self, view: QuestionView, given: Any) -> Any:
        return self._choice(view, given) or given

    def _names(self, who: tuple[str, ...]) -> list[str]:
        sheets = [self.table.state.sheets[id] for id in who if id in self.table.state.sheets]
        names = [sheet.name for sheet in sheets if sheet.id != GM]
        return names + ["GM"] * all(sheet.kind != "pc" for sheet in sheets)

    def _choice(self, view: QuestionView, given: Any) -> str | None:
        known: Mapping[str, str] = {text: c.id for c in view.choices for text in (c.label, c.id)}
        if found := matching(str(given), known):
            return known[found]
        reader = Reader(self.table.game, self.table.state)
        if named := things.called(reader, {choice.id: choice for choice in view.choices}, given):
            return named[0]
        # A side goes by the name of anyone on it.
        sides = [
            sheet
            for c in view.choices
            if (sheet := self.table.state.sheets.get(c.id)) and sheet.kind == "side"
        ]
        return next(
            (side.id for side in sides if id_of(self.table, str(given)) in side.entries("members")), None
        )


def _flag(given: Any) -> Any:
    """YAML reads a bare yes or no as text."""
    return {"yes": True, "no": False}.get(given.casefold(), given) if isinstance(given, str) else given


def least(view: QuestionView, state: State) -> Reply:
    """The least answer that a question takes: no, its lowest number, or its first choices."""
    plain: dict[str, Reply] = {"questions": None, "yes-no": False, "number": view.least}
    if view.kind in plain:
        return plain[view.kind]
    if view.kind == "text":
        return next(_placeholders)
    ids: list[Any] = [choice.id for choice in view.choices]
    if all(id in state.sheets for id in ids):
        ids.sort(key=list(state.sheets).index)  # people go in the order of the cast
    if view.kind == "some-of":
        ids += [next(_placeholders) for _ in range(view.least)]
        return ids[: 0 if view.optional else view.least]
    if view.optional:
        return None
    if ids:
        return str(ids[0])
    return SOMEONE if view.people else next(_placeholders)

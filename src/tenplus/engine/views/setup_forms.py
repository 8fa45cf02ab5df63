"""The forms for a new character and for the GM's tools."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tenplus.engine import limits
from tenplus.engine.actions import creation_form
from tenplus.engine.actions.interview import Interview
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.dice import SecureDice
from tenplus.engine.expressions import effort
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import first, items
from tenplus.engine.records import GM, Sheet
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.steps.questions import drafted
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import Choice, Creation, QuestionView, Tool
from tenplus.rules.game import Game

#: The id of the command that makes a character on a scratch table. No real command can have it.
_DRAFT = "$draft"


def creation(game: Game, state: State, answers: Mapping[str, Reply] | None = None) -> Creation:
    ready = _ready_made(game, state)
    with effort.limited(limits.COMMAND_EFFORT):
        reader = Reader(game, state)
        paper = creation_form.paper_stat_questions(reader)
        try:
            interview = rehearsal(game, state, answers or {})
            by_rule = bool(interview.stat_questions)
            return Creation(
                stats=interview.stat_questions,
                stat_rule=creation_form.stat_rule(reader) if by_rule else "",
                stat_values=creation_form.stat_values(reader) if by_rule else (),
                questions=tuple(_without_drafts(asked.view) for asked in interview.asked),
                ready_made=ready,
                paper_stats=paper,
            )
        except Refused as refused:
            # A mistake in the pack must not hide the page, where a character can still be copied from paper.
            reason = refused.refusal.reason
            return Creation(
                stats=(), stat_rule=reason, stat_values=(), questions=(), ready_made=ready, paper_stats=paper
            )


def rehearsal(game: Game, state: State, answers: Mapping[str, Reply]) -> Interview:
    """The making of a character with the answers so far, on a scratch copy of the table."""
    work = Work(game, state, SecureDice(), GM_SEAT, _DRAFT)
    interview = Interview(work, Sheet(work.new_id(), "pc", {"name": "your character"}), answers, strict=False)
    interview.conduct()
    return interview


def _without_drafts(view: QuestionView) -> QuestionView:
    """Things and people that earlier answers make have no ids yet, so they are chosen by name."""
    names = {one.id: one.label for one in view.choices if one.id.startswith(_DRAFT)}
    if not names:
        return view
    choices = tuple(replace(one, id=names.get(one.id, one.id)) for one in view.choices)
    default = tuple(names.get(id, id) for id in items(view.default))
    return replace(view, choices=choices, default=default if view.kind == "some-of" else first(default))


def tools(game: Game, state: State) -> tuple[Tool, ...]:
    found = []
    with effort.limited(limits.UPDATE_EFFORT):
        reader = Reader(game, state, {"you": GM, "them": GM})
        for id, procedure in game.pack.procedures.items():
            if not procedure.tool:
                continue
            questions: tuple[QuestionView, ...] = ()
            with suppress(Refused):  # a mistake in the pack is told when the tool is used
                questions, _ = drafted(reader, procedure.inputs, {}, to_gm=True)
            found.append(Tool(id, procedure.tool, questions, procedure.on_people))
    return tuple(found)


def _ready_made(game: Game, state: State) -> tuple[Choice, ...]:
    """One whose name is in use is not on offer."""
    taken = {sheet.name.casefold() for sheet in state.sheets.values() if sheet.is_character}
    return tuple(
        Choice(id, one.name, one.about, offered=one.name.casefold() not in taken)
        for id, one in game.pack.ready_made.items()
    )

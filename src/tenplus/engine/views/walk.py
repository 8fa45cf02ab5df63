"""The guided walk that makes a character: its questions sorted into steps, and how the answers stand."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tenplus.engine.actions import creation_form
from tenplus.engine.actions.interview import STATS, Asked
from tenplus.engine.commands import Refused, Reply
from tenplus.engine.dice import TypedDice
from tenplus.engine.english import listed, signed
from tenplus.engine.expressions.values import items, number
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.steps.work import Work
from tenplus.engine.view_types import QuestionView
from tenplus.engine.views.rehearsing import Rehearsal, without_drafts
from tenplus.rules.expressions import names_in
from tenplus.rules.game import Game

StepId: TypeAlias = Literal["playbook", "name", "stats", "moves", "choices", "extras", "story"]

_TITLES: dict[StepId, str] = {
    "playbook": "Choose a playbook",
    "name": "Who are you?",
    "stats": "Your stats",
    "moves": "Your moves",
    "choices": "Your choices",
    "extras": "More about your moves",
    "story": "Your story",
}
#: Parts the items of a list, whose names may have commas of their own.
_BETWEEN = " · "
#: A step is called after the moves that ask its questions, if they are no more than these.
_MOST_MOVES_IN_A_TITLE = 3


@dataclass(frozen=True, slots=True)
class Item:
    question: QuestionView
    answer: str  # in words
    problem: str
    move: str  # the move that asks it, if one does


@dataclass(frozen=True, slots=True)
class Step:
    id: StepId
    title: str
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class StatView:
    field: str  # where it is written down, which may be a score
    label: str
    shown: str
    score: str  # the score behind it, if it has one


@dataclass(frozen=True, slots=True)
class HandingOut:
    """The stats that a player sets, by the game's array or within its range."""

    questions: tuple[QuestionView, ...]
    rule: str
    values: tuple[int, ...]
    given: dict[str, int]  # with an array, only those that have their number
    signs: bool
    tally: str
    problem: str


@dataclass(frozen=True, slots=True)
class Walk:
    name: str
    name_problem: str
    playbook: str  # its id, if it is one of the game's
    steps: tuple[Step, ...]
    stats: tuple[StatView, ...] = ()
    handing_out: HandingOut | None = None
    starting_moves: tuple[str, ...] = ()
    lists: tuple[tuple[str, str], ...] = ()  # the moves and things that they end up with, by label


def walk(game: Game, state: State, name: str, answers: Mapping[str, Reply]) -> Walk:
    name, name_problem = _checked_name(game, state, name)
    try:
        rehearsal = Rehearsal(game, state, answers, name)
        return _walk(rehearsal, name, name_problem, answers)
    except Refused as refused:
        # A mistake in the pack leaves the other playbooks, and copying from paper.
        question = creation_form.playbook_question(_scratch(game, state).reader())
        only = Step("playbook", _TITLES["playbook"], (Item(question, "", refused.refusal.reason, ""),))
        return Walk(name, "", "", (only,))


def players_of(game: Game, state: State) -> dict[str, str]:
    """For each playbook that is in play, the names of those who have it."""
    names: dict[str, list[str]] = {}
    for id in state.roster.active(("pc",)):
        sheet = state.sheets[id]
        names.setdefault(str(sheet.values.get("playbook")), []).append(sheet.name)
    return {id: listed(names[id]) for id in game.pack.playbooks if id in names}


def _walk(rehearsal: Rehearsal, name: str, name_problem: str, answers: Mapping[str, Reply]) -> Walk:
    interview, book = rehearsal.interview, rehearsal.interview.book
    steps = tuple(_steps(rehearsal, answers))
    rehearsal.finish()
    return Walk(
        name=name,
        name_problem=name_problem,
        playbook=interview.playbook or "",
        steps=steps,
        stats=tuple(_stats(rehearsal)),
        handing_out=_handing_out(rehearsal, answers) if interview.stat_questions else None,
        starting_moves=tuple(id for id, move in book.moves.items() if move.starting) if book else (),
        lists=tuple(_lists(rehearsal)),
    )


def _scratch(game: Game, state: State) -> Work:
    return Work(game, state, TypedDice(()), GM_SEAT, "")


def _checked_name(game: Game, state: State, name: str) -> tuple[str, str]:
    """The name as it would be kept, or else what is wrong with it."""
    try:
        return _scratch(game, state).free_name(name), ""
    except Refused as refused:
        return "", refused.refusal.reason


# Sorting the questions into steps


def _steps(rehearsal: Rehearsal, answers: Mapping[str, Reply]) -> Iterator[Step]:
    game, interview = rehearsal.reader.game, rehearsal.interview
    by_step: dict[StepId, list[Item]] = {id: [] for id in _standing_steps(rehearsal)}
    for asked in interview.asked:
        problem = interview.problems.get(asked.view.name, "")
        if asked.source == "playbook" and asked.view.choices and "playbook" not in answers:
            problem = "Choose a playbook to go on."
        item = Item(without_drafts(asked.view), _in_words(rehearsal, asked), problem, asked.move)
        step = _step_of(asked)
        if asked.source == "own" and "moves" not in by_step:
            step = "choices" if "choices" in by_step else "name"  # a box to write in is too little for a step
        by_step.setdefault(step, []).append(item)
    by_step["name"].sort(key=lambda item: item.question.kind != "text")  # another name goes with the first
    for id in _TITLES:
        if id in by_step:
            yield Step(id, _title(game, id, by_step[id]), tuple(by_step[id]))


def _standing_steps(rehearsal: Rehearsal) -> Iterator[StepId]:
    """The steps that have something to show even if they ask none of the questions."""
    book = rehearsal.interview.book
    yield "name"
    if rehearsal.reader.game.pack.stats:
        yield "stats"
    if book and any(move.starting for move in book.moves.values()):
        yield "moves"


def _step_of(asked: Asked) -> StepId:
    if asked.source == "playbook":
        return "playbook" if asked.view.choices else "name"
    if asked.source in ("game", "book"):
        return _step_of_the_packs(asked)
    steps: dict[str, StepId] = {"stats": "stats", "looks": "name", "move": "extras"}
    return steps.get(asked.source, "moves")


def _step_of_the_packs(asked: Asked) -> StepId:
    """A question joins an earlier step that it belongs with, unless it may read the answers in between."""
    question = asked.question
    assert question is not None
    reads = names_in(question.among) if question.among is not None else frozenset()
    if question.kind == "text" and question.optional and asked.source == "book":
        return "story"
    if question.when is not True:
        return "choices"
    if "stats" in reads and reads <= {"stats", "you", "it"}:
        return "stats"
    describes_them = question.into == "look" or question.kind == "text"
    return "name" if describes_them and question.optional and not reads else "choices"


def _title(game: Game, id: StepId, found: list[Item]) -> str:
    moves = dict.fromkeys(item.move for item in found if item.move)
    if 0 < len(moves) <= _MOST_MOVES_IN_A_TITLE:
        return listed(game.moves[move].name for move in moves)
    return _TITLES[id]


def _in_words(rehearsal: Rehearsal, asked: Asked) -> str:
    if isinstance(asked.value, int):
        return rehearsal.reader.words(asked.value)
    if asked.view.kind == "text":
        return str(asked.value or "")
    labels = {choice.id: choice.label for choice in asked.view.choices}
    return _BETWEEN.join(labels.get(item) or rehearsal.reader.label(item) for item in items(asked.value))


# The character so far


def _stats(rehearsal: Rehearsal) -> Iterator[StatView]:
    reader, sheet = rehearsal.reader, rehearsal.sheet
    for id, stat in reader.game.pack.stats.items():
        score = str(reader.field(sheet, stat.score)) if stat.score else ""
        yield StatView(stat.score or id, stat.label, signed(number(reader.field(sheet, id))), score)


def _lists(rehearsal: Rehearsal) -> Iterator[tuple[str, str]]:
    """Their moves and things, less the lists that only repeat one answer."""
    reader, sheet = rehearsal.reader, rehearsal.sheet
    answered = {asked.view.name: len(items(asked.value)) for asked in rehearsal.interview.asked}
    for name, rule in reader.game.fields["pc"].items():
        is_shown = rule.edit != "rules" and answered.get(name) != len(sheet.entries(name))
        if is_shown and (name in ("moves", "gear") or rule.holds_things) and sheet.entries(name):
            counts = Counter(map(reader.label, sheet.entries(name)))
            yield (
                rule.label,
                _BETWEEN.join(f"{label} ×{n}" if n > 1 else label for label, n in counts.items()),
            )


def _handing_out(rehearsal: Rehearsal, answers: Mapping[str, Reply]) -> HandingOut:
    reader, interview = rehearsal.reader, rehearsal.interview
    values, problem = creation_form.stat_values(reader), interview.problems.get(STATS, "")
    given = dict(interview.stats)
    if values and problem:
        given = {name: value for name, value in given.items() if name in answers}
    return HandingOut(
        questions=interview.stat_questions,
        rule=creation_form.stat_rule(reader),
        values=values,
        given=given,
        signs=not creation_form.uses_scores(reader.game),
        tally=_tally(reader.game, values, list(given.values())),
        problem=problem,
    )


def _tally(game: Game, values: tuple[int, ...], given: list[int]) -> str:
    """How the stats so far stand against the rule."""
    if not values:
        return f"So far they add up to {creation_form.stat_in_words(game, sum(given))}."
    left = [
        creation_form.stat_in_words(game, value) for value in (Counter(values) - Counter(given)).elements()
    ]
    return f"Still to hand out: {listed(left)}." if left else "All handed out."

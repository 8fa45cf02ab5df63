"""Trying a move on the real engine, at a table that is thrown away. A trial is replayed from its seed."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from tenplus.authoring.drafts import Key
from tenplus.authoring.form import MoveForm, Part
from tenplus.engine import views
from tenplus.engine.commands import Answer, CreateCharacter, MakeMove, Refusal, Refused, Reply, Spend
from tenplus.engine.dice import SeededDice
from tenplus.engine.playing import Table
from tenplus.engine.records import GM
from tenplus.engine.state import GM_SEAT, State
from tenplus.engine.view_types import CardView, QuestionView, StandingView
from tenplus.engine.views import panels
from tenplus.errors import RequestError
from tenplus.rules.game import Game

STAT = 1
_TRIES = 400
_CARD = "trial"


class Attempt(Part):
    """Try a `move` as it stands, or a draft's `form`. To go on, send the `seed` with all the `steps`."""

    move: Key | None = None
    was: Key | None = None
    form: MoveForm | None = None
    band: Key | None = None
    """Look for dice that land in this band."""
    seed: Annotated[int, Field(ge=0, le=2**48)] | None = None
    steps: list[Annotated[Answer | Spend, Field(discriminator="type")]] = Field(default=[], max_length=60)


@dataclass(frozen=True, slots=True)
class Trial:
    seed: int
    cards: tuple[CardView, ...]
    standing: tuple[StandingView, ...]


def play(game: Game, move: str, attempt: Attempt) -> Trial:
    if move not in game.moves:
        raise RequestError("That move is not there any more.", 404)
    try:
        seed, table = _made(game, move, attempt)
        for n, step in enumerate(attempt.steps):
            table.send(replace(step, id=f"{_CARD}-{n}"))
    except Refused as refused:
        raise RequestError(refused.refusal.reason, 422) from None
    view = views.table_view(game, table.state, GM_SEAT, list_people=False)
    cards = tuple(card for card in view.cards if card.id.startswith(_CARD))
    return Trial(seed, cards, tuple(standing for sheet in view.sheets for standing in sheet.standing))


def _made(game: Game, move: str, attempt: Attempt) -> tuple[int, Table]:
    """A table at which the move has been made, by the first seed whose dice land in the band asked for."""
    start, command = _set_up(game, move)
    first = secrets.randbits(32) if attempt.seed is None else attempt.seed
    for seed in range(first, first + _TRIES):
        table = Table(game, SeededDice(seed), start)
        table.send(command)
        roll = table.state.cards[_CARD].plays[0].roll
        if attempt.band is None or roll is None or attempt.band == roll.band:
            return seed, table
    raise RequestError(f"With every stat at +{STAT}, the dice did not reach {attempt.band}.", 422)


def _set_up(game: Game, id: str) -> tuple[State, MakeMove]:
    """Two characters, and the move with a plain answer to all that its panel asks."""
    move, table = game.moves[id], Table(game, SeededDice(0))
    if move.by == "rules":
        raise Refused("Only other moves make this one. Try one of those.")
    stats = {name: _plain_stat(game, name) for name in game.pack.stats}
    hero = _add(table, "Hero", stats | _knowing(game, id))
    rival = _add(table, "Rival", stats)
    if move.joins:
        raise Refused("This move joins someone’s roll, so try it at a table.")
    by = GM if move.by == "gm" else hero
    target = rival if move.target else None
    draft = MakeMove(by, id, target=target, id=_CARD, allow=True)
    return table.state, _filled_in(game, table.state, draft)


def _knowing(game: Game, move: str) -> dict[str, list[str]]:
    """What a character's sheet must hold for them to have this move."""
    if move not in game.learned:
        return {}
    field = "traits" if move in game.pack.traits else "moves"
    return {field: [move]}


def _filled_in(game: Game, state: State, draft: MakeMove) -> MakeMove:
    panel = panels.panel(game, state, GM_SEAT, draft)
    if isinstance(panel, Refusal):
        raise Refused(panel.reason)
    plain = {question.name: _plain_answer(question) for question in panel.questions}
    answers: dict[str, Reply] = {name: answer for name, answer in plain.items() if answer is not None}
    stat = panel.stats[0].id if panel.stats else None
    return replace(draft, stat=stat, answers=answers)


def _add(table: Table, name: str, values: Any) -> str:
    table.send(CreateCharacter(name, paper=True, values=values, id=name))
    return list(table.state.sheets)[-1]


def _plain_stat(game: Game, name: str) -> int:
    rule = game.fields["pc"][name]
    least, most = (limit if isinstance(limit, int) else STAT for limit in (rule.min, rule.max))
    return max(least, min(STAT, most))


def _plain_answer(question: QuestionView) -> Reply:
    offered = [choice.id for choice in question.choices if choice.offered]
    if question.default is not None or question.optional or question.kind == "questions":
        return None
    match question.kind:
        case "yes-no":
            return False
        case "number":
            return question.least
        case "some-of":
            return [*offered[: question.least]]
    return offered[0] if offered else "Something"

"""Trying a move on the real engine, at a table that is thrown away. A trial is replayed from its seed."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from tenplus.authoring.inputs import Key, Part
from tenplus.authoring.trial_table import STAT, set_up
from tenplus.engine import views
from tenplus.engine.cards import Card, Roll
from tenplus.engine.commands import Answer, Refused, Spend
from tenplus.engine.dice import SeededDice
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT
from tenplus.engine.view_types import CardView, StandingView
from tenplus.errors import RequestError
from tenplus.rules.game import Game

_TRIES = 400
_CARD = "trial"


class Run(Part):
    """How a trial goes. To go on with one, send its `seed` with all the `steps` so far."""

    band: Key | None = None
    """Look for dice that land in this band."""
    seed: Annotated[int, Field(ge=0, le=2**48)] | None = None
    steps: list[Annotated[Answer | Spend, Field(discriminator="type")]] = Field(default=[], max_length=60)


@dataclass(frozen=True, slots=True)
class Trial:
    seed: int
    cards: tuple[CardView, ...]
    standing: tuple[StandingView, ...]


def play(game: Game, move: str, run: Run) -> Trial:
    if move not in game.moves:
        raise RequestError("That move is not there any more.", 404)
    try:
        seed, table = _made(game, move, run)
        for n, step in enumerate(run.steps):
            table.send(replace(step, id=f"{_CARD}-{n}"))
    except Refused as refused:
        raise RequestError(refused.refusal.reason, 422) from None
    view = views.table_view(game, table.state, GM_SEAT, list_people=False)
    cards = tuple(card for card in view.cards if card.id.startswith(_CARD))
    return Trial(seed, cards, tuple(standing for sheet in view.sheets for standing in sheet.standing))


def _made(game: Game, move: str, run: Run) -> tuple[int, Table]:
    """A table at which the move has been made, by the first seed whose dice land in the band asked for."""
    start, commands = set_up(game, move, _CARD)
    first = secrets.randbits(32) if run.seed is None else run.seed
    for seed in range(first, first + _TRIES):
        table = Table(game, SeededDice(seed), start)
        for command in commands:
            table.send(command)
        roll = _roll_of(table.state.cards[_CARD], move)
        if run.band is None or roll is None or run.band == roll.band:
            return seed, table
    raise RequestError(f"With every stat at +{STAT}, the dice did not reach {run.band}.", 422)


def _roll_of(card: Card, move: str) -> Roll | None:
    """The move's own roll, or else the one that it joins."""
    own = next((play.roll for play in card.plays if play.move == move), None)
    return own or card.plays[0].roll

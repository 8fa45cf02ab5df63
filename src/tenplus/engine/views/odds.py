"""Exact chances, from the same modifiers and bands that a real roll uses."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tenplus.engine import limits
from tenplus.engine.cards import Modifier
from tenplus.engine.commands import MakeMove, Refused
from tenplus.engine.expressions import effort
from tenplus.engine.state import Seat, State
from tenplus.engine.steps.planning import band_of, net_advantage
from tenplus.engine.steps.rolling import forced_band
from tenplus.engine.views.panels import rehearse
from tenplus.rules import dice_odds
from tenplus.rules.dice import Formula
from tenplus.rules.game import Game


def band_odds(game: Game, state: State, seat: Seat, draft: MakeMove) -> dict[str, Fraction]:
    """The chance of each band for a move as drafted. Empty if it has no roll, or its odds cannot be had."""
    try:
        with effort.limited(limits.COMMAND_EFFORT):
            rehearsal = rehearse(game, state, seat, draft)
        if rehearsal.plan is None:
            return {}
        if forced := forced_band(rehearsal.adjustments):
            return {band.id: Fraction(band.id == forced) for band in rehearsal.game.bands(draft.move)}
        return chances(rehearsal.game, draft.move, rehearsal.modifiers, rehearsal.plan.changes)
    except Refused:
        return {}


def chances(
    game: Game, move_id: str, modifiers: Sequence[Modifier], changes: Sequence[str] = ()
) -> dict[str, Fraction]:
    """The chance of each band, given modifiers that are already within the game's cap."""
    totals = sums(game.dice(move_id), net_advantage(modifiers))
    plus = sum(modifier.plus for modifier in modifiers)
    ways = dict.fromkeys((band.id for band in game.bands(move_id)), 0)
    for total, count in totals.items():
        ways[band_of(game, move_id, total + plus, changes).id] += count
    every = sum(ways.values())
    return {band: Fraction(count, every) for band, count in ways.items()}


def sums(formula: Formula, advantage: int) -> Mapping[int, int]:
    """In how many ways a roll's kept dice make each sum."""
    try:
        return dice_odds.ways(formula.with_advantage(advantage).bare)
    except ValueError as error:
        raise Refused(str(error)) from None

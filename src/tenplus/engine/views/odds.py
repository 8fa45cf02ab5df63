"""Exact chances, from the same modifiers and bands that a real roll uses."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from tenplus.engine import limits
from tenplus.engine.cards import Modifier
from tenplus.engine.commands import MakeMove, Refused
from tenplus.engine.expressions import effort
from tenplus.engine.state import Seat, State
from tenplus.engine.steps.planning import band_of, net_advantage
from tenplus.engine.steps.rolling import forced_band
from tenplus.engine.views.panels import rehearse
from tenplus.rules.game import Game

MAX_WORK = 3_000_000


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
    dice, advantage = game.dice(move_id), net_advantage(modifiers)
    plus = sum(modifier.plus for modifier in modifiers)
    ways = dict.fromkeys((band.id for band in game.bands(move_id)), 0)
    for total, count in sums(dice.count, dice.sides, advantage).items():
        ways[band_of(game, move_id, total + plus, changes).id] += count
    return {
        band: Fraction(count, dice.sides ** (dice.count + abs(advantage))) for band, count in ways.items()
    }


@lru_cache(maxsize=256)
def sums(keep: int, sides: int, advantage: int) -> Mapping[int, int]:
    """In how many ways the kept dice make each sum. Faces are dealt from the best down."""
    thrown = keep + abs(advantage)
    if (keep * sides) ** 2 * thrown > MAX_WORK:
        raise Refused(
            f"The odds of {thrown}d{sides} take more than the limit of {MAX_WORK:,} steps to work out."
        )
    faces = range(sides, 0, -1) if advantage >= 0 else range(1, sides + 1)
    result: Counter[int] = Counter()
    partial = {(0, 0): 1}  # (dice dealt, their sum) while fewer than `keep` are dealt
    for done, face in enumerate(faces, 1):
        following: Counter[tuple[int, int]] = Counter()
        for (dealt, total), ways in partial.items():
            left = thrown - dealt
            for showing in range(left + 1):
                count = ways * comb(left, showing)
                if dealt + showing < keep:
                    following[dealt + showing, total + showing * face] += count
                else:
                    result[total + (keep - dealt) * face] += count * (sides - done) ** (left - showing)
        partial = following
    return {total: ways for total, ways in sorted(result.items()) if ways}

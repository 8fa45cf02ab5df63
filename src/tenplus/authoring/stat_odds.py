"""A roll's exact odds for each value that its stat can have, as the editor shows them beside a move."""

from dataclasses import dataclass
from fractions import Fraction

from tenplus.analysis.trials import ROLLER, blank_table
from tenplus.engine.cards import Modifier
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.steps.planning import capped, changes_for
from tenplus.engine.views.odds import chances
from tenplus.rules.bands import Band
from tenplus.rules.game import BARE, Game
from tenplus.rules.moves import RollRule

_MOST_ROWS = 13
#: For a stat that is worked out, and so has no range of its own.
_USUAL_REACH = 3


@dataclass(frozen=True, slots=True)
class StatOdds:
    """`rows` has each band's chance, by what the stat and answers add. Each counts `plus` and `advantage`."""

    dice: str
    bands: tuple[Band, ...]
    rows: dict[int, dict[str, Fraction]]
    plus: int
    advantage: int


def stat_odds(game: Game, move: str) -> StatOdds:
    """Of the move's own modifiers, it counts those that always apply and are plain numbers."""
    roll, dice = game.move(move).roll, game.dice(move)
    assert roll is not None
    always = [boost for boost in roll.modifiers if boost.when is True]
    plus = sum(boost.plus for boost in always if isinstance(boost.plus, int))
    advantage = sum(boost.advantage for boost in always if isinstance(boost.advantage, int))
    roller = Reader(game, blank_table(game, move), {"you": ROLLER, "them": ROLLER})
    changes = changes_for(roller, move)
    rows = {}
    for added in _what_can_be_added(game, roll, any_stat=move == BARE and not roll.stat):
        modifiers = [Modifier("Modifier", added + plus, advantage), Modifier("Dice", dice.plus)]
        rows[added] = chances(game, move, capped(game, modifiers), changes)
    return StatOdds(str(dice), game.bands(move), rows, plus, advantage)


def _what_can_be_added(game: Game, roll: RollRule, *, any_stat: bool) -> range:
    """From the least to the most. A very wide range is shown in even steps.

    `any_stat` is for the dice of a game that has no stats yet.
    """
    is_worked_out = roll.stat_from or any(isinstance(boost.plus, str) for boost in roll.modifiers)
    ends = [end for stat in roll.stat for end in _ends_of(game, stat)]
    if is_worked_out or any_stat:
        ends += [-_USUAL_REACH, _USUAL_REACH]
    yeses = len(roll.questions) * (roll.per_yes if isinstance(roll.per_yes, int) else 1)
    least = min(ends, default=0) + min(yeses, 0)
    most = max(ends, default=0) + max(yeses, 0)
    return range(least, most + 1, (most - least) // _MOST_ROWS + 1)


def _ends_of(game: Game, stat: str) -> tuple[int, int]:
    rule = game.fields["pc"][stat]
    least = rule.min if isinstance(rule.min, int) else -_USUAL_REACH
    most = rule.max if isinstance(rule.max, int) else _USUAL_REACH
    return least, most

"""What a helper adds to a roll, found by playing the game's own moves for helping."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from tenplus.analysis.replies import Replies, every_reply, in_words
from tenplus.analysis.trials import (
    HELPER,
    RIVAL,
    ROLLER,
    Loaded,
    NoExactOdds,
    Trials,
    blank_table,
    check_no_other_dice,
    last_card,
    result_of,
)
from tenplus.engine.cards import Adjustment, Modifier
from tenplus.engine.commands import Joining, MakeMove, Refused
from tenplus.engine.expressions.built_ins import MOVE
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Prompt
from tenplus.engine.state import State
from tenplus.engine.steps import rolling
from tenplus.engine.steps.planning import capped
from tenplus.engine.steps.questions import drafted
from tenplus.engine.view_types import QuestionView
from tenplus.engine.views.odds import chances, sums
from tenplus.rules.game import BARE, Game

_MOST = 5  # the highest answer tried for a number that has no bound


@dataclass(frozen=True)
class Help:
    """One way to join someone's roll. Each outcome has its chance, and the adjustments to pick from."""

    move: str
    label: str
    rolls: bool
    outcomes: tuple[tuple[Fraction, tuple[tuple[Adjustment, ...], ...]], ...]


def ways_to_help(game: Game, move_id: str, modifier: int) -> list[Help]:
    """Each way to make a move that joins another's roll. `modifier` is the helper's own, if they roll."""
    move, trials, table = game.move(move_id), Trials(game), blank_table(game, move_id)
    assert move.joins is not None
    target = RIVAL if move.target else None
    people = {"you": HELPER, "them": HELPER, "roller": ROLLER, "target": target}
    reader = Reader(game, table, {**people, MOVE: move_id})

    def form(replies: Replies) -> Sequence[QuestionView]:
        return drafted(reader, move.inputs, replies)[0]

    # The roll that is joined is a bare one, and the GM allows whatever a blank sheet lacks.
    rolled = MakeMove(ROLLER, BARE, stat=next(iter(game.pack.stats), None), allow=True)
    if move.joins.when == "after":
        table = trials.play(table, rolled)
    ways = []
    for replies in every_reply(form, _MOST):
        if move.joins.when == "after":
            stat = next(iter(move.roll.stat), None) if move.roll else None
            command = MakeMove(HELPER, move_id, target, stat, replies, card=last_card(table).id, allow=True)
        else:
            command = replace(rolled, joined=(Joining(move_id, HELPER, target, replies),))
        outcomes = tuple(_outcomes(trials, table, command, move_id, modifier))
        words = in_words(form(replies), replies)
        if any(any(picks) for _, picks in outcomes):
            label = f"{move.name} ({words})" if words else move.name
            ways.append(Help(move_id, label, bool(move.roll), outcomes))
    return ways


def helped(
    game: Game, move_id: str, modifiers: Sequence[Modifier], changes: Sequence[str], help: Help
) -> dict[str, Fraction]:
    """The chance of each band. Given a choice, such as paying a cost, a helper does the most they can."""
    alone = chances(game, move_id, capped(game, modifiers), changes)
    after = partial(_adjusted, game, move_id, modifiers, changes, alone)
    result = dict.fromkeys(alone, Fraction())
    for chance, picks in help.outcomes:
        best = max(map(after, picks), key=lambda bands: sum(abs(bands[id] - alone[id]) for id in alone))
        for id in result:
            result[id] += chance * best[id]
    return result


def _adjusted(
    game: Game,
    move_id: str,
    modifiers: Sequence[Modifier],
    changes: Sequence[str],
    alone: dict[str, Fraction],
    adjustments: Sequence[Adjustment],
) -> dict[str, Fraction]:
    if forced := rolling.forced_band(adjustments):
        if forced not in alone:
            raise Refused(f"{game.move(move_id).name} has no {forced}.")
        return {id: Fraction(id == forced) for id in alone}
    bands = chances(game, move_id, rolling.with_adjustments(game, modifiers, adjustments), changes)
    if any(adjustment.faces for adjustment in adjustments):
        # Nobody throws a hit again.
        miss = next(band.id for band in game.bands(move_id) if band.grade == "miss")
        return {id: alone[id] * (id != miss) + alone[miss] * bands[id] for id in alone}
    return bands


def _outcomes(
    trials: Trials, table: State, command: MakeMove, move_id: str, modifier: int
) -> Iterator[tuple[Fraction, tuple[tuple[Adjustment, ...], ...]]]:
    game = trials.game

    def matters(state: State, prompt: Prompt) -> bool:
        return prompt.scopes[prompt.frames[-1].scope].play > 0

    def read(state: State) -> tuple[Adjustment, ...]:
        check_no_other_dice(last_card(state), *last_card(state).plays[:2])
        return tuple(rolling.adjustments(last_card(state), 0))

    first = trials.play(table, command)
    if game.move(move_id).roll is None:
        yield Fraction(1), tuple(trials.endings(first, matters, read))
        return
    if (roll := last_card(first).plays[1].roll) is None:
        raise NoExactOdds(
            f"{game.move(move_id).name} stops short of its dice, which these odds cannot follow."
        )
    dice = game.dice(move_id)
    plus = sum(m.plus for m in capped(game, [Modifier("", modifier + dice.plus)]))
    counts: Counter[Hashable] = Counter()
    totals: dict[Hashable, int] = {}
    for total, count in sums(dice, 0).items():
        result = result_of(game, move_id, total + plus, roll.changes)
        counts[result] += count
        totals[result] = total + plus
    for result, total in totals.items():
        state = trials.play(table, command, Loaded.landing(total, roll, dice))
        yield Fraction(counts[result], counts.total()), tuple(trials.endings(state, matters, read))

"""The exact chance of winning a race with best play. The engine is asked where each roll leads."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from typing import TypeAlias

from tenplus.analysis.replies import Replies, every_reply, in_words
from tenplus.analysis.trials import (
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
from tenplus.engine.cards import Modifier, Roll
from tenplus.engine.commands import MakeMove, Refused
from tenplus.engine.expressions import racing
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import Sheet
from tenplus.engine.state import State
from tenplus.engine.steps.planning import capped, net_advantage
from tenplus.engine.steps.questions import drafted
from tenplus.engine.view_types import QuestionView
from tenplus.engine.views.odds import sums
from tenplus.rules.game import Game

#: The roller's side's, then the NPCs'.
Scores: TypeAlias = tuple[int, ...]
#: For each result of a roll: its chance, and the scores that the roller may then choose among.
Spread: TypeAlias = list[tuple[Fraction, list[Scores]]]

START: Scores = (0, 0)
MAX_STEPS = 500_000
MAX_DIGITS = 1_000
_FINEST = 10**MAX_DIGITS
_SIDES = ("ours", "theirs")


@dataclass(frozen=True)
class Stake:
    """One way to make the move from 0-0, and the chance to win by it with best play afterwards."""

    label: str
    answers: Replies
    win: Fraction


@dataclass(frozen=True)
class _Way:
    move: MakeMove
    label: str
    roll: Roll  # as thrown on a blank sheet


class Contest:
    """One PC against one side of NPCs, who never roll. What is learnt of the move serves every modifier."""

    def __init__(self, game: Game, move_id: str) -> None:
        self.game, self.move = game, move_id
        self._trials = Trials(game)
        self._steps = 0
        self._ways: dict[Scores, list[_Way]] = {}
        self._result_of = cache(partial(result_of, game, move_id))
        self._leads_to: dict[Hashable, list[Scores]] = {}
        # A move does not name its race, so take the first in which it can be made.
        for id, race in game.pack.races.items():
            self._rules, self.race, self.goal = id, race, Reader(game, State()).number(race.goal)
            self._ways.clear()
            if self._ways_at(START):
                return
        raise NoExactOdds(f"A new character cannot make {game.move(move_id).name} at the start of a race.")

    def stakes(self, modifiers: Sequence[Modifier]) -> list[Stake]:
        spreads: dict[Scores, list[Spread]] = {}
        waiting = [START]
        while waiting:
            if (scores := waiting.pop()) not in spreads and not self._is_over(scores):
                spreads[scores] = [
                    self._spread(scores, n, modifiers) for n in range(len(self._ways_at(scores)))
                ]
                waiting += [end for spread in spreads[scores] for _, ends in spread for end in ends]
        if START not in spreads:
            raise NoExactOdds("This race is over before it begins.")
        values = self._best_values(spreads)
        return [
            Stake(way.label, way.move.answers, _worth(spread, values))
            for way, spread in zip(self._ways[START], spreads[START], strict=True)
        ]

    def _is_over(self, scores: Scores) -> bool:
        return max(scores) >= self.goal

    def _table(self, scores: Scores) -> State:
        shared = {"race": "race", "rules": self._rules}
        sides = {
            id: Sheet(id, "side", {**shared, "name": id, "members": {member: True}, self.race.score: score})
            for id, member, score in zip(_SIDES, (ROLLER, RIVAL), scores, strict=True)
        }
        return State({**blank_table(self.game, self.move).sheets, **sides})

    def _scores(self, state: State) -> Scores:
        return tuple(racing.score_of(state.sheets[id], self.race) for id in _SIDES)

    def _ways_at(self, scores: Scores) -> list[_Way]:
        if scores not in self._ways:
            self._ways[scores] = list(self._try_inputs(self._table(scores)))
        return self._ways[scores]

    def _try_inputs(self, table: State) -> Iterator[_Way]:
        move = self.game.move(self.move)
        target = RIVAL if move.target else None
        stat = next(iter(move.roll.stat), None) if move.roll else None
        reader = Reader(self.game, table, {"you": ROLLER, "them": ROLLER, "target": target, "stat": stat})

        def form(replies: Replies) -> Sequence[QuestionView]:
            return drafted(reader, move.inputs, replies)[0]

        for replies in every_reply(form, self.goal):
            command = MakeMove(ROLLER, self.move, target, stat, replies)
            try:
                roll = last_card(self._trials.play(table, command)).plays[0].roll
            except Refused:
                continue
            if roll is None or not roll.faces:
                raise NoExactOdds(f"{move.name} stops short of its dice, which these odds cannot follow.")
            yield _Way(command, in_words(form(replies), replies) or move.name, roll)

    def _spread(self, scores: Scores, n: int, given: Sequence[Modifier]) -> Spread:
        way, usual, dice = self._ways[scores][n], self._ways[START][0].roll, self.game.dice(self.move)
        # What the move itself adds for the stake or the score is on top of the modifier given.
        undone = [replace(m, plus=-m.plus, advantage=-m.advantage) for m in usual.base]
        modifiers = capped(self.game, [*given, *way.roll.base, *undone])
        advantage, plus = net_advantage(modifiers), sum(modifier.plus for modifier in modifiers)
        counts: dict[Hashable, int] = defaultdict(int)
        for total, count in sums(dice, advantage).items():
            key = scores, n, self._result_of(total + plus, way.roll.changes)
            if key not in self._leads_to:
                self._leads_to[key] = self._play_out(scores, way, total + plus)
            counts[key] += count
        return [(Fraction(count, sum(counts.values())), self._leads_to[key]) for key, count in counts.items()]

    def _play_out(self, scores: Scores, way: _Way, total: int) -> list[Scores]:
        def read(state: State) -> Scores:
            check_no_other_dice(last_card(state), last_card(state).plays[0])
            return self._scores(state)

        dice = Loaded.landing(total, way.roll, self.game.dice(self.move))
        state = self._trials.play(self._table(scores), way.move, dice)
        return self._trials.endings(state, lambda state, _: not self._is_over(self._scores(state)), read)

    def _best_values(self, spreads: dict[Scores, list[Spread]]) -> dict[Scores, Fraction]:
        """Policy iteration. Scores may fall or stand still, so plain recursion would not end."""
        ends = {end for options in spreads.values() for spread in options for _, to in spread for end in to}
        final = {
            scores: Fraction(self._is_over(scores) and racing.ahead(self.race, scores, (1, 0)) == (0,))
            for scores in ends | spreads.keys()
        }
        values = dict(final)
        policy: dict[Scores, list[tuple[Fraction, Scores]]] = {
            scores: [] for scores in sorted(spreads, key=sum, reverse=True)
        }
        while True:
            improved = False
            for scores in policy:
                for spread in spreads[scores]:
                    self._spend(len(spread), worth := _worth(spread, values))
                    if worth > values[scores]:
                        policy[scores] = [(chance, max(to, key=values.__getitem__)) for chance, to in spread]
                        values[scores], improved = worth, True
            if not improved:
                return values
            values = final | _solve(policy, final, self._spend)

    def _spend(self, steps: int, reached: Fraction) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS or reached.denominator > _FINEST:
            raise NoExactOdds(
                f"Solving this race passes the limit of {MAX_STEPS:,} steps, or of {MAX_DIGITS:,} digits."
            )


def _worth(spread: Spread, values: dict[Scores, Fraction]) -> Fraction:
    return sum((chance * max(values[end] for end in to) for chance, to in spread), Fraction())


def _solve(
    policy: dict[Scores, list[tuple[Fraction, Scores]]],
    final: dict[Scores, Fraction],
    spend: Callable[[int, Fraction], None],
) -> dict[Scores, Fraction]:
    """The chance to win from each score under one way of playing, by eliminating the latest scores first."""
    rows: dict[Scores, tuple[Fraction, dict[Scores, Fraction]]] = {}
    place = {scores: n for n, scores in enumerate(policy)}
    for scores in policy:
        won, row = Fraction(), defaultdict[Scores, Fraction](Fraction)
        for chance, end in policy[scores]:
            if end in policy:
                row[end] += chance
            else:
                won += chance * final[end]
        while done := [end for end in row if end in rows]:
            end = min(done, key=place.__getitem__)
            chance, (their_won, their_row) = row.pop(end), rows[end]
            won += chance * their_won
            for other, share in their_row.items():
                row[other] += chance * share
            spend(1 + len(their_row), chance)
        leaves = 1 - row.pop(scores, 0)  # nothing, where the race would never end
        if leaves:
            rows[scores] = won / leaves, {end: chance / leaves for end, chance in row.items()}
        else:
            rows[scores] = won, {}
    return _substituted(rows)


def _substituted(rows: dict[Scores, tuple[Fraction, dict[Scores, Fraction]]]) -> dict[Scores, Fraction]:
    """Each row is a chance to win outright, and the chances of reaching the scores of later rows."""
    values: dict[Scores, Fraction] = {}
    for scores in reversed(rows):
        won, later = rows[scores]
        values[scores] = won + sum(chance * values[end] for end, chance in later.items())
    return values

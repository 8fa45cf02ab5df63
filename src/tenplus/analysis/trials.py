"""Finding out what a move does by playing it: on blank sheets, with loaded dice, trying every answer."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import TypeVar

from tenplus.analysis.replies import Replies, every_pick, every_reply
from tenplus.engine.cards import Card, Play, Roll
from tenplus.engine.commands import Answer, Command, Refusal, Refused
from tenplus.engine.decide import decide
from tenplus.engine.events import apply
from tenplus.engine.records import FieldValue, Prompt, Sheet
from tenplus.engine.state import State
from tenplus.engine.steps.offers import offer_of
from tenplus.engine.steps.planning import band_of, net_advantage
from tenplus.engine.steps.rolling import results_reached
from tenplus.engine.view_types import QuestionView
from tenplus.rules.dice import Formula, parse_dice
from tenplus.rules.game import Game

T = TypeVar("T", bound=Hashable)

ROLLER, HELPER, RIVAL = "roller", "helper", "rival"
MAX_TRIALS = 4_000
_MAX_DEPTH = 30  # questions in a row


class NoExactOdds(Exception):
    """The question has no exact answer, or none within the limits. The text says which."""


def blank_table(game: Game, move_id: str) -> State:
    """Two PCs who know the move, and an NPC."""
    known: dict[str, FieldValue] = {"moves": {move_id: True}} if move_id in game.learned else {}
    people = (
        Sheet(ROLLER, "pc", {"name": "Roller", **known}),
        Sheet(HELPER, "pc", {"name": "Helper", **known}),
        Sheet(RIVAL, "npc", {"name": "Rival"}),
    )
    return State({**State().sheets, **{sheet.id: sheet for sheet in people}})


def result_of(game: Game, move_id: str, total: int, changes: Sequence[str] = ()) -> Hashable:
    """Totals with the same result lead to the same steps, so that one trial stands for them all."""
    band = band_of(game, move_id, total, changes)
    reads_total = "total" in game.names_read(f"move/{move_id}")
    return band.id, results_reached(game, move_id, band, total, changes), total if reads_total else None


_ONE_DIE = parse_dice("d6")


class Loaded:
    """Dice whose kept faces make any sum, even one that real dice cannot."""

    typed = False

    def __init__(self, wanted: int = 0, formula: Formula = _ONE_DIE) -> None:
        first, *others = formula.terms
        face, higher = divmod(wanted * first.sign, first.keep)
        self._kept = (face + 1,) * higher + (face,) * (first.keep - higher)
        self._dropped = face + first.lowest
        # The first term makes the whole sum, and the dice of the others show nothing.
        self._is_first = cycle([True] + [False] * len(others))

    @classmethod
    def landing(cls, total: int, like: Roll, formula: Formula) -> "Loaded":
        """Dice that bring a roll of a formula, with the modifiers of `like`, to a total."""
        plus = sum(modifier.plus for modifier in like.modifiers)
        return cls(total - plus, formula.with_advantage(net_advantage(like.modifiers)))

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        if not next(self._is_first):
            return (0,) * count
        return (self._kept + (self._dropped,) * count)[:count]


class Trials:
    """One search, with its limit."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._left = MAX_TRIALS

    def play(self, state: State, command: Command, dice: Loaded | None = None) -> State:
        self._left -= 1
        if self._left < 0:
            raise NoExactOdds(f"Working this out takes more than the limit of {MAX_TRIALS:,} trial moves.")
        events = decide(self.game, state, replace(command, id=f"t{self._left}"), dice or Loaded())
        if isinstance(events, Refusal):
            raise Refused(events.reason)
        for event in events:
            state = apply(state, event)
        return state

    def endings(
        self,
        state: State,
        matters: Callable[[State, Prompt], bool],
        read: Callable[[State], T],
        depth: int = 0,
    ) -> list[T]:
        """What the players can bring about by answering the prompts that matter."""
        prompt = next((p for p in state.prompts.values() if not p.optional and matters(state, p)), None)
        if prompt is None:
            return [read(state)]
        if depth >= _MAX_DEPTH:
            raise NoExactOdds(f"This move can ask more than the limit of {_MAX_DEPTH} questions in a row.")
        ways = [
            self.endings(self.play(state, answer), matters, read, depth + 1)
            for answer in self._answers(state, prompt)
        ]
        if not {ROLLER, HELPER} & set(prompt.who) and any(set(way) != set(ways[0]) for way in ways):
            raise NoExactOdds(
                f"That turns on a choice of the {self.game.pack.gm}’s, so it has no exact odds."
            )
        return list(dict.fromkeys(ending for way in ways for ending in way))

    def _answers(self, state: State, prompt: Prompt) -> Iterator[Answer]:
        def form(replies: Replies) -> Sequence[QuestionView]:
            return offer_of(self.game, state, prompt, replies).questions

        for replies in every_reply(form, MAX_TRIALS):
            for picks in every_pick(offer_of(self.game, state, prompt, replies)):
                yield Answer(prompt.id, replies, picks)


def last_card(state: State) -> Card:
    return list(state.cards.values())[-1]


def check_no_other_dice(card: Card, *known: Play) -> None:
    """Only the rolls that a trial loads are weighed, so any other would make its answer wrong."""
    rolls = sum(bool(play.roll and play.roll.faces) for play in card.plays)
    if rolls > sum(bool(play.roll) for play in known) or any(line.kind == "dice" for line in card.lines):
        raise NoExactOdds("This move throws more dice than its own roll, which these odds cannot follow.")

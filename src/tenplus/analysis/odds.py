"""A game's exact odds as a designer asks for them: by modifier, with help, and in a race."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from tenplus.analysis.contests import Contest, Stake
from tenplus.analysis.helping import Help, helped, ways_to_help
from tenplus.analysis.policy import drives_a_race
from tenplus.analysis.trials import ROLLER, NoExactOdds, blank_table
from tenplus.engine import limits
from tenplus.engine.cards import Modifier
from tenplus.engine.commands import Refused
from tenplus.engine.english import signed
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.expressions.values import clamp
from tenplus.engine.steps.planning import band_of, capped, changes_for
from tenplus.engine.views.odds import chances, sums
from tenplus.rules import dice_odds
from tenplus.rules.bands import Band
from tenplus.rules.dice import parse_dice
from tenplus.rules.game import BARE, Game

MAX_MODIFIER = 1_000
USUAL_HELPER = 1
_MOST_ROWS = 15
_MOST_HELPERS = 6  # moves


class BadQuestion(Exception):
    """Asked about something that is not there, or is past a limit. The text is for the person who asked."""


@dataclass(frozen=True)
class Helped:
    label: str
    rolls: bool
    bands: dict[str, Fraction]


@dataclass(frozen=True)
class Cell:
    """The odds at one modifier and Advantage."""

    modifier: int
    advantage: int
    bands: dict[str, Fraction]
    helped: list[Helped] = field(default_factory=list)
    stakes: list[Stake] = field(default_factory=list)

    @property
    def win(self) -> Fraction | None:
        return max((stake.win for stake in self.stakes), default=None)

    def as_json(self, *, with_help: bool) -> dict[str, Any]:
        data: dict[str, Any] = {"bands": _texts(self.bands)}
        if self.stakes:
            data["win"] = str(self.win)
            data["stakes"] = [{"answers": stake.answers, "win": str(stake.win)} for stake in self.stakes]
        if with_help:
            data["helped"] = [{"by": way.label, "bands": _texts(way.bands)} for way in self.helped]
        return data


class Odds:
    """The odds of one move, or with none of a plain roll. `notes` say what could not be worked out."""

    def __init__(self, game: Game, move: str | None = None, helper: int = USUAL_HELPER) -> None:
        _check_modifier(helper)
        self.game, self.helper = game, helper
        self.move = find_move(game, move, rolled_moves(game)) if move else BARE
        self.name = game.move(self.move).name if self.move else "Any roll"
        self.bands: tuple[Band, ...] = game.bands(self.move)
        self.notes: list[str] = []
        self.contest: Contest | None = None
        self._helps: list[Help] = []
        roller = Reader(game, blank_table(game, self.move), {"you": ROLLER, "them": ROLLER})
        try:
            self._changes = changes_for(roller, self.move)
        except Refused as refused:
            raise BadQuestion(str(refused)) from None
        for id in _helping_moves(game, self.move)[:_MOST_HELPERS]:
            try:
                self._helps += ways_to_help(game, id, helper)
            except (NoExactOdds, Refused) as error:
                self._note(game.moves[id].name, error)
        if drives_a_race(game, self.move):
            try:
                self.contest = Contest(game, self.move)
            except (NoExactOdds, Refused) as error:
                self._note("The chance to win", error)

    def at(self, modifier: int, advantage: int = 0) -> Cell:
        base = self._modifiers(modifier, advantage)
        try:
            alone = chances(self.game, self.move, capped(self.game, base), self._changes)
        except Refused as refused:
            raise BadQuestion(str(refused)) from None
        cell = Cell(modifier, advantage, alone)
        for way in self._helps:
            try:
                bands = helped(self.game, self.move, base, self._changes, way)
                cell.helped.append(Helped(way.label, way.rolls, bands))
            except Refused as error:
                self._note(way.label, error)
        if self.contest:
            try:
                cell.stakes.extend(self.contest.stakes(base))
            except (NoExactOdds, Refused) as error:
                self.contest = None
                self._note("The chance to win", error)
        return cell

    def totals(self, modifier: int, advantage: int = 0) -> list[tuple[int, Fraction, Band]]:
        """Each total that can be rolled, with its chance and band."""
        dice = self.game.dice(self.move)
        plus = sum(m.plus for m in capped(self.game, self._modifiers(modifier, advantage)))
        ways = sums(dice, advantage)
        every = sum(ways.values())
        return [
            (total + plus, Fraction(count, every), band_of(self.game, self.move, total + plus, self._changes))
            for total, count in ways.items()
        ]

    def grid(self, advantages: Iterable[int] | None = None) -> list[Cell]:
        steps = self.advantages if advantages is None else advantages
        return [self.at(modifier, advantage) for advantage in steps for modifier in self.modifiers]

    @property
    def advantages(self) -> range:
        return range(-2, 3) if self.game.pack.advantage else range(1)

    @property
    def modifiers(self) -> range:
        """From the worst stat to the best, or from no yeses to all, and one more each way for bonuses."""
        game, ends = self.game, [0]
        rolls = [game.move(self.move).roll] if self.move else [move.roll for move in game.moves.values()]
        for roll in filter(None, rolls):
            # What an expression adds cannot be told beforehand, so it gets the range of the stats.
            is_worked_out = roll.stat_from or any(isinstance(boost.plus, str) for boost in roll.modifiers)
            stats = [game.fields["pc"][name] for name in (game.pack.stats if is_worked_out else roll.stat)]
            yeses = len(roll.questions) * (roll.per_yes if isinstance(roll.per_yes, int) else 1)
            ends += [yeses, *(rule.min for rule in stats if isinstance(rule.min, int))]
            ends += [rule.max + yeses for rule in stats if isinstance(rule.max, int)]
        cap = game.pack.cap
        least = clamp(max(min(*ends, -1) - 1, -_MOST_ROWS // 2), cap.min, cap.max)
        return range(least, clamp(min(max(*ends, 2) + 1, least + _MOST_ROWS), cap.min, cap.max) + 1)

    def helping(self, way: Helped) -> str:
        return f"{way.label}, rolled at {signed(self.helper)}" if way.rolls else way.label

    def as_json(self, modifier: int | None, advantage: int | None, *, with_help: bool) -> dict[str, Any]:
        """One cell if the modifier is given, and otherwise the grid."""
        data: dict[str, Any]
        if modifier is not None:
            data = self.at(modifier, advantage or 0).as_json(with_help=with_help)
        else:
            cells = [
                {"modifier": cell.modifier, "advantage": cell.advantage, **cell.as_json(with_help=True)}
                for cell in self.grid(None if advantage is None else [advantage])
            ]
            data = {"game": self.game.id, "move": self.move or None, "helper": self.helper, "grid": cells}
        return data | ({"notes": self.notes} if self.notes else {})

    def _modifiers(self, modifier: int, advantage: int) -> list[Modifier]:
        _check_modifier(modifier)
        _check_advantage(advantage)
        return [Modifier("Modifier", modifier, advantage), Modifier("Dice", self.game.dice(self.move).plus)]

    def _note(self, subject: str, error: Exception) -> None:
        if (note := f"{subject} is left out. {error}") not in self.notes:
            self.notes.append(note)


class DiceOdds:
    """The odds of dice that belong to no game, such as b[2d8]+2."""

    def __init__(self, text: str, modifier: int = 0, advantage: int = 0) -> None:
        _check_modifier(modifier)
        _check_advantage(advantage)
        try:
            written = parse_dice(text)
            self.formula = replace(written.with_advantage(advantage), plus=written.plus + modifier)
            ways = dice_odds.ways(self.formula)
        except ValueError as error:
            raise BadQuestion(str(error)) from None
        every = sum(ways.values())
        self.totals = {total: Fraction(count, every) for total, count in ways.items()}
        self.mean = sum(total * chance for total, chance in self.totals.items())
        self.at_least: dict[int, Fraction] = {}
        left = Fraction(1)
        for total, chance in self.totals.items():
            self.at_least[total] = left
            left -= chance

    def as_json(self) -> dict[str, Any]:
        totals = {str(total): str(chance) for total, chance in self.totals.items()}
        return {"dice": str(self.formula), "mean": str(self.mean), "totals": totals}


def rolled_moves(game: Game) -> list[str]:
    return [id for id, move in game.moves.items() if move.roll]


def find_move(game: Game, given: str, among: Iterable[str] | None = None) -> str:
    """A move's id, from its id or name in any letter case."""
    allowed = list(game.moves if among is None else among)
    names = {move.name.casefold(): id for id, move in game.moves.items()} | {id: id for id in game.moves}
    wanted = " ".join(given[:100].casefold().split())
    if (found := names.get(wanted)) in allowed:
        return str(found)
    if found:
        raise BadQuestion(f"{game.moves[found].name} has no roll. Choose from: {', '.join(allowed[:20])}.")
    known = [name for name, id in names.items() if id in allowed]
    close = [name for name in known if wanted in name] + difflib.get_close_matches(wanted, known, 6, 0.5)
    nearest = list(dict.fromkeys(names[name] for name in close))[:3]
    hint = f"Did you mean {' or '.join(nearest)}?" if nearest else f"Choose from: {', '.join(allowed[:20])}."
    raise BadQuestion(f"{game.name} has no move called “{given[:60]}”. {hint}")


def percent(chance: Fraction | float) -> str:
    """Never rounded to certainty or to nothing."""
    if 0 < chance < 0.0005 or 0.9995 <= chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{float(chance):.1%}"


def points(change: Fraction) -> str:
    return f"{float(change) * 100:+.1f}".replace("-", "−")


def advantage_words(advantage: int) -> str:
    if not advantage:
        return ""
    kind = "Advantage" if advantage > 0 else "Disadvantage"
    return f"{abs(advantage)} {kind}" if abs(advantage) > 1 else kind


def _check_modifier(modifier: int) -> None:
    if abs(modifier) > MAX_MODIFIER:
        raise BadQuestion(f"A modifier can be at most ±{MAX_MODIFIER:,}.")


def _check_advantage(advantage: int) -> None:
    if abs(advantage) > limits.ADVANTAGE:
        raise BadQuestion(f"A roll takes at most {limits.ADVANTAGE} extra dice.")


def _helping_moves(game: Game, rolled: str) -> list[str]:
    return [
        id
        for id, move in game.moves.items()
        if move.joins and move.joins.whose != "own" and game.is_among(rolled, move.joins.moves)
    ]


def _texts(bands: dict[str, Fraction]) -> dict[str, str]:
    return {id: str(chance) for id, chance in bands.items()}

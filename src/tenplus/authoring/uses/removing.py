"""Taking things out of a game, and saying first what uses them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from tenplus.authoring.uses.dropping import is_bookkeeping, must_not_be_empty, what_goes_with
from tenplus.authoring.uses.mentions import Mention, Span, Symbol, field_called
from tenplus.authoring.uses.rewriting import Edits, edited, shape_and_value
from tenplus.authoring.uses.survey import Losses, Survey
from tenplus.authoring.uses.telling import Teller
from tenplus.errors import RequestError
from tenplus.rules import checks
from tenplus.rules.fields import USUAL_FIELDS
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.problems import Address
from tenplus.rules.wording.grammar import sentence


@dataclass(frozen=True)
class Use:
    at: Address
    """In the spelled-out pack."""
    words: str


@dataclass(frozen=True)
class Uses:
    uses: list[Use]
    removable: bool
    """Whether the game is still whole once these uses are taken out too."""
    reason: str
    """Why it is not."""


def uses_of(game: Game, addresses: Iterable[Address]) -> Uses:
    """What uses the things at these addresses, and whatever would have to go with those uses in turn."""
    removal = _Removal(game, addresses)
    reason = removal.outcome()[1]
    return Uses(removal.uses(), not reason, reason)


def removed(game: Game, addresses: Iterable[Address], with_uses: bool) -> dict[str, Any]:
    """The game's data without them. It is refused if they have uses that are to stay, or that cannot go."""
    removal = _Removal(game, addresses)
    if removal.used_at and not with_uses:
        names = list(dict.fromkeys(f"“{removal.teller.name(use.at)}”" for use in removal.uses()))
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        raise RequestError(f"This is still used in {', '.join(names[:3])}{more}.")
    data, reason = removal.outcome()
    if reason:
        raise RequestError(reason)
    return data


class _Removal:
    """Drops what was asked for, then each use of it, and then each use of what those uses defined."""

    def __init__(self, game: Game, addresses: Iterable[Address]) -> None:
        self.game = game
        self.survey = Survey(game)
        self.spelled = self.survey.spelled
        self.teller = Teller(game, self.spelled)
        self._definitions = Counter([*self.survey.definitions.values(), *map(field_called, USUAL_FIELDS)])
        self._defined_within: dict[Address, list[Address]] = defaultdict(list)
        for at in self.survey.definitions:
            for depth in range(len(at)):
                self._defined_within[at[: depth + 1]].append(at)
        self.asked_for = {tuple(address) for address in addresses}
        self.dropped: set[Address] = set()
        #: Each use that is told of, with what goes because of it. That is None where nothing can.
        self.used_at: dict[Address, Address | None] = {}
        self._lost: Counter[Address] = Counter()
        #: For each list of words in an expression, those that go.
        self._cuts: dict[tuple[Address, tuple[Span, ...]], set[Span]] = defaultdict(set)
        self._losses = Losses(self.survey)
        self._waiting: list[Symbol] = []
        for address in sorted(self.asked_for, key=len):
            holder = shape_and_value(self.spelled, address[:-1])
            shape_and_value(self.spelled, address)
            if not address or holder[0].of(holder[1]).kind not in ("map", "list"):
                raise RequestError("That is not something that can be removed.", 400)
            self._drop(address)
        while self._waiting:
            self._follow(self._waiting.pop())

    def uses(self) -> list[Use]:
        found: dict[Address, Address] = {}
        for at, goes in self.used_at.items():
            # A use within something that goes anyway is told by that.
            if not self._is_dropped((goes or at)[:-1]) and goes not in self.asked_for:
                found.setdefault(goes or at, at)
        return [Use(at, self.teller.words(at)) for at in found.values()]

    def outcome(self) -> tuple[dict[str, Any], str]:
        """The data that is left, or else why it would be no game."""
        for at, goes in self.used_at.items():
            if goes is None and not self._is_dropped(at):
                name, words = self.teller.name(at), self.teller.words(at)
                if isinstance(shape_and_value(self.spelled, at)[1], list | dict):
                    return {}, f"“{name}” would have nothing left under “{words}”, so change that first."
                return {}, f"“{name}” cannot do without it, so change that first. {sentence(words)}"
        data = edited(self.game.data, self._edits())
        try:
            game = rebuilt(data)
        except ValidationError:
            return {}, "The rule that this is in cannot do without it. Remove that rule, or change it."
        for at, message, _ in checks.findings(game):
            return {}, f"That would leave a mistake in “{self._name_near(at)}”. {message} Change that first."
        return data, ""

    def _is_dropped(self, at: Address) -> bool:
        return any(at[: depth + 1] in self.dropped for depth in range(len(at)))

    def _drop(self, at: Address) -> None:
        if self._is_dropped(at):
            return
        newly = [each for each in self._defined_within[at] if not self._is_dropped(each)]
        self.dropped.add(at)
        for symbol in (self.survey.definitions[each] for each in newly):
            self._definitions[symbol] -= 1
            if not self._definitions[symbol]:
                self._waiting.append(symbol)
        holder = at[:-1]
        self._lost[holder] += 1
        is_emptied = self._lost[holder] == len(shape_and_value(self.spelled, holder)[1])
        if is_emptied and must_not_be_empty(self.spelled, holder):
            goes = what_goes_with(self.spelled, holder, is_key=False)
            self._take_out(at if goes else holder, goes)

    def _take_out(self, at: Address, goes: Address | None) -> None:
        self.used_at[at] = goes
        if goes:
            self._drop(goes)

    def _follow(self, symbol: Symbol) -> None:
        for mention in self._losses.after(symbol):
            if mention.form != "fixed" and not self._is_dropped(mention.at):
                self._lose(mention)

    def _lose(self, mention: Mention) -> None:
        at = mention.at
        if is_bookkeeping(mention):
            self._drop(at)
            return
        if mention.listed and mention.span and not mention.is_key:
            item = next(span for span in mention.listed if span[0] <= mention.span[0] < span[1])
            cuts = self._cuts[at, mention.listed]
            cuts.add(item)
            if len(cuts) < len(mention.listed):
                self.used_at.setdefault(at, at)
                return
        self._take_out(at, what_goes_with(self.spelled, at, is_key=mention.is_key))

    def _edits(self) -> Edits:
        edits = Edits()
        for at in self.dropped:
            edits.at(at).is_dropped = True
        for (at, listed), cuts in self._cuts.items():
            source = shape_and_value(self.spelled, at)[1]
            kept = [source[start:end] for start, end in listed if (start, end) not in cuts]
            edits.at(at).text[listed[0][0], listed[-1][1]] = ", ".join(kept)
        # There is one number to hand out for each stat. Those nearest to the middle go.
        assign = self.game.pack.creation.stats.assign
        numbers = [number if isinstance(number, int) else _signed(number) for number in assign]
        middle = sorted(numbers)[(len(numbers) - 1) // 2] if numbers else 0
        for n in sorted(range(len(numbers)), key=lambda n: abs(numbers[n] - middle))[: self._lost["stats",]]:
            edits.at(("creation", "stats", "assign", n)).is_dropped = True
        return edits

    def _name_near(self, at: Address) -> str:
        """A mistake's address is in the new data, but the entry that it lies in has not moved."""
        try:
            return self.teller.name(at)
        except RequestError:
            return self.game.name


def _signed(source: str) -> int:
    return int(source) if source.lstrip("+-").isdecimal() and source[1:2] not in ("+", "-") else 0

"""Counting what happened in play. Bots' games and real campaigns are counted alike, from their cards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tenplus.analysis.effects import effect_of, is_counted, size_of
from tenplus.engine.cards import Card, FieldChange, Line, Play
from tenplus.engine.commands import Refused
from tenplus.engine.events import Asked, CardOpened, Event
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.phrases import Phrase
from tenplus.engine.records import GM, Prompt, Sheet
from tenplus.engine.state import State
from tenplus.engine.steps.offers import offer_of, options_of
from tenplus.engine.upgrading import upgraded
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

#: Whole numbers only, so that sums do not depend on their order.
#: A key's first part says what is counted, and the rest are ids. Reports give them their labels.
Tally: TypeAlias = Counter[tuple[str, ...]]

SESSIONS = ("sessions",)
#: What is counted of a move, whose id comes next in the key.
MOVE_COUNTS = ("made", "set off", "rolled", "band", "effect")


class Period(NamedTuple):
    """The part of one session that was played between two changes of rules."""

    stretch: int  # how many times the rules had changed
    revision: str
    session: int


@dataclass(frozen=True)
class Ruling:
    """A time that the table overruled the rules."""

    session: int
    move: str
    text: str


class Counting:
    """Follows a log, and counts each card once nothing more can change it."""

    def __init__(self, game_at: Callable[[str], Game]) -> None:
        self._game_at = game_at
        self._now: Period | None = None
        self._period_of: dict[str, Period] = {}  # by card
        self._parties: dict[Period, list[Sheet]] = {}
        #: In the order played, with the periods in which no move was made.
        self.tallies: dict[Period, Tally] = {}
        self.rulings: dict[Period, list[Ruling]] = defaultdict(list)

    def see(self, before: State, events: Iterable[Event], after: State) -> None:
        """One command's events, with the states on either side of them."""
        for event in events:
            if isinstance(event, CardOpened):
                self._period_of[event.blank.id] = self._enter(
                    before, event.blank.revision, event.blank.session
                )
                for id in event.retires:
                    self._count(before, before.cards[id])
                    self._period_of.pop(id, None)
            elif isinstance(event, Asked) and event.prompt.optional and event.prompt.id in after.prompts:
                self._count_talk(after, event.prompt)

    def finish(self, state: State, revision: str = "") -> None:
        """Count the cards that are still open. `revision` is the one in force, which may have no card yet."""
        if self._now and revision:
            self._enter(state, revision, self._now.session)
        self._note_party(state)
        for card in state.cards.values():
            self._count(state, card)

    def levels(self, period: Period, state: State) -> Tally:
        """Where the characters' tracks stood as a period ended. `state` is the one given to `finish`."""
        party, reader = self._parties[period], Reader(self._game_at(period.revision), state)
        tally, session = Tally(), str(period.session)
        for name in tracks(reader.game):
            having = [sheet for sheet in party if reader.belongings(sheet).has_field(name)]
            tally["having", name] = tally["having", name, session] = len(having)
            tally["level", name, session] = sum(size_of(reader.field(sheet, name)) for sheet in having)
        return tally

    def _enter(self, state: State, revision: str, session: int) -> Period:
        """The period that play is in from now on."""
        stretch = 0
        if self._now:
            stretch = self._now.stretch + (revision != self._now.revision)
        period = Period(stretch, revision, session)
        if period != self._now:
            self._note_party(state)
            self._now = period
            self.tallies.setdefault(period, Tally())
        return period

    def _note_party(self, state: State) -> None:
        if self._now:
            self._parties[self._now] = [s for s in state.sheets.values() if s.kind == "pc" and not s.shelved]

    def _count_talk(self, state: State, prompt: Prompt) -> None:
        """People often talk through a list and tick nothing, which leaves no line on the card."""
        card = state.cards[prompt.card]
        if not self._is_counted(card):
            return
        game, tally = self._game_at(card.revision), self.tallies[self._period_of[card.id]]
        with suppress(Refused):
            addresses = options_of(game, state, prompt)
            tally.update(
                ("shown", addresses[o.id]) for o in offer_of(game, state, prompt).options if o.offered
            )

    def _is_counted(self, card: Card) -> bool:
        """Not the GM's prep, nor a card that was opened before the counting began."""
        return card.kind != "prep" and card.id in self._period_of

    def _count(self, state: State, card: Card) -> None:
        if not self._is_counted(card):
            return
        tally = self.tallies[self._period_of[card.id]]
        if card.undone_by is not None:
            tally["undone",] += card.kind == "move"
            return
        tally["edits",] += card.kind == "edit"
        if not card.lines and not any(play.move or play.roll for play in card.plays):
            return  # such as a change of rules, for which no game need be built
        reader = Reader(self._game_at(card.revision), state)
        for n, play in enumerate(card.plays):
            if not play.struck:
                _count_play(reader, tally, upgraded(play, reader.game), set_off=n > 0 and play.joins is None)
        self._count_lines(reader, tally, card)

    def _count_lines(self, reader: Reader, tally: Tally, card: Card) -> None:
        lines = [line for line in card.lines if not line.struck]
        waived = {line.waives for line in lines}
        for line in lines:
            play = card.plays[line.play]
            if line.kind == "ruling":
                self.rulings[self._period_of[card.id]].append(Ruling(card.session, play.title, line.text))
            if line.trigger:
                tally["trigger", line.trigger] += 1
            tally.update(("offered", address) for address in line.offered)
            tally.update(("picked", address) for address in dict.fromkeys(line.picked))
            if not line.waives and line.id not in waived:
                _count_changes(reader, tally, play, line)
                _count_amount(tally, play, line)


def summed(tallies: Iterable[Tally]) -> Tally:
    """Unlike adding counters, this keeps what comes to less than nothing."""
    total: Tally = Counter()
    for tally in tallies:
        total.update(tally)
    return total


def tracks(game: Game) -> dict[str, FieldRule]:
    """What can rise and fall on a PC's sheet: its numbers, and how many entries its lists have."""
    rules = game.fields["pc"]
    names = (*game.pack.sheet, *game.pack.stats, *game.field_owners, "moves", "advances")
    stored = {name: rules[name] for name in names if name in rules and not rules[name].is_derived}
    return {name: rule for name, rule in stored.items() if is_counted(rule) and rule.type != "flag"}


def _count_play(reader: Reader, tally: Tally, play: Play, *, set_off: bool) -> None:
    if play.move in reader.game.moves and not play.spends:
        tally[SESSIONS] = 1
        tally["made", play.move] += 1
        tally["set off", play.move] += set_off
    if play.roll:
        tally[SESSIONS] = 1
        tally["rolled", play.move] += 1
        tally["band", play.move, play.roll.band, play.roll.grade] += 1
        tally["seat", reader.sheet(play.by).owner, play.roll.grade] += 1


def _count_amount(tally: Tally, play: Play, line: Line) -> None:
    """A sum that rests on a secret has two lines, of which everyone sees one."""
    if play.move and line.phrase and line.phrase.key == "amount.sum" and line.audience == "all":
        heading, total = line.phrase.values["heading"], line.phrase.values["total"]
        if isinstance(heading, Phrase) and isinstance(total, int):
            tally["effect", play.move, "amount", "amount", str(heading.values["label"])] += total


def _sort_of(sheet: Sheet) -> str:
    if sheet.is_thing:
        return "thing"
    return "clock" if sheet.is_clock else sheet.kind


def _count_changes(reader: Reader, tally: Tally, play: Play, line: Line) -> None:
    for change in line.changes:
        effect = effect_of(reader, change)
        if effect is None or not effect.amount:
            continue
        sheet, amount = effect.sheet, effect.amount
        if play.move:
            whom = "mover" if sheet.id == play.by != GM else _sort_of(sheet)
            tally["effect", play.move, whom, *effect.what] += amount
        if isinstance(change, FieldChange) and sheet.kind == "pc":
            tally["up" if amount > 0 else "down", change.field] += abs(amount)

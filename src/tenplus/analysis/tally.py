"""Counting what happened in play. Bots' games and real campaigns are counted alike, from their cards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeAlias

from tenplus.engine.cards import Card, Change, FieldChange, Line, Play, StandingChange
from tenplus.engine.commands import Refused
from tenplus.engine.events import Asked, CardOpened, Event
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.records import GM, Bonus, Hold, Owed, Prompt, Sheet
from tenplus.engine.state import State
from tenplus.engine.steps.prompts import offer_of, options_of
from tenplus.rules.fields import FieldRule
from tenplus.rules.game import Game

#: Whole numbers only, so that sums do not depend on their order. A key's first part says what is counted.
Tally: TypeAlias = Counter[tuple[str, ...]]

SESSIONS, CHARACTERS = ("sessions",), ("characters",)
#: On whom an effect can fall, with how its label says so.
WHOM = {
    "mover": "",
    "pc": "other PCs",
    "npc": "NPCs",
    "side": "all sides",
    "clock": "clocks",
    "table": "the table",
}


@dataclass(frozen=True)
class Ruling:
    """A time that the table overruled the rules."""

    session: int
    move: str
    text: str


class Counting:
    """Follows a log, and counts each card once nothing more can change it."""

    def __init__(self, game_at: Callable[[str], Game], names: Mapping[str, str] | None = None) -> None:
        self._game_at = game_at
        self._names = names or {}  # of the seats
        self._tallies: dict[tuple[str, int], Tally] = defaultdict(Counter)
        self._now: tuple[str, int] | None = None
        self._parties: dict[tuple[str, int], list[Sheet]] = {}
        self.rulings: dict[str, list[Ruling]] = defaultdict(list)

    def see(self, before: State, events: Iterable[Event], after: State) -> None:
        """One command's events, with the states on either side of them."""
        for event in events:
            if isinstance(event, CardOpened):
                if self._now != (now := (event.blank.revision, event.blank.session)):
                    self._note_party(before)
                    self._now = now
                for id in event.retires:
                    self._count(before, before.cards[id])
            elif isinstance(event, Asked) and event.prompt.optional and event.prompt.id in after.prompts:
                self._count_talk(after, event.prompt)

    def finish(self, state: State) -> dict[tuple[str, int], Tally]:
        """A tally for each revision and session in which a move was made, in the order played."""
        self._note_party(state)
        for card in state.cards.values():
            self._count(state, card)
        played = {key: self._tallies[key] for key in self._parties if self._tallies[key][SESSIONS]}
        for (revision, session), tally in played.items():
            party, reader = self._parties[revision, session], Reader(self._game_at(revision), state)
            tally[CHARACTERS] = tally["party", str(session)] = len(party)
            for name in tracks(reader.game):
                values = [reader.field(sheet, name) for sheet in party]
                tally["level", name, str(session)] = sum(map(_size, values))
        return played

    def _note_party(self, state: State) -> None:
        if self._now:
            self._parties[self._now] = [s for s in state.sheets.values() if s.kind == "pc" and not s.shelved]

    def _count_talk(self, state: State, prompt: Prompt) -> None:
        """People often talk through a list and tick nothing, which leaves no line on the card."""
        card = state.cards[prompt.card]
        game, tally = self._game_at(card.revision), self._tallies[card.revision, card.session]
        with suppress(Refused):
            addresses = options_of(game, state, prompt)
            tally.update(
                ("shown", addresses[o.id]) for o in offer_of(game, state, prompt).options if o.offered
            )

    def _count(self, state: State, card: Card) -> None:
        tally = self._tallies[card.revision, card.session]
        reader = Reader(self._game_at(card.revision), state)
        if card.undone_by is not None:
            tally["undone",] += card.kind == "move"
            return
        tally["edits",] += card.kind == "edit"
        for n, play in enumerate(card.plays):
            if not play.struck:
                self._count_play(reader, tally, play, set_off=n > 0 and play.joins is None)
        lines = [line for line in card.lines if not line.struck]
        waived = {line.waives for line in lines}
        for line in lines:
            play = card.plays[line.play]
            if line.kind == "ruling":
                self.rulings[card.revision].append(Ruling(card.session, play.title, line.text))
            if line.trigger:
                tally["trigger", line.trigger] += 1
            tally.update(("offered", address) for address in line.offered)
            tally.update(("picked", address) for address in dict.fromkeys(line.picked))
            if not line.waives and line.id not in waived:
                _count_changes(reader, tally, play, line)

    def _count_play(self, reader: Reader, tally: Tally, play: Play, *, set_off: bool) -> None:
        move = reader.game.moves.get(play.move)
        # Spending hold is filed under the move that gave it, with another title.
        if move and play.title == move.name:
            tally[SESSIONS] = 1
            tally["made", play.move] += 1
            tally["set off", play.move] += set_off
        if play.roll:
            tally[SESSIONS] = 1
            tally["rolled", play.move] += 1
            tally["band", play.move, play.roll.band] += 1
            player = self._names.get(reader.sheet(play.by).owner, reader.game.pack.gm)
            tally["player", player, play.roll.grade] += 1


def summed(tallies: Iterable[Tally]) -> Tally:
    """Unlike adding counters, this keeps what comes to less than nothing."""
    total: Tally = Counter()
    for tally in tallies:
        total.update(tally)
    return total


def tracks(game: Game) -> dict[str, FieldRule]:
    """What can rise and fall on a PC's sheet: its numbers, and how many entries its lists have."""
    rules = game.fields["pc"]
    names = (*game.pack.sheet, *game.pack.stats, "moves")
    return {name: rules[name] for name in names if _counts(rules[name]) and rules[name].type != "flag"}


def _counts(rule: FieldRule) -> bool:
    return rule.edit != "rules" and rule.type not in ("text", "person")


def _size(value: object) -> int:
    if isinstance(value, dict):
        return sum(item if type(item) is int else 1 for item in value.values())
    return int(value) if isinstance(value, int) else 0


def _count_changes(reader: Reader, tally: Tally, play: Play, line: Line) -> None:
    for change in line.changes:
        sheet, label, amount = _effect(reader, change)
        if sheet is None or not amount:
            continue
        if play.move:
            tally["effect", play.move, "mover" if sheet.id == play.by != GM else sheet.kind, label] += amount
        if isinstance(change, FieldChange) and sheet.kind == "pc":
            tally["up" if amount > 0 else "down", change.field] += abs(amount)


def _effect(reader: Reader, change: Change) -> tuple[Sheet | None, str, int]:
    """On whom a change fell, what it changed, and by how much."""
    sheets = reader.state.sheets
    if isinstance(change, FieldChange):
        sheet = sheets.get(change.sheet)
        # A finished race's sides are cleared away, perhaps before its cards are counted.
        if sheet is None and any(change.field == race.score for race in reader.game.pack.races.values()):
            sheet = Sheet(change.sheet, "side", {})
        rule = reader.rule(sheet, change.field) if sheet else None
        is_bookkeeping = change.field in ("shelved", "over", "members")
        if sheet is None or rule is None or not _counts(rule) or is_bookkeeping:
            return None, "", 0
        if change.key is not None:
            old, new = ({} if value is None else {change.key: value} for value in (change.old, change.new))
            return sheet, rule.label, _size(new) - _size(old)
        default = reader.field(replace(sheet, values={}), change.field)
        return sheet, rule.label, _size(change.new) - _size(default if change.old is None else change.old)
    if isinstance(change, StandingChange) and change.old is None:
        match change.new:
            case Hold(who=who, name=name, amount=amount):
                return sheets.get(who), name[:1].upper() + name[1:], amount
            case Bonus(who=who, plus=plus, advantage=advantage, ongoing=ongoing):
                kind = "" if plus else "Advantage " if advantage > 0 else "Disadvantage "
                return sheets.get(who), kind + ("Ongoing" if ongoing else "Forward"), plus or abs(advantage)
            case Owed(who=who):
                return sheets.get(who), "Moves owed", 1
    return None, "", 0

"""The report on a real campaign: the whole of it, how its rules changed, and each revision played."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeVar

from tenplus.analysis.alterations import Version
from tenplus.analysis.differing_lines import Wording
from tenplus.analysis.legend import Legend
from tenplus.analysis.lineage import Lineage
from tenplus.analysis.reports import IN_THE_RULES, Report, report
from tenplus.analysis.rule_history import RuleChange, RuleHistory, Stretch
from tenplus.analysis.tally import SESSIONS, Counting, Period, Ruling, Tally, summed
from tenplus.engine.events import Event, apply
from tenplus.engine.state import State
from tenplus.rules.game import Game

K = TypeVar("K")


@dataclass(frozen=True)
class Player:
    name: str
    rolls: int
    strong: int
    weak: int
    miss: int


@dataclass(frozen=True)
class Playtest:
    """Play under one revision, or under all. Session 0 is any play before the first session was started."""

    first_session: int
    last_session: int
    report: Report
    players: tuple[Player, ...]
    rulings: tuple[Ruling, ...]
    undone: int
    edits: int

    @property
    def when(self) -> str:
        first, last = max(self.first_session, 1), self.last_session
        if last == 0:
            return "outside any session"
        return f"session {last}" if first == last else f"sessions {first} to {last}"


@dataclass(frozen=True)
class Playtests:
    """`total` is the whole campaign, in the terms of its latest rules. It is None until a move is made."""

    total: Playtest | None
    changes: list[RuleChange]
    revisions: list[Playtest]


def playtests(
    commands: Iterable[Sequence[Event]],
    game_at: Callable[[str], Game],
    names: Mapping[str, str],
    wording: Wording,
    now: str = "",
    skipped: int = 0,
) -> Playtests:
    """From each command's events in order, the pack of each revision, and the names of the seats.

    `now` is the revision in force, if that may be later than the last card's. The cards of the first
    `skipped` commands are not counted.
    """
    counting, state = Counting(game_at), State()
    for n, events in enumerate(commands):
        before, state = state, reduce(apply, events, state)
        if n >= skipped:
            counting.see(before, events, state)
    counting.finish(state, now)
    return _Reading(counting, state, names).read(game_at, RuleHistory(wording))


class _Reading:
    """Goes through the revisions once, from the latest back, so that parts go by their latest names."""

    def __init__(self, counting: Counting, state: State, names: Mapping[str, str]) -> None:
        self._counting, self._state, self._names = counting, state, names
        periods = counting.tallies
        self._of_stretch = _grouped(periods, lambda period: period.stretch)
        self._of_revision = _grouped(periods, lambda period: period.revision)
        self._of_session = _grouped(periods, lambda period: period.session)
        self._played = [period for period, tally in periods.items() if tally[SESSIONS]]
        #: The whole campaign's samples, by the lineage's keys.
        self._sessions = {period.session: Tally() for period in self._played}

    def read(self, game_at: Callable[[str], Game], history: RuleHistory) -> Playtests:
        if not self._played:
            return Playtests(None, [], [])
        latest = game_at(self._of_stretch[max(self._of_stretch)][0].revision)
        lineage = Lineage()
        legend = Legend.of(latest, lineage.follow(latest))
        revisions: dict[str, Playtest] = {}
        for number, periods in reversed(self._of_stretch.items()):
            game = game_at(periods[0].revision)
            stretch = self._stretch(number, Version(game, lineage.follow(game)))
            self._add_to_total(stretch)
            legend.add_earlier(stretch.legend, played=stretch.played)
            if stretch.played or number == len(self._of_stretch) - 1:
                history.add_earlier(stretch)
            if stretch.played and game.revision not in revisions:
                revisions[game.revision] = self._revision(game)
        legend.mark_mixed(history.mixed_moves())
        total = self._playtest(legend, self._sessions, self._counting.tallies, latest.pack.gm)
        in_order = dict.fromkeys(period.revision for period in self._played)
        return Playtests(total, history.changes(legend), [revisions[id] for id in in_order])

    def _stretch(self, number: int, version: Version) -> Stretch:
        periods, tallies = self._of_stretch[number], self._counting.tallies
        sessions = {period.session: version.keys.applied_to(tallies[period]) for period in periods}
        return Stretch(number, periods[0].session, version, Legend.of(*version), sessions)

    def _add_to_total(self, stretch: Stretch) -> None:
        """A session is one sample, however many revisions it spans."""
        for session, tally in stretch.sessions.items():
            if session not in self._sessions:
                continue
            sample = self._sessions[session]
            sample.update(tally)
            sample[SESSIONS] = 1
            if tally[SESSIONS]:
                for key in stretch.legend.moves:
                    sample[IN_THE_RULES, key] = 1
            last = self._of_session[session][-1]
            if last.stretch == stretch.number:
                sample.update(stretch.version.keys.applied_to(self._counting.levels(last, self._state)))

    def _revision(self, game: Game) -> Playtest:
        """A revision that was left and taken up again is reported once."""
        periods, sessions = self._of_revision[game.revision], {}
        for session, of_session in _grouped(periods, lambda period: period.session).items():
            sample = summed(self._counting.tallies[period] for period in of_session)
            if sample[SESSIONS]:
                sample[SESSIONS] = 1
                sample.update(self._counting.levels(of_session[-1], self._state))
                sessions[session] = sample
        return self._playtest(Legend.of(game), sessions, periods, game.pack.gm)

    def _playtest(
        self, legend: Legend, sessions: dict[int, Tally], periods: Iterable[Period], gm: str
    ) -> Playtest:
        total = summed(sessions.values())
        rulings = [ruling for period in periods for ruling in self._counting.rulings[period]]
        return Playtest(
            first_session=min(sessions),
            last_session=max(sessions),
            report=report(legend, list(sessions.values())),
            players=_players(total, self._names, gm),
            rulings=tuple(sorted(rulings, key=lambda ruling: ruling.session)),
            undone=total["undone",],
            edits=total["edits",],
        )


def _grouped(periods: Iterable[Period], by: Callable[[Period], K]) -> dict[K, list[Period]]:
    groups = defaultdict(list)
    for period in periods:
        groups[by(period)].append(period)
    return groups


def _players(total: Tally, names: Mapping[str, str], gm: str) -> tuple[Player, ...]:
    """A row for each name, those who rolled most first. Rolls by a character with no player are the GM's."""
    # Someone who never rolled is the first thing that a designer would want to know.
    rows: dict[str, Counter[str]] = {name: Counter() for name in names.values()}
    for key, count in total.items():
        if key[0] == "seat":
            _, seat, grade = key
            rows.setdefault(names.get(seat, gm), Counter())[grade] += count
    players = [
        Player(name, row.total(), row["strong"], row["weak"], row["miss"]) for name, row in rows.items()
    ]
    return tuple(sorted(players, key=lambda player: -player.rolls))

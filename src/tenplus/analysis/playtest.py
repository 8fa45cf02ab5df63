"""The report on a real campaign, one for each revision of its pack that was played."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from tenplus.analysis.reports import Report, report
from tenplus.analysis.tally import Counting, Ruling, Tally, summed
from tenplus.engine.events import Event, apply
from tenplus.engine.state import State
from tenplus.rules.game import Game


@dataclass(frozen=True)
class Player:
    name: str
    rolls: int
    strong: int
    weak: int
    miss: int


@dataclass(frozen=True)
class Playtest:
    """Play under one revision. Session 0 is any play before the first session was started."""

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


def playtests(
    commands: Iterable[Sequence[Event]], game_at: Callable[[str], Game], names: Mapping[str, str]
) -> list[Playtest]:
    """From each command's events in order, the pack of each revision, and the names of the seats."""
    counting, state = Counting(game_at), State()
    for events in commands:
        before, state = state, reduce(apply, events, state)
        counting.see(before, events, state)
    revisions: dict[str, dict[int, Tally]] = {}
    for (revision, session), tally in counting.finish(state).items():
        revisions.setdefault(revision, {})[session] = tally
    return [
        _playtest(game_at(revision), sessions, counting.rulings[revision], names)
        for revision, sessions in revisions.items()
    ]


def _playtest(
    game: Game, sessions: dict[int, Tally], rulings: list[Ruling], names: Mapping[str, str]
) -> Playtest:
    total = summed(sessions.values())
    return Playtest(
        first_session=min(sessions),
        last_session=max(sessions),
        report=report(game, list(sessions.values())),
        players=_players(total, names, game.pack.gm),
        rulings=tuple(sorted(rulings, key=lambda ruling: ruling.session)),
        undone=total["undone",],
        edits=total["edits",],
    )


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

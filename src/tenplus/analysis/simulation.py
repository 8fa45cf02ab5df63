"""Bots play many campaigns. Each has a seed of its own, so it does not matter which core plays it."""

import contextlib
import queue
import threading
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from tenplus import processes
from tenplus.analysis.bots import Bots
from tenplus.analysis.comparison import Difference, Side, compare, compare_overall
from tenplus.analysis.legend import Legend
from tenplus.analysis.lineage import Lineage
from tenplus.analysis.odds import BadQuestion, find_move
from tenplus.analysis.policy import Policy
from tenplus.analysis.reports import Report, report
from tenplus.analysis.tally import SESSIONS, Counting, Tally, summed
from tenplus.engine.commands import Command, Edit, Refused
from tenplus.engine.dice import SeededDice
from tenplus.engine.events import Event
from tenplus.engine.expressions.values import typed_number
from tenplus.engine.playing import Table
from tenplus.engine.records import GM, Scalar
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.engine.views import field_view
from tenplus.rules.game import Game
from tenplus.rules.loading import game_from_data
from tenplus.rules.problems import suggest

MAX_SESSIONS = 20_000
LIMITS = {"players": 8, "moves": 200, "campaign": 50}
MAX_WEIGHT = 1_000
CAPS = processes.Caps("Playing one campaign", 3_600, 1024 * processes.MB, "Ask for shorter campaigns.")
_REPORT_EVERY = 0.2  # seconds
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}

#: Told the sessions played and their total, several times a second. Raise from it to stop.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Variant:
    """A game, with any of its house-rule settings changed."""

    game: Game
    settings: Mapping[str, Scalar] = field(default_factory=dict)

    @property
    def name(self) -> str:
        rules = self.game.fields["table"]
        changed = "; ".join(f"{rules[name].label}: {value}" for name, value in self.settings.items())
        return f"{self.game.name} ({changed})" if changed else self.game.name


@dataclass(frozen=True)
class Simulation:
    """`mistakes` are the pack's own, which the engine ran into.

    With two games, `overall` compares what any games have, and `own_moves` names the moves that only the
    first has, and then only the second. `policy_against` is how the bots play the second differently.
    """

    seed: int
    policy: tuple[str, ...]
    reports: tuple[Report, ...]
    differences: tuple[Difference, ...]
    mistakes: tuple[str, ...]
    overall: tuple[Difference, ...] = ()
    own_moves: tuple[tuple[str, ...], ...] = ()
    policy_against: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Campaign:
    variant: int
    settings: Mapping[str, Scalar]
    policy: Policy
    seed: str
    sessions: int


def simulate(
    variants: Sequence[Variant],
    sessions: int,
    seed: int = 1,
    policy: Policy | None = None,
    *,
    workers: int | None = None,
    progress: Progress = lambda done, total: None,
) -> Simulation:
    """Play one game, or two to compare. `workers` is 0 for this process alone, or None for all cores."""
    policy = checked(variants, sessions, policy or Policy())
    campaigns = _planned(variants, sessions, seed, policy)
    games = [variant.game for variant in variants]
    samples: list[list[Tally]] = [[] for _ in variants]
    done, waiting = 0, iter(campaigns)
    with contextlib.closing(_played(games, campaigns, workers)) as results:
        for tally in results:
            if tally is not None:
                campaign = next(waiting)
                samples[campaign.variant].append(tally)
                done += campaign.sessions
            progress(done, sessions * len(variants))
    reports = tuple(
        report(Legend.of(variant.game), tallies, variant.name)
        for variant, tallies in zip(variants, samples, strict=True)
    )
    result = Simulation(seed, policy.in_words(games[0]), reports, (), _mistakes(samples))
    return _compared(result, games, samples, policy) if len(games) == 2 else result


def _compared(
    result: Simulation, games: list[Game], samples: list[list[Tally]], policy: Policy
) -> Simulation:
    """Moves and tracks are paired as between two revisions, so a game compares with an import of itself."""
    lineage, sides = Lineage(), []
    for game, tallies in zip(games, samples, strict=True):
        keys = lineage.follow(game)
        legend = Legend.of(game, keys)
        sides.append(Side(report(legend, [keys.applied_to(tally) for tally in tallies]), legend))
    first, second = sides
    return replace(
        result,
        differences=compare(first, second),
        overall=compare_overall(*result.reports),
        own_moves=(_own_moves(first.legend, second.legend), _own_moves(second.legend, first.legend)),
        policy_against=_policy_of_second(policy, *games),
    )


def _policy_of_second(policy: Policy, first: Game, second: Game) -> tuple[str, ...]:
    """The sentences that differ by more than what the games call their GM."""
    said = {line.replace(first.pack.gm, second.pack.gm) for line in policy.in_words(first)}
    return tuple(line for line in policy.in_words(second) if line not in said)


def _own_moves(ours: Legend, theirs: Legend) -> tuple[str, ...]:
    return tuple(move.name for key, move in ours.moves.items() if key not in theirs.moves)


def checked(variants: Sequence[Variant], sessions: int, policy: Policy) -> Policy:
    """The policy, with its weights by move id. Anything amiss is refused here, before any play."""
    if not 1 <= sessions <= MAX_SESSIONS:
        raise BadQuestion(f"Simulate from 1 to {MAX_SESSIONS:,} sessions.")
    for name, most in LIMITS.items():
        if not 1 <= getattr(policy, name) <= most:
            raise BadQuestion(f"“{name}” must be from 1 to {most}.")
    if not (0 <= policy.help <= 1 and 0 <= policy.hard_moves <= 1):
        raise BadQuestion("A chance must be from 0 to 1.")
    weights = _weights_by_id(variants, policy.weights)
    for variant in variants:
        _set_up(Table(variant.game), variant.settings)
    return replace(policy, weights=weights)


def _weights_by_id(variants: Sequence[Variant], given: Mapping[str, float]) -> dict[str, float]:
    """A weight for a move of one game is also that of the same move in the other."""
    lineage = Lineage()
    weights: dict[str, float] = {}
    games = [(variant.game, lineage.follow(variant.game).moves) for variant in variants]
    for name, weight in given.items():
        if not 0 <= weight <= MAX_WEIGHT:
            raise BadQuestion(f"A weight must be from 0 to {MAX_WEIGHT:,}.")
        owner, keys = next((each for each in games if _has_move(each[0], name)), games[0])
        wanted = keys[find_move(owner, name)]
        for _, keys in games:
            weights |= {id: weight for id, key in keys.items() if key == wanted}
    return weights


def _has_move(game: Game, name: str) -> bool:
    return name in game.moves or any(move.name.casefold() == name.casefold() for move in game.moves.values())


def _planned(variants: Sequence[Variant], sessions: int, seed: int, policy: Policy) -> list[_Campaign]:
    """Each variant plays the same campaigns, from the same seeds."""
    campaigns = []
    for start in range(0, sessions, policy.campaign):
        length = min(policy.campaign, sessions - start)
        for n, variant in enumerate(variants):
            campaigns.append(_Campaign(n, variant.settings, policy, f"{seed}/{start}", length))
    return campaigns


def _mistakes(samples: list[list[Tally]]) -> tuple[str, ...]:
    found: set[str] = set()
    for tallies in samples:
        for tally in tallies:
            found.update(key[1] for key in tally if key[0] == "mistake")
    return tuple(sorted(found))


class _CountedTable(Table):
    def __init__(self, game: Game, seed: str) -> None:
        super().__init__(game, SeededDice(f"dice {seed}"))
        self.counting = Counting(lambda revision: game)

    def send(self, command: Command, seat: Seat = GM_SEAT) -> tuple[Event, ...]:
        before = self.state
        events = super().send(command, seat)
        self.counting.see(before, events, self.state)
        return events


def _set_up(table: Table, settings: Mapping[str, Scalar]) -> None:
    game = table.game
    for n, (name, value) in enumerate(settings.items()):
        if name not in game.pack.settings:
            hint = suggest(name, game.pack.settings)
            raise BadQuestion(f"{game.name} has no setting called “{name[:60]}”. {hint}".strip())
        if game.pack.settings[name].type == "flag":
            value = _YES_NO.get(str(value).lower(), value)
        try:
            table.send(Edit(GM, name, value, id=f"s{n}"))
        except Refused as refused:
            raise BadQuestion(str(refused)) from None
        # An edit out of range is brought back into it, which here would mislabel the report.
        view = field_view(game, table.state, GM_SEAT, GM, name)
        if view and view.type == "number" and view.value != typed_number(value, view.label):
            raise BadQuestion(f"“{view.label}” can go no further than {view.value}.")


def _play(game: Game, campaign: _Campaign) -> Tally:
    table = _CountedTable(game, campaign.seed)
    _set_up(table, campaign.settings)
    bots = Bots(table, campaign.seed, campaign.policy)
    for _ in range(campaign.sessions):
        bots.play_session()
    mistakes: Tally = Counter(("mistake", mistake) for mistake in bots.mistakes)
    counting = table.counting
    counting.finish(table.state)
    played = {period: tally for period, tally in counting.tallies.items() if tally[SESSIONS]}
    levels = [counting.levels(period, table.state) for period in played]
    return summed([mistakes, *played.values(), *levels])


def _played(
    games: list[Game], campaigns: list[_Campaign], workers: int | None
) -> Generator[Tally | None, None, None]:
    """Each campaign's tally in order, with a None whenever there is a wait."""
    if workers == 0:
        yield from (_play(games[campaign.variant], campaign) for campaign in campaigns)
        return
    count = min(workers or processes.cores(), len(campaigns))
    with contextlib.closing(_Workers(games, count)) as pool:
        for future in [pool.submit(campaign) for campaign in campaigns]:
            while wait([future], _REPORT_EVERY).not_done:
                yield None
            yield future.result()


class _Workers:
    """Child processes that share out the campaigns. Each is sent the games once."""

    def __init__(self, games: list[Game], count: int) -> None:
        self._packs = [game.data for game in games]
        self._watchers = ThreadPoolExecutor(count, "tenplus-bots")
        self._free: queue.SimpleQueue[processes.Child] = queue.SimpleQueue()
        self._stop = threading.Event()

    def submit(self, campaign: _Campaign) -> Future[Tally]:
        return self._watchers.submit(self._watch, campaign)

    def close(self) -> None:
        self._stop.set()
        self._watchers.shutdown(cancel_futures=True)
        while not self._free.empty():
            self._free.get().close()

    def _watch(self, campaign: _Campaign) -> Tally:
        try:
            child, packs = self._free.get_nowait(), []
        except queue.Empty:
            child, packs = processes.Child(), self._packs
        try:
            tally = child.run(partial(_play_in_child, packs, campaign), CAPS, stop=self._stop)
        except processes.Stopped as stopped:
            raise BadQuestion(stopped.reason) from None
        except Exception:
            child.close()
            raise
        self._free.put(child)
        return tally


_games: list[Game] = []  # in a child


def _play_in_child(new_packs: list[dict[str, Any]], campaign: _Campaign) -> Tally:
    _games.extend(map(game_from_data, new_packs))
    return _play(_games[campaign.variant], campaign)

"""What play shows of a game: one report, whether bots played it or people."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tenplus.analysis.effects import WHOM, effect_label
from tenplus.analysis.estimates import Estimate, mean, share
from tenplus.analysis.legend import Legend
from tenplus.analysis.tally import SESSIONS, Tally, summed
from tenplus.rules.bands import Band
from tenplus.rules.game import BARE

#: With a move's key, this counts the sessions in which the rules had that move. Without it, all had.
IN_THE_RULES = "in the rules"
_GRADES = {"strong": "strong hits", "weak": "weak hits", "miss": "misses"}


@dataclass(frozen=True)
class BandShare:
    band: str
    grade: str
    count: int
    share: Estimate


@dataclass(frozen=True)
class Effect:
    """The net change to something, each time that a move is made."""

    on: str  # mover, pc, npc, side, clock, table or thing; or amount, for the total of one
    label: str
    mean: Estimate


@dataclass(frozen=True)
class MoveReport:
    """The last three are only for a whole campaign, in which a move may be `removed`, or `formerly` have had
    other names. Its figures are `mixed` if it was made both before and after a change to how it plays.
    """

    id: str
    name: str
    made: int
    per_session: Estimate
    bands: tuple[BandShare, ...]
    effects: tuple[Effect, ...]
    removed: bool = False
    formerly: tuple[str, ...] = ()
    mixed: bool = False


@dataclass(frozen=True)
class Level:
    session: int
    mean: Estimate


@dataclass(frozen=True)
class TrackReport:
    """For one character who has it, in one session. `levels` are where it stands as each session ends."""

    id: str
    name: str
    up: Estimate
    down: Estimate
    levels: tuple[Level, ...]


@dataclass(frozen=True)
class Firing:
    """One of the pack's triggers, or a move that the rules made."""

    id: str
    name: str
    kind: Literal["trigger", "move"]
    count: int
    per_session: Estimate


@dataclass(frozen=True)
class OptionUse:
    id: str
    move: str
    text: str
    offered: int
    picked: int


@dataclass(frozen=True)
class Overall:
    """A figure that every game has, whatever its moves and bands."""

    subject: str
    label: str
    is_share: bool
    estimate: Estimate


@dataclass(frozen=True)
class Report:
    game: str
    name: str
    revision: str
    sessions: int
    rolls: int
    moves: tuple[MoveReport, ...]
    tracks: tuple[TrackReport, ...]
    triggers: tuple[Firing, ...]
    never_made: tuple[str, ...]
    never_offered: tuple[OptionUse, ...]
    never_picked: tuple[OptionUse, ...]
    overall: tuple[Overall, ...] = ()


def report(legend: Legend, samples: Sequence[Tally], name: str = "") -> Report:
    """Each sample is a stretch of play that is taken to be independent of the rest."""
    counts = _Counts(legend, samples)
    total, options = counts.total, list(counts.options())
    made = [id for id in legend.moves if total["made", id]]
    # Two characters' own moves can share a name, which must not be listed as both made and never made.
    names_made = {legend.moves[id].name for id in made}
    plain_rolls = [BARE] if total["rolled", BARE] else []
    return Report(
        legend.game,
        name or legend.name,
        legend.revision,
        total[SESSIONS],
        _all("rolled")(total),
        tuple(counts.move(id) for id in made + plain_rolls),
        tuple(counts.track(id) for id in legend.tracks if total["up", id] or total["down", id]),
        tuple(counts.firings()),
        tuple(
            move.name for move in legend.moves.values() if move.can_be_made and move.name not in names_made
        ),
        tuple(option for option in options if not (option.offered or option.picked)),
        tuple(option for option in options if option.offered and not option.picked),
        tuple(counts.overall()),
    )


def move_report(legend: Legend, samples: Sequence[Tally], id: str) -> MoveReport:
    return _Counts(legend, samples).move(id)


def _all(what: str, ending: str | None = None) -> Callable[[Tally], int]:
    """Adds up every count of one sort, or those whose key has this ending."""

    def count_in(tally: Tally) -> int:
        return sum(count for key, count in tally.items() if key[0] == what and ending in (None, key[-1]))

    return count_in


class _Counts:
    def __init__(self, legend: Legend, samples: Sequence[Tally]) -> None:
        self.legend, self.samples = legend, samples
        self.total = summed(samples)
        self._effects_of: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for key in self.total:
            if key[0] == "effect":
                self._effects_of[key[1]].append(key)

    def per(self, counted: tuple[str, ...], per: tuple[str, ...]) -> list[tuple[int, int]]:
        return [(sample[counted], sample[per]) for sample in self.samples]

    def per_session(self, counted: tuple[str, ...], move: str) -> Estimate:
        """Over the sessions in which the move could have been made."""
        sessions = (IN_THE_RULES, move) if self.total[IN_THE_RULES, move] else SESSIONS
        return mean(self.per(counted, sessions), least=0)

    def overall(self) -> Iterator[Overall]:
        rolls = list(map(_all("rolled"), self.samples))
        for grade, label in _GRADES.items():
            graded = map(_all("band", grade), self.samples)
            yield Overall("All rolls", label, True, share(list(zip(graded, rolls, strict=True))))
        for subject, what in (
            ("Rolls", "rolled"),
            ("Moves set off by the rules", "set off"),
            ("Triggers fired", "trigger"),
            ("Options picked", "picked"),
        ):
            samples = [(_all(what)(sample), sample[SESSIONS]) for sample in self.samples]
            yield Overall(subject, "a session", False, mean(samples, least=0))

    def move(self, id: str) -> MoveReport:
        entry = self.legend.moves[id]
        made = ("rolled", id) if id == BARE else ("made", id)
        return MoveReport(
            id=id,
            name=entry.name,
            made=self.total[made],
            per_session=self.per_session(made, id),
            bands=tuple(self.band(id, band) for band in self.bands(id)),
            effects=tuple(self.effects(id, made)),
            removed=entry.removed,
            formerly=entry.former_names,
            mixed=entry.mixed,
        )

    def bands(self, move: str) -> list[Band]:
        """Highest first. A band that the move has lost is listed if a roll fell in it."""
        if not self.total["rolled", move]:
            return []
        entry = self.legend.moves[move]
        former = [band for band in entry.former_bands if self.total["band", move, band.id, band.grade]]
        return sorted([*entry.bands, *former], key=lambda band: (-band.span.low, -band.span.high))

    def effects(self, move: str, made: tuple[str, ...]) -> Iterator[Effect]:
        """Effects that would read the same, such as a field of PCs and its like on NPCs, share one row."""
        rows: dict[tuple[str, str], list[tuple[str, ...]]] = {}
        for key in self._effects_of[move]:
            whom, what = key[2], key[3:]
            rows.setdefault((whom, effect_label(self.legend.labels, what)), []).append(key)
        for whom, label in sorted(rows, key=lambda row: (list(WHOM).index(row[0]), row[1])):
            keys = rows[whom, label]
            if sum(self.total[key] for key in keys):
                samples = [(sum(sample[key] for key in keys), sample[made]) for sample in self.samples]
                yield Effect(whom, f"{label} ({WHOM[whom]})" if WHOM[whom] else label, mean(samples))

    def band(self, move: str, band: Band) -> BandShare:
        key = ("band", move, band.id, band.grade)
        return BandShare(band.id, band.grade, self.total[key], share(self.per(key, ("rolled", move))))

    def track(self, id: str) -> TrackReport:
        having = [key for key, size in self.total.items() if key[:-1] == ("having", id) and size]
        sessions = sorted(int(key[-1]) for key in having)
        rule = self.legend.tracks[id]
        signed = "number" in (rule.type, rule.values) and not (isinstance(rule.min, int) and rule.min >= 0)
        levels = tuple(
            Level(
                n, mean(self.per(("level", id, str(n)), ("having", id, str(n))), least=None if signed else 0)
            )
            for n in sessions
        )
        up, down = (mean(self.per((way, id), ("having", id)), least=0) for way in ("up", "down"))
        return TrackReport(id, rule.label, up, down, levels)

    def firings(self) -> Iterator[Firing]:
        for id, trigger in self.legend.triggers.items():
            # A playbook's or a move's trigger is left out until it fires, since perhaps nobody had it.
            if self.total[key := ("trigger", id)] or trigger.is_everyones:
                per_session = mean(self.per(key, SESSIONS), least=0)
                yield Firing(id, trigger.name, "trigger", self.total[key], per_session)
        for id, move in self.legend.moves.items():
            if self.total[key := ("set off", id)] or move.is_set_off:
                yield Firing(id, move.name, "move", self.total[key], self.per_session(key, id))

    def options(self) -> Iterator[OptionUse]:
        """Those of the GM's half are left out until they are on offer."""
        for address, option in self.legend.options.items():
            offered = max(self.total["offered", address], self.total["shown", address])
            if offered or not option.is_the_gms:
                yield OptionUse(address, option.owner, option.text, offered, self.total["picked", address])

"""How a campaign's rules changed, with each changed move's figures before and after."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from tenplus.analysis import limits
from tenplus.analysis.alterations import Alteration, Version, altered
from tenplus.analysis.differing_lines import Wording, with_words
from tenplus.analysis.legend import Legend, MoveEntry
from tenplus.analysis.reports import MoveReport, move_report
from tenplus.analysis.tally import MOVE_COUNTS, SESSIONS, Tally

#: The alterations after which a move's figures start afresh.
_NEW_RULES = ("added", "removed", "changed", "affected")


@dataclass(frozen=True)
class RuleChange:
    """All that changed between one stretch of play and the next.

    `revisions` counts those that it took. Nothing was played under any but the last, which is `revision`.
    `rolls` are those made from then until the next change. Only the latest change can be not `played`.
    """

    session: int
    revision: str
    revisions: int
    played: bool
    rolls: int
    altered: tuple[Alteration, ...]

    @property
    def when(self) -> str:
        return f"Session {self.session}" if self.session else "Outside any session"


@dataclass(frozen=True)
class Stretch:
    """Play under one revision, from one change of rules to the next."""

    number: int
    began: int  # the session
    version: Version
    legend: Legend
    sessions: dict[int, Tally]  # by the lineage's keys

    @property
    def played(self) -> bool:
        return any(tally[SESSIONS] for tally in self.sessions.values())


@dataclass
class _Run:
    """One move's play for as long as it played the same, whatever else changed meanwhile."""

    key: str
    entry: MoveEntry
    sessions: dict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))

    @property
    def was_made(self) -> bool:
        return any(tally["made", self.key] for tally in self.sessions.values())


@dataclass(frozen=True)
class _Noted:
    """Its runs are still being counted."""

    alteration: Alteration
    before: _Run | None = None
    after: _Run | None = None


class RuleHistory:
    """It is told a campaign's stretches from the latest back, and keeps only one game in memory."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._later: Stretch | None = None
        self._runs: dict[str, _Run] = {}
        self._later_runs: list[_Run] = []
        self._changes: list[tuple[RuleChange, list[_Noted]]] = []

    def add_earlier(self, stretch: Stretch) -> None:
        """A stretch that is left out is folded into the change that follows it."""
        if self._later is None:
            self._runs = {key: _Run(key, entry) for key, entry in stretch.legend.moves.items()}
        else:
            self._note_change(stretch, self._later)
        self._later = stretch
        for session, tally in stretch.sessions.items():
            self._count(session, tally)

    def changes(self, legend: Legend) -> list[RuleChange]:
        """In the order made. `legend` is that of the whole campaign."""
        found = []
        for change, noted in reversed(self._changes):
            alterations = (_with_figures(legend, each) for each in noted)
            # New bands affect every move, which is worth saying only of those that were made.
            shown = [each for each in alterations if each.how != "affected" or _has_something_to_show(each)]
            shown.sort(key=lambda each: each.how == "affected")  # after what affected them
            found.append(replace(change, altered=tuple(shown)))
        return found

    def mixed_moves(self) -> set[str]:
        """The keys of the moves that were made both before and after a change to how they play."""
        made = Counter(run.key for run in (*self._later_runs, *self._runs.values()) if run.was_made)
        return {key for key, runs in made.items() if runs > 1}

    def _note_change(self, old: Stretch, new: Stretch) -> None:
        noted, told = [], 0
        for found in altered(old.version, new.version):
            alteration = found.alteration
            if found.has_new_words and told < limits.PARTS_TOLD:
                alteration = with_words(found, old.version.game, new.version.game, self._wording)
                told += 1
            has_new_rules = alteration.what == "move" and alteration.how in _NEW_RULES
            noted.append(self._split(found.key, alteration, old) if has_new_rules else _Noted(alteration))
        if noted:
            rolls = sum(_rolls(tally) for tally in new.sessions.values())
            change = RuleChange(
                new.began, new.legend.revision, new.number - old.number, new.played, rolls, ()
            )
            self._changes.append((change, noted))

    def _split(self, key: str, alteration: Alteration, old: Stretch) -> _Noted:
        """Count a move's earlier play apart from its later."""
        if after := self._runs.pop(key, None):
            self._later_runs.append(after)
        if key in old.legend.moves:
            self._runs[key] = _Run(key, old.legend.moves[key])
        return _Noted(alteration, self._runs.get(key), after)

    def _count(self, session: int, tally: Tally) -> None:
        for counted, count in tally.items():
            if counted[0] in MOVE_COUNTS and counted[1] in self._runs:
                self._runs[counted[1]].sessions[session][counted] += count
        if tally[SESSIONS]:
            for run in self._runs.values():
                run.sessions[session][SESSIONS] = 1


def _has_something_to_show(alteration: Alteration) -> bool:
    return any((alteration.before, alteration.after, alteration.read, alteration.reads))


def _rolls(tally: Tally) -> int:
    return sum(count for counted, count in tally.items() if counted[0] == "rolled")


def _with_figures(legend: Legend, noted: _Noted) -> Alteration:
    def figures(run: _Run | None) -> MoveReport | None:
        if run is None or not run.was_made:
            return None
        return move_report(replace(legend, moves={run.key: run.entry}), [*run.sessions.values()], run.key)

    return replace(noted.alteration, before=figures(noted.before), after=figures(noted.after))

"""Sets what a text promises beside what the part's steps do."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace

from tenplus.authoring.hints.deeds import HOLD, Deed, DeedFinder
from tenplus.authoring.hints.hint import Address, Data


@dataclass
class Promise:
    """A step or a change that a text's words call for, with the steps before it that ask or roll for it."""

    steps: list[Data]
    deeds: list[Deed]
    kept_by: Deed | None = None
    """What does it already."""
    differs: Deed | None = None
    """Its own deed, if `kept_by` does the same by another number or the other way."""

    @property
    def is_open(self) -> bool:
        return self.kept_by is None

    @property
    def is_a_guess(self) -> bool:
        """The grammar is not sure that it happens, and puts it behind a button."""
        return "offer" in self.steps[-1]

    def is_outdone_by(self, there: list[Deed]) -> bool:
        """The "hold 1" of any hit gives way to the "hold 3" of a strong one."""
        holds = [deed.size for deed in there if deed.what == HOLD and deed.size]
        return all(deed.what == HOLD and 0 < (deed.size or 0) < max(holds, default=0) for deed in self.deeds)


def promises_in(steps: list[Data], finder: DeedFinder, lasts: Container[str]) -> list[Promise]:
    """`lasts` has "forward" or "ongoing", if the words say it."""
    promises, waiting = [], []
    for step in steps:
        waiting.append(step)
        if deeds := [replace(one, is_stated=one.verb in lasts) for one in finder.within(step) if one.verb]:
            promises.append(Promise(waiting, deeds))
            waiting = []
    return promises


def worth_offering(promises: list[Promise], *, has_other_steps: bool) -> list[Promise]:
    """The open ones. Steps that no words explain are likely the author's own way to do a guess."""
    return [one for one in promises if one.is_open and not (one.is_a_guess and has_other_steps)]


@dataclass
class Ledger:
    """Each step that is there answers for one text, so that the same words twice need two steps."""

    finder: DeedFinder
    claimed: set[tuple[Address, str]] = field(default_factory=set)
    is_shared: bool = False
    """From now on one step may answer for several texts, as one for any hit does for two results."""

    def match_exactly(self, promises: Iterable[Promise], there: list[Deed]) -> None:
        for promise in promises:
            for wanted, deed in self._alike(promise, there):
                if _agree(wanted, deed):
                    self._claim(promise, deed)
                    break

    def match_loosely(self, promises: Iterable[Promise], there: list[Deed]) -> None:
        """A step that reaches the same thing keeps the promise. With another number, it `differs`."""
        for promise in promises:
            pairs = self._alike(promise, there)
            unknown = [deed for wanted, deed in pairs if not _contradict(wanted, deed)]
            if unknown:
                promise.kept_by = unknown[0]
            elif pairs:
                self._claim(promise, pairs[0][1])
                promise.differs = pairs[0][0] if len(pairs) == 1 else None

    def unclaimed(self, there: list[Deed]) -> list[Deed]:
        return [deed for deed in there if (deed.at, deed.what) not in self.claimed]

    def _alike(self, promise: Promise, there: list[Deed]) -> list[tuple[Deed, Deed]]:
        if not promise.is_open:
            return []
        free = self.unclaimed(there)
        return [(one, deed) for one in promise.deeds for deed in free if self.finder.are_alike(one, deed)]

    def _claim(self, promise: Promise, deed: Deed) -> None:
        promise.kept_by = deed
        if not self.is_shared:
            self.claimed.add((deed.at, deed.what))


def _agree(wanted: Deed, there: Deed) -> bool:
    is_same = (wanted.what, wanted.lowers, wanted.size) == (there.what, there.lowers, there.size)
    return is_same and bool(there.verb) and not wanted.lasts_otherwise_than(there)


def _contradict(wanted: Deed, there: Deed) -> bool:
    is_comparable = wanted.what == there.what and None not in (wanted.size, there.size)
    is_same_measure = (wanted.verb == "advantage") == (there.verb == "advantage")
    return is_comparable and is_same_measure and not _agree(wanted, there)

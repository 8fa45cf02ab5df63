"""A three-way merge of plain data: two versions that grew from one base, made into one.

What only one side changed is taken. Where both changed the same thing, there is a conflict, which an answer
settles. Without one, it gets a default that keeps all of our work, and theirs too if there is room for both.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any

from tenplus.errors import RequestError
from tenplus.rules.problems import Address

OURS, THEIRS, BOTH = "ours", "theirs", "both"

# Null is a value in a pack, so a missing key needs a mark of its own.
_ABSENT: Any = object()


@dataclass(frozen=True)
class Conflict:
    """A side that has nothing there is None. In a list, each side is the run of items that is in dispute."""

    key: str
    address: Address
    base: Any
    ours: Any
    theirs: Any
    default: str
    choices: tuple[str, ...] = (OURS, THEIRS)


@dataclass(frozen=True)
class Merged:
    """`conflicts` has those that were answered too. `data` shares values with what was merged."""

    data: Any
    conflicts: tuple[Conflict, ...]


def merge(
    base: Any,
    ours: Any,
    theirs: Any,
    answers: Mapping[str, str] | None = None,
    *,
    is_whole: Callable[[Address], bool] = lambda address: False,
    settle: Callable[[Conflict], str] | None = None,
) -> Merged:
    """`answers` has "ours", "theirs" or "both" by a conflict's key. Nothing that is passed in is changed.

    >>> merge({"a": 1, "b": 1}, {"a": 2, "b": 1}, {"a": 1, "b": 3}).data
    {'a': 2, 'b': 3}

    `is_whole` picks out values that make no sense as a blend of both sides. `settle` answers in place of
    `answers`, for a caller that asks its own questions.
    """
    given = answers or {}
    merger = _Merger(settle or (lambda conflict: given.get(conflict.key, conflict.default)), is_whole)
    data = merger.value((), base, ours, theirs)
    return Merged(data, tuple(merger.conflicts))


def same(one: Any, other: Any) -> bool:
    """Unlike ==, it tells 1 from true. The order of keys does not count."""
    return one is other or (one == other and _content(one) == _content(other))


def merged_order(base: Iterable[str], ours: Iterable[str], theirs: Iterable[str]) -> list[str]:
    """The keys of both sides, in the order of the side that reordered them, or ours if both did."""
    base, ours, theirs = list(base), list(ours), list(theirs)
    shared = set(base) & set(ours) & set(theirs)

    def is_reordered(side: list[str]) -> bool:
        return [key for key in side if key in shared] != [key for key in base if key in shared]

    if is_reordered(theirs) and not is_reordered(ours):
        return _woven(theirs, ours)
    return _woven(ours, theirs)


@dataclass
class _Merger:
    settle: Callable[[Conflict], str]
    is_whole: Callable[[Address], bool]
    conflicts: list[Conflict] = field(default_factory=list)

    def value(self, address: Address, base: Any, ours: Any, theirs: Any) -> Any:
        if _identical(base, theirs) or _identical(ours, theirs):
            return ours
        if _identical(base, ours):
            return theirs
        if not self.is_whole(address):
            if _all_are(dict, base, ours, theirs):
                return self._maps(address, _or_empty(base, {}), ours, theirs)
            if _all_are(list, base, ours, theirs):
                return self._lists(address, _or_empty(base, []), ours, theirs)
        return self._one_of(address, base, ours, theirs)

    def _one_of(self, address: Address, base: Any, ours: Any, theirs: Any) -> Any:
        if same(base, theirs) or same(ours, theirs):
            return ours
        if same(base, ours):
            return theirs
        sides = [_or_empty(side, None) for side in (base, ours, theirs)]
        default = THEIRS if ours is _ABSENT else OURS
        conflict = Conflict(_key(address), address, sides[0], sides[1], sides[2], default)
        return ours if self._ask(conflict) == OURS else theirs

    def _maps(
        self, address: Address, base: dict[str, Any], ours: dict[str, Any], theirs: dict[str, Any]
    ) -> Any:
        if _both_replaced(base, ours, theirs):
            conflict = Conflict(_key(address), address, base, ours, theirs, BOTH, (OURS, THEIRS, BOTH))
            return {OURS: ours, THEIRS: theirs, BOTH: ours | theirs}[self._ask(conflict)]
        merged = {}
        for key in merged_order(base, ours, theirs):
            sides = (side.get(key, _ABSENT) for side in (base, ours, theirs))
            value = self.value((*address, key), *sides)
            if value is not _ABSENT:
                merged[key] = value
        return merged

    def _lists(self, address: Address, base: list[Any], ours: list[Any], theirs: list[Any]) -> list[Any]:
        merged = []
        for run in _runs(base, ours, theirs):
            merged += self._run(address, run)
        return merged

    def _run(self, address: Address, run: "_Run") -> list[Any]:
        if run.is_item_for_item:
            items = enumerate(zip(run.base, run.ours, run.theirs, strict=True), run.start)
            return [self._item((*address, position), *sides) for position, sides in items]
        if same(run.base, run.theirs) or same(run.ours, run.theirs):
            return run.ours
        if same(run.base, run.ours):
            return run.theirs
        key = f"{_key(address)}/@{run.base_start}"
        choices = (OURS, THEIRS, BOTH) if run.ours and run.theirs else (OURS, THEIRS)
        conflict = Conflict(key, address, run.base, run.ours, run.theirs, run.default, choices)
        return {OURS: run.ours, THEIRS: run.theirs, BOTH: run.both}[self._ask(conflict)]

    def _item(self, address: Address, base: Any, ours: Any, theirs: Any) -> Any:
        """An item that has lost a key may be another kind of thing, as a step with another verb is."""
        if _all_are(dict, base, ours, theirs) and not base.keys() <= ours.keys() & theirs.keys():
            return self._one_of(address, base, ours, theirs)
        return self.value(address, base, ours, theirs)

    def _ask(self, conflict: Conflict) -> str:
        answer = self.settle(conflict)
        if answer not in conflict.choices:
            raise RequestError(
                f"“{answer}” is no answer here. Choose from {', '.join(conflict.choices)}.", 422
            )
        self.conflicts.append(conflict)
        return answer


@dataclass(frozen=True)
class _Run:
    """The same stretch of a list in all three versions. `start` is its position in ours."""

    base_start: int
    start: int
    base: list[Any]
    ours: list[Any]
    theirs: list[Any]

    @property
    def is_item_for_item(self) -> bool:
        return len(self.base) == len(self.ours) == len(self.theirs)

    @property
    def both(self) -> list[Any]:
        known = set(map(_content, [*self.ours, *self.base]))
        return self.ours + [item for item in self.theirs if _content(item) not in known]

    @property
    def default(self) -> str:
        """Two additions can both stay. Two rewordings of one item would say it twice."""
        if not self.ours:
            return THEIRS
        return OURS if self.base else BOTH


@dataclass(frozen=True)
class _Edit:
    """One side has `items` in place of the base's from `start` up to `end`."""

    start: int
    end: int
    items: list[Any]
    side: str


def _runs(base: list[Any], ours: list[Any], theirs: list[Any]) -> Iterator[_Run]:
    """The lists cut into stretches, so that edits which overlap lie in the same one."""
    edits = [*_edits(base, ours, OURS), *_edits(base, theirs, THEIRS)]
    done = position = 0
    for group in _overlapping(edits):
        start, end = group[0].start, max(edit.end for edit in group)
        untouched = base[done:start]
        yield _Run(done, position, untouched, ours[position : position + len(untouched)], untouched)
        position += len(untouched)
        whole = _Run(start, position, base[start:end], [], [])
        run = replace(whole, ours=_applied(whole, group, OURS), theirs=_applied(whole, group, THEIRS))
        yield run
        done, position = end, position + len(run.ours)
    yield _Run(done, position, base[done:], ours[position:], base[done:])


def _edits(base: list[Any], changed: list[Any], side: str) -> Iterator[_Edit]:
    matcher = SequenceMatcher(None, list(map(_content, base)), list(map(_content, changed)))
    for kind, start, end, first, last in matcher.get_opcodes():
        if kind != "equal":
            yield _Edit(start, end, changed[first:last], side)


def _overlapping(edits: list[_Edit]) -> list[list[_Edit]]:
    groups: list[list[_Edit]] = []
    reach = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        inserts_at_same_place = bool(groups) and groups[-1][-1].start == edit.end
        if edit.start < reach or inserts_at_same_place:
            groups[-1].append(edit)
        else:
            groups.append([edit])
        reach = max(reach, edit.end)
    return groups


def _applied(run: _Run, edits: list[_Edit], side: str) -> list[Any]:
    """A stretch of the base as one side has it."""
    items = list(run.base)
    for edit in reversed(edits):
        if edit.side == side:
            items[edit.start - run.base_start : edit.end - run.base_start] = edit.items
    return items


def _woven(first: list[str], second: list[str]) -> list[str]:
    """Each key that only `second` has goes before the key that follows it there."""
    known = set(first)
    before: dict[str | None, list[str]] = defaultdict(list)
    follower = None
    for key in reversed(second):
        if key in known:
            follower = key
        else:
            before[follower].append(key)
    woven: list[str] = []
    for key in first:
        woven += [*reversed(before[key]), key]
    return [*woven, *reversed(before[None])]


def _both_replaced(base: dict[str, Any], ours: dict[str, Any], theirs: dict[str, Any]) -> bool:
    """Each side has put something else in place of all that was there, such as another stat to roll."""
    keys = [*base, *ours, *theirs]
    return bool(base and ours and theirs) and len(keys) == len(set(keys))


def _all_are(kind: type, base: Any, ours: Any, theirs: Any) -> bool:
    return isinstance(ours, kind) and isinstance(theirs, kind) and (base is _ABSENT or isinstance(base, kind))


def _or_empty(value: Any, empty: Any) -> Any:
    return empty if value is _ABSENT else value


def _identical(one: Any, other: Any) -> bool:
    return one is other or (one == other and json.dumps(one) == json.dumps(other))


def _content(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _key(address: Address) -> str:
    """Escaped as in a JSON pointer, so that no two addresses share one."""
    return "/".join(str(key).replace("~", "~0").replace("/", "~1") for key in address)

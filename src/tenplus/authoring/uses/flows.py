"""Which values can meet in play. That tells what a word stands for, as in `it.tags has 'close'`.

A *pool* is any holder of values: a field, a local, or one side of a comparison. Pools whose values meet
are joined. A pool also has *sorts*, which say that it holds moves, say, or things of one kind.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import count
from typing import TypeAlias

#: None is for a value that goes nowhere, such as a condition's.
Pool: TypeAlias = Hashable

# These have a space, so no kind of thing can be called the same.
MOVES, STATS, PLAYBOOKS, ENTRIES = "of moves", "of stats", "of playbooks", "of entries"
KINDS, RACES, ADVANCES = "of kinds", "of races", "of advances"


class Flows:
    def __init__(self) -> None:
        self._leaders: dict[Pool, Pool] = {}
        self._sorts: dict[Pool, set[str]] = defaultdict(set)
        self._numbers = count(1)
        #: For a pool that has no name, those that were joined to it directly.
        self.near: dict[Pool, set[Pool]] = defaultdict(set)

    def new(self, *sorts: str) -> Pool:
        pool = next(self._numbers)
        self.mark(pool, *sorts)
        return pool

    def mark(self, pool: Pool, *sorts: str) -> None:
        if pool is not None and sorts:
            self._sorts[self.leader(pool)].update(sorts)

    def sorts(self, pool: Pool) -> set[str]:
        return self._sorts[self.leader(pool)]

    def join(self, pool: Pool, other: Pool) -> None:
        if pool is None:
            return
        if isinstance(pool, int):
            self.near[pool].add(other)
        one, two = self.leader(pool), self.leader(other)
        if one != two:
            self._leaders[one] = two
            self._sorts[two] |= self._sorts.pop(one, set())

    def leader(self, pool: Pool) -> Pool:
        """The same for all pools that are joined."""
        trail = []
        while pool in self._leaders:
            trail.append(pool)
            pool = self._leaders[pool]
        self._leaders |= dict.fromkeys(trail, pool)
        return pool

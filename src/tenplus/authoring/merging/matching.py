"""Which entries of one version of a pack are which of another, whatever has been renamed or moved."""

import json
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from tenplus.authoring.merging.ids import NewIds
from tenplus.authoring.merging.likeness import MAYBE, SURELY, Newcomers, fingerprint_of, likeness
from tenplus.authoring.merging.pieces import FIELDS, At, Pieces, book_of, is_entry, name_of, without_source
from tenplus.importing.lines import key

T = TypeVar("T", str, At)


class Pairs(Generic[T]):
    """`found` has the other version's id for each of the one's. `left` and `free` are still unpaired."""

    def __init__(self, one: Iterable[T], other: Iterable[T]) -> None:
        self.found: dict[T, T] = {}
        self.left: dict[T, None] = dict.fromkeys(one)
        self.free: dict[T, None] = dict.fromkeys(other)

    def add(self, one: T, other: T) -> None:
        self.found[one] = other
        del self.left[one], self.free[other]

    def adopt(self, one: T, other: T) -> None:
        """Pair one with something of a third version."""
        self.free[other] = None
        self.add(one, other)

    def only_by_id(self) -> None:
        for one, other in self.found.items():
            self.left[one] = self.free[other] = None
        self.found = {}
        for id in [id for id in self.left if id in self.free]:
            self.add(id, id)

    def by(
        self,
        of_one: Callable[[T], Hashable],
        of_other: Callable[[T], Hashable],
        fits: Callable[[T, T], bool] = lambda one, other: True,
    ) -> None:
        """Pair those that have the same mark, in order. An empty mark matches nothing."""
        waiting: dict[Hashable, deque[T]] = defaultdict(deque)
        for other in self.free:
            waiting[of_other(other)].append(other)
        for one in list(self.left):
            mark = of_one(one)
            if mark and waiting[mark] and fits(one, waiting[mark][0]):
                self.add(one, waiting[mark].popleft())


class Matching:
    """It starts with what is plainly the same. Its methods pair more, on weaker evidence."""

    def __init__(
        self, one: Pieces, other: Pieces, *, books_by_moves: bool = True, after: "Matching | None" = None
    ) -> None:
        """`after` has paired the one with a third version, and only what that lacks is paired here."""
        self.one, self.other = one, other
        self._kinds: dict[str, str] = {}
        self.books = Pairs(one.books(), other.books())
        self.moves = Pairs(one.moves, other.moves)
        self.entries = Pairs(filter(is_entry, one.parts), filter(is_entry, other.parts))
        if after:
            self.books = Pairs(after.books.left, other.books().keys() - after.other.books().keys())
            self.books.found = dict(after.books.found)
            self.moves = Pairs(after.moves.left, [id for id in other.moves if id not in after.other.moves])
            self.entries = Pairs(
                after.entries.left, [at for at in self.entries.free if at not in after.other.parts]
            )
        self._pair_books(books_by_moves)
        self._pair_moves()
        self._pair_entries()

    def only_by_id(self) -> None:
        """Forget all else, for two versions between which nothing is taken for renamed."""
        for pairs in (self.books, self.moves, self.entries):
            pairs.only_by_id()

    def placed(self, at: At) -> At:
        """An address of the one version, with the other's id for its playbook or its kind."""
        if at[0] == "catalogue" and len(at) > 1:
            return ("catalogue", self._kinds.get(at[1], at[1]), *at[2:])
        book = book_of(at)
        return ("playbooks", self.books.found[book], *at[2:]) if book in self.books.found else at

    def follow_names(self, edit: Pieces) -> None:
        """The one version may have taken up the names that an edit of the other gave."""
        one = self.one
        self.moves.by(
            lambda id: (key(name_of(one.moves[id])), self.placed(one.homes[id])),
            lambda id: (key(name_of(edit.moves.get(id))), edit.homes.get(id)),
        )
        self.entries.by(
            lambda at: (key(name_of(one.parts[at]) or at[-1]), self.placed(at[:-1])),
            lambda at: (key(name_of(edit.parts.get(at))), at[:-1]),
        )

    def follow_edits(self) -> None:
        """Between a pack and an edit of it, where an id or a move's words say which it is."""
        one, other = self.one.moves, self.other.moves
        self.moves.by(str, str)
        self.moves.by(lambda id: fingerprint_of(one[id]), lambda id: fingerprint_of(other[id]))
        self.moves.by(lambda id: _rules(one[id]), lambda id: _rules(other[id]))
        newcomers = Newcomers({id: other[id] for id in self.moves.free})
        for id in list(self.moves.left):
            like, score = newcomers.most_like(one[id])
            if score >= SURELY and self.placed(self.one.homes[id]) == self.other.homes[like]:
                self.moves.add(id, like)
                del newcomers.moves[like]
        self._follow_entries()

    def _follow_entries(self) -> None:
        """A kind's catalogue can be paired only once the kind is, so it takes a second round."""
        for _ in range(2):
            self._kinds = {one[1]: other[1] for one, other in self.entries.found.items() if one[0] == "kinds"}
            self._pair_entries()
            for renamed in self.named_in_place():
                self.entries.add(*renamed)
        # What nothing else names is known by having more than a name, and all of that unchanged.
        one, other = self.one.parts, self.other.parts
        things = Pairs(
            *([at for at in side if at[0] not in FIELDS] for side in (self.entries.left, self.entries.free))
        )
        things.by(
            lambda at: _rules(one[at]),
            lambda at: _rules(other[at]),
            lambda a, b: self.placed(a[:-1]) == b[:-1],
        )
        for renamed in things.found.items():
            self.entries.add(*renamed)

    def named_in_place(self) -> list[tuple[At, At]]:
        """Unpaired entries, such as stats, of which one is named wherever the other used to be."""
        left, free = _by_id(self.entries.left), _by_id(self.entries.free)
        votes: Counter[tuple[At, At]] = Counter()
        for before, after in self._same_pieces() if left and free else ():
            was, now = _ids_in(before), _ids_in(after)
            lost = [at for id in was - now for at in left[id]]
            gained = [at for id in now - was for at in free[id]]
            votes.update((a, b) for a in lost for b in gained if self.placed(a[:-1]) == b[:-1])
        pairs = Pairs(self.entries.left, self.entries.free)
        for (one, other), _ in votes.most_common():
            if one in pairs.left and other in pairs.free:
                pairs.add(one, other)
        return list(pairs.found.items())

    def new_ids(self, *also: Pieces) -> NewIds:
        """The other version's ids. What is unpaired gives up an id that is taken there, or in `also`."""
        moves = {id for pieces in (self.other, *also) for id in pieces.moves}
        ids = NewIds(dict(self.moves.found), dict(self.books.found))
        ids.entries = {one: other[-1] for one, other in self.entries.found.items()}
        ids.moves |= unused(self.moves.left, moves, "-")
        ids.books |= unused(self.books.left, set(self.books.found.values()), "-")
        names = {at[-1] for pieces in (self.one, self.other, *also) for at in pieces.parts}
        claimed = set(self.entries.found.values())
        for at in self.entries.left:
            if self.placed(at) in claimed:
                ids.entries[at] = unused([at[-1]], names, "_")[at[-1]]
        return ids

    def _pair_books(self, by_moves: bool) -> None:
        one, other, books = self.one.books(), self.other.books(), self.books
        books.by(lambda id: key(self.one.book_name(id)), lambda id: key(self.other.book_name(id)))
        books.by(str, str)
        for id in list(books.left) if by_moves else ():
            names = {key(name_of(move)) for move in one[id].moves.values()}
            for candidate in books.free:
                others = {key(name_of(move)) for move in other[candidate].moves.values()}
                if 2 * len(names & others) > min(len(names), len(others)) or _is_copy(
                    one[id], other[candidate]
                ):
                    books.add(id, candidate)
                    break

    def _pair_moves(self) -> None:
        """Two playbooks may each have a move of some name, so across them the words must be alike too."""
        one, other = self.one.moves, self.other.moves
        homes, other_homes = {id: self.placed(at) for id, at in self.one.homes.items()}, self.other.homes
        names, other_names = ({id: key(name_of(move)) for id, move in side.items()} for side in (one, other))
        by = self.moves.by
        by(lambda id: (id, names[id], homes[id]), lambda id: (id, other_names[id], other_homes[id]))
        by(lambda id: (names[id], homes[id]), lambda id: (other_names[id], other_homes[id]))
        by(lambda id: (id, homes[id]), lambda id: (id, other_homes[id]))
        by(names.get, other_names.get, lambda a, b: likeness(one[a], other[b]) >= MAYBE)

    def _pair_entries(self) -> None:
        def name(pieces: Pieces, at: At) -> str:
            return key(name_of(pieces.parts[at]) or at[-1])

        one, other, by = self.one, self.other, self.entries.by
        by(lambda at: (self.placed(at), name(one, at)), lambda at: (at, name(other, at)))
        by(lambda at: (self.placed(at[:-1]), name(one, at)), lambda at: (at[:-1], name(other, at)))
        by(self.placed, tuple)

    def _same_pieces(self) -> Iterator[tuple[Any, Any]]:
        for id, other in self.moves.found.items():
            yield self.one.moves[id], self.other.moves[other]
        for at, value in self.one.parts.items():
            if self.placed(at) in self.other.parts:
                yield value, self.other.parts[self.placed(at)]


def _is_copy(book: Pieces, other: Pieces) -> bool:
    """Whether two playbooks differ in little but their names."""
    one, two = (
        {at[2:]: value for at, value in each.parts.items() if at[2] != "name"} for each in (book, other)
    )
    return bool(one) and one == two


def _rules(entry: Any) -> str:
    """All that it says but its name, or nothing if that is too little to know it by."""
    rules = without_source(entry) | {"name": ""} if isinstance(entry, dict) else {}
    return json.dumps(rules, sort_keys=True) if len(rules) > 2 else ""


def _by_id(addresses: Iterable[At]) -> dict[str, list[At]]:
    found = defaultdict(list)
    for at in addresses:
        found[at[-1]].append(at)
    return found


def _ids_in(value: Any) -> Counter[str]:
    return Counter(re.findall(r"\w+(?:-\w+)*", json.dumps(value, ensure_ascii=False)))


def unused(ids: Iterable[str], taken: set[str], joint: str) -> dict[str, str]:
    """A free id for each one that is taken."""
    ids = list(ids)
    used, found = {*taken, *ids}, {}
    for id in filter(taken.__contains__, ids):
        number = 2
        while f"{id}{joint}{number}" in used:
            number += 1
        found[id] = f"{id}{joint}{number}"
        used.add(found[id])
    return found

"""A pack cut into the pieces that are merged one at a time, and put together again."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

from tenplus.authoring.editing import Data
from tenplus.authoring.shapes import shape_at
from tenplus.rules.base import titled
from tenplus.rules.merging import merged_order

At: TypeAlias = tuple[str, ...]

#: The keys whose entries are a sheet's fields, which expressions name.
FIELDS = ("stats", "sheet", "npc", "table", "settings")
_COLLECTIONS = (
    *FIELDS, "kinds", "catalogue", "random_tables", "procedures", "amounts", "races", "ready_made",
    "playbooks",
)  # fmt: skip


@dataclass
class Pieces:
    """Moves are kept apart from where they lie, so that one side can edit a move that the other moves."""

    moves: dict[str, Data] = field(default_factory=dict)
    homes: dict[str, At] = field(default_factory=dict)
    """The address of the map that holds each move."""
    parts: dict[At, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, pack: Data) -> Self:
        pieces = cls()
        for at, value in _cut((), pack):
            if is_home(at[:-1]) and isinstance(value, dict):
                pieces.moves[at[-1]], pieces.homes[at[-1]] = value, at[:-1]
            else:
                pieces.parts[at] = value
        return pieces

    def pack(self, *versions: Data) -> Data:
        """Given a base and its two edits, its entries take their merged order."""
        moves = {(*self.homes[id], id): move for id, move in self.moves.items()}
        pack: Data = {}
        for at, value in (self.parts | moves).items():
            _put(pack, at, value)
        return _ordered((), pack, versions) if versions else pack

    def books(self) -> dict[str, "Pieces"]:
        """The pieces of each playbook."""
        books: dict[str, Pieces] = {}
        for at, value in self.parts.items():
            if book := book_of(at):
                books.setdefault(book, Pieces()).parts[at] = value
        for id, home in self.homes.items():
            if book := book_of(home):
                books.setdefault(book, Pieces()).take(id, self)
        return books

    def book_name(self, book: str) -> str:
        return str(self.parts.get(("playbooks", book, "name")) or titled(book))

    def take(self, move: str, other: "Pieces") -> None:
        self.moves[move], self.homes[move] = other.moves[move], other.homes[move]

    def drop(self, move: str) -> None:
        self.moves.pop(move, None)
        self.homes.pop(move, None)


def book_of(at: At) -> str:
    return at[1] if len(at) > 2 and at[0] == "playbooks" else ""


def is_entry(at: At) -> bool:
    """Whether a piece goes by an id of its author's choosing, as a stat does."""
    return shape_at(at[:-1]).kind == "map" and not _is_cut(at)


def name_of(value: Any) -> str:
    """What an entry calls itself."""
    name = value.get("name") or value.get("label") if isinstance(value, dict) else value
    return name if isinstance(name, str) else ""


def without_source(move: Data) -> Data:
    return {key: value for key, value in move.items() if key != "source"}


def is_home(at: At) -> bool:
    return at in (("moves",), ("traits",)) or (bool(book_of(at)) and at[2:] == ("moves",))


def _is_cut(at: At) -> bool:
    """Whether what lies at an address is cut into smaller pieces."""
    if len(at) == 1:
        return at[0] in _COLLECTIONS or is_home(at)
    if len(at) == 2:
        return at[0] in ("playbooks", "catalogue")
    return not at or (bool(book_of(at)) and at[2:] in (("moves",), ("sheet",)))


def _cut(at: At, value: Any) -> Iterator[tuple[At, Any]]:
    if _is_cut(at) and isinstance(value, dict):
        for key, item in value.items():
            yield from _cut((*at, key), item)
    else:
        yield at, value


def _put(pack: Data, at: At, value: Any) -> None:
    holder = pack
    for key in at[:-1]:
        holder = holder.setdefault(key, {})
        if not isinstance(holder, dict):  # A null has removed it from the game that this one extends.
            return
    holder[at[-1]] = value


def _ordered(at: At, value: Any, versions: tuple[Any, ...]) -> Any:
    if not (_is_cut(at) and isinstance(value, dict)):
        return value
    base, ours, theirs = sides = [side if isinstance(side, dict) else {} for side in versions]
    keys = [key for key in dict.fromkeys([*merged_order(base, ours, theirs), *value]) if key in value]
    return {key: _ordered((*at, key), value[key], tuple(side.get(key) for side in sides)) for key in keys}

"""A game is edited a part at a time: a page of its top-level keys, or one entry such as a move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tenplus.authoring.editing import Address, Data, found_at, with_entry
from tenplus.authoring.forms import wording
from tenplus.authoring.shapes import Shape, keys_of, shape_at
from tenplus.authoring.spelling import as_written, spelled_out
from tenplus.errors import RequestError
from tenplus.rules import problems
from tenplus.rules.base import titled
from tenplus.rules.fields import PREPARED_KINDS
from tenplus.rules.pack import Pack
from tenplus.rules.playbooks import Playbook

GONE = "That is not in the game any more. Its history can bring it back."

#: Each page's title and keys. The first also gets any key that is placed nowhere else.
PAGES = {
    "game": ("Name and look", ("name", "about", "accent", "gm", "credit", "license", "house")),
    "dice": ("Dice and results", ("dice", "bands", "miss", "advantage", "cap")),
    "stats": ("Stats", ("stats", "stat_range")),
    "sheet": ("The character sheet", ("sheet", "sections")),
    "table": ("Shared by the table", ("table",)),
    "creation": ("Creation and advances", ("creation", "advances")),
    "screen": ("The GM’s screen", ("screen",)),
    "npc": ("NPCs’ sheets", ("npc",)),
    "fronts": ("Fronts", ("fronts",)),
    "settings": ("House-rule settings", ("settings",)),
    "rules": ("Rules for everyone", ("requires", "changes", "triggers", "lookups")),
}
#: The top-level maps whose entries are parts.
COLLECTIONS = (
    "moves", "traits", "playbooks", "kinds", "random_tables", "ready_made", "procedures", "amounts", "races",
)  # fmt: skip
#: These say how the pack is kept, and nothing about the game.
_BOOKKEEPING = ("format", "id", "extends", "include", "source")


@dataclass(frozen=True)
class Part:
    id: str
    at: Address
    keys: tuple[str, ...] | None = None
    """Which keys of what is there belong to it. None is all of them."""

    @property
    def shape(self) -> Shape:
        return shape_at(self.at)

    @property
    def model(self) -> str:
        assert self.shape.model is not None
        return self.shape.model.__name__

    @property
    def noun(self) -> str:
        if not self.at:
            return "page"
        return str(wording().get(self.model, {}).get("noun", "entry"))

    def title(self, data: Data) -> str:
        return title_of(self.at[-1], found_at(data, self.at)) if self.at else PAGES[self.id][0]

    def written(self, data: Data) -> Any:
        """None if the game lacks this part."""
        whole = found_at(data, self.at)
        if self.keys is None or whole is None:
            return whole
        return {key: value for key, value in whole.items() if key in self.keys}

    def value(self, data: Data) -> Data:
        value: Data = spelled_out(self.shape, self.written(data))
        return value

    def put(self, data: Data, value: Data) -> Data:
        """A copy of the game's data that has this spelled-out value."""
        if self.keys is not None and (strays := [key for key in value if key not in self.keys]):
            raise RequestError(f"“{strays[0][:80]}” does not belong in this part of the game.", 422)
        written = as_written(self.shape, value, self.written(data))
        if self.keys is not None:
            written = self._among_the_rest(found_at(data, self.at), written)
        return with_entry(data, self.at, written) if self.at else written

    def holds(self, address: problems.Address) -> bool:
        inner = address[len(self.at) :]
        if address[: len(self.at)] != self.at:
            return False
        return self.keys is None or (inner[0] in self.keys if inner else bool(self.at))

    def _among_the_rest(self, whole: Data, own: Data) -> Data:
        """Old keys stay where they are. A new one goes before those that the schema has after it."""
        assert self.shape.model is not None and self.keys is not None
        rank = {key: n for n, key in enumerate(keys_of(self.shape.model))}
        order = [key for key in whole if key in own or key not in self.keys]
        for key in own:
            if key not in whole:
                earlier = [n for n, other in enumerate(order) if rank[other] < rank[key]]
                order.insert(max(earlier, default=-1) + 1, key)
        return {key: own[key] if key in own else whole[key] for key in order}


def page(name: str) -> Part:
    keys = PAGES[name][1]
    if name == "game":
        placed = {*COLLECTIONS, "catalogue", *_BOOKKEEPING}.union(*(keys for _, keys in PAGES.values()))
        keys += tuple(key for key in keys_of(Pack) if key not in placed)
    return Part(name, (), keys)


def entry(at: Address) -> Part:
    # A playbook's moves are parts of their own.
    is_playbook = shape_at(at).model is Playbook
    keys = tuple(key for key in keys_of(Playbook) if key != "moves") if is_playbook else None
    return Part("/".join(at), at, keys)


def collections(data: Data) -> Iterator[Address]:
    """Everywhere that an entry can be added."""
    yield from ((name,) for name in COLLECTIONS)
    yield from (("playbooks", id, "moves") for id in data.get("playbooks", ()))
    yield from (("catalogue", kind) for kind in (*data.get("kinds", ()), *PREPARED_KINDS))


def entries_in(data: Data, collection: Address) -> list[Part]:
    return [entry((*collection, id)) for id in found_at(data, collection) or ()]


def all_parts(data: Data) -> Iterator[Part]:
    yield from map(page, PAGES)
    for collection in collections(data):
        yield from entries_in(data, collection)


def part_called(data: Data, id: str) -> Part:
    if id in PAGES:
        return page(id)
    at = tuple(id.split("/"))
    if at[:-1] not in collections(data) or found_at(data, at) is None:
        raise RequestError(GONE, 404)
    return entry(at)


def part_at(address: problems.Address) -> Part:
    """The part in which an address lies. One that lies in none gives the first page."""
    at = tuple(map(str, address))
    if len(at) >= 4 and (at[0], at[2]) == ("playbooks", "moves"):
        return entry(at[:4])
    if len(at) >= 3 and at[0] == "catalogue":
        return entry(at[:3])
    if len(at) >= 2 and at[0] in COLLECTIONS:
        return entry(at[:2])
    return page(next((name for name, (_, keys) in PAGES.items() if at and at[0] in keys), "game"))


def title_of(id: str, written: Any) -> str:
    """What an entry calls itself, or failing that its id as words."""
    if isinstance(written, dict):
        for key in ("name", "label", "tool"):
            if isinstance(written.get(key), str) and written[key].strip():
                return str(written[key])
    return titled(id)

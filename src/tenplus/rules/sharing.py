"""Building many revisions of one game, each from the last, so that what they share is read only once."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.pack import Pack

_REQUIRED = ("format", "id", "name")
#: The keys of a pack that are large maps, whose entries are read one at a time.
_COLLECTIONS = ("moves", "playbooks", "traits", "catalogue", "procedures", "random_tables")


def games_from(json_of: Callable[[str], str]) -> Callable[[str], Game]:
    """From a way to fetch a revision's data, a way to get its game. Only a few are kept in memory."""
    last: Game | None = None

    @lru_cache(maxsize=8)
    def game_at(revision: str) -> Game:
        nonlocal last
        data = json.loads(json_of(revision))
        last = rebuilt_like(data, last) if last else rebuilt(data)
        return last

    return game_at


def rebuilt_like(data: dict[str, Any], other: Game) -> Game:
    """As `loading.rebuilt`, but with the other game's models wherever its data is equal.

    A part that differs only in the order of its keys keeps the other's order: this is for reports, not play.
    """
    differing = {
        key: value for key, value in data.items() if key in _REQUIRED or value != other.data.get(key)
    }
    in_part = [key for key in _COLLECTIONS if key in differing and key in other.data]
    for key in in_part:
        differing[key] = {id: entry for id, entry in data[key].items() if entry != other.data[key].get(id)}
    pack = Pack.model_validate(differing)

    shared = {key: getattr(other.pack, key) for key in data if key not in differing}
    for key in in_part:
        entries = getattr(other.pack, key) | getattr(pack, key)
        shared[key] = {id: entries[id] for id in data[key]}
    return Game(pack.model_copy(update=shared), data, like=other)

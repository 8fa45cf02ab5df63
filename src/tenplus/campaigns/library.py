"""The games that someone can start a campaign of: the bundled ones, and those that they brought."""

import asyncio
import itertools
import json
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable, Container
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from cachetools import LRUCache, cached
from sqlalchemy import Connection

from tenplus import games
from tenplus.authoring import pack_jobs
from tenplus.authoring.editing import Data
from tenplus.authoring.pack_jobs import SAVING, Bases, Inspected
from tenplus.authoring.parsing import FILE
from tenplus.campaigns import game_versions, limits
from tenplus.campaigns.commands import ID
from tenplus.campaigns.game_versions import Change
from tenplus.errors import RequestError
from tenplus.games.summaries import Summary, summarised
from tenplus.processes import Lane, Stopped
from tenplus.rules.game import Game
from tenplus.rules.loading import rebuilt
from tenplus.rules.pack_files import holds_several
from tenplus.rules.problems import PackError, Problem, suggest
from tenplus.store import Store, library
from tenplus.store.library import Shelved
from tenplus.text import one_line

T = TypeVar("T")

HOST_SCOPE = "host"
CHANGED_ELSEWHERE = "This game was changed somewhere else after you opened it. Copy your edits, and reload."
#: These follow /games/ in the addresses of pages, so a game with such an id could not be opened.
_PAGES = ("new", "import")


class ChangedElsewhere(RequestError):
    def __init__(self) -> None:
        super().__init__(CHANGED_ELSEWHERE)


@dataclass(frozen=True, slots=True)
class Keeper:
    """Someone who may start campaigns. Each has their own list of them, and their own library."""

    scope: str

    @property
    def is_host(self) -> bool:
        return self.scope == HOST_SCOPE


HOST = Keeper(HOST_SCOPE)


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    name: str
    bundled: bool


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def games(self, keeper: Keeper) -> list[Listing]:
        bundled = await asyncio.to_thread(_bundled)
        own = await self._store.read(library.names, keeper.scope)
        # The same sheet brought in twice would otherwise look like one game.
        uses = Counter([*own.values(), *(game.name for game in bundled)])
        listings = []
        for id, name in own.items():
            shown = name if uses[name] == 1 else f"{name} ({id})"
            listings.append(Listing(id, shown, bundled=False))
        return bundled + listings

    async def get(self, keeper: Keeper, id: str) -> Shelved | None:
        return await self._store.read(library.get, keeper.scope, id) if ID.fullmatch(id) else None

    async def own(self, keeper: Keeper, id: str) -> Shelved:
        """A game that this keeper may change."""
        if id in games.bundled():
            raise RequestError(
                "A bundled game stays as it is. Edit a copy, import into it, or change it in a campaign.", 404
            )
        if (shelved := await self.get(keeper, id)) is None:
            raise RequestError("There is no such game of yours in the library.", 404)
        return shelved

    async def game(self, keeper: Keeper, id: str) -> Game:
        return (await self.game_and_text(keeper, id))[0]

    async def summary(self, keeper: Keeper, id: str) -> Summary:
        """Unlike games, a whole library of these fits in memory."""
        if id in games.bundled():
            return await asyncio.to_thread(games.summary, id)
        game, text = await self.game_and_text(keeper, id)
        return summarised(game.data, several_files=holds_several(text))

    async def game_and_text(self, keeper: Keeper, id: str) -> tuple[Game, str]:
        """The text is empty for a bundled game."""
        if id in games.bundled():
            return await asyncio.to_thread(games.load, id), ""
        if shelved := await self.get(keeper, id):
            return await asyncio.to_thread(shelved_game, shelved.data), shelved.text
        known = [*games.bundled(), *await self._store.read(library.names, keeper.scope)]
        raise RequestError(f"There is no such game in the library. {suggest(id[:64], known)}".strip(), 404)

    async def check(self, keeper: Keeper, text: str) -> Game:
        """Load a pack that may extend this keeper's games. A PackError lists its mistakes."""
        inspected = await self.inspect(keeper, text)
        return await asyncio.to_thread(rebuilt, inspected.data)

    async def inspect(self, keeper: Keeper, text: str, lane: Lane = SAVING) -> Inspected:
        """Like `check`, with the pack's warnings, and without building the game in this process."""
        if len(text) > limits.PACK:
            raise RequestError(f"A pack can be at most {limits.PACK // limits.MB} MB.", 413)
        try:
            return await self.run_with_bases(keeper, lane, partial(pack_jobs.inspect, text))
        except Stopped as stopped:
            raise PackError([Problem(FILE, None, stopped.reason)]) from None

    async def run_with_bases(self, keeper: Keeper, lane: Lane, job: Callable[[Bases], T]) -> T:
        """Run a job in a child, and again with each of the keeper's games that it turns out to need."""
        bases: dict[str, Data | None] = {}
        while True:
            try:
                return await lane.run(job, bases)
            except pack_jobs.BaseNeeded as needed:
                (id,) = needed.args
                shelved = await self.get(keeper, id)
                bases[id] = json.loads(shelved.data) if shelved else None

    async def save(
        self,
        keeper: Keeper,
        text: str,
        record: str = "",
        id: str | None = None,
        was: str | None = None,
        said: str = "",
    ) -> str:
        """Replace the game called `id`, or with no id add one beside the rest. Returns its id.

        With `was`, it is refused unless the game still has that text. `said` labels it in its history.
        """
        if id is not None and (id in games.bundled() or not ID.fullmatch(id)):
            raise RequestError(
                "That id is a bundled game's, or is not made of letters, digits and dashes.", 422
            )
        game = await self.inspect(keeper, text)
        new = Shelved(id or "", one_line(game.name), text, json.dumps(game.data), record)
        change = await asyncio.to_thread(Change.of, new, said)

        def shelve(db: Connection) -> str:
            old = library.held(db, keeper.scope, id) if id else None
            if id and was is not None and (old is None or old.text != was):
                raise ChangedElsewhere
            own = library.names(db, keeper.scope)
            chosen = id or _free_id(game.id, {*own, *games.bundled(), *_PAGES})
            if chosen not in own and len(own) >= limits.LIBRARY:
                raise RequestError(f"A library holds at most {limits.LIBRARY} games. Remove one first.")
            game_versions.shelve(db, keeper.scope, replace(change, game=replace(new, id=chosen)), old)
            return chosen

        saved = await self._store.write(shelve)
        if id is not None:
            await self._refresh(keeper, id, {id})
        return saved

    async def replace(self, keeper: Keeper, old: Shelved, new: Shelved, said: str, run: str = "") -> int:
        """Keep a game that has been checked already, if it is still `old`. Returns its version."""
        version = await self._swap(keeper, old, new, said, run)
        await self._refresh(keeper, new.id, {new.id})
        return version

    async def _swap(self, keeper: Keeper, old: Shelved, new: Shelved, said: str, run: str) -> int:
        change = await asyncio.to_thread(Change.of, new, said, run)

        def swap(db: Connection) -> int:
            if library.held(db, keeper.scope, old.id) != old:
                raise ChangedElsewhere
            return game_versions.shelve(db, keeper.scope, change, old)

        return await self._store.write(swap)

    async def remove(self, keeper: Keeper, id: str) -> None:
        """Campaigns of the game go on: each holds its own copy."""
        if not await self.get(keeper, id):
            raise RequestError("There is no such game of yours in the library.", 404)
        if names := [other.name async for other in self._extending(keeper, id)]:
            raise RequestError(
                f"This game is the base of {', '.join(names)}, which could not be edited without it. "
                "Delete what builds on it first, or change its “extends” line."
            )
        await self._store.write(library.remove, keeper.scope, id)

    async def _refresh(self, keeper: Keeper, id: str, seen: set[str]) -> None:
        """Pass a game's changes on to those that extend it. One that they would break stays as it was."""
        async for other in self._extending(keeper, id):
            if other.id not in seen:
                seen.add(other.id)
                with suppress(PackError, ChangedElsewhere):
                    game = await self.inspect(keeper, other.text)
                    new = replace(other, data=json.dumps(game.data))
                    await self._swap(keeper, other, new, "The game that it builds on changed.", "its base")
                    await self._refresh(keeper, other.id, seen)

    async def _extending(self, keeper: Keeper, id: str) -> AsyncIterator[Shelved]:
        """One at a time, since a whole library can be hundreds of megabytes."""
        for other_id in await self._store.read(library.mentioning, keeper.scope, "extends", id):
            other = await self.get(keeper, other_id) if other_id != id else None
            if other is None:
                continue
            if await SAVING.run(pack_jobs.extends, other.text, id):
                yield other

    async def chosen(self, keeper: Keeper, text: str | None, id: str | None) -> tuple[Game, str]:
        """A game given either as YAML or by its id."""
        if text is not None and id is None:
            return await self.check(keeper, text), text
        if id is not None and text is None:
            return await self.game_and_text(keeper, id)
        raise RequestError("Give either a pack's text or a game from the library.", 422)


def _weight(game: Game) -> int:
    return len(json.dumps(game.data, ensure_ascii=False))


# In characters of JSON: the largest pack, or some fifty usual ones.
@cached(LRUCache(limits.PACK, getsizeof=_weight), lock=threading.Lock())
def shelved_game(data: str) -> Game:
    """It was checked when it was saved. The move form asks for the same one at each pause in typing."""
    return rebuilt(json.loads(data))


def _bundled() -> list[Listing]:
    return [Listing(id, games.summary(id).name, bundled=True) for id in games.bundled()]


def _free_id(wanted: str, taken: Container[str]) -> str:
    """The pack's own id if it will do, or else that with a number after it."""
    stem = wanted[:56]
    if not ID.fullmatch(stem):
        stem = "game"
    numbered = (f"{stem}-{n}" for n in itertools.count(2))
    return next(id for id in itertools.chain([stem], numbered) if id not in taken)

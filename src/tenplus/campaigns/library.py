"""The games that someone can start a campaign of: the bundled ones, and those that they brought."""

import asyncio
import itertools
import json
import threading
from collections import Counter
from collections.abc import AsyncIterator, Container
from contextlib import suppress
from dataclasses import dataclass, replace

from cachetools import LRUCache, cached
from sqlalchemy import Connection

from tenplus import games
from tenplus.authoring import pack_jobs
from tenplus.authoring.editing import Data
from tenplus.authoring.pack_jobs import SAVING, Inspected
from tenplus.authoring.parsing import FILE
from tenplus.campaigns import limits
from tenplus.campaigns.commands import ID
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

HOST_SCOPE = "host"
CHANGED_ELSEWHERE = "This game was changed somewhere else after you opened it. Copy your edits, and reload."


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
        bases: dict[str, Data | None] = {}
        while True:
            try:
                return await lane.run(pack_jobs.inspect, text, bases)
            except pack_jobs.BaseNeeded as needed:
                (id,) = needed.args
                shelved = await self.get(keeper, id)
                bases[id] = json.loads(shelved.data) if shelved else None
            except Stopped as stopped:
                raise PackError([Problem(FILE, None, stopped.reason)]) from None

    async def save(
        self, keeper: Keeper, text: str, record: str = "", id: str | None = None, was: str | None = None
    ) -> str:
        """Replace the game called `id`, or with no id add one beside the rest. Returns its id.

        With `was`, it is refused unless the game still has that text.
        """
        if id is not None and (id in games.bundled() or not ID.fullmatch(id)):
            raise RequestError(
                "That id is a bundled game's, or is not made of letters, digits and dashes.", 422
            )
        game = await self.inspect(keeper, text)
        data = json.dumps(game.data)

        def shelve(db: Connection) -> str:
            if id and was is not None:
                _require_unchanged(db, keeper, id, was)
            own = library.names(db, keeper.scope)
            chosen = id or _free_id(game.id, {*own, *games.bundled()})
            if chosen not in own and len(own) >= limits.LIBRARY:
                raise RequestError(f"A library holds at most {limits.LIBRARY} games. Remove one first.")
            library.put(db, keeper.scope, Shelved(chosen, one_line(game.name), text, data, record))
            return chosen

        saved = await self._store.write(shelve)
        if id is not None:
            await self._refresh(keeper, id, {id})
        return saved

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

        def replace_data(db: Connection, was: Shelved, game: Inspected) -> None:
            if library.get(db, keeper.scope, was.id) == was:
                library.put(db, keeper.scope, replace(was, data=json.dumps(game.data)))

        async for other in self._extending(keeper, id):
            if other.id not in seen:
                seen.add(other.id)
                with suppress(PackError):
                    await self._store.write(replace_data, other, await self.inspect(keeper, other.text))
                    await self._refresh(keeper, other.id, seen)

    async def _extending(self, keeper: Keeper, id: str) -> AsyncIterator[Shelved]:
        """One at a time, since a whole library can be hundreds of megabytes."""
        for other_id in await self._store.read(library.names, keeper.scope):
            other = await self.get(keeper, other_id)
            if other is None or other_id == id:
                continue
            mentions_it = id in other.text and "extends" in other.text.lower()
            if mentions_it and await SAVING.run(pack_jobs.extends, other.text, id):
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


def _require_unchanged(db: Connection, keeper: Keeper, id: str, text: str) -> None:
    shelved = library.get(db, keeper.scope, id)
    if shelved is None or shelved.text != text:
        raise RequestError(CHANGED_ELSEWHERE)


def _free_id(wanted: str, taken: Container[str]) -> str:
    """The pack's own id if it will do, or else that with a number after it."""
    stem = wanted[:56]
    if not ID.fullmatch(stem):
        stem = "game"
    numbered = (f"{stem}-{n}" for n in itertools.count(2))
    return next(id for id in itertools.chain([stem], numbered) if id not in taken)

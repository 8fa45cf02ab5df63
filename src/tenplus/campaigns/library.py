"""The games that someone can start a campaign of: the bundled ones, and those that they brought."""

import asyncio
import itertools
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from tenplus import games
from tenplus.authoring.parsing import parsed
from tenplus.campaigns import limits
from tenplus.campaigns.commands import ID
from tenplus.campaigns.history import game_of
from tenplus.errors import RequestError
from tenplus.rules import problems
from tenplus.rules.game import Game
from tenplus.rules.problems import PackError, suggest
from tenplus.store import Store, library
from tenplus.store.library import Shelved
from tenplus.text import one_line

HOST_SCOPE = "host"
CHANGED_ELSEWHERE = "This game was changed somewhere else after you opened it. Copy your edits, and reload."
# One thread, so that any number of packs being checked take no more from play than one.
_CHECKER = ThreadPoolExecutor(1, "tenplus-check")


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
        bundled = await asyncio.to_thread(
            lambda: [Listing(id, games.load(id).name, True) for id in games.bundled()]
        )
        own = await self._store.read(library.names, keeper.scope)
        # The same sheet brought in twice would otherwise look like one game.
        uses = Counter([*own.values(), *(game.name for game in bundled)])
        return bundled + [
            Listing(id, name if uses[name] == 1 else f"{name} ({id})", False) for id, name in own.items()
        ]

    async def get(self, keeper: Keeper, id: str) -> Shelved | None:
        return await self._store.read(library.get, keeper.scope, id) if ID.fullmatch(id) else None

    async def game(self, keeper: Keeper, id: str) -> Game:
        return (await self.game_and_text(keeper, id))[0]

    async def game_and_text(self, keeper: Keeper, id: str) -> tuple[Game, str]:
        """The text is empty for a bundled game."""
        if id in games.bundled():
            return await asyncio.to_thread(games.load, id), ""
        if shelved := await self.get(keeper, id):
            return await asyncio.to_thread(game_of, shelved.data), shelved.text
        known = [*games.bundled(), *await self._store.read(library.names, keeper.scope)]
        raise RequestError(f"There is no such game in the library. {suggest(id[:64], known)}".strip(), 404)

    async def check(self, keeper: Keeper, text: str) -> Game:
        """Load a pack that may extend this keeper's games. A PackError lists its mistakes."""
        return (await self.inspect(keeper, text))[0]

    async def inspect(self, keeper: Keeper, text: str) -> tuple[Game, list[problems.Problem]]:
        """Like `check`, with the pack's warnings."""
        if len(text) > limits.PACK:
            raise RequestError(f"A pack can be at most {limits.PACK // limits.MB} MB.", 413)

        def own(id: str) -> object:
            shelved = self._store.read_now(library.get, keeper.scope, id) if ID.fullmatch(id) else None
            return json.loads(shelved.data) if shelved else None

        return await asyncio.wrap_future(_CHECKER.submit(lambda: games.inspect_upload(parsed(text), own)))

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
        game = await self.check(keeper, text)

        def shelve(db: Connection) -> str:
            if id and was is not None:
                old = library.get(db, keeper.scope, id)
                if old is None or old.text != was:
                    raise RequestError(CHANGED_ELSEWHERE)
            own = library.names(db, keeper.scope)
            stem = game.id[:56] if ID.fullmatch(game.id[:56]) else "game"
            names = (stem if n == 1 else f"{stem}-{n}" for n in itertools.count(1))
            chosen = id or next(name for name in names if name not in own and name not in games.bundled())
            if chosen not in own and len(own) >= limits.LIBRARY:
                raise RequestError(f"A library holds at most {limits.LIBRARY} games. Remove one first.")
            shelved = Shelved(chosen, one_line(game.name), text, json.dumps(game.data), record)
            library.put(db, keeper.scope, shelved)
            return chosen

        saved = await self._store.write(shelve)
        if id is not None:
            await self._refresh(keeper, id, {id})
        return saved

    async def remove(self, keeper: Keeper, id: str) -> None:
        """Campaigns of the game go on: each holds its own copy."""
        if not await self.get(keeper, id):
            raise RequestError("There is no such game of yours in the library.", 404)
        if names := [other.name for other in await self._extending(keeper, id)]:
            raise RequestError(
                f"This game is the base of {', '.join(names)}, which could not be edited without it. "
                "Delete what builds on it first, or change its “extends” line."
            )
        await self._store.write(library.remove, keeper.scope, id)

    async def _refresh(self, keeper: Keeper, id: str, seen: set[str]) -> None:
        """Pass a game's changes on to those that extend it. One that they would break stays as it was."""

        def replace_data(db: Connection, was: Shelved, game: Game) -> None:
            if library.get(db, keeper.scope, was.id) == was:
                library.put(db, keeper.scope, replace(was, data=json.dumps(game.data)))

        for other in await self._extending(keeper, id):
            if other.id not in seen:
                seen.add(other.id)
                with suppress(PackError):
                    await self._store.write(replace_data, other, await self.check(keeper, other.text))
                    await self._refresh(keeper, other.id, seen)

    async def _extending(self, keeper: Keeper, id: str) -> list[Shelved]:
        def mentioning(db: Connection) -> list[Shelved]:
            others = (library.get(db, keeper.scope, o) for o in library.names(db, keeper.scope) if o != id)
            return [
                other for other in others if other and id in other.text and "extends" in other.text.lower()
            ]

        def extends(other: Shelved) -> bool:
            return any(
                key.lower() == "extends" and base == id for key, base in parsed(other.text).data.items()
            )

        found = await self._store.read(mentioning)
        return await asyncio.wrap_future(_CHECKER.submit(lambda: list(filter(extends, found))))

    async def chosen(self, keeper: Keeper, text: str | None, id: str | None) -> tuple[Game, str]:
        """A game given either as YAML or by its id."""
        if text is not None and id is None:
            return await self.check(keeper, text), text
        if id is not None and text is None:
            return await self.game_and_text(keeper, id)
        raise RequestError("Give either a pack's text or a game from the library.", 422)

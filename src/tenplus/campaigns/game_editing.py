"""A library's game, open in the editor. A child does the work, so this process never builds the game."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from tenplus.authoring.editor import actions, going_back, opening, saving
from tenplus.authoring.editor.going_back import GoBack
from tenplus.authoring.editor.outline import Row
from tenplus.authoring.editor.version_words import Changes, changes_between
from tenplus.authoring.editor.workpiece import Kept, Workpiece, call_on, read_ahead
from tenplus.authoring.pack_jobs import PREVIEWING, SAVING
from tenplus.campaigns import game_versions, limits
from tenplus.campaigns.following import followers
from tenplus.campaigns.library import ChangedElsewhere, Keeper, Library
from tenplus.errors import RequestError
from tenplus.processes import Lane
from tenplus.rules.problems import PackError
from tenplus.store import Store
from tenplus.store import game_versions as stored_versions
from tenplus.store.game_versions import Version
from tenplus.store.library import Shelved
from tenplus.text import one_line

P = ParamSpec("P")
T = TypeVar("T")

#: A change that another process gets in ahead of is worked out again, this many times at most.
_TRIES = 4
_VERSIONS_A_PAGE = 20
_NOT_KEPT = "The game’s history does not go back to that version."
_UNDONE, _REDONE = "Undone: ", "Redone: "
_turns: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
#: What children have read of the texts being edited, by each text's digest. Any child may get the next save.
_notes: LRUCache[bytes, bytes] = LRUCache(8 * limits.PACK, getsizeof=len)


@dataclass(frozen=True, slots=True)
class Outline:
    name: str
    accent: str
    version: int
    in_play: bool
    groups: tuple[Row, ...]


@dataclass(frozen=True, kw_only=True)
class Saved(saving.Saved):
    version: int
    outline: Outline | None


@dataclass(frozen=True, slots=True)
class Acted:
    version: int
    before: int
    said: str
    outline: Outline
    open: str | None


@dataclass(frozen=True, slots=True)
class History:
    """Newest first. The oldest version that is kept has nothing to be compared with."""

    versions: list[tuple[Version, Changes | None]]
    has_older: bool


@dataclass(frozen=True)
class Editor:
    store: Store
    library: Library
    keeper: Keeper
    id: str

    async def outline(self) -> Outline:
        return await self._outline(await self.look(opening.contents))

    async def look(
        self, work: Callable[Concatenate[Workpiece, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """What `work` makes of the game as it stands."""
        return await self._run(PREVIEWING, await self.shelved(), work, *args, **kwargs)

    async def read_ahead(self) -> None:
        with suppress(RequestError, PackError):  # the save will read it, and say what is wrong
            text = (await self.shelved()).text
            if _digest(text) not in _notes:
                _notes[_digest(text)] = await PREVIEWING.run(read_ahead, text)

    async def save(self, asked: saving.Save) -> Saved:
        async def attempt(old: Shelved) -> Saved:
            outcome = await self._run(SAVING, old, saving.save, asked)
            if outcome.kept:
                run = asked.id if outcome.is_routine else ""
                version = await self._keep(old, outcome.kept, f"Edited {outcome.reply.title}.", run)
            else:
                version = await self._latest()
            outline = await self._outline(outcome.contents) if outcome.contents else None
            return Saved(version=version, outline=outline, **vars(outcome.reply))

        return await self._in_turn(attempt)

    async def act(self, action: actions.Change | GoBack) -> Acted:
        if not isinstance(action, GoBack):
            return await self._do(actions.act, action)
        version, kept = await self._version(action.version)
        if action.do == "restore":
            return await self._do(going_back.restore, kept, f"Restored version {version.number}.")
        _, before = await self._version(version.number - 1)
        return await self._do(going_back.undo, before, kept, _undoing(version))

    async def history(self, before: int = 0) -> History:
        """A page of the versions before that one, or of the latest."""
        versions = [version for version in await self._versions() if not before or version.number < before]
        shown = versions[:_VERSIONS_A_PAGE]
        compared = [(await self._kept_at(version)).data for version in versions[: _VERSIONS_A_PAGE + 1]]
        changes = await self.look(changes_between, compared)
        return History(list(zip(shown, [*changes, None], strict=False)), len(versions) > len(shown))

    async def shelved(self) -> Shelved:
        return await self.library.own(self.keeper, self.id)

    async def _do(self, work: Callable[..., actions.Done], *args: Any) -> Acted:
        async def attempt(old: Shelved) -> Acted:
            done = await self._run(SAVING, old, work, *args)
            version = await self._keep(old, done.kept, done.said)
            before = version if done.kept == _kept(old) else version - 1
            return Acted(version, before, done.said, await self._outline(done.contents), done.open)

        return await self._in_turn(attempt)

    async def _in_turn(self, attempt: Callable[[Shelved], Awaitable[T]]) -> T:
        turn = _turns.setdefault((self.keeper.scope, self.id), asyncio.Lock())
        async with turn:
            for _ in range(_TRIES - 1):
                with suppress(ChangedElsewhere):
                    return await attempt(await self.shelved())
            return await attempt(await self.shelved())

    async def _run(
        self, lane: Lane, shelved: Shelved, work: Callable[..., T], *args: Any, **kwargs: Any
    ) -> T:
        job = partial(call_on, work, args, kwargs, _kept(shelved))
        return await self.library.run_with_bases(self.keeper, lane, job)

    async def _keep(self, old: Shelved, kept: Kept, said: str, run: str = "") -> int:
        new = Shelved(self.id, one_line(kept.name), kept.text, kept.data, kept.record)
        _notes.pop(_digest(old.text), None)
        _notes[_digest(kept.text)] = kept.notes
        return await self.library.replace(self.keeper, old, new, said, run)

    async def _versions(self) -> list[Version]:
        return await self.store.read(stored_versions.listed, self.keeper.scope, self.id)

    async def _version(self, number: int) -> tuple[Version, Kept]:
        for version in await self._versions():
            if version.number == number:
                return version, await self._kept_at(version)
        raise RequestError(_NOT_KEPT, 404)

    async def _kept_at(self, version: Version) -> Kept:
        content = await self.store.read(stored_versions.content, self.keeper.scope, self.id, version.number)
        if content is None:
            raise RequestError(_NOT_KEPT, 404)
        return Kept(version.name, *await asyncio.to_thread(stored_versions.unpacked, content))

    async def _latest(self) -> int:
        return await self.store.read(game_versions.latest, self.keeper.scope, self.id)

    async def _outline(self, contents: opening.Contents) -> Outline:
        in_play = bool(await self.store.read(followers, self.keeper, self.id))
        return Outline(contents.name, contents.accent, await self._latest(), in_play, contents.groups)


def _undoing(version: Version) -> str:
    said = version.said or f"version {version.number}."
    if said.startswith(_UNDONE):
        return _REDONE + said.removeprefix(_UNDONE)
    return _UNDONE + said.removeprefix(_REDONE)


def _kept(shelved: Shelved) -> Kept:
    notes = _notes.get(_digest(shelved.text), b"")
    return Kept(shelved.name, shelved.text, shelved.data, shelved.record, notes)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()

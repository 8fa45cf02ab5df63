"""Bringing a sheet into a library, without holding up play."""

import asyncio
import re
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from tenplus import games
from tenplus.authoring import pack_uploads
from tenplus.authoring.merging.imports import game_for_paste
from tenplus.authoring.pack_jobs import SAVING
from tenplus.authoring.record import Reading, Record
from tenplus.campaigns import limits
from tenplus.campaigns.library import Keeper, Library
from tenplus.campaigns.shelf import OwnGame
from tenplus.errors import RequestError
from tenplus.importing import Base, Imported, Options, Progress, SheetError, Upload, import_isolated
from tenplus.importing.readers.choosing import is_foundry_yaml
from tenplus.rules.decoding import decode_text
from tenplus.rules.problems import PackError
from tenplus.rules.yaml_io import dump_yaml

AT_ONCE = 2
MOST_WAITING = 6
_PACK = re.compile(r"^format: *[0-9]+\s*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Order:
    """A new game, or moves to go `into` one, or the next version of the game to `update`."""

    uploads: Sequence[Upload]
    name: str = ""
    language: str = ""
    playbook: str = ""
    into: str = ""
    update: str = ""
    ask: bool = False
    """Moves that go `into` a game wait if they raise questions."""


@dataclass(frozen=True, slots=True)
class Brought:
    """`waiting` is a new version, or a paste that was to `ask`. It changes nothing until it is taken."""

    game: str
    state: Literal["saved", "waiting"] = "saved"


class Importer:
    """One for each server. Each import is a process of its own, and only a few run at once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._running = asyncio.Semaphore(AT_ONCE)
        self._watchers = ThreadPoolExecutor(AT_ONCE, "tenplus-import")
        self._admitted = 0

    @contextmanager
    def place(self) -> Iterator[None]:
        """Taken before an upload is read, so that the uploads held in memory are bounded too."""
        if self._admitted >= AT_ONCE + MOST_WAITING:
            raise RequestError("The server is reading too many sheets just now. Try again in a minute.", 429)
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    async def bring(self, keeper: Keeper, order: Order, progress: Progress) -> Brought:
        """`progress` is called in the event loop."""
        if not order.uploads:
            raise RequestError("Paste some moves, or choose a file.", 422)
        if order.into and order.update:
            raise RequestError("A sheet can add to a game or be its new version, but not both.", 422)
        if text := await pack_among(order.uploads):
            return await self._keep_pack(keeper, order, text)
        options = await self._options(keeper, order)
        imported = await self._read(order, options, progress)
        if order.into and order.into not in games.bundled():
            own = await OwnGame.open(self._library, keeper, order.into)
            text = "\n".join(move.source for move in imported.moves)
            if known := await SAVING.run(
                game_for_paste, own.game.data, own.record.earlier, imported.data, text
            ):
                imported = await self._read(order, replace(options, into=Base(order.into, known)), progress)
        return await self._keep_sheet(keeper, order, imported, options.playbook)

    async def _keep_pack(self, keeper: Keeper, order: Order, text: str) -> Brought:
        if order.into or order.update:
            instead = "Load it in “Edit the YAML”" if order.update else "Bring it in as a new game"
            raise RequestError(f"That is a whole pack, not a move sheet. {instead}.", 422)
        try:
            return Brought(await self._library.save(keeper, text))
        except PackError as error:
            raise pack_uploads.in_own_files(error, text) from None

    async def _options(self, keeper: Keeper, order: Order) -> Options:
        language = order.language or None
        if order.update:
            own = await OwnGame.open(self._library, keeper, order.update)
            # Once a game has gained other playbooks, the new sheet may be any of them.
            homes = {own.game.playbook_of.get(move.id) for move in await own.moves()}
            playbook = own.record.reading.playbook if len(homes) == 1 else ""
            return Options(own.game.name, language, await own.base(), playbook)
        base = None
        if order.into:
            base = Base(order.into, (await self._library.game(keeper, order.into)).data)
        return Options(order.name, language, base, order.playbook)

    async def _read(self, order: Order, options: Options, progress: Progress) -> Imported:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def report(doing: str, done: int, total: int) -> None:
            loop.call_soon_threadsafe(progress, doing, done, total)

        progress("Waiting for other imports" if self._running.locked() else "Opening it", 0, 0)
        read = partial(import_isolated, order.uploads, options, report, stop=stop)
        async with self._running:
            try:
                return await loop.run_in_executor(self._watchers, read)
            except SheetError as error:
                raise RequestError(str(error), 422) from None
            finally:
                stop.set()

    async def _keep_sheet(self, keeper: Keeper, order: Order, imported: Imported, playbook: str) -> Brought:
        # A game is opened again here, since it may have been edited while the sheet was read.
        if order.update:
            own = await OwnGame.open(self._library, keeper, order.update)
            await own.offer_next(imported)
            return Brought(order.update, "waiting")
        if order.into and order.into not in games.bundled():
            own = await OwnGame.open(self._library, keeper, order.into)
            return Brought(order.into, "saved" if await own.add(imported, ask=order.ask) else "waiting")
        text = imported.yaml
        if imported.data["id"] == "import":  # /games/import is the import page's own address
            text = await SAVING.run(dump_yaml, imported.data | {"id": "imported"})
        record = Record(reading=Reading.of(imported, playbook), base=imported.data)
        return Brought(await self._library.save(keeper, text, record.model_dump_json()))


async def pack_among(uploads: Sequence[Upload]) -> str:
    """The text of the pack that these files are, if they are one."""
    if await asyncio.to_thread(pack_uploads.may_hold_a_pack, uploads):
        return await SAVING.run(pack_uploads.whole_pack, uploads)
    return await asyncio.to_thread(_pack_text, uploads)


def _pack_text(uploads: Sequence[Upload]) -> str:
    """A pack that was downloaded, or written by hand, needs no importer."""
    first, *others = uploads
    named = first.suffix in (".yaml", ".yml")
    if others or (named and is_foundry_yaml(first.data)):
        return ""
    if len(first.data) > 4 * limits.PACK:  # a character takes up to four bytes
        if named:
            raise RequestError(f"A pack can be at most {limits.PACK // limits.MB} MB.", 413)
        return ""
    text = decode_text(first.data)
    return text if named or _PACK.search(text[:2000]) else ""

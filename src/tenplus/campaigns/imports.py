"""Bringing a sheet into a library, without holding up play."""

import asyncio
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from tenplus import games
from tenplus.authoring.record import Reading, Record
from tenplus.campaigns import limits
from tenplus.campaigns.library import Keeper, Library
from tenplus.campaigns.shelf import OwnGame
from tenplus.errors import RequestError
from tenplus.importing import Base, Imported, Options, Progress, SheetError, Upload, import_isolated
from tenplus.rules.decoding import decode_text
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


@dataclass(frozen=True, slots=True)
class Brought:
    """`waiting` is a new version, which changes nothing until it is taken."""

    game: str
    state: Literal["saved", "waiting"] = "saved"


class Importer:
    """One for each server. Each import is a process of its own, and only a few run at once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._running = asyncio.Semaphore(AT_ONCE)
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
        library = self._library
        if not order.uploads:
            raise RequestError("Paste some moves, or choose a file.", 422)
        if order.into and order.update:
            raise RequestError("A sheet can add to a game or be its new version, but not both.", 422)
        if text := _pack_text(order.uploads):
            if order.into or order.update:
                instead = "Load it in “Edit the YAML”" if order.update else "Bring it in as a new game"
                raise RequestError(f"That is a whole pack, not a move sheet. {instead}.", 422)
            return Brought(await library.save(keeper, text))
        name, playbook, base = order.name, order.playbook, None
        if order.update:
            own = await OwnGame.open(library, keeper, order.update)
            name, playbook, base = own.game.name, own.record.reading.playbook, await own.base()
        elif order.into:
            base = Base(order.into, (await library.game(keeper, order.into)).data)
        imported = await self._read(order, Options(name, order.language or None, base, playbook), progress)
        # Opened again, since the game may have been edited while the sheet was read.
        if order.update:
            await (await OwnGame.open(library, keeper, order.update)).offer_next(imported)
            return Brought(order.update, "waiting")
        if order.into and order.into not in games.bundled():
            await (await OwnGame.open(library, keeper, order.into)).add(imported)
            return Brought(order.into)
        text = imported.yaml
        if imported.data["id"] == "import":  # /games/import is the import page's own address
            text = dump_yaml(imported.data | {"id": "imported"})
        record = Record(reading=Reading.of(imported, playbook))
        return Brought(await library.save(keeper, text, record.model_dump_json()))

    async def _read(self, order: Order, options: Options, progress: Progress) -> Imported:
        loop, abandoned = asyncio.get_running_loop(), threading.Event()

        def report(doing: str, done: int, total: int) -> None:
            if abandoned.is_set():
                raise SheetError("Nobody is waiting for this import any more.")
            loop.call_soon_threadsafe(progress, doing, done, total)

        def finished(work: "asyncio.Future[Imported]") -> None:
            self._running.release()
            if not work.cancelled():
                work.exception()  # retrieved, in case the asker has gone

        progress("Waiting for other imports" if self._running.locked() else "Opening it", 0, 0)
        await self._running.acquire()
        # Its turn lasts as long as its process does, even if whoever asked has left.
        work = loop.run_in_executor(None, import_isolated, order.uploads, options, report)
        work.add_done_callback(finished)
        try:
            return await asyncio.shield(work)
        except SheetError as error:
            raise RequestError(str(error), 422) from None
        finally:
            abandoned.set()


def _pack_text(uploads: Sequence[Upload]) -> str:
    """A pack that was downloaded, or written by hand, needs no importer."""
    first, *others = uploads
    named = first.suffix in (".yaml", ".yml")
    if others or (len(first.data) > 4 * limits.PACK and not named):
        return ""
    if len(first.data) > 4 * limits.PACK:
        raise RequestError(f"A pack can be at most {limits.PACK // limits.MB} MB.", 413)
    try:
        text = decode_text(first.data)
    except ValueError:
        return ""
    return text if named or _PACK.search(text[:2000]) else ""

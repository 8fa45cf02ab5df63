"""Exporting and restoring on a server, for the pages and the API alike."""

import asyncio
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import IO

from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from tenplus.campaigns import limits
from tenplus.campaigns.exports import exporting, private_writing, restoring
from tenplus.campaigns.exports.restoring import Restored
from tenplus.campaigns.keeping import require_kept
from tenplus.campaigns.library import Keeper
from tenplus.campaigns.permissions import require_gm, require_writer
from tenplus.errors import RequestError
from tenplus.store import Store
from tenplus.store.campaigns import Campaign
from tenplus.table.lobby import Visit
from tenplus.web.downloads import disposition

# One at a time, since each keeps a thread busy.
_restoring = asyncio.Lock()
# By campaign. Each holds a temporary file for as long as its download lasts.
_under_way: Counter[str] = Counter()


class _Download(StreamingResponse):
    """Releases what it holds when the response ends, whether or not all of it was sent."""

    def __init__(self, file: IO[bytes], name: str, held: ExitStack) -> None:
        headers = disposition(name) | {"content-length": str(file.seek(0, os.SEEK_END))}
        file.seek(0)
        chunks = iter(lambda: file.read(256 * 1024), b"")
        super().__init__(chunks, media_type="application/zip", headers=headers)
        self._held = held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held:
            await super().__call__(scope, receive, send)


async def export_for_seat(at: Visit) -> StreamingResponse:
    require_gm(at.seat)
    at.table.charge(at.seat)
    return await _export(at.table.store, at.table.id, at.seat.id)


async def private_writing_of_seat(at: Visit) -> StreamingResponse:
    require_writer(at.seat)
    at.table.charge(at.seat)
    write = partial(private_writing.export, campaign=at.table.id, seat=at.seat.id)
    # Counted by seat, so that a player's slow downloads cannot hold up the GM's export.
    return await _download(at.table.store, f"{at.table.id} {at.seat.id}", write, private_writing.file_name)


async def export_for_keeper(store: Store, keeper: Keeper, campaign: str) -> StreamingResponse:
    await store.read(require_kept, keeper, campaign)
    return await _export(store, campaign, None)


async def restore(store: Store, keeper: Keeper, file: IO[bytes], secret: str = "") -> Restored:
    async with _restoring:
        try:
            return await asyncio.to_thread(restoring.restore, store, keeper, file, secret)
        except OSError as error:
            raise no_room(error) from None


def no_room(error: OSError) -> RequestError:
    return RequestError(f"The server cannot write a temporary file: {error.strerror}.", 503)


async def _export(store: Store, campaign: str, seat: str | None) -> StreamingResponse:
    write = partial(exporting.export, campaign=campaign, seat=seat)
    return await _download(store, campaign, write, exporting.file_name)


async def _download(
    store: Store, counted_as: str, write: Callable[..., Campaign], name: Callable[[Campaign], str]
) -> StreamingResponse:
    # It is finished before any is sent, so a slow download holds no transaction open.
    with ExitStack() as held:
        held.enter_context(_counted(counted_as))
        try:
            file = held.enter_context(tempfile.TemporaryFile())
            exported = await store.read_long(partial(write, file=file))
        except OSError as error:
            raise no_room(error) from None
        return _Download(file, name(exported), held.pop_all())


@contextmanager
def _counted(campaign: str) -> Iterator[None]:
    if _under_way[campaign] >= limits.EXPORTS:
        raise RequestError(
            f"{limits.EXPORTS} exports of this campaign are under way. Try again when one has finished.", 429
        )
    _under_way[campaign] += 1
    try:
        yield
    finally:
        _under_way[campaign] -= 1
        if not _under_way[campaign]:
            del _under_way[campaign]

"""Exporting and restoring on a server, for the pages and the API alike."""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO

from fastapi.responses import StreamingResponse

from tenplus.campaigns.exports import exporting, restoring
from tenplus.campaigns.exports.restoring import Restored
from tenplus.campaigns.keeping import require_kept
from tenplus.campaigns.library import Keeper
from tenplus.campaigns.permissions import require_gm
from tenplus.errors import RequestError
from tenplus.store import Store
from tenplus.table.lobby import Visit
from tenplus.web.downloads import disposition

# One of each at a time, so that tables always have the database's other connections.
_exporting = asyncio.Lock()
_restoring = asyncio.Lock()


async def export_for_seat(at: Visit) -> StreamingResponse:
    require_gm(at.seat)
    at.table.charge(at.seat)
    return await _export(at.table.store, at.table.id, at.seat.id)


async def export_for_keeper(store: Store, keeper: Keeper, campaign: str) -> StreamingResponse:
    await store.read(require_kept, keeper, campaign)
    return await _export(store, campaign, None)


async def restore(store: Store, keeper: Keeper, file: IO[bytes]) -> Restored:
    async with _restoring:
        try:
            return await asyncio.to_thread(restoring.restore, store, keeper, file)
        except OSError as error:
            raise no_room(error) from None


def no_room(error: OSError) -> RequestError:
    return RequestError(f"The server cannot write a temporary file: {error.strerror}.", 503)


async def _export(store: Store, campaign: str, seat: str | None) -> StreamingResponse:
    # It is finished before any is sent, so a slow download holds no transaction open.
    with ExitStack() as stack:
        try:
            file = stack.enter_context(tempfile.TemporaryFile())
            async with _exporting:
                exported = await store.read(exporting.export, campaign, seat, file)
        except OSError as error:
            raise no_room(error) from None
        stack.pop_all()
    headers = disposition(exporting.file_name(exported)) | {"content-length": str(file.seek(0, 2))}
    return StreamingResponse(_chunks(file), media_type="application/zip", headers=headers)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(256 * 1024), b"")

"""The WebSocket: commands and questions in, replies and news out."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json

from tenplus.engine.state import Seat
from tenplus.table import dispatch, presence
from tenplus.table.endings import Ending
from tenplus.table.lobby import Visit
from tenplus.table.openings import Opening
from tenplus.table.questions import Question
from tenplus.table.updates import Round, Update
from tenplus.web import access
from tenplus.web.failures import EXPECTED, Failure, as_problem
from tenplus.web.formats import Format, Html, Json, News, encoded
from tenplus.web.outbox import Message, Outbox
from tenplus.web.wire import INCOMING

_GOODBYE_SECONDS = 10
_ENDINGS = {ending.problem().status: ending for ending in Ending}

router = APIRouter(prefix="/api/v1")
logger = logging.getLogger(__name__)


@router.websocket("/campaigns/{campaign}/socket")
async def socket(websocket: WebSocket, campaign: str, format: str = "json", lean: bool = False) -> None:
    # Accepted first, because a browser is told a close code but nothing about a refused handshake.
    await websocket.accept()
    try:
        visit = await access.visit(websocket, campaign)
        client = Client(websocket, visit, Html() if format == "html" else Json(lean=lean))
        await presence.arrive(visit.table, client, visit.seat.id, visit.epoch)
    except Exception as error:
        if not isinstance(error, EXPECTED):
            logger.exception("A socket could not be opened.")
        await _close(websocket, _ENDINGS.get(as_problem(error).status, Ending.TROUBLE))
    else:
        await client.serve()


class Client:
    """One socket, with a task that answers what comes in and another that empties its outbox."""

    def __init__(self, websocket: WebSocket, visit: Visit, format: Format) -> None:
        self._websocket = websocket
        self._table = visit.table
        self._seat = visit.seat
        self._format = format
        self._outbox = Outbox()
        self._ended = asyncio.Event()
        self._ending: Ending | None = None
        self._answering = asyncio.Lock()

    def open(self, seat: Seat, opening: Opening) -> None:
        self._seat = seat
        self._put(self._format.opening(seat, opening))

    def prepare(self, seat: Seat, update: Update, round: Round) -> Callable[[], None]:
        return partial(self._deliver, seat, self._format.news(seat, update, round))

    def close(self, ending: Ending) -> None:
        self._ending = self._ending or ending
        self._ended.set()

    async def serve(self) -> None:
        reader, writer = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            await self._ended.wait()
            # A command under way is finished, and its reply sent: it may hold the seat's new link.
            async with self._answering:
                reader.cancel()
            self._outbox.finish()
        finally:
            await presence.leave(self._table, self, self._seat.id)
            with suppress(TimeoutError):
                await asyncio.wait_for(writer, _GOODBYE_SECONDS)
            reader.cancel()

    def _deliver(self, seat: Seat, news: News) -> None:
        self._seat = seat
        self._format.sending(news)
        if news.message and not self._ending:
            self._put(news.message)

    def _put(self, message: Message) -> None:
        if not self._outbox.put(message):
            self._ending = Ending.BEHIND
            self._ended.set()

    async def _write(self) -> None:
        try:
            while (message := await self._outbox.get()) is not None:
                text = message if isinstance(message, str) else await self._table.pace.aside(message)
                if text:
                    await self._send(text)
        except WebSocketDisconnect:
            return
        except Exception:
            logger.exception("The table could not be shown. The seat will load afresh.")
        finally:
            self._ended.set()
        await _close(self._websocket, self._ending or Ending.TROUBLE)

    async def _send(self, text: str) -> None:
        try:
            await self._websocket.send_text(text)
        except RuntimeError:  # what the server raises once the socket has closed
            raise WebSocketDisconnect from None

    async def _read(self) -> None:
        try:
            while (received := await self._websocket.receive())["type"] == "websocket.receive":
                async with self._answering:
                    if self._ended.is_set():
                        return
                    self._put(await self._reply(received.get("text") or received.get("bytes") or ""))
                # Refusals never wait for anything, so a flood of them would keep everyone else out.
                await asyncio.sleep(0)
        finally:
            self._ended.set()

    async def _reply(self, text: str | bytes) -> str:
        try:
            request = INCOMING.validate_json(text)
            if isinstance(request, Question):
                answer = await self._format.answer(self._table, self._seat, request)
                return encoded("reply", id=request.id, ok=True, **answer)
            done = await dispatch.submit(self._table, self._seat, request)
            return encoded("reply", id=request.id, ok=True, card=done.card, link=done.link, seat=done.seat)
        except Exception as error:
            if not isinstance(error, (*EXPECTED, ValidationError)):
                logger.exception("A request failed.")
            return encoded("reply", id=_id_of(text), **Failure.of(as_problem(error)).model_dump())


def _id_of(text: str | bytes) -> str | None:
    """So that even a malformed command is known to have been answered."""
    with suppress(ValueError, TypeError, KeyError):
        if isinstance(found := from_json(text)["id"], str):
            return found[:200]
    return None


async def _close(websocket: WebSocket, ending: Ending) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.close(ending.code, ending.reason)

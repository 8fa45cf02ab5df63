"""The WebSocket: commands and questions in, replies and news out."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from tenplus.campaigns.limits import MB
from tenplus.engine.state import Seat
from tenplus.table import questions
from tenplus.table.endings import Ending
from tenplus.table.lobby import Visit
from tenplus.table.queries import Opening
from tenplus.table.updates import News, Once
from tenplus.web import access, fragments
from tenplus.web.failures import EXPECTED, Failure, as_problem
from tenplus.web.wire import INCOMING, room_view

#: A reader with more than this waiting for it is cut off. It catches up when it connects again.
MAX_BACKLOG = 1 * MB
_GOODBYE_SECONDS = 10
_ENDINGS = {ending.problem().status: ending for ending in Ending}

router = APIRouter(prefix="/api/v1")
logger = logging.getLogger(__name__)


@router.websocket("/campaigns/{campaign}/socket")
async def socket(websocket: WebSocket, campaign: str, format: str = "json") -> None:
    # Accepted first, because a browser is told a close code but nothing about a refused handshake.
    await websocket.accept()
    try:
        visit = await access.visit(websocket, campaign)
        client = Client(websocket, visit, html=format == "html")
        await visit.table.audience.add(client, visit.seat.id, visit.epoch)
    except Exception as error:
        if not isinstance(error, EXPECTED):
            logger.exception("A socket could not be opened.")
        await _close(websocket, _ENDINGS.get(as_problem(error).status, Ending.TROUBLE))
    else:
        await client.serve()


class Client:
    """One socket. The table fills its outbox without waiting, and a task of its own empties it."""

    def __init__(self, websocket: WebSocket, visit: Visit, *, html: bool) -> None:
        self._websocket = websocket
        self._table = visit.table
        self._seat = visit.seat
        self._html = html
        self._outbox: deque[str | None] = deque()  # None is the end
        self._backlog = 0
        self._filled = asyncio.Event()
        self._ended = asyncio.Event()
        self._ending: Ending | None = None
        self._answering = asyncio.Lock()

    def open(self, seat: Seat, opening: Opening) -> None:
        self._seat = seat
        if self._html:
            self._put(_encoded("opening", html=fragments.opening(self._table, seat, opening)))
        else:
            room = room_view(self._table, seat)
            self._put(
                _encoded(
                    "opening",
                    room=room,
                    table=opening.view,
                    log=opening.log,
                    chat=opening.chat,
                    notes=opening.notes,
                )
            )

    def tell(self, seat: Seat, news: News, once: Once) -> None:
        self._seat = seat
        if self._ending:
            return
        if self._html:
            html = once((Client, seat), lambda: fragments.news(self._table, seat, news, once))
            if html:
                self._put(once((Client, html), lambda: _encoded("news", html=html)))
        else:
            room = room_view(self._table, seat) if news.parts else None
            self._put(once((Client, news, room), lambda: _json_news(news, room)))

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
            self._outbox.append(None)
            self._filled.set()
        finally:
            await self._table.audience.remove(self, self._seat.id)
            with suppress(TimeoutError):
                await asyncio.wait_for(writer, _GOODBYE_SECONDS)
            reader.cancel()

    def _put(self, message: str) -> None:
        if self._ending is Ending.BEHIND:
            return
        if self._backlog > MAX_BACKLOG:
            self._outbox.clear()
            self._backlog = 0
            self._ending = Ending.BEHIND
            self._ended.set()
            return
        self._outbox.append(message)
        self._backlog += len(message)
        self._filled.set()

    async def _write(self) -> None:
        try:
            while True:
                await self._filled.wait()
                self._filled.clear()
                while self._outbox:
                    if (message := self._outbox.popleft()) is None:
                        return await _close(self._websocket, self._ending or Ending.TROUBLE)
                    self._backlog -= len(message)
                    await self._websocket.send_text(message)
        except (WebSocketDisconnect, RuntimeError):
            self._ended.set()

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
        table, seat = self._table, self._seat
        try:
            request = INCOMING.validate_json(text)
            if not isinstance(request, questions.Question):
                done = await table.submit(seat, request)
                return _encoded(
                    "reply", id=request.id, ok=True, card=done.card, link=done.link, seat=done.seat
                )
            value = await questions.ask(table, seat, request)
            if self._html:
                return _encoded(
                    "reply", id=request.id, ok=True, html=fragments.answer(table, seat, request, value)
                )
            return _encoded("reply", id=request.id, ok=True, value=value)
        except Exception as error:
            if not isinstance(error, (*EXPECTED, ValidationError)):
                logger.exception("A request failed.")
            return _encoded("reply", id=_id_of(text), **Failure.of(as_problem(error)).model_dump())


def _encoded(kind: str, **content: Any) -> str:
    return to_json({"type": kind, **content}).decode()


def _json_news(news: News, room: object) -> str:
    content = {
        "cards": news.cards or None,
        "sheets": {sheet.id: sheet.after for sheet in news.sheets} or None,
        "races": news.races,
        "waiting": news.waiting,
        "session": news.session and {"session": news.session[0], "in_session": news.session[1]},
        "chat": news.chat or None,
        "notes": news.notes or None,
        "gone": news.gone or None,
        "closed": news.closed or None,
        "room": room,
    }
    return _encoded("news", **{name: value for name, value in content.items() if value is not None})


def _id_of(text: str | bytes) -> str | None:
    """So that even a malformed command is known to have been answered."""
    with suppress(ValueError, TypeError, KeyError):
        if isinstance(found := from_json(text)["id"], str):
            return found[:200]
    return None


async def _close(websocket: WebSocket, ending: Ending) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.close(ending.code, ending.reason)

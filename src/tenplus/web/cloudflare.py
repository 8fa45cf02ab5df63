"""Saying why, and what to do, before Cloudflare gives up on a reply with an error page of its own."""

import asyncio

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tenplus.errors import RequestError
from tenplus.web import failures

#: Cloudflare waits 100 seconds for a reply to begin.
REPLY_SECONDS = 90.0
#: The largest request on Cloudflare's free plan, less room for the rest of a form.
UPLOAD_BYTES = 99_990_000

_TOO_SLOW = (
    "This is taking longer than Cloudflare will wait. The server is still at it, so if you were saving or "
    "restoring something, look for it in a few minutes before you try again. Otherwise do this on the "
    "machine that runs tenplus: at its own address, or with the tenplus command."
)


def carries(request: HTTPConnection) -> bool:
    """Whether a request came through Cloudflare's proxy or one of its tunnels."""
    return "cf-ray" in request.headers


class TimelyReplies:
    """Answers for a request that is about to be cut off. Its work goes on, since that may be half stored."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not carries(HTTPConnection(scope)):
            return await self._app(scope, receive, send)
        exchange = _Exchange(scope, receive, send)
        watching = asyncio.create_task(exchange.answer_if_late())
        try:
            await self._app(scope, exchange.receive, exchange.send)
        finally:
            if exchange.is_late:
                await watching
            watching.cancel()


class _Exchange:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope = scope
        self._receive = receive
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._due = self._loop.time() + REPLY_SECONDS
        self._has_begun = False
        self.is_late = False

    async def receive(self) -> Message:
        message = await self._receive()
        # The wait is counted from the end of an upload.
        if message.get("body"):
            self._due = self._loop.time() + REPLY_SECONDS
        return message

    async def send(self, message: Message) -> None:
        if not self.is_late:
            self._has_begun = True
            await self._send(message)

    async def answer_if_late(self) -> None:
        while (left := self._due - self._loop.time()) > 0:
            await asyncio.sleep(left)
        if self._has_begun:
            return
        self.is_late = True
        # Cloudflare would put its own page in place of a 504, and a 503 asks clients to send it again.
        response = await failures.respond(Request(self._scope), RequestError(_TOO_SLOW, 422))
        await response(self._scope, self._receive, self._send)

"""uvicorn's protocols, changed to hang up on a client that has stopped reading or asking."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tenplus.campaigns import limits


class HangingUp(WebSocketsSansIOProtocol):
    """Closing waits until all is sent, so a reader that has stopped would keep its buffer for good."""

    patience = 10.0  # seconds

    async def run_asgi(self) -> None:
        await super().run_asgi()
        if self.transport.get_write_buffer_size():
            self.loop.call_later(self.patience, self.transport.abort)


class TimedHttp(HttpToolsProtocol):
    """Looks at its connection at intervals, and drops it if it has made no headway since the last look.

    The application then sees the client go, and releases what the response held. A stalled upload can still
    be told why it failed, so `guard` deals with that.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._look_again_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._next_look.cancel()
        super().handle_websocket_upgrade()

    def resume_writing(self) -> None:
        self._has_drained = True
        super().resume_writing()

    def _look_again_later(self) -> None:
        self._was_unsent = self.transport.get_write_buffer_size()
        self._has_drained = False
        self._was_idle = self._is_idle()
        self._last_request = self.cycle
        self._next_look = self.loop.call_later(limits.TRANSFER_SECONDS, self._look)

    def _look(self) -> None:
        asked_nothing = self._was_idle and self.cycle is self._last_request
        if asked_nothing or self._download_has_stalled():
            self.transport.abort()
        else:
            self._look_again_later()

    def _is_idle(self) -> bool:
        if self.timeout_keep_alive_task is not None:
            return False  # it is between requests, which uvicorn times
        answering = self.cycle is not None and not self.cycle.response_complete
        return not answering and not self.transport.get_write_buffer_size()

    def _download_has_stalled(self) -> bool:
        unsent = self.transport.get_write_buffer_size()
        if self._has_drained or not unsent or not self._was_unsent:
            return False
        return self._was_unsent - unsent < limits.TRANSFER_BYTES

"""Running the application: its key, its log and its sockets."""

import gc
import logging
import re
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from tenplus.campaigns import limits
from tenplus.campaigns.seating import new_token
from tenplus.store import Store
from tenplus.web.app import create_app
from tenplus.web.connections import HangingUp, TimedHttp
from tenplus.web.guard import MAX_MESSAGE
from tenplus.web.network import CannotServe
from tenplus.web.settings import Settings

KEY = re.compile(r"[A-Za-z0-9_-]{12,200}")


def kept_key(folder: Path) -> str:
    """The host key outlives a restart, so that the host's bookmark and cookie do."""
    file = folder / "host-key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists() or not KEY.fullmatch(file.read_text("ascii", "replace").strip()):
            file.touch(0o600)
            file.write_text(new_token() + "\n", "ascii")
        return file.read_text("ascii").strip()
    except OSError as error:
        raise CannotServe(
            f"Cannot use the folder {folder}: {error.strerror}. Choose another with --data."
        ) from None


class Redacting(logging.Formatter):
    """Requests are not logged. This is for a token that reaches the log some other way, as in an error."""

    _TOKEN = re.compile(r"(?<=/key/)[\w.-]{12,}|\b[0-9a-f]{40}\b|(?<=/webhooks/)\d+/[\w-]+")

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._keys = [key for key in (settings.host_key, settings.create_key) if key]

    def format(self, record: logging.LogRecord) -> str:
        text = self._TOKEN.sub("[hidden]", super().format(record))
        for key in self._keys:
            text = text.replace(key, "[hidden]")
        return text


def run(
    store: Store,
    settings: Settings,
    listening: socket.socket,
    ready: Callable[[], None],
    tidy_up: Callable[[], None],
) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    _allow_many_sockets()

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                # A full collection of all that has been imported would hold every table up for 50 ms.
                gc.freeze()
                ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await super().shutdown(sockets)
            # uvicorn goes on to die of the signal that stopped it, with no chance to tidy up.
            tidy_up()

    config = uvicorn.Config(
        create_app(store, settings),
        http=TimedHttp,
        ws=HangingUp,
        ws_max_size=MAX_MESSAGE,
        # A compressor for each socket would cost more memory than all else about it.
        ws_per_message_deflate=False,
        timeout_keep_alive=limits.KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
        log_config=None,
        access_log=False,
        server_header=False,
    )
    Server(config).run([listening])


def _allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    try:
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    except (ImportError, ValueError, OSError):
        pass

"""Telling other processes on one PostgreSQL to look at a campaign. A lost notification only delays them."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, text

if TYPE_CHECKING:
    import psycopg

PLAY, ROOM = "play", "room"
PROCESS = secrets.token_hex(8)
POLL_SECONDS = 2.0

_NOTIFY = text("SELECT pg_notify('tenplus', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")
_NOT_DELIVERED = (
    "The database's notifications do not arrive, as happens behind a pooler in transaction mode. Play at "
    "other processes will be looked for every %g seconds. To see it at once, add "
    "?listen_host=HOST&listen_port=PORT to the database address, naming PostgreSQL itself."
)
logger = logging.getLogger(__name__)


def send(db: Connection, topic: str, campaigns: Collection[str]) -> None:
    """PostgreSQL delivers the notification when the transaction commits, and not otherwise."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"payloads": [f"{PROCESS} {topic} {campaign}" for campaign in campaigns]})


class Listener:
    """Calls `heard(topic, campaign)` from its own thread.

    It calls `missed()` each time that it (re)connects, and every few seconds if notifications cannot arrive.
    """

    def __init__(self, url: URL, heard: Callable[[str, str], object], missed: Callable[[], object]) -> None:
        self._url = url
        self._heard = heard
        self._missed = missed
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="tenplus-listen", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _work(self) -> None:
        import psycopg

        from tenplus.store import postgres

        settings = postgres.listener_settings(self._url)
        connect = partial(postgres.Connector().connect, **settings, autocommit=True)
        warned = False
        while not self._stopping.is_set():
            try:
                with connect() as connection:
                    connection.execute("LISTEN tenplus")
                    probe = secrets.token_hex(8)
                    with connect() as other:
                        other.execute("SELECT pg_notify('tenplus', %s)", [probe])
                    warned = False
                    self._missed()
                    self._follow(connection, probe)
            except psycopg.Error as error:
                if not warned:
                    cause = str(error).partition("\n")[0]
                    logger.warning("Lost touch with the database. Trying again until it is back. (%s)", cause)
                warned = True
                self._stopping.wait(0.5)

    def _follow(self, connection: "psycopg.Connection[Any]", probe: str) -> None:
        """A pooler in transaction mode accepts LISTEN and then delivers nothing, not even the probe."""
        is_reached = False
        due = time.monotonic() + POLL_SECONDS
        while not self._stopping.is_set():
            for notification in connection.notifies(timeout=0.25):
                is_reached = is_reached or notification.payload == probe
                self._pass_on(notification.payload)
            if not is_reached and time.monotonic() > due:
                self._poll(connection)

    def _poll(self, connection: "psycopg.Connection[Any]") -> None:
        logger.warning(_NOT_DELIVERED, POLL_SECONDS)
        while not self._stopping.is_set():
            # The LISTEN is still in force on one of the pooler's connections, and any may run this.
            connection.execute("UNLISTEN tenplus")
            self._missed()
            self._stopping.wait(POLL_SECONDS)

    def _pass_on(self, payload: str) -> None:
        match payload.split():
            case [process, topic, campaign] if process != PROCESS:
                self._heard(topic, campaign)

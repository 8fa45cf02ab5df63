"""Telling other processes on one PostgreSQL to look at a campaign. A lost notification only delays them."""

import logging
import secrets
import threading
from collections.abc import Callable, Collection

from sqlalchemy import URL, Connection, text

PLAY, ROOM = "play", "room"
PROCESS = secrets.token_hex(8)

_NOTIFY = text("SELECT pg_notify('tenplus', payload) FROM unnest(CAST(:payloads AS text[])) AS payload")
logger = logging.getLogger(__name__)


def send(db: Connection, topic: str, campaigns: Collection[str]) -> None:
    """PostgreSQL delivers the notification when the transaction commits, and not otherwise."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"payloads": [f"{PROCESS} {topic} {campaign}" for campaign in campaigns]})


class Listener:
    """Calls `heard(topic, campaign)` from its own thread, and `missed()` each time that it (re)connects."""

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

        address = self._url.set(drivername="postgresql").render_as_string(hide_password=False)
        timeouts = postgres.timeouts_for(self._url)
        connector = postgres.Connector()
        warned = False
        while not self._stopping.is_set():
            try:
                with connector.connect(address, autocommit=True, **timeouts) as connection:
                    connection.execute("LISTEN tenplus")
                    warned = False
                    self._missed()
                    while not self._stopping.is_set():
                        for notification in connection.notifies(timeout=0.25):
                            self._pass_on(notification.payload)
            except psycopg.Error:
                if not warned:
                    logger.warning("Lost touch with the database. Trying again until it is back.")
                warned = True
                self._stopping.wait(0.5)

    def _pass_on(self, payload: str) -> None:
        match payload.split():
            case [process, topic, campaign] if process != PROCESS:
                self._heard(topic, campaign)

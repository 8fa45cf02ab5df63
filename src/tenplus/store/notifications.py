"""Telling other processes on one PostgreSQL to look at a campaign. A lost hint only delays them."""

import logging
import secrets
import threading
from collections.abc import Callable, Collection

from sqlalchemy import URL, Connection, text

from tenplus.store.connecting import POSTGRES_TIMEOUTS

PLAY, ROOM = "play", "room"
PROCESS = secrets.token_hex(8)

_NOTIFY = text("SELECT pg_notify('tenplus', hint) FROM unnest(CAST(:hints AS text[])) AS hint")
logger = logging.getLogger(__name__)


def send(db: Connection, topic: str, campaigns: Collection[str]) -> None:
    """PostgreSQL delivers the hint when the transaction commits, and not otherwise."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"hints": [f"{PROCESS} {topic} {campaign}" for campaign in campaigns]})


class Listener:
    """Calls `heard(topic, campaign)` from its own thread, and `missed()` whenever it has been deaf."""

    def __init__(self, url: URL, heard: Callable[[str, str], object], missed: Callable[[], object]) -> None:
        self._url = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._timeouts = {name: value for name, value in POSTGRES_TIMEOUTS.items() if name not in url.query}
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

        address = psycopg.conninfo.make_conninfo(self._url, **self._timeouts)
        deaf = False
        while not self._stopping.is_set():
            try:
                with psycopg.connect(address, autocommit=True) as connection:
                    connection.execute("LISTEN tenplus")
                    deaf = False
                    self._missed()
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            self._pass_on(notice.payload)
            except psycopg.Error:
                if not deaf:
                    logger.warning("Lost touch with the database. Trying again until it is back.")
                deaf = True
                self._stopping.wait(0.5)

    def _pass_on(self, hint: str) -> None:
        match hint.split():
            case [process, topic, campaign] if process != PROCESS:
                self._heard(topic, campaign)

"""Connections to PostgreSQL that give up on a server which has stopped answering.

A frozen server's system still acknowledges packets, so no TCP timeout notices it, and it cannot enforce a
`statement_timeout` either. Only the client can keep the time. Importing this module needs the driver.
"""

import math
import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL

T = TypeVar("T")

#: An address can set each of these for itself.
TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15000,  # milliseconds, and also how long a statement may go unanswered
}
_REST_SECONDS = 1.0
# Our own settings in an address, which take the listener past a pooler.
_LISTENING = ("listen_host", "listen_port")


def defaults_for(url: URL) -> dict[str, Any]:
    """What every connection is opened with, beside its address."""
    timeouts = {name: value for name, value in TIMEOUTS.items() if name not in url.query}
    # A pooler may give each transaction another connection, on which nothing has been prepared.
    return timeouts | {"client_encoding": "utf8", "prepare_threshold": None}


def for_queries(url: URL) -> URL:
    return url.difference_update_query(_LISTENING)


def listener_settings(url: URL) -> dict[str, Any]:
    """The address as the driver's arguments, read just as it is for queries."""
    _, settings = url.get_dialect()().create_connect_args(for_queries(url))
    direct = {name.removeprefix("listen_"): url.query[name] for name in _LISTENING if name in url.query}
    return {**settings, **defaults_for(url), **direct}


class TimedConnection(psycopg.Connection[Any]):
    """Closes itself, and raises OperationalError, if the server is silent for `patience` seconds."""

    patience = math.inf

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._timed(gen), *args, **kwargs)

    def _timed(self, exchange: PQGen[T]) -> PQGen[T]:
        """The driver resumes an exchange when its socket is ready, and at short intervals until then."""
        last_heard = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                ready = yield wanted
                if ready:
                    last_heard = time.monotonic()
                elif time.monotonic() - last_heard > self.patience:
                    self.close()
                    raise psycopg.OperationalError(f"no answer for {self.patience:g} seconds")
                wanted = exchange.send(ready)
        except StopIteration as finished:
            result: T = finished.value
            return result


class Connector:
    """After one attempt times out, those queued behind it fail at once, and do not each wait their turn."""

    def __init__(self) -> None:
        self._resting_until = 0.0

    def connect(self, *args: Any, **settings: Any) -> TimedConnection:
        if time.monotonic() < self._resting_until:
            raise psycopg.OperationalError("it did not answer a moment ago")
        try:
            connection = TimedConnection.connect(*args, **settings)
        except psycopg.errors.ConnectionTimeout:
            self._resting_until = time.monotonic() + _REST_SECONDS
            raise
        milliseconds = int(connection.info.get_parameters().get("tcp_user_timeout", 0))
        if milliseconds > 0:
            connection.patience = milliseconds / 1000
        return connection

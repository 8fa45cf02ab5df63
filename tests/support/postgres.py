"""A database for each test, on the PostgreSQL that TENPLUS_TEST_DATABASE names or on one of its own."""

import os
import secrets
import select
import shutil
import socket
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import make_url

from tests.support import missing


@contextmanager
def administering():
    address = os.environ.get("TENPLUS_TEST_DATABASE")
    if not address:
        missing(
            "needs PostgreSQL: set TENPLUS_TEST_DATABASE to a postgresql:// address that may create databases"
        )
    import psycopg

    with psycopg.connect(address, autocommit=True) as connection:
        yield connection


@contextmanager
def fresh_database(options: str = "") -> Iterator[str]:
    name = f"tenplus_test_{secrets.token_hex(6)}"
    with administering() as admin:
        admin.execute(f"CREATE DATABASE {name} {options}")
    try:
        address = make_url(os.environ["TENPLUS_TEST_DATABASE"]).set(database=name)
        yield address.render_as_string(hide_password=False)
    finally:
        with administering() as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class OwnPostgres:
    """A whole PostgreSQL on a free loopback port, for a test that stops it."""

    def __init__(self):
        found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
        if not found or os.name != "posix":
            missing("needs PostgreSQL's pg_ctl")
        self._program = found
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        self._user = "postgres" if os.getuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.address = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"

    def __enter__(self) -> "OwnPostgres":
        self._folder = tempfile.mkdtemp(prefix="tenplus-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._control("init", "-o", "-U postgres -A trust -E UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *_) -> None:
        self._control("stop", "-m", "immediate", check=False)
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1"
        self._control("start", "-l", "log", "-o", options)

    def crash(self) -> None:
        """With no goodbye to its clients and no checkpoint, so that it must recover when it starts."""
        self._control("stop", "-m", "immediate")

    def _control(self, *arguments: str, check: bool = True) -> None:
        command = [self._program, "--silent", "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=check)


class FreezingProxy:
    """A way to a database that can stop passing anything on, while every connection stays open."""

    def __init__(self, address: str, **options: str):
        url = make_url(address)
        self._target = (url.host, url.port or 5432)
        self._listening = socket.create_server(("127.0.0.1", 0))
        self._flowing = threading.Event()
        self._flowing.set()
        self.accepted = 0
        url = url.set(host="127.0.0.1", port=self._listening.getsockname()[1]).update_query_dict(options)
        self.address = url.render_as_string(hide_password=False)

    def __enter__(self) -> "FreezingProxy":
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self.thaw()
        with suppress(OSError):
            self._listening.shutdown(socket.SHUT_RDWR)
        self._listening.close()

    def freeze(self) -> None:
        self._flowing.clear()

    def thaw(self) -> None:
        self._flowing.set()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listening.accept()
                self.accepted += 1
                threading.Thread(target=self._relay, args=(client,), daemon=True).start()

    def _relay(self, client: socket.socket) -> None:
        with suppress(OSError), client, socket.create_connection(self._target) as server:
            other_end = {client: server, server: client}
            while True:
                sender = select.select([client, server], [], [])[0][0]
                data = sender.recv(65536)
                self._flowing.wait()
                if not data:
                    return
                other_end[sender].sendall(data)

"""Each way of naming a PostgreSQL, directly or through PgBouncer."""

import logging
import os
import queue
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from tenplus.store import Store, StoreError, campaigns, notifications
from tenplus.store.addresses import locate
from tests.support import missing
from tests.support.server import eventually

POOLER = """
[databases]
* = host={url.host} port={url.port} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@pytest.fixture
def pooled(postgres):
    """The address of a PgBouncer in transaction mode, in front of the test's database."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        missing("needs pgbouncer")
    url = make_url(postgres)
    url = url.set(port=url.port or 5432)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_up():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    # It refuses to run as root, and another user cannot enter pytest's folders.
    user = "nobody" if os.getuid() == 0 else None
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as settings:
        password = f"password={url.password}" if url.password else ""
        settings.write(POOLER.format(url=url, port=port, password=password))
        settings.flush()
        if user:
            shutil.chown(settings.name, user)
        with subprocess.Popen([program, settings.name], user=user) as pooler:
            try:
                eventually(is_up)
                yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
            finally:
                pooler.kill()


@contextmanager
def listening(store):
    """Gives a queue of what the listener reports, once it has connected."""
    news = queue.SimpleQueue()
    listener = notifications.Listener(store.place, lambda *heard: news.put(heard), lambda: news.put("look"))
    try:
        assert news.get(timeout=30) == "look"
        yield news
    finally:
        listener.stop()


def hears_another_process(store):
    with listening(store) as news:
        store.write_now(lambda db: db.execute(text("NOTIFY tenplus, 'another play a'")))
        return news.get(timeout=30) == ("play", "a")


def test_queries_work_through_a_pooler_in_transaction_mode(pooled):
    with Store.open(pooled) as one, Store.open(pooled) as other:
        for store in (one, other) * 15:
            assert store.write_now(campaigns.listed) == store.read_now(campaigns.listed) == []


def test_a_listener_behind_a_pooler_looks_regularly_and_says_so_once(pooled, monkeypatch, caplog):
    monkeypatch.setattr(notifications, "POLL_SECONDS", 0.1)
    with Store.open(pooled) as store, listening(store) as news:
        assert [news.get(timeout=30) for _ in range(2)] == ["look", "look"]
    assert caplog.text.count("listen_host=HOST") == 1


def test_a_listener_can_go_past_the_pooler(pooled, postgres):
    direct = make_url(postgres)
    past = {"listen_host": direct.host, "listen_port": str(direct.port or 5432)}
    address = make_url(pooled).update_query_dict(past).render_as_string(hide_password=False)
    with Store.open(address) as store:
        assert hears_another_process(store)


@pytest.mark.parametrize("form", ["url", "settings"])
def test_options_and_a_password_with_a_space_reach_the_listener(postgres, form, caplog):
    caplog.set_level(logging.INFO)
    url = make_url(postgres)
    password = url.password or "open sesame"
    options = "-c lock_timeout=4321"
    address = url.set(password=password).update_query_dict({"options": options}).render_as_string(False)
    if form == "settings":
        address = f"host={url.host} port={url.port or 5432} user={url.username} dbname={url.database}"
        address += f" password='{password}' options='{options}'"
    with Store.open(address) as store:
        assert store.read_now(lambda db: db.scalar(text("SHOW lock_timeout"))) == "4321ms"
        assert hears_another_process(store)
    assert password not in caplog.text


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("host=127.0.0.1 password=open sesame", "should look like: host="),
        ("Server=127.0.0.1;Password=sesame", "should look like: host="),
        ("ten:sesame@127.0.0.1/games", "should look like postgresql://"),
        ("postgresql:/ten:sesame@127.0.0.1/games", "should look like postgresql://"),
        ("postgresql://ten:open@sesame@127.0.0.1/games", "%40"),
    ],
)
def test_a_mistyped_address_makes_no_file_and_shows_no_password(address, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match=reason) as refusal:
        locate(address)
    assert "sesame" not in str(refusal.value)
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_named_like_an_address_still_opens(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    name = "host=127.0.0.1 password=sesame"
    Path(name).touch()
    assert locate(name) == tmp_path / name
    assert "Using the SQLite file" in caplog.text
    assert "sesame" not in caplog.text
    for file in ("year=2026.db", "./host=a.db", "me@home.db"):
        assert locate(file) == tmp_path / file

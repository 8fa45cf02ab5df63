"""What only a file needs."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tenplus.store import Store, StoreError, Unavailable, campaigns, migrating, talk
from tenplus.store.campaigns import Campaign
from tenplus.store.talk import Note
from tests.support.server import eventually

CAMPAIGN = Campaign("a", "host", "A", "A Game", 1.0)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a folder #1%" / "tenplus.db"


def pragma(store, statement):
    return store.write_now(lambda db: db.exec_driver_sql(f"PRAGMA {statement}").scalar())


def test_commits_are_flushed_in_full(file):
    with Store.open(file) as store:
        assert (pragma(store, "journal_mode"), pragma(store, "synchronous")) == ("wal", 2)


def test_a_second_writer_is_refused_until_the_first_is_done(file):
    with Store.open(file), pytest.raises(StoreError, match="Another tenplus is already using"):
        Store.open(file)
    Store.open(file).close()


def test_a_full_disk_refuses_and_recovers(file):
    with Store.open(file) as store:
        store.write_now(campaigns.add, CAMPAIGN)
        pragma(store, "max_page_count=1")
        note = Note("n", "", "x" * 50_000, "", 1)
        with pytest.raises(Unavailable, match="disk is full"):
            store.write_now(talk.put_note, "a", note)
        assert store.read_now(talk.note_heads, "a") == {}
        pragma(store, "max_page_count=100000")
        store.write_now(talk.put_note, "a", note)
        assert store.read_now(talk.notes_named, "a", ["n"]) == [note]


def test_files_that_are_not_ours_are_refused_and_left_alone(tmp_path):
    (tmp_path / "noise.db").write_bytes(b"not a database at all " * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store.open(tmp_path / "noise.db")
    assert (tmp_path / "noise.db").read_bytes() == b"not a database at all " * 100
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(StoreError, match="another program's tables"):
        Store.open(tmp_path / "other.db")
    with pytest.raises(StoreError, match="no database at"):
        Store.open(tmp_path / "absent.db", readonly=True)
    with pytest.raises(StoreError, match="not mysql://"):
        Store.open("mysql://localhost/x")


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_is_preceded_by_a_copy_and_is_all_or_nothing(file, tmp_path, monkeypatch, works):
    with Store.open(file) as store:
        store.write_now(campaigns.add, CAMPAIGN)
    with closing(sqlite3.connect(file)) as old:
        (current,) = old.execute("SELECT version_num FROM alembic_version").fetchone()
    scripts = shutil.copytree(migrating.MIGRATIONS, tmp_path / "migrations")
    (scripts / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', '{current}'\n"
        "def upgrade():\n    op.execute('UPDATE campaigns SET name = 7')\n"
        + ("" if works else "    op.execute('DROP TABLE absent')\n")
    )
    monkeypatch.setattr(migrating, "MIGRATIONS", scripts)

    if works:
        Store.open(file).close()
    else:
        with pytest.raises(StoreError):
            Store.open(file)
    (copy,) = file.parent.glob("tenplus-before-next-*.db")
    assert os.name != "posix" or copy.stat().st_mode & 0o777 == 0o600
    for path, name in ((copy, "A"), (file, "7" if works else "A")):
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("SELECT name FROM campaigns").fetchall() == [(name,)]


def on_disk(file):
    return b"".join(path.read_bytes() for path in (file, Path(f"{file}-wal")))


def delete_a_secret(store):
    store.write_now(talk.remove_note, "a", "n")
    asyncio.run(store.scrub())


@pytest.fixture
def with_secret(file):
    with Store.open(file) as store:
        store.write_now(campaigns.add, CAMPAIGN)
        store.write_now(talk.put_note, "a", Note("n", "", "a regretted word", "", 1))
        assert b"regretted" in on_disk(file)
        yield store


def test_deleted_text_leaves_the_disk_at_once(file, with_secret):
    delete_a_secret(with_secret)
    assert b"regretted" not in on_disk(file)


def test_a_scrub_holds_up_no_write_and_follows_the_reader_that_was_in_its_way(file, with_secret):
    store = with_secret
    # If the writer did wait for the reader, it would now do so for good.
    pragma(store, "busy_timeout=600000")

    def delete_meanwhile(db):
        before = talk.notes_named(db, "a", ["n"])
        delete_a_secret(store)
        store.write_now(talk.put_note, "a", Note("m", "", "play goes on", "", 1))
        assert talk.notes_named(db, "a", ["n"]) == before

    with Store.open(file, readonly=True) as exporter:
        exporter.read_now(delete_meanwhile)
        eventually(lambda: b"regretted" not in on_disk(file), "the scrub")
    assert pragma(store, "busy_timeout") == 600000


def test_a_scrub_that_a_kill_prevented_is_done_at_the_next_start(file, with_secret, tmp_path):
    with_secret.write_now(talk.remove_note, "a", "n")
    left = tmp_path / "left.db"
    for suffix in ("", "-wal"):
        shutil.copyfile(f"{file}{suffix}", f"{left}{suffix}")
    assert b"regretted" in on_disk(left)
    with Store.open(left):
        eventually(lambda: b"regretted" not in on_disk(left), "the scrub")

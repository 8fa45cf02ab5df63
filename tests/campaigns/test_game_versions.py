"""The versions of a library's game, on both kinds of database."""

import pytest

from tenplus.campaigns import game_versions, limits
from tenplus.campaigns.game_versions import Change
from tenplus.store import Store, backups, library
from tenplus.store import game_versions as stored
from tenplus.store.library import Shelved


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path):
    place = tmp_path / "tenplus.db" if request.param == "sqlite" else request.getfixturevalue("postgres")
    with Store.open(place) as store:
        yield store


def _save(store, text, run=""):
    change = Change.of(Shelved("salt", "Salt", text, "{}"), run=run)
    return store.write_now(lambda db: game_versions.shelve(db, "me", change, library.held(db, "me", "salt")))


def _texts(store):
    def read(db):
        numbers = [version.number for version in stored.listed(db, "me", "salt")]
        return {number: stored.unpacked(stored.content(db, "me", "salt", number))[0] for number in numbers}

    return store.write_now(read)


def test_versions_fold_are_bounded_and_go_with_their_game(store, monkeypatch):
    # A game from before versions were kept.
    store.write_now(library.put, "me", Shelved("salt", "Salt", "old", "{}"))
    assert [_save(store, text, "moves/dig") for text in ("a", "b", "b")] == [2, 2, 2]
    assert _texts(store) == {2: "b", 1: "old"}

    monkeypatch.setattr(limits, "GAME_VERSION_MINUTES", 0)
    monkeypatch.setattr(limits, "GAME_VERSIONS", 3)
    assert [_save(store, text, "moves/dig") for text in "cd"] == [3, 4]
    assert _texts(store) == {4: "d", 3: "c", 2: "b"}

    monkeypatch.setattr(limits, "GAME_VERSIONS_BYTES", 1)
    _save(store, "e")
    assert _texts(store) == {5: "e", 4: "d"}

    store.write_now(library.remove, "me", "salt")
    assert _texts(store) == {}


def test_a_backup_brings_the_versions_back(store, tmp_path):
    with Store.open(tmp_path / "old.db") as old:
        _save(old, "a")
        _save(old, "b")
    backups.back_up(tmp_path / "old.db", tmp_path / "backup.db")
    backups.put_back(tmp_path / "backup.db", store)
    assert _texts(store) == {2: "b", 1: "a"}

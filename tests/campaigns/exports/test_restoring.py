"""A file that will not do is refused whole, with the cause."""

import io
import json
import random
import time
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from tenplus.campaigns import history
from tenplus.campaigns.exports import archive, checking
from tenplus.campaigns.exports.exporting import export
from tenplus.campaigns.exports.restoring import CHECKING, restore
from tenplus.campaigns.exports.unpacking import Package
from tenplus.campaigns.library import HOST
from tenplus.errors import RequestError
from tenplus.store import Store, campaigns

GOOD = (Path(__file__).parents[2] / "fixtures/1.0.0/campaign.tenplus").read_bytes()
with zipfile.ZipFile(io.BytesIO(GOOD)) as _zipped:
    PIECES = {name: _zipped.read(name) for name in _zipped.namelist()}
LOG = PIECES["log.jsonl"].splitlines(keepends=True)
MANIFEST = json.loads(PIECES["campaign.json"])
PACK = archive.pack_data(MANIFEST["packs"][0])
PICTURE = MANIFEST["pictures"][0]["file"]


@pytest.fixture
def store(tmp_path):
    with Store.open(tmp_path / "tenplus.db") as opened:
        yield opened


def zipped(pieces, compression=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as out:
        for name, data in pieces.items():
            if data is not None:
                out.writestr(name, data)
    return file.getvalue()


def changed(name, data):
    return zipped(PIECES | {name: data})


def replaced(name, old, new):
    assert old in PIECES[name]
    return changed(name, PIECES[name].replace(old, new))


def manifest(**fields):
    return changed("campaign.json", json.dumps(MANIFEST | fields))


def without_events(line):
    return json.dumps(json.loads(line) | {"events": []}).encode() + b"\n"


BAD = {
    "is empty": lambda: b"",
    "not a tenplus export": lambda: b"format: 1\nid: a-pack\n",
    "not a tenplus export. Its": lambda: zipped({"word/document.xml": "<w/>"}),
    "backup of a whole server": lambda: b"SQLite format 3\0...",
    "unfinished download": lambda: GOOD[: len(GOOD) // 2],
    "fails its checksum": lambda: zipped(PIECES).replace(b"Step 7 into", b"Step 8 into"),
    "newer release": lambda: manifest(version=2, novelty=True),
    "of a kind that this one lacks": lambda: replaced("log.jsonl", b'"rolled.1"', b'"rolled.2"'),
    "chat.jsonl is missing": lambda: changed("chat.jsonl", None),
    "compressed in a way": lambda: zipped(PIECES, zipfile.ZIP_BZIP2),
    "campaign.json is not JSON": lambda: changed("campaign.json", "[" * 5000),
    r"will not do \(name": lambda: manifest(name="x" * 81),
    r"will not do \(created": lambda: manifest(created=1e300),
    "GM's seat is missing": lambda: manifest(seats=MANIFEST["seats"][1:]),
    "two of its seats": lambda: manifest(seats=MANIFEST["seats"] * 2),
    "two of its messages": lambda: changed("chat.jsonl", PIECES["chat.jsonl"] * 2),
    "a pack that is not in the file": lambda: manifest(packs=MANIFEST["packs"][:1]),
    "does not pass its checks.*sharpp": lambda: replaced(PACK, b'"roll": "reason"', b'"roll": "sharpp"'),
    "has been changed since": lambda: replaced(PACK, b"You manage it.", b"You win."),
    "is not a picture": lambda: changed(PICTURE, b"<svg/>"),
    "at most 8 MB": lambda: changed(PICTURE, PIECES[PICTURE] + bytes(8 * 2**20)),
    "and should have": lambda: changed("log.jsonl", b"".join(LOG[:-1])),
    "line 5 of log.jsonl is out of order": lambda: changed("log.jsonl", b"".join(LOG[:4] + LOG[5:])),
    "line 3 of log.jsonl is not JSON": lambda: changed("log.jsonl", b"".join([*LOG[:2], b"{\n", *LOG[3:]])),
    "an event in line": lambda: replaced("log.jsonl", b'"sides":6', b'"sides":"six"'),
    "does not follow": lambda: changed("log.jsonl", b"".join([*LOG[:2], without_events(LOG[2]), *LOG[3:]])),
    "no place in its pack": lambda: replaced("log.jsonl", b'"block":"move/convince', b'"block":"move/gone'),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_whole(store, cause):
    with pytest.raises(RequestError, match=cause):
        restore(store, HOST, io.BytesIO(BAD[cause]()))
    assert store.read_now(campaigns.listed) == []


def test_a_small_file_that_unpacks_past_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 2 * 2**20)
    file = zipped(PIECES | {"log.jsonl": bytes(3 * 2**20)}, zipfile.ZIP_DEFLATED)
    with pytest.raises(RequestError, match="unpacked content can be at most 2 MB"):
        Package(io.BytesIO(file))


def test_a_file_that_takes_too_much_to_check_is_refused_whole(store, monkeypatch):
    monkeypatch.setattr(CHECKING, "caps", replace(CHECKING.caps, memory=2**20))
    with pytest.raises(RequestError, match=r"more than 1 MB of memory\. Nothing was restored"):
        restore(store, HOST, io.BytesIO(GOOD))
    assert store.read_now(campaigns.listed) == []


def test_a_chat_of_many_pages_is_restored_and_exported_in_order(store):
    first = json.loads(PIECES["chat.jsonl"].splitlines()[0])
    said = [first | {"id": f"m{n}", "to": "", "text": str(n)} for n in range(1001)]
    file = changed("chat.jsonl", "".join(f"{json.dumps(message)}\n" for message in said))
    id = restore(store, HOST, io.BytesIO(file)).campaign.id
    store.read_now(export, id, None, out := io.BytesIO())
    with zipfile.ZipFile(out) as again:
        assert [json.loads(line) for line in again.read("chat.jsonl").splitlines()] == said
        assert json.loads(again.read("campaign.json"))["packs"] == MANIFEST["packs"]


def test_a_file_that_was_unpacked_and_zipped_again_reads_the_same(store):
    def from_windows(name, data):
        return b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") if ".json" in name else data

    again = zipped({f"marsh/{name}": from_windows(name, data) for name, data in PIECES.items()})
    first, second = (restore(store, HOST, io.BytesIO(file)).campaign.id for file in (GOOD, again))
    assert store.read_now(history.load, first).state == store.read_now(history.load, second).state


def test_a_flipped_bit_anywhere_is_refused_or_harmless(store):
    expected = store.read_now(history.load, restore(store, HOST, io.BytesIO(GOOD)).campaign.id).state
    chance, refused = random.Random(1), 0
    # Half of them land in the ZIP's directory, at its end.
    for place in [
        *chance.sample(range(len(GOOD)), 15),
        *chance.sample(range(len(GOOD) - 600, len(GOOD)), 15),
    ]:
        file = bytearray(GOOD)
        file[place] ^= 1 << chance.randrange(8)
        try:
            restored = restore(store, HOST, io.BytesIO(file))
        except RequestError:
            refused += 1
        else:
            assert store.read_now(history.load, restored.campaign.id).state == expected
    assert refused >= 12
    assert len(store.read_now(campaigns.listed)) == 31 - refused


def test_a_campaign_is_unlisted_until_it_is_whole_and_is_erased_if_storing_fails(store, monkeypatch):
    spooled = checking.spooled

    def fail_at_the_end(spool):
        yield from spooled(spool)
        assert store.read_now(campaigns.listed) == []
        assert len(store.read_now(campaigns.listed, campaigns.UNFINISHED)) == 1
        raise OSError("The disk is full.")

    monkeypatch.setattr(checking, "spooled", fail_at_the_end)
    with pytest.raises(OSError, match="disk is full"):
        restore(store, HOST, io.BytesIO(GOOD))
    assert store.read_now(campaigns.listed, campaigns.UNFINISHED) == []


def test_what_a_dead_server_left_is_erased_but_not_what_another_is_storing(store):
    for id, began in (("left", time.time() - 4000), ("going", time.time())):
        store.write_now(campaigns.add, campaigns.Campaign(id, campaigns.UNFINISHED, "", "", began))
    restored = restore(store, HOST, io.BytesIO(GOOD)).campaign
    assert store.read_now(campaigns.listed) == [restored]
    assert [campaign.id for campaign in store.read_now(campaigns.listed, campaigns.UNFINISHED)] == ["going"]

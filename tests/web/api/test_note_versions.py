"""Earlier versions of notes, who may read them, and what leaves the server with whom."""

import io
import json
from zipfile import ZipFile

import pytest

from tenplus.campaigns import limits, room_commands, seating
from tenplus.campaigns.commands import WriteNote
from tenplus.store import Store, campaigns, note_versions, seats
from tenplus.store.campaigns import Campaign
from tenplus.store.seats import Member
from tests.support.pages import post, read
from tests.support.server import HOST_KEY, Client, bearer


@pytest.fixture
def table(server):
    gm = server.campaign()
    return gm, gm.player("Ash"), gm.player("Bo")


def texts(seat, note="clues"):
    heads = seat.get(f"/notes/{note}/versions")
    return [seat.get(f"/notes/{note}/versions/{head['revision']}")["text"] for head in heads]


def notes(seat):
    return sorted((note["text"], bool(note["owner"])) for note in seat.get("/notes"))


def download(seat, path):
    response = seat.server.http.get(seat.api + path, headers=bearer(seat.token))
    assert response.status_code == 200, response.text
    return response.content


def unzipped(content):
    with ZipFile(io.BytesIO(content)) as zipped:
        return {name: zipped.read(name).decode() for name in zipped.namelist()}


def test_no_player_can_erase_what_another_wrote(table):
    gm, ash, bo = table
    ash.do("note", id="clues", title="Clues", text="A brass key")
    bo.do("note", note="clues", revision=1, title="Clues", text="")
    bo.do("delete-note", note="clues")
    for revision in (1, None):
        assert bo.attempt("erase-versions", note="clues", revision=revision).status_code == 403
    assert [head["title"] for head in ash.get("/deleted-notes")] == ["Clues"]
    assert "A brass key" in read(ash, "notes/history", note="clues", revision=1)

    for _ in range(2):
        ash.do("restore-note", id="back", note="clues", revision=1)
    assert notes(bo) == [("A brass key", False)]
    assert texts(bo) == ["A brass key", "", "A brass key"]
    assert ash.get("/deleted-notes") == []
    bo.do("erase-versions", note="clues", revision=2)
    gm.do("erase-versions", note="clues")
    assert texts(bo) == ["A brass key"]
    assert ash.attempt("restore-note", note="clues", revision=2**70).status_code == 404


def test_a_version_keeps_its_readers_through_sharing_restoring_and_an_export(server, table):
    gm, ash, bo = table
    for seat, note in ((gm, "plans"), (ash, "clues")):
        seat.do("note", id=note, text=f"secret {note}", private=True)
        seat.do("note", note=note, revision=1, text="harmless", private=False)
    assert texts(ash) == ["harmless", "secret clues"]
    assert texts(gm) == texts(bo) == texts(bo, "plans") == ["harmless"]
    assert bo.attempt("restore-note", note="clues", revision=1).status_code == 404
    ash.do("restore-note", note="clues", revision=1)
    assert ("secret clues", True) in notes(ash)
    assert notes(bo) == [("harmless", False)] * 2
    bo.do("delete-note", note="clues")

    export = download(gm, "/export")
    assert "secret clues" not in json.dumps(unzipped(export))
    restored = server.http.post("/api/v1/restore", content=export, headers=bearer(HOST_KEY)).json()
    others = restored.pop("others")
    new_gm = Client(server, **restored)
    new_bo = new_gm.linked(next(seat for seat in others if seat["name"] == "Bo"))
    assert new_gm.get("/notes/plans/versions") == gm.get("/notes/plans/versions")
    assert texts(new_gm, "plans") == ["harmless", "secret plans"]
    assert texts(new_bo, "plans") == ["harmless"]
    assert new_bo.attempt("note", id="plans", text="Overwritten").status_code == 409
    new_bo.do("restore-note", note="clues", revision=2)
    assert notes(new_bo) == [("harmless", False)] * 2


def test_a_note_shared_by_mistake_is_taken_back_with_its_versions(table):
    gm, ash, bo = table
    ash.do("note", id="clues", text="I am the cultist")
    ash.do("note", note="clues", revision=1, text="I am the cultist", private=True)
    assert (notes(gm), texts(gm), gm.get("/deleted-notes")) == ([], [], [])

    # Bo had it open, and saving must not put it before the table again.
    stale = {"note": "clues", "old_text": "I am the cultist", "old_private": False, "private": False}
    assert post(bo, "notes/save", **stale, text="I am the cultist\nWhat?").json()["rescued"]
    assert notes(bo) == [("I am the cultist\nWhat?", True)]
    ash.do("note", note="clues", revision=2, text="Nothing to see", private=False)
    assert texts(gm) == ["Nothing to see"]


@pytest.mark.parametrize("first_is_private", [True, False])
def test_two_tabs_with_one_new_draft_make_two_notes(table, first_is_private):
    gm, ash, _ = table
    for _ in range(2):
        post(gm, "notes/save", id="draft", text="One", private=first_is_private)
        post(gm, "notes/save", id="draft", text="One, two", private=not first_is_private)
    assert notes(gm) == [("One", first_is_private), ("One, two", not first_is_private)]
    assert len(notes(ash)) == 1


def test_only_an_editor_that_is_up_to_date_changes_a_note_s_readers(table):
    gm, ash, _ = table
    gm.do("note", id="clues", text="A key", private=True)
    began = {"note": "clues", "old_text": "A key", "old_private": True}
    post(gm, "notes/save", **began, text="A key", private=False)
    post(gm, "notes/save", **began, text="A key\nIt is cursed", private=True)
    assert notes(ash) == [("A key", False)]
    assert notes(gm) == [("A key", False), ("A key\nIt is cursed", True)]

    ash.do("note", id="mine", text="A map", private=True)
    began = {"note": "mine", "old_text": "A map", "old_private": True}
    post(ash, "notes/save", **began, text="A map\nI stole it", private=True)
    post(ash, "notes/save", **began, text="A map", private=False)
    assert "stole" not in json.dumps(gm.get("/notes"))


def test_a_seat_s_saving_drops_only_its_own_oldest_versions(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "NOTE_VERSIONS", 2)

    def scribble(db):
        campaigns.add(db, Campaign("c", "", "Ours", "A game", 0))
        for name in ("ash", "bo"):
            seats.add(db, "c", Member(name, name, "player", 0))
        room_commands.carry_out(db, "c", "ash", WriteNote(id="clues", text="A key"))
        for revision in range(1, 6):
            room_commands.carry_out(
                db, "c", "bo", WriteNote(id=seating.new_id(), note="clues", revision=revision)
            )
        return [(head.revision, head.seat) for head in note_versions.of_note(db, "c", "clues")]

    with Store.open(tmp_path / "tenplus.db") as store:
        assert store.write_now(scribble) == [(6, "bo"), (5, "bo"), (1, "ash")]


def test_each_seat_downloads_what_the_export_leaves_out(table):
    gm, ash, bo = table
    picture = ash.post("/pictures", content=b"GIF89a").json()["id"]
    ash.do("note", id="mine", title="../Diary", text="First thoughts", private=True)
    ash.do("note", note="mine", revision=1, title="../Diary", text=f"![map](picture:{picture})")
    bo.do("note", text="Bo's own", private=True)
    bo.do("chat", text="Trust nobody", to=ash.seat)
    bo.do("chat", text="For the GM", to=gm.seat)
    bo.do("chat", text="Hello all")
    gm.do("campaign", archived=True)

    files = unzipped(download(ash, "/private"))
    assert files.pop("whispers.txt").endswith(" UTC, Bo to Ash:\nTrust nobody\n\n")
    assert files == {
        "notes/1-diary.md": f"# ../Diary\n\n![map](../pictures/{picture}.gif)\n",
        "earlier-versions/1-diary.md": "# ../Diary\n\nFirst thoughts\n",
        f"pictures/{picture}.gif": "GIF89a",
    }
    assert "Trust nobody" not in json.dumps(unzipped(download(gm, "/private")))
    assert read(gm, "settings").count("An export leaves out other people’s private notes") == 2


def test_nothing_in_an_archived_campaign_changes(table):
    gm, ash, _ = table
    picture = ash.post("/pictures", content=b"GIF89a").json()["id"]
    ash.do("chat", id="hello", text="Hello")
    ash.do("note", id="clues")
    ash.do("note", note="clues", revision=1)
    ash.do("boundary", kind="line", text="Spiders")
    ash.do("pause")
    gm.do("campaign", archived=True)
    refused = {
        "delete-chat": {"message": "hello"},
        "delete-note": {"note": "clues"},
        "delete-picture": {"picture": picture},
        "restore-note": {"note": "clues", "revision": 1},
        "erase-versions": {"note": "clues"},
        "remove-boundary": {"boundary": gm.get()["room"]["boundaries"][0]["id"]},
        "resume": {},
        "add-seat": {"name": "Dee"},
        "seat": {"name": "Keeper"},
        "campaign": {"name": "Renamed"},
    }
    for kind, fields in refused.items():
        assert "archived" in gm.attempt(kind, **fields).json()["reason"], kind
    gm.do("revoke", seat=ash.seat)
    gm.do("campaign", archived=False)
    for kind in ("delete-chat", "delete-note"):
        gm.do(kind, **refused[kind])


def test_an_export_holds_only_the_private_rolls_that_its_gm_saw(server, table):
    gm, ash, bo = table
    with ash.socket() as socket:
        # Enough for rolls of each kind to push the other kind out of the open cards.
        for hearer, dice in [(gm, "d7"), *[(bo, "d13")] * 31, (gm, "d7")]:
            assert socket.send("dice", dice=dice, to=[hearer.seat])["ok"]
        card = socket.send("dice", dice="d13", to=[bo.seat])["card"]
    bo.do("narrate", card=card, text="Our little secret")
    ash.do("undo", card=card)
    ash.do("dice", dice="d9")

    export = download(gm, "/export")
    log = unzipped(export)["log.jsonl"]
    assert '"sides":13' not in log
    assert "little secret" not in log
    restored = server.http.post("/api/v1/restore", content=export, headers=bearer(HOST_KEY)).json()
    del restored["others"]
    cards = [item["card"] for item in Client(server, **restored).get("/log")["items"]]
    assert [card["plays"][0]["lines"][0]["sides"] for card in cards] == [7, 7, 9]

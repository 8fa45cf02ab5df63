"""One suite for both databases."""

import asyncio
import threading

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, func, select, text

from tenplus.store import (
    Conflict,
    Store,
    StoreError,
    campaigns,
    claims,
    gallery,
    handouts,
    library,
    log,
    note_versions,
    origins,
    posts,
    receipts,
    schema,
    seats,
    talk,
)
from tenplus.store.campaigns import Revision
from tenplus.store.library import Shelved
from tenplus.store.log import Append, Commit, Snapshot, StoredCard
from tenplus.store.searching import folded
from tenplus.store.seats import Member
from tenplus.store.talk import Boundary, Message, Note, Picture


def append(sequence, command=None, campaign="a", words="", **more):
    command = command or f"c{sequence}"
    card = StoredCard(command, sequence, float(sequence), "{}", folded(words))
    return Append(
        campaign, Commit(sequence, command, "gm", "r1", command, float(sequence), "[]"), (card,), **more
    )


def sequences(store, campaign="a"):
    return [commit.sequence for commit in store.read_now(log.after, campaign)]


def test_the_migrations_make_the_schema_and_the_log_outlives_a_reopening(place):
    with Store.open(place) as store:
        store.write_now(campaigns.add, campaigns.Campaign("a", "host", "Сила", "A Game", 1.5))
        store.write_now(log.append, [append(1), append(2, snapshot=Snapshot(2, 1, "{}"))])
    with Store.open(place) as store:
        assert (
            store.read_now(lambda db: compare_metadata(MigrationContext.configure(db), schema.metadata)) == []
        )
        assert store.read_now(campaigns.get, "a").name == "Сила"
        assert store.read_now(lambda db: list(log.everything(db, "a"))) == [
            append(1).commit,
            append(2).commit,
        ]
        assert store.read_now(log.snapshot, "a", 1) == Snapshot(2, 1, "{}")
        assert store.read_now(log.snapshot, "a", 2) is None


def test_a_sequence_or_a_command_id_is_taken_once(store):
    store.write_now(log.append, [append(1, "first")])
    for clash in (append(1, "second"), append(2, "first"), append(1, campaign="gone")):
        with pytest.raises(Conflict):
            store.write_now(log.append, [clash])
    store.write_now(log.append, [append(1, "first", campaign="b")])
    assert sequences(store) == sequences(store, "b") == [1]
    assert store.read_now(receipts.find, "a", "first", makes_events=True) is not None
    assert store.read_now(log.card, "a", "second") is None


def written_together(store, appends):
    """Queue the appends behind a write that is held up. Returns their results and the commits made."""
    begun, go, commits = threading.Event(), threading.Event(), []

    def hold_up(db):
        event.listen(db.engine, "commit", commits.append)
        begun.set()
        go.wait()

    async def main():
        first = asyncio.ensure_future(store.write(hold_up))
        await asyncio.to_thread(begun.wait)
        rest = asyncio.gather(*(store.write_item(log.append, a) for a in appends), return_exceptions=True)
        await asyncio.sleep(0)
        go.set()
        await first
        return await rest

    return asyncio.run(main()), len(commits) - 1


def test_writes_that_wait_share_one_commit(store):
    assert written_together(store, [append(n) for n in range(1, 21)]) == ([None] * 20, 1)
    assert sequences(store) == list(range(1, 21))


def test_one_loser_does_not_fail_its_group(store):
    results, _ = written_together(store, [append(1), append(1, "rival"), append(1, campaign="b")])
    assert [type(result) for result in results] == [type(None), Conflict, type(None)]
    assert sequences(store) == sequences(store, "b") == [1]


def test_cards_page_and_search_alike_on_both(store):
    texts = ["Stärke holds", "100% sure", "СИЛА\x00 fails", "a_b", "STARKE fails"]
    store.write_now(log.append, [append(n, words=words) for n, words in enumerate(texts, 1)])

    def found(search, before=None, limit=9):
        return [card.position for card in store.read_now(log.cards_before, "a", before, search, limit)]

    assert found("", 5, 2) == [4, 3]
    assert found("stärke") == [5, 1]
    assert found("fails сила") == [3]
    assert (found("%"), found("_"), found("\x00'")) == ([2], [4], [])

    changed = StoredCard("c1", 6, 6.0, '{"more": 1}', "")
    store.write_now(log.append, [Append("a", append(6).commit, (changed,))])
    assert store.read_now(log.cards_before, "a", 2, "", 1) == [changed._replace(position=1, at=1.0)]


def test_a_revision_keeps_its_key_order_and_never_changes(store):
    store.write_now(campaigns.add_revision, "a", Revision("r1", '{"z": 1, "a": 2}'))
    store.write_now(campaigns.add_revision, "a", Revision("r1", "{}"))
    assert store.read_now(campaigns.revision, "a", "r1") == Revision("r1", '{"z": 1, "a": 2}')


def test_chat_keeps_whispers_to_two_seats_and_reports_erasures(store):
    for n, to in enumerate(["", "bo", ""]):
        store.write_now(talk.say, "a", Message(f"m{n}", "ash", "Ash", to, 1.0, f"line {n}"))

    def read(seat, **options):
        return [message.id for message in store.read_now(talk.chat_before, "a", seat, **options)]

    assert read("ash") == read("bo") == ["m2", "m1", "m0"]
    assert read("gm") == ["m2", "m0"]
    assert read("bo", before="m2", limit=1) == ["m1"]
    mark = store.read_now(talk.chat_mark, "a")
    store.write_now(talk.unsay, "a", "m0")
    assert [(m.id, m.text) for m in store.read_now(talk.chat_since, "a", mark)] == [("m0", "")]
    assert read("gm") == ["m2"]


def test_deleting_a_campaign_empties_every_table_of_it_alone(store):
    def fill(db, campaign):
        campaigns.add_revision(db, campaign, Revision("r1", "{}"))
        receipts.add(db, (campaign, "c", "gm"))
        log.append(db, [append(1, campaign=campaign, snapshot=Snapshot(1, 1, "{}"))])
        seats.add(db, campaign, Member("gm", "GM", "gm", 1.0))
        seats.add_link(db, campaign, "gm", f"token-{campaign}")
        claims.add(db, campaign, claims.Claim("c", "gm", "1234", 1.0, "waiting", "digest"))
        seats.set_present(db, "process", {campaign: ["gm"]}, 0, 9)
        posts.add(db, [posts.Post(campaign, "1", "hook", "hello", "")], "process", 9)
        talk.say(db, campaign, Message("m", "gm", "GM", "", 1.0, "hello"))
        talk.put_note(db, campaign, Note("n", "Title", "text", "", 1))
        note_versions.add(db, campaign, note_versions.NoteVersion("n", 1, "Title", "", "gm", 1.0, 4, "text"))
        talk.add_picture(db, campaign, Picture("p", "gm", "image/png", b"\x00\xff"))
        gallery.add(db, campaign, gallery.GalleryPicture("p", "Map", 1.0))
        handouts.add(db, campaign, handouts.StoredHandout("h", "note", "n", "Title", "", 1.0), "text")
        talk.add_boundary(db, campaign, Boundary("b", "line", "spiders"))
        origins.put(db, campaign, origins.Origin("game", "r1", "r1"))

    for campaign in "ab":
        store.write_now(fill, campaign)
    store.write_now(campaigns.erase, "a")
    for table in schema.metadata.sorted_tables:
        if "campaign" in table.c:
            rows = select(table.c.campaign, func.count()).group_by(table.c.campaign)
            assert store.read_now(lambda db, rows=rows: db.execute(rows).all()) == [("b", 1)], table.name
    assert store.read_now(seats.follow, "token-a") is None
    assert store.read_now(seats.follow, "token-b") == ("b", "gm", 0)
    assert store.read_now(talk.picture, "b", "p").data == b"\x00\xff"


def test_scopes_keep_campaigns_and_games_apart(store):
    store.write_now(library.put, "scope-a", Shelved("mine", "Mine", "text", "{}"))
    assert [campaign.id for campaign in store.read_now(campaigns.listed, "scope-b")] == ["b"]
    assert store.read_now(library.names, "scope-a") == {"mine": "Mine"}
    assert store.read_now(library.get, "scope-b", "mine") is None


def test_a_reader_may_open_beside_the_writer(store, place):
    with Store.open(place, readonly=True) as reader:
        assert len(reader.read_now(campaigns.listed)) == 2
        with pytest.raises(StoreError, match="only for reading"):
            reader.write_now(campaigns.erase, "a")


def test_a_newer_release_s_database_is_refused(store, place):
    store.write_now(lambda db: db.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    store.close()
    with pytest.raises(StoreError, match="newer release"):
        Store.open(place)


def test_long_reads_leave_room_for_short_ones(store):
    short_read_done = threading.Event()

    def long_read(db):
        campaigns.listed(db)
        return short_read_done.wait(60)

    async def crowd():
        long_reads = [asyncio.create_task(store.read_long(long_read)) for _ in range(10)]
        await asyncio.sleep(0)
        found = await store.read(campaigns.get, "a")
        short_read_done.set()
        return found.name, await asyncio.gather(*long_reads)

    assert asyncio.run(crowd()) == ("A", [True] * 10)

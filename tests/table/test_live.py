"""Memory and storage stay in step."""

import asyncio
import gc
import weakref

import pytest
from sqlalchemy import update

from tenplus.campaigns import history
from tenplus.campaigns.library import HOST
from tenplus.engine.commands import CreateClock, RollDice
from tenplus.engine.limits import OPEN_CARDS
from tenplus.engine.state import GM_SEAT
from tenplus.store import Store, Unavailable, log, schema
from tenplus.table import lobby, presence
from tenplus.table.lobby import Lobby


class Watcher:
    def __init__(self):
        self.cards = []

    def open(self, seat, opening):
        self.cards = [item.card.id for item in opening.log.items]

    def prepare(self, seat, update, round):
        return lambda: self.cards.extend(item.card.id for item in update.cards)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def store(tmp_path):
    with Store.open(tmp_path / "tenplus.db") as store:
        yield store


pytestmark = pytest.mark.anyio


async def new_table(hall):
    return await hall.table((await hall.create(HOST, "The Salt Marsh", "tremulus")).campaign)


async def roll(table, id):
    return await table.submit(GM_SEAT, RollDice("2d6", id=id))


async def reopened(table):
    return await Lobby(table.store).table(table.id)


async def test_a_writer_that_loses_a_race_reloads_and_decides_again(store):
    table = await new_table(Lobby(store))
    rival, watcher = await reopened(table), Watcher()
    await presence.arrive(table, watcher, "gm", 0)
    await roll(rival, "first")
    await roll(table, "second")
    await roll(rival, "second")
    assert watcher.cards == list(table.state.cards) == ["first", "second"]
    assert table.state == rival.state


async def test_news_after_a_long_gap_holds_cards_that_have_left_the_state(store):
    table = await new_table(Lobby(store))
    rival, watcher = await reopened(table), Watcher()
    await presence.arrive(table, watcher, "gm", 0)
    ids = [(await roll(rival, f"roll-{n}")).card for n in range(OPEN_CARDS + 5)]
    await table.catch_up()
    assert watcher.cards == ids != list(table.state.cards)


@pytest.mark.parametrize("kept", [True, False])
async def test_a_write_whose_fate_is_unknown_is_never_lost_or_doubled(store, monkeypatch, kept):
    table, watcher = await new_table(Lobby(store)), Watcher()
    await presence.arrive(table, watcher, "gm", 0)
    write = store.write_item

    async def cut_off(*args):
        if kept:
            await write(*args)
        raise Unavailable("The server cannot reach its database.")

    with monkeypatch.context() as patch, pytest.raises(Unavailable):
        patch.setattr(store, "write_item", cut_off)
        await roll(table, "unsure")
    assert (watcher.cards, table.state.cards) == ([], {})

    assert (await roll(table, "unsure")).card == "unsure"
    assert watcher.cards == ["unsure"]
    assert table.state == (await reopened(table)).state


async def test_opening_replays_only_what_follows_the_snapshot_and_can_do_without_it(store, monkeypatch):
    table = await new_table(Lobby(store, rate=0))
    await asyncio.gather(*(roll(table, f"roll-{n}") for n in range(history.SNAPSHOT_EVERY + 4)))
    replayed, decode = [], history.decode
    monkeypatch.setattr(history, "decode", lambda text: replayed.append(text) or decode(text))
    assert (await reopened(table)).position.opened == table.position.opened
    assert len(replayed) == 5
    assert (await reopened(table)).state == table.state

    await store.write(lambda db: db.execute(update(schema.snapshots).values(state="damaged")))
    assert (await reopened(table)).state == table.state


async def test_idle_tables_leave_memory_and_watched_ones_stay(store, monkeypatch):
    hall = Lobby(store)
    idle, watched = weakref.ref(await new_table(hall)), await new_table(hall)
    await presence.arrive(watched, Watcher(), "gm", 0)
    await hall.sweep()
    assert len(hall.live) == 2
    monkeypatch.setattr(lobby, "IDLE_SECONDS", 0)
    await hall.sweep()
    gc.collect()
    assert (hall.live, idle()) == ([watched.id], None)


async def test_listeners_get_stored_public_cards_and_cannot_break_play(store):
    hall, heard = Lobby(store), []
    hall.listeners.append(lambda table, cards: 1 / 0)
    hall.listeners.append(
        lambda table, cards: heard.extend(store.read_now(log.card, table.id, c.id).id for c in cards)
    )
    table = await new_table(hall)
    await table.submit(GM_SEAT, CreateClock("Doom", hidden=True))
    await roll(table, "public")
    await roll(table, "public")
    assert heard == ["public"]

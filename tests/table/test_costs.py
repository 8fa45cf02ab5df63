"""What a command costs (statements, games kept in memory, rests), and the checks that no saving may skip."""

import gc
import weakref

import pytest
from sqlalchemy import Engine, event

from tenplus.campaigns.commands import AddSeat, ChangeSeat, Chat, DeleteChat, Revoke
from tenplus.campaigns.errors import LinkRevoked
from tenplus.campaigns.library import HOST
from tenplus.campaigns.rule_commands import ChangePack, WriteMove
from tenplus.engine.commands import CreateCharacter, MakeMove, RollDice, UseTool
from tenplus.engine.limits import OPEN_CARDS
from tenplus.engine.state import GM_SEAT
from tenplus.errors import RequestError
from tenplus.store import Store, talk
from tenplus.table import dispatch, pacing, queries
from tenplus.table.lobby import Lobby

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def table_in(store):
    lobby = Lobby(store, rate=0)
    return await lobby.table((await lobby.create(HOST, "The Salt Marsh", "tremulus")).campaign)


@pytest.fixture
async def table(tmp_path):
    with Store.open(tmp_path / "tenplus.db") as store:
        yield await table_in(store)


async def statements_for(table, command):
    seen = []

    def note(connection, cursor, statement, *_):
        seen.append(statement.split()[0])

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await table.submit(GM_SEAT, command)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    return seen


async def test_a_roll_and_a_line_of_chat_each_write_twice_and_read_nothing(table):
    for command in (RollDice("2d6"), Chat(text="Hello")):
        assert await statements_for(table, command) == ["BEGIN", "INSERT", "INSERT"]


async def test_a_retried_line_is_said_once_and_an_id_without_a_receipt_is_refused(table):
    for text in ("Once", "Once"):
        await table.submit(GM_SEAT, Chat(id="line", text=text))
    await table.store.write(talk.say, table.id, talk.Message("restored", "gm", "GM", "", 1.0, "Long ago"))
    with pytest.raises(RequestError, match="That id is in use"):
        await table.submit(GM_SEAT, Chat(id="restored", text="Again"))
    assert [said.text for said in (await queries.chat(table, GM_SEAT)).items] == ["Once", "Long ago"]


async def test_a_line_does_not_take_the_place_of_another_processs_erasure(postgres):
    with Store.open(postgres) as store:
        table = await table_in(store)
        await table.submit(GM_SEAT, Chat(id="regretted", text="Oops"))
        rival = await Lobby(store).table(table.id)
        await rival.submit(GM_SEAT, DeleteChat(message="regretted"))
        await table.submit(GM_SEAT, Chat(text="Anyway"))
        assert table.room.chat_mark == 3


async def test_old_rules_stay_in_memory_only_while_a_roll_needs_them(table):
    await table.submit(GM_SEAT, CreateCharacter("Ada", paper=True))
    packs = []
    for n in range(10):
        await dispatch.submit(table, GM_SEAT, WriteMove.model_validate({"form": {"name": f"Dare {n}"}}))
        packs.append(weakref.ref(table.game.pack))
        if n == 0:
            await table.submit(GM_SEAT, MakeMove("Ada", "act-under-pressure"))

    def kept():
        gc.collect()
        return [n for n, pack in enumerate(packs) if pack()]

    assert kept() == [0, 9]
    for _ in range(OPEN_CARDS):
        await table.submit(GM_SEAT, RollDice("2d6"))
    assert kept() == [9]


async def test_a_tools_card_keeps_its_rules_since_its_effect_can_be_moved(table):
    await table.submit(GM_SEAT, CreateCharacter("Ada", paper=True))
    await table.submit(GM_SEAT, UseTool("harm", ("Ada",), {"amount": 1}))
    revision = table.game.revision
    await dispatch.submit(table, GM_SEAT, ChangePack(game="kalland"))
    assert list(table.game.earlier) == [revision]


async def test_new_rules_are_refused_from_a_seat_that_was_demoted_while_they_were_checked(table):
    added = await table.submit(GM_SEAT, AddSeat(name="Cy", role="gm"))
    seat = table.room.seat(added.seat)
    await table.submit(GM_SEAT, ChangeSeat(seat=seat.id, role="player"))
    with pytest.raises(RequestError, match="Only the GM"):
        await dispatch.submit(table, seat, ChangePack(game="kalland"))


async def test_a_seat_revoked_at_another_process_cannot_chat(postgres):
    with Store.open(postgres) as store:
        table = await table_in(store)
        added = await table.submit(GM_SEAT, AddSeat(name="Cy"))
        seat = table.room.seat(added.seat)
        await (await Lobby(store).table(table.id)).submit(GM_SEAT, Revoke(seat=seat.id))
        with pytest.raises(LinkRevoked):
            await table.submit(seat, Chat(text="Still here"))


class Clock:
    def __init__(self):
        self.now, self.slept = 100.0, 0.0

    def monotonic(self):
        return self.now

    thread_time = monotonic

    async def sleep(self, seconds):
        self.now += seconds
        self.slept += seconds


@pytest.mark.parametrize(("work", "rest"), [(pacing.HEAVY / 2, 0), (0.25, 0.25 * pacing.REST)])
async def test_a_table_rests_after_heavy_work_and_only_then(monkeypatch, work, rest):
    pace, clock = pacing.Pace(), Clock()
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(pacing, "asyncio", clock)
    with pace.working():
        clock.now += work
    await pace.rest()
    assert clock.slept == rest

"""Hearing of what another process has stored."""

import asyncio

from tenplus.store import Store, campaigns
from tenplus.table import lobby
from tenplus.table.lobby import Lobby
from tests.support.postgres import administering
from tests.support.server import Server, eventually


def test_a_notification_brings_others_play_and_so_does_listening_again(tmp_path, postgres, monkeypatch):
    # The sweep would catch up too, and hide a notification that never came.
    monkeypatch.setattr(lobby, "SWEEP_SECONDS", 10**6)
    name = postgres.rpartition("/")[2].partition("?")[0]
    listeners = "FROM pg_stat_activity WHERE datname = %s AND query = 'LISTEN tenplus'"

    def play(table, gm, admin):
        eventually(lambda: len(admin.execute(f"SELECT pid {listeners}", [name]).fetchall()) == 2, "LISTEN")
        for id in ("first", "second"):  # the look that follows LISTEN may bring the first
            gm.do("dice", id=id, dice="d6")
            eventually(lambda id=id: id in table.state.cards, "the notification")
        # This sends no notification, which is as good as losing one.
        table.store.write_now(campaigns.change, table.id, name="Renamed")
        admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {listeners}", [name])
        eventually(lambda: table.room.campaign.name == "Renamed", "a look after listening again")

    async def main(store, gm):
        async with Lobby(store).running() as here:
            with administering() as admin:
                await asyncio.to_thread(play, await here.table(gm.campaign), gm, admin)

    with Server(tmp_path, "--database", postgres) as other, Store.open(postgres) as store:
        asyncio.run(main(store, other.campaign()))

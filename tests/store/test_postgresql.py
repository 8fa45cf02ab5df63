"""What only PostgreSQL needs."""

import asyncio
from contextlib import suppress

import pytest

from tenplus.store import Store, StoreError, Unavailable, campaigns
from tenplus.store.campaigns import Campaign
from tests.support.postgres import FreezingProxy, fresh_database
from tests.support.server import eventually


def test_a_database_that_turns_read_only_refuses_and_recovers(postgres):
    campaign = Campaign("a", "host", "A", "A Game", 1.0)

    def add_in_vain(db):
        db.exec_driver_sql("SET TRANSACTION READ ONLY")
        campaigns.add(db, campaign)

    with Store.open(postgres) as store:
        with pytest.raises(Unavailable, match="takes no changes"):
            store.write_now(add_in_vain)
        store.write_now(campaigns.add, campaign)
        assert store.read_now(campaigns.listed) == [campaign]


def test_an_encoding_that_lacks_some_alphabets_is_refused_at_the_start():
    with (
        fresh_database("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0") as address,
        pytest.raises(StoreError, match="encoding is LATIN1"),
    ):
        Store.open(address)


def test_a_frozen_database_refuses_all_who_wait_and_recovers(postgres):
    campaign = Campaign("a", "host", "A", "A Game", 1.0)

    async def crowd(store):
        reads = [store.read(campaigns.listed) for _ in range(30)]
        writes = [store.write(campaigns.add, campaign) for _ in range(30)]
        return await asyncio.gather(*reads, *writes, return_exceptions=True)

    def listed(store):
        with suppress(Unavailable):
            store.write_now(campaigns.listed)
            return store.read_now(campaigns.listed)

    with (
        FreezingProxy(postgres, tcp_user_timeout="1000", connect_timeout="2") as proxy,
        Store.open(proxy.address) as store,
    ):
        store.write_now(campaigns.add, campaign)
        assert store.read_now(campaigns.listed) == [campaign]
        proxy.freeze()
        assert {type(result) for result in asyncio.run(crowd(store))} == {Unavailable}
        # Those in the queue did not each wait out a connection of their own.
        assert proxy.accepted < 20
        proxy.thaw()
        assert eventually(lambda: listed(store)) == [campaign]


def test_a_database_that_freezes_within_a_write_keeps_none_of_it(postgres):
    with FreezingProxy(postgres, tcp_user_timeout="1000") as proxy, Store.open(proxy.address) as store:

        def add_and_freeze(db):
            campaigns.add(db, Campaign("a", "host", "A", "A Game", 1.0))
            proxy.freeze()
            campaigns.listed(db)

        with pytest.raises(Unavailable, match="cannot reach its database"):
            store.write_now(add_and_freeze)
        proxy.thaw()
        assert store.write_now(campaigns.listed) == []

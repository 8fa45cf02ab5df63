"""Whatever play leaves in the store, its export is taken back, and comes back the same."""

import io

import pytest

from tenplus import games
from tenplus.analysis.bots import Bots
from tenplus.campaigns import history
from tenplus.campaigns.exports.exporting import export
from tenplus.campaigns.exports.restoring import restore
from tenplus.campaigns.library import HOST
from tenplus.engine.decide import Outcome
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT
from tenplus.store import Store, campaigns, log, seats
from tenplus.store.campaigns import Campaign
from tenplus.store.log import Commit
from tenplus.store.seats import Member


class Stored(Table):
    def __init__(self, game, store):
        super().__init__(game)
        store.write_now(campaigns.add, Campaign("old", HOST.scope, "Bots", game.name, 1.0))
        store.write_now(seats.add, "old", Member("gm", "GM", "gm", 1.0))
        store.write_now(history.begin, "old", history.revision_of(game))
        self.position, self.appends = store.read_now(history.load, "old"), []

    def send(self, command, seat=GM_SEAT):
        events, was = super().send(command, seat), self.position
        sequence = was.sequence + 1
        commit = Commit(sequence, command.id, seat.id, was.revision, "", sequence / 3, history.encode(events))
        self.position, append = history.advance("old", was, commit, Outcome(events, self.state), self.game)
        self.appends.append(append)
        return events


@pytest.mark.parametrize("game", games.bundled())
def test_random_play_comes_back_the_same(tmp_path, game):
    with Store.open(tmp_path / "tenplus.db") as store:
        table = Stored(games.load(game), store)
        bots = Bots(table, seed=2)
        while len(table.appends) < 150:
            bots.play_session()
        store.write_now(log.append, table.appends)
        file = io.BytesIO()
        store.read_now(export, "old", None, file)
        new = restore(store, HOST, file).campaign.id
        assert store.read_now(history.load, new).state == table.state
        assert store.read_now(log.after, new) == store.read_now(log.after, "old")
        copied, original = (store.read_now(log.cards_before, id, None, "", 10**6) for id in (new, "old"))
        assert copied == original != []

"""Events are written by one library and read by another, so the two must agree."""

import pytest

from tenplus import SeededDice, Table, games
from tenplus.campaigns import history
from tenplus.engine.codec import CARD, EVENT
from tests.support.meddling import Meddlers


class Recorded(Table):
    def send(self, command, seat):
        events = super().send(command, seat)
        text = history.encode(events)
        assert text == f"[{','.join(EVENT.dump_json(event).decode() for event in events)}]"
        assert history.encode(history.decode(text)) == text
        return events


@pytest.mark.parametrize("game", games.bundled())
def test_what_is_stored_is_what_pydantic_would_write_and_reads_back_whole(game):
    bots = Meddlers(Recorded(games.load(game), SeededDice(1)), 1)
    while bots.sent < 150:
        bots.step()
    for card in bots.state.cards.values():
        assert history.stored_card(card, 1, 1.0).body == CARD.dump_json(card).decode()

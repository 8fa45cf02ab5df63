"""A view that is patched from memory is the very view that the engine would give."""

import pytest

from tenplus import games
from tenplus.analysis.bots import Bots
from tenplus.campaigns.history import Position
from tenplus.engine import views
from tenplus.engine.commands import Edit
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.table.sheet_memory import SheetMemory
from tenplus.table.updates import PlayChange

SECRETS = """\
format: 1
id: secrets
name: Secrets
sheet:
  doom: {secret: true}
  vigour: {min: 0, max: 3 + doom}
  luck: {default: doom - 1}
"""


class Watched(Table):
    """After each command, each seat's sheets, kept by news alone, must be what it would see afresh."""

    def __init__(self, game):
        super().__init__(game)
        self.memory, self.held, self.commands = SheetMemory(), {}, 0

    def seen(self, seat, state):
        sheets = (id for id, sheet in state.sheets.items() if sheet.kind != "side")
        return {id: view for id in sheets if (view := views.sheet_view(self.game, state, seat, id))}

    def send(self, command, seat=GM_SEAT):
        old = self.state
        events = super().send(command, seat)
        before, after = (
            Position(0, "", self.game, s, dict.fromkeys(s.cards, 1.0)) for s in (old, self.state)
        )
        change = PlayChange(before, after, events, self.memory)
        owners = sorted({sheet.owner for sheet in self.state.sheets.values()} - {""})[:2]
        for watcher in (GM_SEAT, Seat("eye", "", "spectator"), *(Seat(id, id, "player") for id in owners)):
            held = self.held.get(watcher) or self.seen(watcher, old)
            for news in change.news(watcher).sheets:
                assert news.before == held.get(news.id)
                held[news.id] = news.after
            self.held[watcher] = {id: view for id, view in held.items() if view}
            assert self.held[watcher] == self.seen(watcher, self.state)
        self.commands += 1
        return events


@pytest.mark.parametrize("game", games.bundled())
def test_news_keeps_sheets_exact_through_random_play(game):
    table = Watched(games.load(game))
    bots = Bots(table, seed=1)
    bots.fill_cast()
    while table.commands < 50:
        bots.take_turn()


def test_a_secret_stays_so_and_what_depends_on_it_follows():
    table = Watched(games.load_text(SECRETS))
    iris, orc = table.add("Iris", owner="ash"), table.add("Orc", npc=True)
    table.add("Wren", owner="bo")
    for who in (iris, orc):
        for doom in (1, 2, 5):
            table.send(Edit(who, "doom", doom))
            table.send(Edit(who, "vigour", doom))
    shown = {field.name: field for field in table.held[Seat("bo", "bo", "player")][iris].fields}
    assert ("doom" in shown, shown["vigour"].most, shown["luck"].value) == (False, 8, 4)

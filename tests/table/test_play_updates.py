"""What a seat keeps up to date by updates alone is just what the engine would show it afresh."""

from dataclasses import replace
from itertools import combinations

import pytest

from tenplus import games
from tenplus.analysis.bots import Bots
from tenplus.campaigns.history import Position
from tenplus.engine import views
from tenplus.engine.commands import CreateClock, Edit, Give, Undo
from tenplus.engine.playing import Table
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.engine.views.changes import Changes
from tenplus.engine.views.menus import LiveMenu, menu
from tenplus.table.play_updates import PlayUpdates
from tenplus.table.updates import NOTHING

BO = Seat("bo", "bo", "player")
TANGLED = """\
format: 1
id: tangled
name: Tangled
settings:
  harshness: {default: 1}
sheet:
  doom: {secret: true}
  vigour: {min: 0, max: 3 + doom}
  luck: {default: doom - 1}
  patron: {type: person, npc: true}
  friends: {type: list, of: people, npc: true}
  backing: {default: patron.luck + settings.harshness, npc: true}
  crowd: {max: count(npcs)}
  marks: {type: map, values: number}
  marked: {max: "marks['a']"}
  borrowed: {max: "patron['luck']"}
moves:
  order: {name: Order, target: {label: Whom?, among: npcs where it.patron == you, else: Nobody serves you.}}
  boast: {name: Boast, requires: [{need: backing > 2, else: "{patron} is not enough."}]}
  tally: {name: Tally, target: {label: Whom?, among: everyone where it.backing > 3, else: Nobody is backed.}}
"""


def prompts_on(card):
    return [prompt for play in card.plays for prompt in play.prompts]


class Screen:
    """One seat's sheets, prompts, waiting list and lists of moves."""

    def __init__(self, game, state, seat):
        self.game, self.seat = game, seat
        self.sheets, self.waiting = self.afresh(state)
        self.menus = {}
        self.prompts = self.prompts_afresh(state)

    def afresh(self, state):
        view = views.table_view(self.game, state, self.seat, list_people=False)
        return {sheet.id: sheet for sheet in view.sheets}, view.waiting

    def prompts_afresh(self, state):
        """The questions, offers and claims on each card that has any."""
        ids = {prompt.card for prompt in state.prompts.values()}
        cards = [views.card_view(self.game, state, self.seat, state.cards[id]) for id in ids]
        return {card.id: prompts_on(card) for card in cards if card and prompts_on(card)}

    def take_cards(self, update):
        self.prompts |= {logged.card.id: prompts_on(logged.card) for logged in update.cards}
        over = (*update.gone, *update.closed)
        self.prompts = {id: prompts for id, prompts in self.prompts.items() if prompts and id not in over}
        assert self.prompts == self.prompts_afresh(update.changes.after)

    def take(self, update):
        state = update.changes.after
        self.take_cards(update)
        for sheet in update.sheets:
            was = self.sheets.pop(sheet.id, None)
            if sheet.view:
                self.sheets[sheet.id] = self.patched(was, sheet, state)
            assert self.sheets.get(sheet.id) != was
        if update.waiting is not None:
            self.waiting = update.waiting
        assert (self.sheets, self.waiting) == self.afresh(state)
        for by, live in self.menus.items():
            self.menus[by] = live.after(update.changes)
            assert self.menus[by].items == menu(self.game, state, self.seat, by)
        for by in state.roster.played:
            if by not in self.menus and self.seat.plays(state.sheets[by]):
                self.menus[by] = LiveMenu(self.game, state, self.seat, by)

    def patched(self, was, sheet, state):
        assert sheet.is_new == (was is None)
        if sheet.is_redrawn:
            return views.sheet_view(self.game, state, self.seat, sheet.id, list_people=False)
        fresh = {field.name: field for field in sheet.view.fields}
        fields = tuple(fresh.get(field.name, field) for field in was.fields)
        return replace(
            was, fields=fields, standing=sheet.view.standing if sheet.standing_differs else was.standing
        )


class Watched(Table):
    def __init__(self, game):
        super().__init__(game)
        self.screens, self.told, self.commands = {}, {}, 0

    def send(self, command, seat=GM_SEAT):
        old = self.state
        events = super().send(command, seat)
        before, after = (
            Position(0, "", self.game, s, dict.fromkeys(s.cards, 1.0)) for s in (old, self.state)
        )
        self.changes = Changes(self.game, old, self.state, events)
        updates = PlayUpdates(before, after, self.changes)
        owners = sorted({sheet.owner for sheet in self.state.sheets.values()} - {""})[:3]
        watchers = GM_SEAT, Seat("eye", "", "spectator"), *(Seat(id, id, "player") for id in owners)
        for watcher in watchers:
            if watcher not in self.screens:
                self.screens[watcher] = Screen(self.game, old, watcher)
            self.told[watcher] = updates.for_seat(watcher)
            self.screens[watcher].take(self.told[watcher])
        for one, other in combinations(map(self.told.get, watchers), 2):
            assert one.likeness != other.likeness or one == other
        self.commands += 1
        return events

    def field(self, seat, sheet, name):
        return next((field for field in self.screens[seat].sheets[sheet].fields if field.name == name), None)


@pytest.fixture
def table():
    table = Watched(games.load_text(TANGLED))
    table.add("Iris", owner="ash")
    table.add("Wren", owner="bo")
    table.add("Orc", npc=True)
    return table


@pytest.mark.parametrize("game", games.bundled())
def test_updates_keep_every_screen_exact_through_random_play(game):
    table = Watched(games.load(game))
    bots = Bots(table, seed=1)
    bots.fill_cast()
    while table.commands < 50:
        bots.take_turn()


def test_a_secret_stays_so_and_what_depends_on_it_follows(table):
    _, iris, _, orc = table.state.sheets
    for who in (iris, orc):
        for doom in (1, 2, 5):
            table.send(Edit(who, "doom", doom))
            table.send(Edit(who, "vigour", doom))
    assert table.field(BO, iris, "doom") is None
    assert (table.field(BO, iris, "vigour").most, table.field(BO, iris, "luck").value) == (8, 4)


def test_a_change_reaches_the_other_sheets_and_menus_that_read_it(table):
    _, iris, wren, orc = table.state.sheets
    for command in (
        Edit(orc, "patron", wren),
        Edit(wren, "patron", iris),
        Edit(wren, "friends", True, key=orc),
        Give(wren, hold=1),
        Edit(iris, "name", "Iris Vane"),
        Edit(iris, "doom", 4),
        Edit("gm", "harshness", 3),
        Edit(orc, "name", "Gruul"),
        Edit(orc, "shelved", True),
        Undo(),
        Edit(wren, "marks", 2, key="a"),
        Edit(orc, "owner", "bo"),
    ):
        table.send(command)
    table.add("Imp", npc=True)
    assert (table.field(BO, wren, "backing").value, table.field(BO, wren, "crowd").most) == (6, 2)
    assert [item.reason for item in table.screens[BO].menus[wren].items] == ["", "", ""]


def test_a_seat_hears_nothing_at_all_of_a_secret(table):
    table.send(Give("Wren", hold=1))
    table.send(CreateClock("Doom", hidden=True))
    *_, orc, clock = table.state.sheets
    for command in (Edit(clock, "filled", 1), Edit(clock, "name", "Gloom"), Edit(orc, "notes", "A spy")):
        table.send(command)
        assert table.told[BO]._replace(changes=None, likeness=None) == NOTHING
        assert table.told[GM_SEAT].sheets


def test_a_newcomer_changes_no_other_sheet_that_does_not_count_them():
    table = Watched(games.load("chasing-adventure"))
    for name in ("Orc", "Imp"):
        newcomer = table.add(name, npc=True)
    assert list(table.changes.fields_to_show()) == [newcomer]


def test_a_long_chain_of_defaults_is_not_traced_to_its_end():
    chain = "".join(f"  f{n + 1}: {{default: f{n}}}\n" for n in range(300))
    derived = games.load_text(f"format: 1\nid: x\nname: X\nsheet:\n  f0: {{}}\n{chain}").dependencies.derived[
        "pc"
    ]
    assert (derived["f2"].own, derived["f2"].anything) == ({"f0", "f1"}, False)
    assert derived["f300"].anything

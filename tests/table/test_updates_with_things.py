"""Updates keep every screen exact as things, amounts and offers are played, and tell no secret."""

import os
from itertools import cycle

import pytest

from tenplus import games
from tenplus.engine import views
from tenplus.engine.commands import AddThing, Edit, HandOver, MakeMove, Undo
from tenplus.engine.dice import SeededDice
from tenplus.engine.state import GM_SEAT
from tenplus.table.updates import NOTHING
from tests.support.meddling import Meddlers
from tests.support.sketch import PACK
from tests.table.test_play_updates import BO, Watched

COMMANDS = int(os.environ.get("TENPLUS_BOT_COMMANDS", "100"))
SEED = os.environ.get("TENPLUS_BOT_SEED", "1")
#: The bundled games are slower to view, so they are played only in a long run.
GAMES = ["sketch", *games.bundled()] if "TENPLUS_BOT_COMMANDS" in os.environ else ["sketch"]


def with_secrets():
    """The sketch, where NPCs have secret loot and armor, and an item can have a secret curse."""
    text = PACK.read_text(encoding="utf-8")
    text = text.replace("npc:\n", "npc:\n  loot: {type: list, of: item, secret: true}\n")
    text = text.replace("\n  armor: {min: 0}\n", "\n  armor: {min: 0, secret: true}\n")
    text = text.replace("      damage: {}\n", "      damage: {}\n      curse: {type: text, secret: true}\n")
    return games.load_text(text)


@pytest.mark.parametrize("id", GAMES)
def test_updates_keep_every_screen_exact_through_meddling(id):
    table = Watched(with_secrets() if id == "sketch" else games.load(id))
    table.dice = SeededDice(SEED)
    bots = Meddlers(table, SEED, cycle(table.game.pack.playbooks))
    while table.commands < COMMANDS:
        bots.step()
    assert table.state.cards


@pytest.fixture
def table():
    table = Watched(with_secrets())
    table.dice = SeededDice(1)
    table.brann = table.add("Brann", owner="ash", gear=["long-sword"])
    table.add("Wren", owner="bo")
    table.ogre = table.add("Ogre", npc=True, hp=30)
    return table


def only(table, sheet, field):
    (thing,) = table.state.sheets[sheet].entries(field)
    return thing


def test_another_seat_hears_nothing_of_secret_things_until_they_are_handed_over(table):
    before = views.table_view(table.game, table.state, BO)
    table.send(AddThing(table.ogre, "loot", "potion"))
    potion, sword = only(table, table.ogre, "loot"), only(table, table.brann, "gear")
    for command in (
        Edit(potion, "name", "Elixir"),
        Edit(potion, "uses", 3),
        Edit(potion, "uses", 0),
        Undo(),
        Edit(potion, "curse", "It burns"),
        Edit(sword, "curse", "It thirsts"),
        Edit(table.ogre, "armor", 2),
    ):
        table.send(command)
        assert table.told[BO]._replace(changes=None, likeness=None) == NOTHING
        assert views.table_view(table.game, table.state, BO) == before

    table.send(HandOver(table.ogre, "loot", potion, table.brann))
    seen = str(views.table_view(table.game, table.state, BO))
    assert "Elixir" in seen
    assert "It burns" not in seen


def test_an_amount_that_rests_on_a_secret_shows_others_only_its_total(table):
    table.send(Edit(table.ogre, "armor", 2))
    table.send(MakeMove(table.brann, "hack", table.ogre, plus=10))
    gms, theirs = (str(views.table_view(table.game, table.state, seat).cards[-1]) for seat in (GM_SEAT, BO))
    assert "Armor −2" in gms
    assert "Damage to Ogre" in theirs
    assert "Armor" not in theirs

"""Things in lists: held, used up, handed over and shared, and what they bring."""

import pytest

from tenplus import Refused
from tenplus.engine.commands import AddThing, Edit, HandOver, Mark
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.engine.views import table_view
from tenplus.engine.views.changes import Changes
from tenplus.engine.views.menus import menu
from tests.support.sketch import SketchTable, told

ANN, IVO = Seat("ann", "Ann", "player"), Seat("ivo", "Ivo", "player")


@pytest.fixture
def table():
    return SketchTable()


def test_each_copy_is_a_thing_of_its_own_and_weighs_on_its_holder(table):
    table.give("Brann", "gear", "rations", "Rations", "Chainmail", "an old boot")
    sheet = table.sheet("Brann")
    assert sheet["gear"] == ["Rations", "Rations", "Chainmail", "an old boot"]
    assert (sheet["weight"], sheet["armor"]) == (3, 1)
    assert {each.kind for each in table_view(table.game, table.state, ANN).sheets} == {"pc", "npc", "table"}


def test_the_last_use_takes_a_thing_away_and_undo_brings_it_back(table):
    rations = table.give("Brann", "gear", "rations")
    assert told(table._card(table.send(Edit(rations, "uses", 0), ANN))) == [
        "Brann’s Rations: Uses 5 → 0",
        "Brann: Rations used up",
    ]
    assert table.sheet("Brann")["gear"] == []
    table.undo()
    assert (table.sheet("Brann")["gear"], table.sheet(rations)["uses"]) == (["Rations"], 5)


def test_a_lost_thing_is_forgotten_at_the_next_session(table):
    rations = table.give("Brann", "gear", "rations")
    table.send(Edit("Brann", "gear", None, rations))
    table.send(Mark("session-start"))
    assert rations not in table.state.sheets


def test_a_thing_brings_its_move_and_its_change_to_whoever_holds_it(table):
    def moves(who):
        return [item.id for item in menu(table.game, table.state, GM_SEAT, who)]

    potion, ring = table.give("Brann", "gear", "potion"), table.give("Brann", "gear", "lucky-ring")
    for thing in (potion, ring):
        table.send(HandOver("Brann", "gear", thing, "Isolde"), ANN)
    assert ("drink-potion" in moves(table.brann), "drink-potion" in moves(table.isolde)) == (False, True)
    assert (table.sheet("Brann")["armor"], table.sheet("Isolde")["armor"]) == (0, 1)
    table.send(Edit("Isolde", "hp", 1))
    table.move("Isolde", "drink-potion")
    assert (table.sheet("Isolde")["hp"], table.sheet("Isolde")["gear"]) == (11, ["Lucky ring"])


def test_only_its_holder_changes_or_gives_a_thing_and_the_stash_is_everyones(table):
    rations = table.give("Brann", "gear", "rations")
    for command in (Edit(rations, "uses", 1), HandOver("Brann", "gear", rations, "Isolde")):
        with pytest.raises(Refused, match="not yours"):
            table.send(command, IVO)
    with pytest.raises(Refused, match="someone else’s"):
        table.send(Edit("Isolde", "gear", True, rations), IVO)
    card = table._card(table.send(HandOver("Brann", "gear", rations, "gm"), ANN))
    assert told(card) == ["Rations goes from Brann to the group"]
    table.send(HandOver("gm", "stash", rations, "Isolde"), IVO)
    assert [table.sheet(who)[field] for who, field in [("gm", "stash"), ("Isolde", "gear")]] == [
        [],
        ["Rations"],
    ]


def test_a_plain_name_can_be_given_fields(table):
    table.give("Brann", "gear", "Anvil")
    table.send(AddThing("Brann", "gear", values={"name": "Anvil", "weight": 9}, instead_of="Anvil"), ANN)
    assert (table.sheet("Brann")["gear"], table.sheet("Brann")["weight"]) == (["Anvil"], 9)
    with pytest.raises(Refused, match="Did you mean weight"):
        table.send(AddThing("Brann", "gear", values={"name": "Feather", "wieght": 0}))


def test_a_change_to_a_thing_shows_in_its_list_and_in_what_is_derived_from_it(table):
    mail = table.give("Brann", "gear", "chainmail")
    before = table.state
    events = table.send(Edit(mail, "armor", 3))
    shown = Changes(table.game, before, table.state, events).fields_to_show()
    assert shown.keys() == {table.brann}
    assert {"armor", "gear"} <= set(shown[table.brann])


def test_a_spell_is_listed_twice_and_cast_with_its_own_steps(table):
    table.give("Isolde", "moves", "prepare", "cast", "spellbook")
    assert table.sheet("Isolde")["spellbook"] == []
    table.answer(spellbook=["missile"])
    table.move("Isolde", "prepare", answers={"chosen": ["light", "missile"]})
    table.move("Isolde", "prepare", answers={"chosen": ["missile"]})
    sheet = table.sheet("Isolde")
    assert (sheet["spellbook"], sheet["prepared"]) == (["Magic Missile", "Light"], ["Magic Missile"])
    card = table.rolling(5, 5, 3, 4).move("Isolde", "cast", target="Ogre")
    assert "Magic Missile: Bolts leap from your fingers." in told(card)
    assert table.sheet("Ogre")["hp"] == 24

"""A sheet is shown as a playbook: in sections, with its things, its moves and its boxes to tick."""

import pytest

from tenplus import Table, games
from tenplus.engine.commands import AddThing, Edit
from tenplus.engine.state import GM_SEAT, Seat
from tenplus.engine.views import SheetViewer, sheet_view
from tenplus.engine.views.recipients import recipients
from tests.support.sketch import SketchTable

ANN, IVO = Seat("ann", "Ann", "player"), Seat("ivo", "Ivo", "player")
SECRETS = """\
format: 1
id: secrets
name: Secrets
kinds:
  item: {name: Item, fields: {curse: {type: text, secret: true}, weight: {}}, row: [curse, weight]}
catalogue:
  item: {charm: {name: Charm, changes: [{field: luck, plus: 1}]}}
sheet:
  luck: {is: 1}
  gear: {type: list, of: item}
  sleeve: {type: list, of: item, secret: true}
"""


@pytest.fixture
def table():
    return SketchTable()


def fields(table, who, seat=GM_SEAT):
    view = sheet_view(table.game, table.state, seat, who, list_people=False)
    return {field.name: field for field in view.fields}


def sections(table, who):
    view = sheet_view(table.game, table.state, GM_SEAT, who)
    return [(section.label, *section.fields) for section in view.sections]


def test_sections_follow_the_pack_and_a_move_s_fields_go_under_its_name(table):
    table.give("Isolde", "moves", "prepare")
    assert sections(table, table.isolde) == [
        ("Body", "hp", "armor", "debilities"),
        ("Abilities", "str", "int"),
        ("Prepare Spells", "prepared"),
        ("Gear", "gear", "weight", "coin"),
        ("Bonds", "bonds"),
        ("Advances", "advances"),
        ("", "damage_die", "level"),
        ("", "look", "moves", "traits", "counters", "notes"),
    ]
    shown = fields(table, table.isolde)
    assert (shown["int"].score, shown["intelligence"].show) == ("intelligence", "score")
    assert (shown["hp"].show, shown["base_hp"].show) == ("pool", "setup")


def test_a_pack_with_no_sections_has_its_stats_first():
    table = Table(games.load_text("format: 1\nid: x\nname: X\nsheet: {harm: {}}\nstats: {cool: Cool}"))
    assert sections(table, table.add("Iris")) == [
        ("", "cool"),
        ("", "harm"),
        ("", "moves", "traits", "gear", "counters", "notes"),
    ]


def test_a_derived_field_names_what_changes_it(table):
    table.give("Brann", "gear", "chainmail", "lucky-ring")
    table.give("Brann", "moves", "iron-hide")
    armor = fields(table, table.brann)["armor"]
    assert (armor.value, armor.derived, armor.editable) == (3, True, False)
    assert [(part.label, part.shown) for part in armor.parts] == [("Iron Hide", "+1"), ("Lucky ring", "+1")]


def test_a_thing_shows_its_row_its_fields_and_its_moves(table):
    table.give("Brann", "gear", "rations", "potion", "an old boot")
    rations, potion, boot = (entry.thing for entry in fields(table, table.brann, ANN)["gear"].entries)
    assert rations.row == ("ration", "Uses 5", "Weight 1")
    assert {field.name: field.editable for field in rations.fields} == dict.fromkeys(rations.in_row, True)
    assert [(move.text.name, move.can_make) for move in potion.moves] == [("Drink a Potion", True)]
    assert boot is None
    theirs = fields(table, table.brann, IVO)["gear"].entries[0].thing
    assert not any(field.editable for field in theirs.fields)


def test_a_spell_is_read_from_the_catalogue_and_cannot_be_changed(table):
    table.give("Isolde", "moves", "prepare")
    table.give("Isolde", "prepared", "missile")
    spell = fields(table, table.isolde)["prepared"].entries[0].thing
    assert (spell.id, spell.text, spell.row) == ("", "Bolts leap from your fingers.", ("Level 1",))
    assert not spell.fields[0].editable


def test_a_thing_names_the_moves_that_pick_it_to_its_own_player(table):
    table.give("Brann", "gear", "long-sword", "rations")
    sword, rations = fields(table, table.brann, ANN)["gear"].entries
    assert ([(use.move, use.answer) for use in sword.uses], rations.uses) == ([("hack", "weapon")], ())
    assert fields(table, table.brann, IVO)["gear"].entries[0].uses == ()


def test_a_thing_can_go_to_the_group_or_to_anyone_else(table):
    rations = table.give("Brann", "gear", "rations")
    viewer, brann = SheetViewer(table.game, table.state).fields, table.state.sheets[table.brann]
    lists = [(one.label, one.field) for one in recipients(viewer, ANN, brann, "gear", rations)]
    assert lists == [("The party's stash", "stash"), ("Isolde", "gear"), ("Ogre", "gear")]


def test_advances_are_the_playbook_s_own_and_open_in_their_turn(table):
    nova = table.add("Nova", playbook="nova")

    def boxes():
        return [(box.key, box.ticked, box.open) for box in fields(table, nova)["advances"].boxes]

    assert boxes() == [
        ("nova.flare", False, True),
        ("nova.flare.2", False, True),
        ("nova.retire", False, False),
    ]
    table.give("Nova", "advances", "nova.flare", "nova.flare.2")
    assert boxes() == [
        ("nova.flare", True, False),
        ("nova.flare.2", True, False),
        ("nova.retire", False, True),
    ]
    assert fields(table, table.brann)["advances"].boxes == ()


def test_long_lists_are_asked_for_and_do_not_come_with_the_sheet(table):
    shown = fields(table, table.brann)
    assert shown["gear"].choices == shown["moves"].choices == ()
    viewer, brann = SheetViewer(table.game, table.state).fields, table.state.sheets[table.brann]
    sword = next(one for one in viewer.addable(ANN, brann, "gear") if one.id == "long-sword")
    assert (sword.group, sword.row) == ("Weapons", ("close", "Damage 1", "Weight 2"))
    moves = {move.id: move.group for move in viewer.addable(ANN, brann, "moves")}
    assert moves["merciless"] == "The Fighter"
    assert "drink-potion" not in moves


def test_a_thing_s_secrets_and_a_secret_thing_s_name_are_kept():
    table = Table(games.load_text(SECRETS))
    iris = table.add("Iris", owner="ann")
    table.send(AddThing(iris, "gear", values={"name": "Idol", "curse": "greed", "weight": 1}))
    table.send(Edit(iris, "sleeve", True, "charm"))
    viewer = SheetViewer(table.game, table.state)
    rows = [viewer.field(seat, iris, "gear").entries[0].thing.row for seat in (ANN, IVO, GM_SEAT)]
    assert rows == [("greed", "Weight 1"), ("Weight 1",), ("greed", "Weight 1")]
    assert not any(word in repr(viewer.sheet(IVO, iris)) for word in ("greed", "Charm"))

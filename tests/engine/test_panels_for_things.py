"""A panel asks what its move will take, whatever the questions read."""

import pytest

from tenplus import Refused
from tenplus.engine.commands import Edit, MakeMove
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import menus, panels
from tests.support.sketch import SketchTable

PACK = """
    sheet: {gear: {type: list, of: item}}
    kinds: {item: {name: Item, fields: {owed_to: {type: person}}}}
    catalogue:
      item:
        rope: {name: Rope}
        sack:
          name: Sack
          moves:
            pack: {name: Pack, inputs: {packed: {one_of: What?, among: gear - this}}, do: "{packed} goes in."}
            repay: {name: Repay, target: {label: Whom?, among: this.owed_to}, do: "{target} is paid."}
            lend:
              name: Lend
              joins: {when: before, whose: any}
              inputs: {lent: {one_of: "What, against {roll_target}?", among: gear - this}}
              do: {adjust: 1}
    moves:
      leap: {name: Leap, target: Over whom?, roll: {dice: 2d6}}
      push:
        name: Push
        joins: {when: after, whose: any}
        inputs: {effort: {number: "How hard, on a {band}?", max: 10 - total}}
        do: {adjust: effort}
"""


@pytest.fixture
def table(small):
    table = small(PACK)
    table.ida = table.add("Ida", gear=["sack", "rope"])
    table.wren = table.add("Wren")
    table.sack = next(iter(table.state.sheets[table.ida].entries("gear")))
    return table


def shown(table, move, **details):
    return panels.panel(table.game, table.state, GM_SEAT, MakeMove(table.ida, move, **details))


def test_a_things_move_knows_which_thing_is_this(table):
    assert [choice.label for choice in shown(table, "pack").questions[0].choices] == ["Rope"]
    table.send(Edit(table.sack, "owed_to", "Wren"))
    assert [choice.label for choice in shown(table, "repay").target.choices] == ["Wren"]
    assert {item.id: item.reason for item in menus.menu(table.game, table.state, GM_SEAT, table.ida)}[
        "repay"
    ] == ""
    assert table.move(table.ida, "repay").plays[0].target_name == "Wren"


def test_a_move_that_joins_reads_the_roll_in_its_questions(table):
    (lent,) = shown(table, "leap", target=table.wren).joins[0].questions
    assert (lent.label, [choice.label for choice in lent.choices]) == ("What, against Wren?", ["Rope"])
    card = table.move(table.ida, "leap", faces=(4, 4))
    (effort,) = shown(table, "push", card=card.id).questions
    assert (effort.label, effort.most) == ("How hard, on a 7-9?", 2)


def test_nonsense_where_dice_belong_is_not_called_the_packs_mistake():
    table = SketchTable()
    table.send(Edit(table.brann, "damage_die", "a big one"))
    with pytest.raises(Refused, match="“a big one” is neither a number nor dice") as refused:
        table.rolling(5, 5).move("Brann", "hack", target="Ogre")
    assert not refused.value.refusal.mistake

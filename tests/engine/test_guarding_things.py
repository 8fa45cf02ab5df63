"""Things keep their secrets, go only where they may, and never lie too deep."""

import pytest

from tenplus import Refused
from tenplus.engine.commands import Answer, Edit, HandOver, Mark, Undo
from tenplus.engine.state import Seat
from tenplus.engine.views import card_view, table_view

ANN, BOB = Seat("ann", "Ann", "player"), Seat("bob", "Bob", "player")
PACK = """
kinds:
  item:
    name: Item
    fields:
      edge: {}
      charge: {resets: scene}
      inside: {type: list, of: item}
      sealed: {type: list, of: item, edit: gm}
catalogue:
  item:
    box: {name: Box}
    knife: {name: Stiletto, edge: 3}
    charm: {name: Hexbag, changes: [{plus: 1}, {amount: harm, plus: 2}, {field: armor, plus: 1}]}
    oil:
      name: Oil
      changes: [{amount: harm, when: you pour it, plus: 1, after: {add: 1, to: this.charge}}]
sheet:
  armor: {is: 0}
  gear: {type: list, of: item}
  sleeve: {type: list, of: item, secret: true}
  granted: {type: list, of: item, edit: gm}
  unseen: {type: list, of: item, edit: rules}
settings:
  relics: {type: list, of: item}
playbooks:
  mule: {name: Mule, sheet: {panniers: {type: list, of: item}}}
amounts:
  harm: {label: Harm}
moves:
  strike: {name: Strike, roll: might, after: {amount: harm}}
  draw: {name: Draw, inputs: {blade: {one_of: Which, among: sleeve}}}
  stab:
    name: Stab
    do: [{let: {blade: first(sleeve)}}, {amount: harm, parts: [{label: "{blade}", plus: blade.edge}]}]
"""


@pytest.fixture
def table(small):
    table = small(PACK)
    table.add("Cy", owner="ann")
    return table


def give(table, field, key, who="Cy"):
    table.send(Edit(who, field, True, key))
    id = who if who in table.state.sheets else table.state.roster.called(who)[0]
    return list(table.state.sheets[id].entries(field))[-1]


def seen(table, seat):
    cards = [card_view(table.game, table.state, seat, card) for card in table.state.cards.values()]
    return repr((cards, table_view(table.game, table.state, seat)))


@pytest.mark.parametrize(
    ("entry", "name", "move"), [("charm", "Hexbag", "strike"), ("knife", "Stiletto", "stab")]
)
def test_a_secret_thing_is_not_named_by_what_it_adds(table, entry, name, move):
    give(table, "sleeve", entry)
    card = table.move("Cy", move)
    assert name not in seen(table, BOB)
    assert name in repr(card_view(table.game, table.state, ANN, table.state.cards[card.id]))


def test_a_secret_thing_stays_secret_once_it_is_lost(table):
    knife = give(table, "sleeve", "knife")
    table.send(Edit(knife, "charge", 2))
    table.send(Edit("Cy", "sleeve", None, knife))
    table.send(Mark("scene"))
    assert "Stiletto" not in seen(table, BOB)


@pytest.mark.parametrize(
    ("to", "field"),
    [("Cy", "granted"), ("Cy", "unseen"), ("gm", "relics"), ("Ada", "panniers"), ("Ada", "sleeve")],
)
def test_a_player_cannot_hand_a_thing_into_a_closed_list(table, to, field):
    box = give(table, "gear", "box")
    with pytest.raises(Refused, match="no list for that"):
        table.send(HandOver("Cy", "gear", box, to, to_field=field), ANN)


def test_a_name_that_the_taker_has_already_is_not_lost(table):
    for who in ("Cy", "Ada"):
        give(table, "gear", "a candle", who)
    with pytest.raises(Refused, match="there already"):
        table.send(HandOver("Cy", "gear", "a candle", "Ada"), ANN)


def test_a_thing_in_the_gms_list_is_the_gms_however_deep(table):
    knife = give(table, "sealed", "knife", give(table, "gear", "box"))
    with pytest.raises(Refused, match="not yours"):
        table.send(Edit(knife, "edge", 9), ANN)


def test_what_lies_in_a_thing_counts_towards_its_depth(table):
    def boxes(depth):
        nest = [give(table, "gear", "box")]
        while len(nest) < depth:
            nest.append(give(table, "inside", "box", nest[-1]))
        return nest

    three, two = boxes(3), boxes(2)
    with pytest.raises(Refused, match="at most 4 deep"):
        table.send(HandOver("Cy", "gear", two[0], three[2]), ANN)
    table.send(HandOver("Cy", "gear", two[0], three[1]), ANN)
    with pytest.raises(Refused, match="inside itself"):
        table.send(HandOver("Cy", "gear", three[0], two[1]), ANN)


def test_a_field_called_held_is_nothing_on_a_sheet_that_lacks_it(small):
    table = small("""
        npc: {held: {type: flag}}
        moves:
          guard: {name: Guard, do: [{hold: 1}, "{1 if you.held else 0}"], spend: Done.}
    """)
    assert table.move("Ada", "guard").plays[0].lines[-1].text == "0"


def test_an_answer_that_names_a_secret_thing_is_its_holders(table):
    knife, _ = give(table, "sleeve", "knife"), give(table, "sleeve", "box")
    card = table.move("Cy", "draw", answers={"blade": knife})
    assert "Stiletto" not in seen(table, BOB)
    assert "Stiletto" in repr(card_view(table.game, table.state, ANN, table.state.cards[card.id]))


def test_a_thing_that_has_been_given_away_cannot_be_claimed(table):
    oil = give(table, "gear", "oil")
    table.move("Cy", "strike")
    claim = Answer(table.prompts[0].id, {"claims": ["0"]})
    table.send(HandOver("Cy", "gear", oil, "Ada"), ANN)
    with pytest.raises(Refused, match="Oil no longer applies"):
        table.send(claim, ANN)


@pytest.mark.parametrize(("plus", "count", "said"), [("1", 301, "300 parts"), ("40d6", 6, "200 dice")])
def test_an_amount_has_an_end(small, plus, count, said):
    parts = ", ".join(["{label: Part, plus: " + plus + "}"] * count)
    amounts = "amounts: {harm: {label: Harm, parts: [" + parts + "]}}"
    table = small(amounts + "\nmoves: {hit: {name: Hit, do: {amount: harm}}}")
    with pytest.raises(Refused, match=said):
        table.move("Ada", "hit")


def test_an_undo_cannot_leave_a_thing_inside_itself(table):
    outer = give(table, "gear", "box")
    inner = give(table, "inside", "box", outer)
    taken_out = table.send(HandOver(outer, "inside", inner, "Cy"))[0].card
    table.send(HandOver("Cy", "gear", outer, inner))
    with pytest.raises(Refused, match="Later play rests"):
        table.send(Undo(card=taken_out))

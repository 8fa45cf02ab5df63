"""Damage and healing as sums of named parts, and effects behind a button."""

import pytest

from tenplus import Refused
from tenplus.engine.codec import STATE
from tenplus.engine.commands import Answer, Dismiss, Shift
from tenplus.engine.state import Seat
from tests.support.sketch import SketchTable, told


@pytest.fixture
def table():
    table = SketchTable()
    table.give("Brann", "gear", "long-sword")
    return table


def test_damage_is_one_sum_that_a_move_and_a_weapon_add_to(table):
    table.give("Brann", "moves", "merciless")
    card = table.rolling(5, 5, 7, 3).move("Brann", "hack", target="Ogre")
    assert "Damage to Ogre: 10 (Base damage d10: +7, Long sword +1, Armor −1, Merciless d4: +3)" in told(card)
    assert table.sheet("Ogre")["hp"] == 20
    table.undo()
    assert table.sheet("Ogre")["hp"] == 30
    assert table.prompts == []


def test_a_bound_is_a_part_too(table):
    table.give("Brann", "gear", "chainmail", "lucky-ring")
    card = table.rolling(3, 3, 5).move("Brann", "hack", target="Ogre")
    card = table._card(table.rolling(1).send(Answer(table.prompt("offer", "gm").id)))
    assert "Damage to Brann: 0 (Base damage d8: +1, Armor −2, at least 0: +1)" in told(card)


def test_a_claim_lands_the_amount_again_from_the_same_dice(table):
    table.give("Brann", "moves", "grit")
    table.rolling(3, 3, 5).move("Brann", "hack", target="Ogre")
    table.rolling(8).send(Answer(table.prompt("offer", "gm").id))
    assert table.sheet("Brann")["hp"] == 18
    table.state = STATE.validate_json(STATE.dump_json(table.state))
    taken = [each for each in table.prompts if each.who == (table.brann,)][-1]
    card = table._card(table.send(Answer(taken.id, {"claims": ["1"]}), Seat("ann", "Ann", "player")))
    assert "Damage to Brann: 4 (Base damage d8: +8, Grit −4)" in told(card)
    assert table.sheet("Brann")["hp"] == 22


def test_someone_else_can_have_it_rolled_again_once_a_scene(table):
    table.give("Isolde", "moves", "fighter-human")
    table.rolling(5, 5, 1).move("Brann", "hack", target="Ogre")
    table.rolling(9).claim("Isolde", "Human")
    assert (table.sheet("Ogre")["hp"], table.sheet("Isolde")["rerolled"]) == (21, True)
    table.rolling(5, 5, 1).move("Brann", "hack", target="Ogre")
    assert [each for each in table.prompts if each.who == (table.isolde,)] == []


def test_real_dice_for_the_move_are_asked_for_its_damage_too(table):
    table.give("Brann", "moves", "merciless")
    table.move("Brann", "hack", target="Ogre", faces=(5, 5))
    prompt = table.prompt("amount", "Brann")
    assert not prompt.optional
    assert prompt.offer.questions[0].label == "Real dice: the faces of d10 and d4"
    for faces, reason in [("7", "takes 2 dice"), ("7 5", "A d4 has no 5"), ("seven", "each die’s face")]:
        with pytest.raises(Refused, match=reason):
            table.answer(faces=faces)
    assert told(table.answer(faces="7, 2"))[-2].endswith("Merciless d4: +2) · Real dice")
    assert table.sheet("Ogre")["hp"] == 21


def test_an_amount_left_to_the_table_is_not_called_real(table):
    table.move("Brann", "hack", target="Ogre", faces=(5, 5))
    assert not any("Real" in line for line in told(table.rolling(4).answer()))
    assert table.sheet("Ogre")["hp"] == 26


def test_a_forward_to_damage_waits_for_the_next_blow_at_that_foe(table):
    table.give("Brann", "moves", "scent-of-blood")
    first = table.rolling(5, 5, 2).move("Brann", "hack", target="Ogre")
    assert "Brann: +d4 forward to Damage against Ogre" in told(first)
    assert not any("Scent" in line for line in told(table.claim("Brann", faces="3")))
    second = table.rolling(5, 5, 2, 4).move("Brann", "hack", target="Ogre")
    assert second.plays[0].roll.total == 12
    assert "Damage to Ogre: 6 (Base damage d10: +2, Long sword +1, Armor −1, Scent of Blood d4: +4)" in told(
        second
    )


def test_an_offer_holds_nothing_up_and_goes_with_its_band(table):
    card = table.rolling(3, 3, 5).move("Brann", "hack", target="Ogre")
    offer = table.prompt("offer", "gm")
    assert (offer.optional, offer.offer.label) == (True, "They hit back")
    with pytest.raises(Refused, match="belongs to GM"):
        table.send(Answer(offer.id), Seat("ann", "Ann", "player"))
    table.rolling(5).send(Shift(card.id, band="10+"))
    assert [each.style for each in table.prompts] == ["amount"]


def test_an_offer_is_pressed_once_and_undone_with_its_card(table):
    table.rolling(3, 3, 5).move("Brann", "hack", target="Ogre")
    offer = table.prompt("offer", "gm")
    table.rolling(6).send(Answer(offer.id))
    with pytest.raises(Refused, match="no longer open"):
        table.send(Answer(offer.id))
    assert table.sheet("Brann")["hp"] == 20
    table.send(Dismiss(table.prompt("amount", "Ogre").id))
    table.undo()
    assert (table.sheet("Brann")["hp"], table.sheet("Ogre")["hp"]) == (26, 30)


def test_several_targets_share_one_throw_and_advantage_throws_twice(small):
    table = small("""
        sheet: {harm: {}, armor: {}}
        amounts:
          harm:
            label: Harm
            parts: [{plus: 2d6}, {label: Armor, plus: -target.armor}]
            do: {add: total, to: target.harm}
        changes: [{amount: harm, advantage: 1}]
        moves:
          blast: {name: Blast, do: {amount: harm, target: everyone}}
    """)
    table.add("Cy", armor=2)
    table.dice = SketchTable().rolling(1, 2, 4, 4).dice
    card = table.move("Ada", "blast")
    assert told(card)[0] == "The dice were thrown twice (dropped 1 and 2)."
    assert [table.sheet(name)["harm"] for name in ("Ada", "Ben", "Cy")] == [8, 8, 6]


def test_only_one_of_two_alternatives_can_be_pressed_for_each_person(small):
    table = small("""
        moves:
          dare:
            name: Dare
            do:
              for: pcs
              do:
                - {offer: "{them} does it", either: reply, do: Done.}
                - {offer: "{them} will not", either: reply, do: Refused.}
          taunt: {name: Taunt, like: dare, do: {offer: "As {move.like}", do: Fine.}}
    """)
    table.move("Ada", "dare")
    table.move("Ada", "taunt")
    table.send(Answer(table.prompts[0].id))
    assert [prompt.offer.label for prompt in table.prompts] == ["Ben does it", "Ben will not", "As Dare"]

"""What the Masks examples cannot check: words on cards, buttons that go, and taking back a tick."""

import pytest

from tenplus import Table, load
from tenplus.engine.commands import Answer, Edit, Undo
from tenplus.engine.records import Owed


@pytest.fixture(scope="module")
def game():
    return load("masks")


def debtors(table):
    return [each.who for each in table.state.standing.values() if isinstance(each, Owed)]


def test_a_ticked_advance_settles_one_call_on_that_hero_until_it_is_undone(game):
    table = Table(game)
    bo, ana = table.add("Bo", playbook="bull"), table.add("Ana", playbook="beacon")
    for who in (bo, ana, ana):
        table.send(Edit(who, "potential", 5))
    table.send(Edit(ana, "advances", True, "moment-of-truth"))
    assert (table.sheet("Ana")["advances_due"], debtors(table)) == (1, [bo, ana])
    table.send(Undo(list(table.state.cards)[-1]))
    assert (table.sheet("Ana")["advances_due"], sorted(debtors(table))) == (2, sorted([bo, ana, ana]))


def offers(table):
    return {prompt.offer.label: prompt.id for prompt in table.prompts if prompt.style == "offer"}


def test_a_provoked_hero_cannot_both_do_it_and_refuse(game):
    table = Table(game)
    table.move(table.add("Ana"), "provoke-someone", target=table.add("Bo"), faces=(5, 5))
    table.send(Answer(offers(table)["Bo does it: add a Team"]))
    assert not offers(table)


def test_a_trade_of_blows_lands_once_on_each_side(game):
    table = Table(game)
    table.move(table.add("Ana"), "directly-engage-a-threat", target=table.add("Bo"), faces=(3, 4))
    table.send(Answer(table.prompts[0].id, picks=("take",)))
    table.send(Answer(offers(table)["Bo takes a powerful blow"]))
    assert list(offers(table)) == ["Ana takes a powerful blow", "Ana marks a condition"]
    table.send(Answer(offers(table)["Ana takes a powerful blow"]))
    assert not offers(table)


def test_the_doomed_cannot_both_perish_and_survive(game):
    table = Table(game)
    wick = table.add("Wick", playbook="doomed")
    table.send(Edit(wick, "advances", True, "doomed.change-playbook"))
    table.send(Answer(offers(table)["Wick perishes"]))
    assert (table.sheet("Wick")["fate"], offers(table)) == ("perished", {})


@pytest.mark.parametrize("condition", ["afraid", "angry", "guilty", "hopeless", "insecure"])
def test_only_a_villain_is_told_to_act_on_a_condition(game, condition):
    table = Table(game)
    for who in (table.add("Ana"), table.add("Foe", npc=True)):
        table.send(Edit(who, "conditions", True, condition))
    words = str([line.text for card in table.state.cards.values() for line in card.lines])
    assert f"{condition.title()}, Foe acts at once" in words
    assert "Ana acts" not in words

"""Derived values, and what a playbook, a move or an advance brings to a sheet."""

import pytest

from tenplus import Refused
from tenplus.engine.commands import Edit, Mark, Spend
from tenplus.engine.expressions.reader import Reader
from tenplus.engine.state import GM_SEAT
from tenplus.engine.views import sheet_view
from tests.support.sketch import SketchTable, told


@pytest.fixture
def table():
    return SketchTable()


def value(table, who, source):
    id = table.state.roster.called(who)[0]
    return Reader(table.game, table.state, {"you": id, "them": id}).value(source)


def test_a_derived_value_follows_what_it_reads_and_cannot_be_set(table):
    assert (table.sheet("Brann")["str"], table.sheet("Brann")["max_hp"]) == (2, 26)
    table.give("Brann", "debilities", "weak")
    table.send(Edit("Brann", "strength", 18))
    assert (table.sheet("Brann")["str"], table.sheet("Brann")["max_hp"]) == (2, 28)
    with pytest.raises(Refused, match="worked out from other fields"):
        table.send(Edit("Brann", "str", 3))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("sum(pcs, it.strength * 2)", 52),
        ("highest([3, 0, 5]) - lowest([3, 1])", 4),
        ("highest(npcs where it.hp > 99, it.hp)", 0),
        ("count([0, 0, 'a', pcs])", 5),
        ("count([6, 2, 6] where it == 6)", 2),
        ("count(nobody + nobody + pcs)", 2),
        ("modifier[2] + modifier[99]", 0),
        ("first(catalogue.spell where it.level > 0).name", "Magic Missile"),
        ("playbook == fighter and wizard.base_hp", 4),
    ],
)
def test_expressions(table, source, expected):
    assert value(table, "Brann", source) == expected


def test_a_move_is_learnable_once_its_needs_are_met_and_replaces_another(table):
    table.send(Edit("Brann", "level", 3))
    own = "learnable where it.playbook == playbook"
    assert value(table, "Brann", own) == ("merciless", "iron-hide", "scent-of-blood")
    table.give("Brann", "moves", "merciless", "iron-hide")
    table.move("Brann", "level-up")
    table.answer(learned="bloodthirsty")
    assert table.sheet("Brann")["moves"] == ["iron-hide", "bloodthirsty"]
    assert value(table, "Brann", own) == ("scent-of-blood", "grit")


def test_a_move_from_another_playbook_comes_with_its_fields_and_its_trigger(table):
    def shown():
        return {field.name for field in sheet_view(table.game, table.state, GM_SEAT, table.brann).fields}

    assert "doom" not in shown()
    table.give("Brann", "moves", "doom")
    assert "doom" in shown()
    table.move("Brann", "doom")
    assert "The end: 0 of 4." in told(table.move("Brann", "doom"))
    assert table.sheet("Brann")["doom"] == 0


def test_costs_and_uses_are_paid_and_come_back(table):
    table.give("Brann", "moves", "snatch", "burn")
    table.answer(flares=["moat"])
    with pytest.raises(Refused, match="Not enough Burn: this takes 1"):
        table.move("Brann", "moat")
    for move in ("burn", "moat", "snatch", "snatch"):
        table.move("Brann", move)
    with pytest.raises(Refused, match="Not enough Snatch uses"):
        table.move("Brann", "snatch")
    assert told(table._card(table.send(Mark("scene")))) == ["Brann: Burn 2 → 0"]
    table.send(Mark("session-start"))
    assert table.sheet("Brann")["snatch_uses"] == 2


def test_an_advance_runs_its_steps_and_opens_the_next(table):
    table.send(Edit("Isolde", "playbook", "nova"))
    assert value(table, "Isolde", "open_advances") == ("nova.flare",)
    table.move("Isolde", "advance")
    table.answer(taken="nova.flare")
    table.answer(flare="moat")
    table.give("Isolde", "advances", "nova.flare.2")
    table.answer()
    assert table.sheet("Isolde")["moves"] == ["moat", "snatch"]
    assert value(table, "Isolde", "open_advances") == ("nova.retire",)


def test_an_allowed_move_is_made_once_and_still_costs(table):
    table.give("Brann", "moves", "bolstered")
    table.move("Brann", "bolstered", answers={"which": "moat"})
    with pytest.raises(Refused, match="Not enough Burn"):
        table.move("Brann", "moat")
    table.send(Edit("Brann", "burn", 2))
    table.move("Brann", "moat")
    with pytest.raises(Refused, match="does not have Moat"):
        table.move("Brann", "moat")


def test_a_pack_keeps_its_own_meaning_for_a_newer_name(small):
    table = small("""
        sheet: {move: {default: 4}, faces: {default: 2}, held: {default: 1}, seen: {}}
        moves:
          run: {name: Run, roll: sharp, after: {set: seen, to: move + faces + held}}
    """)
    table.move("Ada", "run")
    assert table.sheet("Ada")["seen"] == 7


def test_a_change_reads_the_move_and_the_faces_and_rolls_a_stat_named_by_a_field(small):
    table = small("""
        sheet: {sixes: {}, mask: {type: text, default: might}}
        changes:
          - {if: move == 'pose', stat_from: mask, after: {add: count(faces where it == 6), to: sixes}}
        moves:
          pose: {name: Pose, roll: sharp}
    """)
    card = table.move("Ada", "pose", stat="might", faces=(6, 6))
    assert (told(card), table.sheet("Ada")["sixes"]) == (["Ada: Sixes 0 → 2"], 2)


def test_help_that_does_not_stack_counts_once_and_reads_the_roll(small):
    table = small("""
        sheet: {seen: {}}
        moves:
          try: {name: Try, roll: sharp}
          aid: {name: Aid, joins: {when: after}, do: [{set: seen, to: total}, {adjust: 1, stacks: false}]}
    """)
    table.add("Cy")
    table.move("Ada", "try", faces=(3, 3))
    table.move("Ben", "aid")
    assert table.move("Cy", "aid").plays[0].roll.total == 8
    assert (table.sheet("Ben")["seen"], table.sheet("Cy")["seen"]) == (7, 8)


def test_hold_can_be_read_and_taken_and_a_change_follows_a_move_with_no_roll(small):
    table = small("""
        sheet: {left: {is: "held['guard']"}}
        changes: [{moves: [rest], after: {spend: 2, of: guard}}]
        moves:
          guard: {name: Guard, do: [{hold: 1}, {hold: 3}]}
          rest: {name: Rest}
    """)
    table.move("Ada", "guard")
    table.move("Ada", "rest")
    assert table.sheet("Ada")["left"] == 2
    table.send(Spend(*table.state.standing))
    assert table.sheet("Ada")["left"] == 1


def test_one_person_joins_a_roll_once_with_a_move_and_those_like_it_and_once_for_each_target(small):
    table = small("""
        moves:
          try: {name: Try, roll: sharp}
          aid: {name: Aid, joins: {when: after}, do: {adjust: 1}}
          boost: {name: Boost, like: aid, joins: {when: after}, do: {adjust: 2}}
          send: {name: Send, target: Who?, joins: {when: after}, do: {adjust: 1}}
    """)
    table.move("Ada", "try", faces=(1, 1))
    for move, target in [("aid", None), ("send", "new:Dog"), ("send", "new:Cat")]:
        table.move("Ben", move, target=target)
    for move, target in [("boost", None), ("aid", "Dog"), ("send", "Dog")]:
        with pytest.raises(Refused, match="joined this roll already"):
            table.move("Ben", move, target=target)

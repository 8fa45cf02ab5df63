"""Packs that pass the check but are strange, and rules that change under open cards."""

import pytest

from tenplus import Table
from tenplus.engine.commands import CallFor, CreateClock, Edit, Joining, MakeMove, Refused, UseTool
from tenplus.engine.state import Seat
from tenplus.engine.views import setup_forms, table_view
from tenplus.games import load_text

ADA = Seat("ada", "Ada", "player")
HELP = "help: {name: Help, joins: {when: after, moves: [act]}, roll: sharp, results: {hit: {adjust: 1}}}"


def test_a_call_for_a_move_does_not_allow_what_joins_it(adventure):
    adventure.send(CallFor("Ash", "defy"))
    pushing_bo = MakeMove("Ash", "defy", stat="str", joined=(Joining("push-yourself", "Bo"),))
    with pytest.raises(Refused, match="for your own roll"):
        adventure.send(pushing_bo, Seat("ash", "Ash", "player"))


def test_late_help_cannot_claim_a_bonus_that_the_helper_lacks(horror):
    horror.move("Ada", "act-under-pressure")
    with pytest.raises(Refused, match="no such bonus"):
        horror.move("Ben", "help-hinder", answers={"intent": "help"}, use=("poke-around",))


def test_a_false_claim_is_refused_though_the_dice_wait_for_an_answer(small):
    table = small("moves: {act: {name: Act, do: {ask: {sure: {yes_no: Sure}}}, roll: sharp}}")
    with pytest.raises(Refused, match="no such bonus"):
        table.move("Ada", "act", use=("act",))


def test_late_help_is_not_weighed_down_by_the_result_that_it_changes(small):
    act = "act: {name: Act, roll: nothing, results: {miss: {for: pcs, forward: -1}}}"
    table = small(f"moves: {{{act}, {HELP}}}")
    table.move("Ada", "act", faces=(3, 3))
    card = table.move("Ben", "help", faces=(3, 4))
    assert [play.roll.total for play in card.plays] == [7, 7]
    assert not table.state.standing


def test_a_joining_moves_answers_last_until_after_the_dice(small):
    table = small("""
        sheet: {debt: {}}
        moves:
          act: {name: Act, roll: sharp}
          borrow:
            name: Borrow
            joins: {when: before, whose: own}
            inputs: {sum: {number: How much}}
            after: {add: sum, to: debt}
    """)
    table.move("Ada", "act", joined=(Joining("borrow", answers={"sum": 3}),))
    assert table.sheet("Ada")["debt"] == 3


def test_help_for_a_roll_whose_rules_are_gone_is_refused(small):
    table = small("moves: {old: {name: Old, roll: sharp}}")
    table.move("Ada", "old")
    table.game = small(f"moves: {{act: {{name: Act, roll: sharp}}, {HELP}}}").game
    with pytest.raises(Refused, match="no longer at hand"):
        table.move("Ben", "help")


def test_a_move_that_did_not_join_when_the_roll_was_made_is_refused(small):
    table = small("moves: {act: {name: Act, roll: sharp}, help: {name: Help}}")
    table.move("Ada", "act")
    table.game = small(f"moves: {{act: {{name: Act, roll: sharp}}, {HELP}}}").game.with_earlier([table.game])
    with pytest.raises(Refused, match="cannot join"):
        table.move("Ben", "help")


def test_choosing_a_hidden_clock_does_not_name_it(small):
    table = small("""
        procedures:
          tick:
            tool: Tick
            on_people: false
            inputs: {clock: {one_of: Which, among: clocks}}
            do: {add: 1, to: clock.filled}
    """)
    table.send(CreateClock("Betrayal", hidden=True))
    table.send(UseTool("tick", answers={"clock": "Betrayal"}))
    assert "Betrayal" not in repr(table_view(table.game, table.state, ADA))


def test_a_table_field_called_owner_gives_nobody_the_gms_seat(small):
    table = small("table: {owner: {type: text}, plot: {type: text, secret: true}}")
    table.send(Edit("gm", "plot", "Betrayal"))
    table.send(Edit("gm", "owner", "ada"), ADA)
    assert "Betrayal" not in repr(table_view(table.game, table.state, ADA))


def test_a_loop_of_costly_expressions_is_stopped_early():
    stats = ", ".join(f"s{n}: S" for n in range(60))
    loop = "{while: 'stats where (stats where 1)', do: []}"
    table = Table(
        load_text(f"format: 1\nid: x\nname: X\nstats: {{{stats}}}\nmoves: {{m: {{name: M, do: {loop}}}}}")
    )
    table.add("Ada")
    with pytest.raises(Refused, match="too long to work out"):
        table.move("Ada", "m")


def test_a_list_that_only_mentions_people_can_be_answered(small):
    ask = "{ask: {best: {one_of: Which, among: stats where count(pcs) > 1}}}"
    table = small(f"moves: {{m: {{name: M, do: {ask}}}}}")
    table.move("Ada", "m")
    assert table.answer(best="might").plays[0].lines[-1].text == "Ada · Which: Might"


def test_a_default_that_is_not_on_offer_is_not_taken(small):
    table = small("moves: {m: {name: M, inputs: {s: {one_of: Which, among: stats, default: you}}}}")
    with pytest.raises(Refused, match="needs an answer"):
        table.move("Ada", "m")


def test_a_mistake_in_a_tool_or_in_creation_hides_no_form(small):
    table = small("""
        creation: {ask: {age: {number: Age, min: 1 / 0}}}
        procedures: {p: {tool: P, inputs: {n: {number: N, min: stats}}, do: Done}}
    """)
    assert [tool.id for tool in setup_forms.tools(table.game, table.state)] == ["p"]
    assert "divides by zero" in setup_forms.creation(table.game, table.state).stat_rule

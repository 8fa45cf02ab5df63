"""Making a character by all that the game, the playbook and its moves say, and filling in bonds."""

import pytest

from tenplus import Refused, Seat, Table, load
from tenplus.engine.commands import CreateCharacter, Edit, FillBond, Mark, Redo, Undo
from tenplus.engine.views.bonds import bond_views
from tenplus.engine.views.setup_forms import creation
from tenplus.engine.views.walk import walk
from tests.support.sketch import PACK, told

ANN = Seat("ann", "Ann", "player")
SCORES = {"strength": 16, "intelligence": 9}
FIGHTER = {"playbook": "fighter", **SCORES, "race": "fighter-human", "kit": "purse"}


@pytest.fixture
def table():
    return Table(load(str(PACK)))


def make(table, name, answers):
    return table._card(table.send(CreateCharacter(name, answers), ANN))


def test_a_playbook_gives_all_it_says_on_one_line_that_one_undo_takes_back(table):
    before = dict(table.state.sheets)
    card = make(table, "Brann", {**FIGHTER, "look_1": "weary", "look_2": "braided"})
    sheet = table.sheet("Brann")
    assert sheet["gear"] == ["Rations", "Long sword", "Healing potion", "Healing potion"]
    assert (sheet["coin"], sheet["hp"], sheet["str"], sheet["look"]) == (22, 26, 2, "weary, braided")
    assert sheet["moves"] == ["fighter-human"]
    assert told(card) == ["Brann enters the story."]
    table.send(Undo(), ANN)
    assert table.state.sheets == before
    table.send(Redo(card.id), ANN)
    assert table.sheet("Brann") == sheet


def test_a_starting_move_asks_in_the_form_and_never_again(table):
    answers = {"playbook": "wizard", **SCORES}
    assert "spellbook" in [question.name for question in creation(table.game, table.state, answers).questions]
    with pytest.raises(Refused, match="Your first spells"):
        make(table, "Isolde", answers)
    make(table, "Isolde", {**answers, "spellbook": ["missile"]})
    assert (table.sheet("Isolde")["spellbook"], table.prompts) == (["Magic Missile", "Light"], [])


def test_scores_are_asked_in_place_of_their_stats_and_have_no_sign(table):
    form = creation(table.game, table.state)
    assert ([stat.name for stat in form.stats], form.stat_rule) == ([*SCORES], "Hand out 16 and 9.")
    assert [stat.default for stat in form.paper_stats] == [10, 10]


def test_a_playbook_has_its_own_stats_or_lines_to_choose_from(table):
    make(table, "Vex", {"playbook": "nova", "stat_line": 2, "flares": ["moat"]})
    make(table, "Wick", {"playbook": "doomed", "strength": 0})
    assert (table.sheet("Vex")["strength"], table.sheet("Vex")["moves"]) == (13, ["burn", "moat"])
    assert table.sheet("Wick")["strength"] == 12
    assert creation(table.game, table.state, {"playbook": "doomed"}).stats == ()
    with pytest.raises(Refused, match="The Doomed has its own stats: Strength 12"):
        make(table, "Ash", {"playbook": "doomed", **SCORES})


def test_stats_among_a_playbooks_values_are_where_the_form_begins(small):
    table = small("playbooks: {brute: {name: Brute, values: {might: 2}}}")
    form = creation(table.game, table.state, {"playbook": "brute"})
    make(table, "Cy", {"playbook": "brute", **{stat.name: stat.default for stat in form.stats}})
    make(table, "Di", {"playbook": "brute"})
    assert (table.sheet("Cy")["might"], table.sheet("Di")["might"]) == (2, 2)


@pytest.mark.parametrize("written", ["Old Tom", "new:Old Tom"])
def test_a_person_is_written_in_and_nobody_can_choose_themselves(small, written):
    table = small("""
        sheet: {mentor: {type: person}}
        creation: {ask: {mentor: {one_of: Who taught you?, among: everyone, write_in: true}}}
    """)
    (question,) = [one for one in creation(table.game, table.state).questions if one.name == "mentor"]
    assert {choice.id for choice in question.choices} == set(table.state.roster.characters)
    make(table, "Cy", {"mentor": written})
    assert table.sheet("Cy")["mentor"] == "Old Tom"
    with pytest.raises(Refused, match="not one of the answers"):
        make(table, "Di", {"mentor": "Di"})


def test_questions_read_the_character_so_far_and_steps_follow_in_order(small):
    table = small("""
        sheet: {pets: {}, origin: {type: text}}
        creation:
          ask: {origin: {one_of: From where?, choices: {north: The North}}}
          do: {say: game, if: origin == 'north'}
        playbooks:
          tamer:
            name: Tamer
            stats: {might: 2}
            ask: {pets: {number: How many?, max: might}}
            do: {say: playbook}
            moves:
              one: {name: One, starting: true, ask: {call: {text: "{pets}?"}}, when_learned: {say: "{call}"}}
              two: {name: Two, starting: true, ask: {call: {text: Another}}, when_learned: {say: "{call}"}}
    """)
    answers = {"playbook": "tamer", "pets": 2, "call": "first", "two/call": "second"}
    assert "2?" in [question.label for question in creation(table.game, table.state, answers).questions]
    with pytest.raises(Refused, match="from 0 to 2"):
        make(table, "Cy", {**answers, "pets": 3})
    assert told(make(table, "Cy", answers))[1:] == ["first", "second", "game", "playbook"]
    assert table.sheet("Cy")["origin"] == "north"


def test_an_answer_for_a_long_field_may_be_long_but_is_never_cut(small):
    table = small("""
        creation: {ask: {past: {text: Before?, into: notes}, now: {text: Now?, into: notes}}}
    """)
    with pytest.raises(Refused, match="Notes can hold at most 8,000"):
        make(table, "Cy", {"past": "a" * 5000, "now": "b" * 5000})
    make(table, "Cy", {"past": "a" * 5000, "now": "Here"})
    assert table.sheet("Cy")["notes"] == f"Before? {'a' * 5000}\nNow? Here"


def test_things_from_paper_are_copies_that_can_be_used_up(table):
    ogre = table.add("Brann", gear=["potion", "Healing potion", "A bent key"])
    first, second, plain = table.state.sheets[ogre].entries("gear")
    assert [table.state.sheets[id].values["uses"] for id in (first, second)] == [1, 1]
    assert plain == "A bent key"


def test_a_bond_is_filled_in_once_until_that_is_undone(table):
    make(table, "Brann", FIGHTER)
    table.add("Isolde")

    def filled():
        (id,) = table.state.roster.called("Brann")
        return [bond.filled_with for bond in bond_views(table.game, table.state.sheets[id])]

    card = table._card(table.send(FillBond("Brann", 1, "Isolde"), ANN))
    assert told(card) == table.sheet("Brann")["bonds"] == ["I have sworn to protect Isolde."]
    table.send(Mark("session-start"))
    assert filled() == ["", "Isolde"]
    for command, reason in [
        (FillBond("Brann", 1, "new:Zed"), "already with Isolde"),
        (FillBond("Brann", 0, "Brann"), "someone else"),
        (FillBond("Brann", -1, "Isolde"), "no such bond"),
        (FillBond("Isolde", 0, "Brann"), "do not play"),
    ]:
        with pytest.raises(Refused, match=reason):
            table.send(command, ANN)
    table.send(Undo(card.id), ANN)
    assert (filled(), table.sheet("Brann")["bonds"]) == (["", ""], [])


def test_an_undo_says_what_later_play_rests_on(table):
    card = make(table, "Brann", FIGHTER)
    table.send(Edit("Brann", "coin", 3))
    with pytest.raises(Refused, match="Brann’s sheet as it began"):
        table.send(Undo(card.id))


def test_the_walk_puts_each_problem_at_its_question(table):
    table.add("Brann")
    shown = walk(table.game, table.state, " brann", {**FIGHTER, "kit": None, "intelligence": 16})
    assert [step.id for step in shown.steps] == ["playbook", "name", "stats", "choices"]
    problems = {
        item.question.name: item.problem for step in shown.steps for item in step.items if item.problem
    }
    assert problems == {"kit": "“Take one” needs an answer."}
    assert shown.name_problem == "There is already someone called brann."
    assert shown.handing_out.tally == "Still to hand out: 9."


@pytest.mark.parametrize("game", ["masks", "dungeon-world"])
def test_the_walk_agrees_with_the_command_on_each_ready_made_character(game):
    table = Table(load(game))
    for id, ready in table.game.pack.ready_made.items():
        shown = walk(table.game, table.state, ready.name, ready.answers)
        assert not any(item.problem for step in shown.steps for item in step.items), id
        table.send(CreateCharacter(ready_made=id))
        sheet = table.sheet(ready.name)
        stats = [int(stat.shown.replace("−", "-")) for stat in shown.stats]
        assert stats == [sheet[stat] for stat in table.game.pack.stats], id

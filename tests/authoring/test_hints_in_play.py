"""Words typed into a home-made game, with what is offered for them taken and played."""

import pytest

from tenplus import SeededDice, Table, commands, games
from tenplus.authoring.hints import hints_for
from tenplus.authoring.shapes import shape_at
from tenplus.authoring.spelling import spelled_out
from tenplus.rules.loading import game_from_data
from tests.authoring.test_hints import DIG, take

GAME = games.load_text("""
format: 1
id: salt
name: Salt
stats: {grit: Grit, wits: Wits}
sheet:
  harm: {max: 6, npc: true}
  armour: {default: 1}
  blade: {default: 3}
  strings: {type: map, of: people, values: number, npc: true}
  moods: {type: list, show: boxes, choices: [afraid, angry, "Wit's End"]}
  conditions: {type: list, show: boxes, choices: {drained: Drained, lost: Adrift}}
  shaken: {type: flag}
table:
  fuel: {default: 4}
moves:
  dig: {name: Dig}
  go-aggro: {name: Go Aggro, roll: grit}
playbooks:
  diver: {name: The Diver, moves: {dive: {name: Dive}}}
  pilot: {name: The Pilot, moves: {fly: {name: Fly}}}
""")
STRONG = (6, 6)


def accepted(at, value, game=GAME):
    """The game and the part, once the only hint is taken. No hint may be left."""
    value = spelled_out(shape_at(at), value)
    (hint,) = hints_for(game, at, value)
    game, value = take(game, at, value, hint)
    assert hints_for(game, at, value) == []
    return game, value


def table_for(game):
    table = Table(game, SeededDice(1))
    table.add("Ash", playbook="diver")
    table.add("Bo", playbook="pilot")
    table.add("Ogre", npc=True)
    return table


def on_a_hit(words):
    return {"name": "Dig", "roll": "grit", "target": "Who?", "results": {"10+": words}}


def played(words, game=GAME, target="Bo"):
    table = table_for(accepted(DIG, on_a_hit(words), game)[0])
    table.move("Ash", "dig", target=target, faces=STRONG)
    return table


def total(table):
    return list(table.state.cards.values())[-1].plays[0].roll.total


@pytest.mark.parametrize(
    ("words", "who", "field", "value"),
    [
        ("Take a String on them.", "Ash", "strings", {"Bo": 1}),
        ("They take 2 Strings on you.", "Bo", "strings", {"Ash": 2}),
        ("You become Afraid.", "Ash", "moods", ["afraid"]),
        ("You make them Afraid and Angry.", "Bo", "moods", ["afraid", "angry"]),
        ("They gain the Drained condition.", "Bo", "conditions", ["drained"]),
        ("Take the condition Drained.", "Ash", "conditions", ["drained"]),
        ("Mark Wit's End.", "Ash", "moods", ["Wit's End"]),
        ("They are now Shaken.", "Bo", "shaken", True),
        ("They take 3 harm, less armour.", "Bo", "harm", 2),
    ],
)
def test_words_reach_the_games_own_fields(words, who, field, value):
    assert played(words).sheet(who)[field] == value


@pytest.mark.parametrize(
    "words",
    [
        "You are Afraid of the dark.",
        "Tell them that you are Afraid.",
        "They are not Afraid.",
        "The door is Shaken.",
        "Mark the Hopeless condition.",
    ],
)
def test_words_that_tick_none_of_its_boxes_get_no_offer(words):
    assert hints_for(GAME, DIG, spelled_out(shape_at(DIG), on_a_hit(words))) == []


def test_a_condition_is_chosen_from_those_not_yet_marked():
    table = played("Mark a condition.")
    table.answer(which="drained")
    table.move("Ash", "dig", target="Bo", faces=STRONG)
    assert [choice.label for choice in table.prompts[0].offer.questions[0].choices] == ["Adrift"]
    table.answer(which="lost")
    table.move("Ash", "dig", target="Bo", faces=STRONG)
    assert (table.prompts, table.sheet("Ash")["conditions"]) == ([], ["drained", "lost"])


HURT = {"add": "total", "to": "target.harm"}
LESS_ARMOUR = {"plus": "-target.armour"}


@pytest.mark.parametrize(
    ("amount", "words", "harm"),
    [
        ({}, "They take 2 harm.", 2),
        ({"parts": [{"plus": "blade"}], "do": HURT}, "They take 2 harm.", 2),
        ({"parts": [{"plus": "blade"}, LESS_ARMOUR], "do": HURT}, "Deal your damage.", 2),
        ({"parts": [LESS_ARMOUR], "do": HURT}, "They take 2 harm.", 1),
        ({"parts": [LESS_ARMOUR], "do": HURT}, "They take 2 harm (ap).", 2),
        (
            {"inputs": {"size": {"number": "Size"}}, "parts": [{"plus": "size"}, LESS_ARMOUR], "do": HURT},
            "They take 4 harm.",
            3,
        ),
    ],
)
def test_harm_goes_through_an_amount_only_if_that_comes_to_what_the_words_say(amount, words, harm):
    game = game_from_data(GAME.data | {"amounts": {"damage": {"label": "Damage", **amount}}})
    assert played(words, game).sheet("Bo")["harm"] == harm


@pytest.mark.parametrize("amount", [{}, {"do": HURT}, {"parts": [{"plus": "blade"}], "do": HURT}])
@pytest.mark.parametrize("words", ["They take 2 harm.", "Deal your damage."])
def test_harm_that_a_step_does_already_is_not_offered_again_through_an_amount(amount, words):
    game = game_from_data(GAME.data | {"amounts": {"damage": {"label": "Damage", **amount}}})
    move = spelled_out(shape_at(DIG), on_a_hit([words, {"add": 2, "to": "target.harm"}]))
    assert hints_for(game, DIG, move) == []


@pytest.mark.parametrize(
    ("roll", "added"),
    [
        ("roll+Strings", 2),
        ("roll + your Strings on them", 2),
        ("roll+Fuel", 4),
        ("roll with Blade", 3),
        ("roll-Blade", -3),
        ("roll+Grit minus your Blade", -3),
    ],
)
def test_a_number_of_the_game_is_rolled_as_a_modifier(roll, added):
    text = f"When you dig, {roll}. On a 10+, take 2 Strings on them."
    game, _ = accepted(DIG, {"name": "Dig", "text": text})
    table = table_for(game)
    table.move("Ash", "dig", target="Bo", faces=STRONG)
    table.move("Ash", "dig", target="Bo", faces=(1, 1))
    assert (total(table), list(game.pack.stats)) == (2 + added, ["grit", "wits"])


def test_a_roll_of_a_stat_is_flagged_if_the_words_roll_a_number():
    _, move = accepted(DIG, {"name": "Dig", "trigger": "When you dig, roll+Strings.", "roll": "grit"})
    assert move["roll"] == {"modifiers": [{"label": "Strings", "plus": "strings[target]"}]}
    assert move["target"] == {"label": "Who?"}


def test_a_number_that_the_words_qualify_is_typed_by_the_roller():
    _, move = accepted(DIG, {"name": "Dig", "text": "When you dig, roll+Fuel spent. On a 10+, you are in."})
    assert move["inputs"]["amount"]["number"] == "Fuel spent"


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("When you Go Aggro, roll+Wits instead of roll+Grit.", {"moves": ["go-aggro"], "stat": "wits"}),
        ("When you would roll+Grit, roll+Wits instead.", {"when": "you would roll+Grit", "stat": "wits"}),
        ("While you are Shaken, take -1 to all rolls.", {"if": "shaken", "plus": -1}),
        (
            "When you are Afraid, take -2 to Go Aggro.",
            {"moves": ["go-aggro"], "if": "moods has 'afraid'", "plus": -2},
        ),
    ],
)
def test_a_standing_rule_keeps_its_words_and_asks_only_what_the_game_cannot_tell(text, change):
    _, move = accepted(DIG, {"name": "Dig", "text": text})
    assert move == {"name": "Dig", "text": text, "changes": [change]}


def test_a_pick_that_is_one_of_two_courses_is_not_forced():
    text = "When you dig, roll+Grit. On a 10+, choose 1. On a 7-9, take 1 harm or choose 1.\n- Gold\n- Water"
    _, move = accepted(DIG, {"name": "Dig", "text": text})
    assert [band for band, steps in move["results"].items() if {"choose": 1} in steps] == ["10+"]


@pytest.mark.parametrize(
    ("text", "answer", "field", "value"),
    [
        ("Take a new move from your playbook", {"new_move": "dive"}, "moves", ["dive"]),
        ("Take another playbook move", {"new_move": "dive"}, "moves", ["dive"]),
        ("Take a move from another playbook", {"new_move": "fly"}, "moves", ["fly"]),
        ("+1 to any stat", {"raised": "wits"}, "wits", 1),
        ("Raise a stat of your choice", {"raised": "wits"}, "wits", 1),
    ],
)
def test_an_advance_teaches_a_move_or_raises_a_stat(text, answer, field, value):
    at = ("playbooks", "diver")
    game, _ = accepted(at, GAME.data["playbooks"]["diver"] | {"advances": {"grow": text}})
    dig = {"name": "Dig", "do": {"add": "['diver.grow']", "to": "advances"}}
    table = table_for(game_from_data(game.data | {"moves": {"dig": dig}}))
    table.move("Ash", "dig")
    table.answer(**answer)
    assert table.sheet("Ash")[field] == value


def test_a_gm_move_asks_the_gm_how_much_and_is_done_to_its_target():
    screen = {"moves": {"hurt": {"name": "Inflict harm"}}}
    (hint,) = hints_for(GAME, ("screen",), screen)
    assert hint.words[-1].startswith("The target")
    table = table_for(accepted(("screen",), screen)[0])
    bo = next(id for id, sheet in table.state.sheets.items() if sheet.values.get("name") == "Bo")
    table.send(commands.MakeGmMove("hurt", targets=(bo,)))
    assert [prompt.who for prompt in table.state.prompts.values()] == [("gm",)]
    table.answer(how_much=2)
    assert table.sheet("Bo")["harm"] == 2

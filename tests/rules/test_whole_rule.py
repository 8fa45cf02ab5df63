"""What `describe` tells of a move: all that it does, and nothing twice."""

import json
from functools import cache
from pathlib import Path

import pytest

from tenplus import games
from tenplus.importing import import_sheets, pasted
from tenplus.rules.other_rules import with_its_rules
from tenplus.rules.reference import describe

SALTMARSH = Path(__file__).parents[1] / "support/packs/saltmarsh.yaml"
HARM = {"add": 2, "to": "target.harm"}
MY_HARM = {"add": 2, "to": "harm"}
SHAKEN = {"set": "shaken", "to": True}


@cache
def saltmarsh():
    return games.load(SALTMARSH)


def lines(text):
    """A rule as a page would set it, without its trigger."""
    found = list(text.to_make)
    for passage in text.passages:
        found += [f"{passage.band} {passage.text}".strip()] if passage.text else []
        found += [f"- {option}" for option in passage.options] + [f"? {offer}" for offer in passage.offers]
    return found


def told(rest=None, **move):
    pack = {
        "format": 1, "id": "mine", "name": "Mine", "stats": {"grit": "Grit"}, "advantage": True,
        "sheet": {"harm": {"npc": True}, "coin": {}, "hp": {"label": "HP"}, "shaken": {"type": "flag"}},
        "table": {"fuel": {}}, "moves": {"mine": {"name": "Mine", **move}},
    }  # fmt: skip
    return describe(games.load_text(json.dumps(pack | (rest or {}))), "mine")


def on_a_ten(*steps, **move):
    text = told(target="Who?", roll="grit", results={"10+": list(steps)}, **move)
    return [line.removeprefix("10+ ") for line in lines(text) if line != "needs a target"]


WHOLE_RULES = {
    "brawl": [
        "needs a target",
        "If you are Soaked, take −1 to the roll.",
        "10+ The target takes 2 Harm. You choose 1.",
        "- Press them. Take +1 forward.",
        "- Rob them (only if the target’s Coin is more than 0). The target loses 1 Coin. You take 1 Coin.",
        "7-9 The target takes 1 Harm. You take 1 Harm.",
        "6- Take 2 Harm. Take 1 XP.",
    ],
    "read-the-water": [
        "once a session",
        "10+ Hold 3.",
        "7-9 Hold 1.",
        "6- Add 1 to the table’s Tide.",
        "When you spend 1 hold, choose 1.",
        "- Which way is safe?",
        "- Who is watching?",
    ],
    "haggle": [
        "10+ If the target is an NPC: They agree.",
        "10+ If the target is a PC: They mark XP if they agree. The target takes +1 forward.",
        "7-9 If the target is an NPC: They want paying first. Lose 1 Coin.",
        "7-9 If the target is a PC, the target chooses 1.",
        "- Agree. The target takes 1 XP.",
        "- Refuse",
    ],
    "make-camp": [
        "only if the table’s Tide is less than 6",
        "For each PC: They lose 1 Harm. They clear Soaked.",
        "Add 1 to the table’s Tide.",
    ],
    "lend-a-hand": ["before another’s roll", "costs 1 Tide", "The roll takes +1."],
    "slip-away": ["2 uses a session", "hit You are gone.", "7-9 Mark Soaked.", "6- You must make Brawl."],
    "silver-tongue": [
        "When you make Haggle, if your Coin is at least 3, take +1.",
        "When you make Haggle, if you tell the truth, Heart may be rolled instead.",
    ],
    "stubborn": [
        "When you make Brawl, if your Harm is at least 4, a 6– counts as a 7–9.",
        "As soon as your Harm is at least 6, take +1 ongoing to Brawl.",
    ],
    "raise-the-alarm": [
        "Take +1 to the roll.",
        "10+ Each of the PCs except you takes +1 forward.",
        "Whatever the result, if you are not Soaked, add 1 to the table’s Tide.",
    ],
}


@pytest.mark.parametrize("id", WHOLE_RULES)
def test_a_move_made_of_steps_is_a_whole_rule(id):
    assert lines(describe(saltmarsh(), id)) == WHOLE_RULES[id]


def test_the_roll_has_its_dice_and_what_a_yes_is_worth():
    assert describe(saltmarsh(), "slip-away").roll == "+Guile +1 per yes"
    assert describe(saltmarsh(), "raise-the-alarm").roll == "+nothing"
    text = told(roll={"dice": "3d6", "stat": {"grit": "to endure"}, "questions": ["Dark?"], "per_yes": -1})
    assert (text.roll, text.ways) == ("3d6 +Grit −1 per yes", ("+Grit to endure", "Dark?"))


@pytest.mark.parametrize(
    ("words", "step"),
    [
        ("Deal two harm.", HARM),
        ("You suffer 1-harm.", {"add": 1, "to": "harm"}),
        ("Spend a coin.", {"remove": 1, "from": "coin"}),
        ("Hold 3.", {"hold": 3}),
        ("You have +1 to your next roll.", {"forward": 1}),
        ("If they are an NPC, they take 2 harm.", HARM | {"if": "target.npc"}),
        ("They agree and take 2 harm.", HARM),
        ("Heal 2 harm.", {"remove": 2, "from": "harm"}),
        ("Heal 2 HP.", {"add": 2, "to": "hp"}),
        ("Take 2 damage.", {"remove": 2, "from": "hp"}),
        ("Take 2 harm and 1 coin.", {"add": 1, "to": "coin"}),
        ("If you spend 2 coin, it is yours.", {"remove": 2, "from": "coin"}),
        ("They heal 2 harm.", {"remove": 2, "from": "target.harm", "if": "target.harm >= 1"}),
        ("You are shaken.", SHAKEN),
        ("You are no longer shaken.", SHAKEN | {"to": False}),
        ("Everyone takes +1 forward.", {"forward": 1, "for": "pcs"}),
        ("The GM holds 1.", {"hold": 1, "for": "gm"}),
        ("Gain an Advantage.", {"forward": "advantage"}),
        ("With 2 coin or less, take 2 harm.", MY_HARM | {"if": "coin < 3"}),
        ("Unless you are shaken, take 2 harm.", MY_HARM | {"if": "not shaken"}),
    ],
)
def test_what_the_words_say_is_not_said_again(words, step):
    assert on_a_ten(words, step) == [words]
    assert on_a_ten(step, text=words) == []


@pytest.mark.parametrize(
    ("words", "step", "added"),
    [
        ("You hit hard.", HARM, "The target takes 2 Harm."),
        ("Deal 1 harm and hold 2.", HARM, "The target takes 2 Harm."),
        ("The harm is done.", {"add": 1, "to": "harm"}, "Take 1 Harm."),
        ("Hold on tight, for 3 nights in 7-9 days", {"hold": 7}, "Hold 7."),
        ("Take +1 ongoing.", {"forward": 1}, "Take +1 forward."),
        ("You burn more fuel", {"remove": 1, "from": "table.fuel"}, "Remove 1 from the table’s Fuel."),
        ("Heal 2 harm.", MY_HARM, "Take 2 Harm."),
        ("You don't take 2 harm.", MY_HARM, "Take 2 Harm."),
        ("You find 2 coin.", {"remove": 2, "from": "coin"}, "Lose 2 Coin."),
        ("If you have 2 harm, run.", MY_HARM, "Take 2 Harm."),
        ("They take 2 harm.", MY_HARM, "Take 2 Harm."),
        ("You take 2 harm.", HARM, "The target takes 2 Harm."),
        ("Deal 1 harm and take 2 harm.", HARM, "The target takes 2 Harm."),
        ("Take +1 forward.", {"forward": 1, "for": "pcs"}, "Each PC takes +1 forward."),
        ("Take +1 forward.", {"forward": -1}, "Take −1 forward."),
        ("Hold on tight.", {"hold": 1}, "Hold 1."),
        ("Spend 1 hold.", {"hold": 1}, "Hold 1."),
        ("The shaken crew flee.", SHAKEN, "Mark Shaken."),
        ("You are shaken no longer.", SHAKEN, "Mark Shaken."),
        ("Your coin is gone.", {"set": "coin", "to": 1}, "Set your Coin to 1."),
        ("You gain coin.", {"add": "grit", "to": "coin"}, "Add your Grit to your Coin."),
    ],
)
def test_what_the_words_leave_out_is_added(words, step, added):
    assert on_a_ten(words, step) == [f"{words.rstrip('.')}. {added}"]


@pytest.mark.parametrize(
    ("words", "test", "added"),
    [
        ("Take 2 harm.", "harm < 3", "If your Harm is less than 3"),
        (
            "Take 2 harm, with a coin for your pains.",
            "coin >= 1 and harm > 3",
            "If your Coin is at least 1 and",
        ),
        ("If you have 5 coin, take 2 harm.", "coin >= 3", "If your Coin is at least 3"),
        ("If you are shaken, take 2 harm.", "not shaken", "If you are not Shaken"),
    ],
)
def test_words_that_leave_out_a_steps_condition_do_not_stand_for_it(words, test, added):
    said, ours = on_a_ten(words, MY_HARM | {"if": test})
    assert said == words and ours.startswith(added) and ours.endswith("take 2 Harm.")


def test_the_condition_of_an_option_an_offer_a_change_or_a_requirement_is_not_lost():
    rich = "if your Coin is at least 3"
    option = {"choose": 1, "options": {"bribe": {"text": "Bribe them with coin", "if": "coin >= 3"}}}
    assert on_a_ten(option)[1] == f"- Bribe them with coin (only {rich})"
    assert on_a_ten("Go.", {"offer": "Go", "if": "coin >= 3", "do": "Gone."})[1] == f"? Go ({rich}). Gone."
    text = told(text="Take +1, for coin talks.", changes=[{"plus": 1, "if": "coin >= 3"}])
    assert lines(text) == [f"When you roll, {rich}, take +1."]
    text = told(text="Show your coin.", requires=[{"need": "coin >= 3", "else": "Too poor."}])
    assert lines(text) == [f"only {rich}"]


def test_a_number_in_the_text_is_no_modifier():
    text = told(text="It takes 1 hour.", roll={"stat": "grit", "modifiers": [{"plus": 1}]})
    assert lines(text) == ["Take +1 to the roll."]


def test_what_is_rolled_in_place_of_a_stat_is_told_once():
    text = told(roll={"modifiers": [{"label": "Coin", "plus": "coin"}]})
    assert (text.roll, lines(text)) == ("+Coin", [])


def test_dice_that_are_used_at_once_get_no_name():
    steps = [{"dice": "1d6", "as": "rolled"}, {"remove": "rolled", "from": "hp"}]
    assert on_a_ten(*steps) == ["Lose 1d6 HP."]
    assert on_a_ten("Take 1d6 damage.", *steps) == ["Take 1d6 damage."]


def test_a_trigger_does_not_stand_for_a_step_or_its_condition():
    rule = on_a_ten("Ha!", {"add": 1, "to": "harm"}, trigger="When you take harm")
    assert rule == ["Ha! Take 1 Harm."]
    rule = on_a_ten("Deal 2 harm.", HARM | {"if": "coin > 3"}, trigger="When you fight")
    assert rule == ["Deal 2 harm.", "If your Coin is more than 3, the target takes 2 Harm."]


def test_words_about_one_person_do_not_stand_for_another():
    mine = {"add": 2, "to": "harm"}
    assert on_a_ten("Deal 2 harm.", HARM, mine) == ["Deal 2 harm. Take 2 Harm."]
    assert on_a_ten("Take 2 harm.", HARM, mine) == ["Take 2 harm. The target takes 2 Harm."]
    assert on_a_ten("You each take 2 harm.", HARM, mine) == ["You each take 2 harm."]


def test_one_bands_words_do_not_stand_for_anothers():
    text = told(roll="grit", results={"10+": ["Hold 1.", {"hold": 1}], "7-9": {"hold": 1}})
    assert lines(text) == ["10+ Hold 1.", "7-9 Hold 1."]


def test_a_case_that_names_itself_is_left_as_it_is():
    assert lines(describe(games.load("chasing-adventure"), "compel"))[:2] == [
        "10+ An NPC does it.",
        "10+ A PC who goes along gains your Favor. One who refuses loses it, and takes Disadvantage Forward.",
    ]


def test_a_noted_value_is_told_only_where_a_rule_uses_it():
    steps = [{"let": {"spare": 1}}, {"dice": "d6", "as": "haul"}, {"let": {"share": "haul / 2"}}]
    assert on_a_ten(*steps, {"add": "share", "to": "coin"}) == [
        "Roll d6, and call the sum the haul. Remember half of the haul as the share. "
        "Add the share to your Coin."
    ]


def test_a_short_procedure_is_told_in_full_and_an_endless_one_by_name():
    procedures = {
        "wound": {"inputs": {"depth": {"number": "How deep?"}}, "do": {"add": "depth", "to": "harm"}},
        "echo": {"do": {"call": "echo", "if": "coin > 9"}},
    }
    steps = [{"call": "wound", "for": "target", "with": {"depth": 3}}, {"call": "echo"}]
    assert lines(told({"procedures": procedures}, target="Who?", do=steps))[1:] == [
        "The target adds 3 to their Harm.",
        "If your Coin is more than 9, apply “Echo” to you.",
    ]


def test_who_makes_it_and_when():
    text = told(by="gm", at="session-start", do={"add": 1, "to": "coin", "for": "pcs"})
    assert lines(text) == ["made by the GM", "at the start of each session", "Each PC takes 1 Coin."]


def test_a_game_in_another_language_gets_no_english_for_what_it_says():
    rule = on_a_ten("Retiens 3.", {"hold": 3}, trigger="Quand tu observes")
    assert rule == ["Retiens 3."]
    assert on_a_ten("Retiens deux.", {"hold": 2}, trigger="Quand tu observes") == ["Retiens deux."]


def test_an_imports_rules_are_not_told_twice_and_its_cases_stay_apart():
    sheet = (
        "## Sway\nWhen you sway someone, roll+Grit.\n"
        "For NPCs: On a 10+, they agree. On a 7-9, they want paying.\n"
        "For PCs: On a 10+, they mark XP. On a 7-9, hold 1.\n"
        "## Lurk\nWhen you keep your head down, roll+Grit instead of Wits."
    )
    game = games.load_text(import_sheets([pasted(sheet)]).yaml)
    assert lines(describe(game, "sway")) == [
        "10+ For NPCs: They agree.",
        "10+ For PCs: They mark XP.",
        "7-9 For NPCs: They want paying.",
        "7-9 For PCs: Hold 1.",
    ]
    assert lines(describe(game, "lurk")) == []


def test_a_things_changes_are_told_unless_its_text_says_them():
    game = saltmarsh()
    boathook = game.catalogue["boathook"].entry
    assert with_its_rules(game, boathook) == "When you make Brawl, take +1."
    for text, told in (("+1 to Brawl.", ""), ("Long.", "\nWhen you make Brawl, take +1.")):
        assert with_its_rules(game, boathook.model_copy(update={"text": text})) == text + told


def test_a_long_procedure_is_told_by_name_for_each_person():
    procedures = {"flood": {"do": [{"add": 1, "to": "harm"}] * 50}}
    text = told({"procedures": procedures}, do={"call": "flood", "for": "pcs"})
    assert lines(text) == ["For each PC, apply “Flood” to them."]

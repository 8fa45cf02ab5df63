import pytest

from tenplus.authoring.part_words import value_words
from tests.authoring.test_hints_in_play import GAME

DAMAGE = {
    "label": "Damage",
    "parts": [{"label": "Weapon", "plus": "blade"}, {"plus": "-target.armour"}],
    "min": 0,
    "do": {"add": "total", "to": "target.harm"},
}


@pytest.mark.parametrize(
    ("at", "value", "lines"),
    [
        (
            ("changes",),
            [{"plus": -2, "if": "harm > 2"}, {"label": "Sly", "moves": ["go-aggro"], "stat": "wits"}],
            [
                "When you roll, if your Harm is more than 2, take −2.",
                "Sly: When you make Go Aggro, Wits may be rolled instead.",
            ],
        ),
        (
            ("triggers", "hurt"),
            {"when": "harm >= 5", "do": {"set": "shaken", "to": True}},
            ["As soon as your Harm is at least 5:", "  You mark Shaken."],
        ),
        (
            ("moves", "dig", "requires"),
            [{"need": "harm < 5", "else": "You are too hurt."}],
            ["Only if your Harm is less than 5. Otherwise: “You are too hurt.”"],
        ),
        (
            ("moves", "dig", "roll"),
            {"stat": ["grit", "wits"], "modifiers": [{"label": "Spade", "plus": 1}]},
            ["Roll +Grit or +Wits.", "Spade: Take +1 to the roll."],
        ),
        (
            ("amounts", "damage"),
            DAMAGE,
            [
                "Damage is the sum of:",
                "  Weapon: +(your Blade)",
                "  −(the target’s Armour)",
                "It is at least 0.",
                "Then:",
                "  The target adds the total to their Harm.",
            ],
        ),
    ],
)
def test_a_rule_is_told_in_sentences(at, value, lines):
    assert value_words(GAME, at, value) == lines


def test_a_rule_that_the_game_cannot_read_is_told_key_by_key():
    assert value_words(GAME, ("changes", 0), {"plus": "grit +"}) == ["Bonus: grit +"]
    assert "Gone" in " ".join(value_words(GAME, ("changes", 0), {"after": {"call": "gone"}}))

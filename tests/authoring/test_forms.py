"""The editor's forms come from the pack model, and their wording names only what the model has."""

import re

import pytest

from tenplus.authoring.forms import form_of, forms, wording
from tenplus.rules.base import Expr, Label, Model, MoveId
from tenplus.rules.loading import game_from_data
from tenplus.rules.steps import VERBS

MODELS = forms()["models"]


def blanks(sentence):
    return set(re.findall(r"\{(\w+)[}:]", sentence or ""))


@pytest.mark.parametrize("name", sorted(wording().keys() - {"Step", "recipes"}))
def test_a_models_wording_names_only_its_keys(name):
    words, keys = wording()[name], MODELS[name]["keys"]
    named = {*words.get("keys", {}), *words.get("first", []), *words.get("one_of", [])}
    named |= blanks(words.get("sentence"))
    for starter in words.get("starters", []):
        named |= {*starter.get("value", {}), *starter.get("reveal", [])}
    for key in keys.values():
        named |= set(key.get("only", {}))
    assert named <= keys.keys()


def test_each_fixed_choice_that_is_worded_is_worded_in_full():
    worded = [key for model in MODELS.values() for key in model["keys"].values() if "words" in key]
    assert worded
    assert [list(key["words"]) for key in worded] == [list(key["shape"]["choices"]) for key in worded]


def test_a_steps_sentence_has_blanks_only_for_its_keys():
    assert [verb["verb"] for verb in forms()["verbs"]] == list(VERBS)
    for verb in forms()["verbs"]:
        assert blanks(verb["text"]) | blanks(verb["into"]) <= {"who", *MODELS[verb["model"]]["keys"]}


@pytest.mark.parametrize("recipe", forms()["recipes"], ids=lambda recipe: recipe["label"])
def test_each_recipe_fits_a_game_that_has_next_to_nothing(recipe):
    moves = {"grow": {"name": "Grow", "do": recipe["steps"]}}
    game = game_from_data(
        {"format": 1, "id": "empty", "name": "Empty", "advances": {"retire": "Retire"}, "moves": moves}
    )
    assert len(game.moves["grow"].do) == len(recipe["steps"])


def test_a_new_key_gets_a_form_with_no_more_work():
    class Omen(Model):
        sign: Label
        bodes_ill: Expr = False
        """When it counts against you."""
        moves: list[MoveId] = []  # noqa: RUF012

    keys = form_of(Omen)["keys"]
    assert keys["sign"] == {"label": "Sign", "help": "", "shape": {"kind": "text"}, "required": True}
    assert (keys["bodes_ill"]["label"], keys["bodes_ill"]["help"]) == (
        "Bodes ill",
        "When it counts against you.",
    )
    assert keys["bodes_ill"]["shape"]["kind"] == "expression"
    assert keys["moves"]["shape"] == {"kind": "list", "item": {"kind": "text", "holds": "move"}}
